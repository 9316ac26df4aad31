package dev.foothill.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a UTF-8 text that are not blank, read as they are asked for. Any line ends will do, and a byte order mark
 * or a no-break space counts as a space.
 *
 * <p>Text past the size that the caller allows, a line of more than 128 MB and binary data are refused with an {@link
 * IllegalArgumentException}. A failure to read is an {@link UncheckedIOException}.
 */
public final class TextFile implements Iterator<Line>, Closeable {
    private static final int LONGEST_LINE_IN_MEGABYTES = 128;

    private final String name;
    private final BufferedReader reader;
    private int number;
    private @Nullable Line ahead;

    private TextFile(String name, Reader text, int mostMegabytes) {
        this.name = name;
        reader = new BufferedReader(new Guard(text, mostMegabytes));
    }

    /** Opens a file, and unpacks it if it {@linkplain #isGzip is named as gzip}. The limit is on the unpacked text. */
    public static TextFile open(Path file, int mostMegabytes) throws IOException {
        InputStream bytes = Files.newInputStream(file);
        try {
            var text = new InputStreamReader(isGzip(file) ? new GZIPInputStream(bytes) : bytes, UTF_8);
            return new TextFile(file.toString(), text, mostMegabytes);
        } catch (IOException notGzip) {
            bytes.close();
            throw new IOException("its name ends in .gz, but it is not packed with gzip; rename it", notGzip);
        }
    }

    /** Reads {@code text}, which errors call {@code name}. */
    public static TextFile of(String name, Reader text, int mostMegabytes) {
        return new TextFile(name, text, mostMegabytes);
    }

    /** Tells whether the name of {@code file} ends in {@code .gz}. */
    public static boolean isGzip(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    /** Returns what errors call this text. */
    public String name() {
        return name;
    }

    @Override
    public boolean hasNext() {
        try {
            while (ahead == null) {
                String text = reader.readLine();
                if (text == null) {
                    return false;
                }
                number++;
                text = text.replace('\uFEFF', ' ').replace('\u00A0', ' ');
                ahead = text.isBlank() ? null : new Line(name, number, text);
            }
            return true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Line next() {
        Line line = hasNext() ? ahead : null;
        if (line == null) {
            throw new NoSuchElementException(name + " has no more lines.");
        }
        ahead = null;
        return line;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** Refuses what is too large or no text while it streams by, before a line of it can fill the heap. */
    private final class Guard extends Reader {
        private final Reader text;
        private final int mostMegabytes;
        private long total;
        private long lineStart;

        Guard(Reader text, int mostMegabytes) {
            this.text = text;
            this.mostMegabytes = mostMegabytes;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = text.read(buffer, offset, length);
            for (int i = 0; i < count; i++) {
                char next = buffer[offset + i];
                if (next == '\n' || next == '\r') {
                    lineStart = total + i;
                } else if (next == 0) {
                    throw Line.error(
                            name,
                            number + 1,
                            "this is not UTF-8 text; save the file as plain text in UTF-8, or end its name"
                                    + " with .gz if it is packed with gzip.");
                }
            }
            total += Math.max(0, count);
            if (total > (long) mostMegabytes << 20) {
                throw new IllegalArgumentException(
                        name + ": the text is larger than the limit of " + mostMegabytes + " MB.");
            }
            if (total - lineStart > LONGEST_LINE_IN_MEGABYTES << 20) {
                throw Line.error(
                        name, number + 1, "the line is longer than " + LONGEST_LINE_IN_MEGABYTES + " MB; break it up.");
            }
            return count;
        }

        @Override
        public void close() throws IOException {
            text.close();
        }
    }
}
