package dev.foothill.examples.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Checks a file that an option names before the search, so that a long one is not run in vain. */
public final class OutputFile {
    private OutputFile() {}

    /** Refuses a file that cannot be written, or that is one of {@code others}, which the command also uses. */
    public static void require(String option, Path file, List<Path> others) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new IllegalArgumentException(option + " is " + file + ", which is a folder; name a file.");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new IllegalArgumentException(
                    option + " is " + file + ", which cannot be written; name a file in a folder that exists.");
        }
        for (Path other : others) {
            if (isSame(file, other)) {
                throw new IllegalArgumentException(option + " is " + file
                        + ", which the command also uses for something else; name another file.");
            }
        }
    }

    private static boolean isSame(Path file, Path other) {
        try {
            return (Files.exists(file) && Files.exists(other))
                    ? Files.isSameFile(file, other)
                    : file.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Writes text in UTF-8. */
    public static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Returns the exception that tells the user why {@code file} could not be written. */
    public static UncheckedIOException unwritable(Path file, IOException cause) {
        return new UncheckedIOException(file + ": cannot be written (" + cause.getMessage() + ").", cause);
    }
}
