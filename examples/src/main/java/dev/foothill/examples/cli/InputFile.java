package dev.foothill.examples.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A text file as lines, with errors that name the file and the line.
 *
 * @param lines the lines that are not blank, stripped of white space at both ends
 */
public record InputFile(String name, List<InputFile.Line> lines) {
    private static final int LARGEST_MEGABYTES = 128;
    private static final int LONGEST_QUOTE = 40;

    /**
     * One line.
     *
     * @param number its number in the file, from 1
     */
    public record Line(String file, int number, String text) {
        /** Returns the exception for a fault on this line. */
        public IllegalArgumentException error(String cause) {
            return new IllegalArgumentException(file + ", line " + number + ": " + cause);
        }

        /** Reads {@code word} as a whole number within a range; {@code what} names it in the error. */
        public int integer(String word, String what, int least, int most) {
            String range = "a whole number from " + least + " to " + most;
            try {
                int value = Integer.parseInt(word.strip());
                if (value >= least && value <= most) {
                    return value;
                }
            } catch (NumberFormatException e) {
                throw error(what + " is " + quote(word) + "; it must be " + range + ".");
            }
            throw error(what + " is " + word + "; it must be " + range + ".");
        }
    }

    /** Returns a piece of a file as an error shows it: in quotes, and cut short if it is long. */
    public static String quote(String text) {
        return "\"" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "\"";
    }

    /** Reads a UTF-8 file with any line ends. */
    public static InputFile read(Path path) {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = in.readNBytes(LARGEST_MEGABYTES << 20);
            if (in.read() >= 0) {
                throw new IllegalArgumentException(
                        path + ": the file is larger than the limit of " + LARGEST_MEGABYTES + " MB.");
            }
            return of(path.toString(), new String(bytes, StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    /** Returns the exception that tells the user why {@code path} could not be read. */
    public static UncheckedIOException unreadable(Path path, IOException cause) {
        return new UncheckedIOException(
                cause instanceof NoSuchFileException
                        ? path + ": there is no such file."
                        : path + ": cannot be read (" + cause.getMessage() + ").",
                cause);
    }

    /** Splits text into lines. A byte order mark and a no-break space count as white space. */
    public static InputFile of(String name, String text) {
        if (text.indexOf('\0') >= 0) {
            throw new IllegalArgumentException(name + ": this is not UTF-8 text; save it as plain text in UTF-8.");
        }
        List<Line> lines = new ArrayList<>();
        Iterator<String> all =
                text.replace('\uFEFF', ' ').replace('\u00A0', ' ').lines().iterator();
        for (int number = 1; all.hasNext(); number++) {
            String line = all.next().strip();
            if (!line.isEmpty()) {
                lines.add(new Line(name, number, line));
            }
        }
        return new InputFile(name, List.copyOf(lines));
    }

    /** Returns the exception for a fault of the whole file, such as an early end; it names the last line. */
    public IllegalArgumentException error(String cause) {
        return lines.isEmpty()
                ? new IllegalArgumentException(name + ": the file is empty.")
                : lines.get(lines.size() - 1).error(cause);
    }
}
