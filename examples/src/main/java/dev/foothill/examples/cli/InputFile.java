package dev.foothill.examples.cli;

import dev.foothill.text.Line;
import dev.foothill.text.TextFile;
import dev.foothill.text.Tokens;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipException;

/**
 * A {@link TextFile} of up to 128 MB, held in memory. Read it by its lines, as {@link #tokens}, or as a {@link CsvTable}.
 *
 * @param lines the lines that are not blank
 */
public record InputFile(String name, List<Line> lines) {
    private static final int MOST_MEGABYTES = 128;

    /** Reads a file, which is packed with gzip if its name ends in {@code .gz}. */
    public static InputFile read(Path path) {
        try (TextFile text = TextFile.open(path, MOST_MEGABYTES)) {
            return of(text);
        } catch (IOException e) {
            throw unreadable(path, e);
        } catch (UncheckedIOException e) {
            throw unreadable(path, Objects.requireNonNull(e.getCause()));
        }
    }

    /** Splits text into lines. */
    public static InputFile of(String name, String text) {
        return of(TextFile.of(name, new StringReader(text), MOST_MEGABYTES));
    }

    private static InputFile of(TextFile text) {
        List<Line> lines = new ArrayList<>();
        text.forEachRemaining(lines::add);
        return new InputFile(text.name(), List.copyOf(lines));
    }

    /** Returns the words outside {@linkplain Line#isComment comments}, split at white space and {@code separators}. */
    public Tokens tokens(String separators) {
        return new Tokens(name, lines.stream().filter(line -> !line.isComment()).iterator(), separators);
    }

    /** Returns the exception that tells the user why {@code path} could not be read. */
    public static UncheckedIOException unreadable(Path path, IOException cause) {
        return new UncheckedIOException(
                cause instanceof NoSuchFileException
                        ? path + ": there is no such file."
                        : cause instanceof EOFException || cause instanceof ZipException
                                ? path + ": the packed data is damaged or cut short; get the file again."
                                : path + ": cannot be read (" + cause.getMessage() + ").",
                cause);
    }

    /** Returns the exception for a fault of the whole file, such as an early end; it names the last line. */
    public IllegalArgumentException error(String cause) {
        return lines.isEmpty()
                ? new IllegalArgumentException(name + ": the file is empty.")
                : lines.get(lines.size() - 1).error(cause);
    }
}
