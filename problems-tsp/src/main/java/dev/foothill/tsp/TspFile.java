package dev.foothill.tsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foothill.text.TextFile;
import dev.foothill.text.Tokens;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A TSPLIB instance (Reinelt, 1991) of the type TSP or ATSP, with any of the format's distance types and matrix layouts. City 0 of the
 * problem is the one with the lowest number in the file, and so on.
 *
 * <p>Files are UTF-8, and those whose names end in {@code .gz} are packed with gzip. A file that is malformed, of another type, or has fixed edges is refused with an {@link IllegalArgumentException}
 * that names the file, the line and the cause.
 */
public final class TspFile {
    private static final int MOST_MEGABYTES = 4096;

    private final String name;
    private final Tsp problem;
    private final int[] numbers;
    private final @Nullable Coordinates positions;

    TspFile(String name, Tsp problem, int[] numbers, @Nullable Coordinates positions) {
        this.name = name;
        this.problem = problem;
        this.numbers = numbers;
        this.positions = positions;
    }

    /** Reads an instance of up to 2 million cities with coordinates, or 10,000 with a matrix. */
    public static TspFile read(Path file) throws IOException {
        return parse(file, words -> new TspReader(words, file.toString(), String.valueOf(file.getFileName())).read());
    }

    /** Reads an instance from {@code text}, which stays open. Errors name {@code source}. */
    public static TspFile read(Reader text, String source) throws IOException {
        try {
            return new TspReader(words(TextFile.of(source, text, MOST_MEGABYTES)), source, source).read();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns cities that came from elsewhere as an instance, numbered from 1, so that they can have tour files. */
    public static TspFile of(String name, Tsp problem) {
        int[] numbers = IntStream.rangeClosed(1, problem.size()).toArray();
        return new TspFile(name, problem, numbers, problem.distances instanceof Coordinates points ? points : null);
    }

    private static <T> T parse(Path file, Function<Tokens, T> reader) throws IOException {
        try (TextFile text = TextFile.open(file, MOST_MEGABYTES)) {
            T result = reader.apply(words(text));
            text.forEachRemaining(unread -> {}); // A packed file is checked against the checksum at its end.
            return result;
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static Tokens words(TextFile text) {
        return new Tokens(text.name(), text, ":,;\"");
    }

    /** Returns the instance's NAME, or the file's if it has none. */
    public String name() {
        return name;
    }

    /** Returns the problem to search. */
    public Tsp problem() {
        return problem;
    }

    /** Returns this instance with another form of its problem, such as {@code problem().withOpenEnds()}. */
    public TspFile withProblem(Tsp other) {
        if (other.size() != problem.size()) {
            throw new IllegalArgumentException("The problem has " + other.size() + " cities; it must have the "
                    + problem.size() + " of " + name + ".");
        }
        return new TspFile(name, other, numbers, positions);
    }

    /** Returns the number that {@code city} has in the file. */
    public int number(int city) {
        return numbers[city];
    }

    /** Returns the cities of {@code tour} in order, numbered as in the file. */
    public int[] numbers(Tour tour) {
        return Arrays.stream(problem.requireFit(tour).toArray())
                .map(this::number)
                .toArray();
    }

    /** Returns the x and y at which to draw {@code city}, or nothing if the file holds only distances. */
    public Optional<double[]> position(int city) {
        Objects.checkIndex(city, numbers.length);
        return positions == null ? Optional.empty() : Optional.of(positions.position(city));
    }

    /** Reads the first tour in a {@code .tour} file for this instance. */
    public Tour readTour(Path file) throws IOException {
        return parse(file, words -> {
            int[] order = TourReader.read(words, numbers);
            if (!problem.graph.ends().areKeptBy(order)) {
                throw words.error("the tour runs from city " + number(order[0]) + " to city "
                        + number(order[order.length - 1]) + "; it must have the start and the end that are asked for.");
            }
            return problem.tour(order);
        });
    }

    /** Writes {@code tour} as a {@code .tour} file, in place of any file that is there. */
    public void writeTour(Tour tour, Path file) throws IOException {
        String length =
                BigDecimal.valueOf(problem.length(tour)).stripTrailingZeros().toPlainString();
        var text = new StringBuilder("NAME : " + name + ".tour\nCOMMENT : Length " + length
                + "\nTYPE : TOUR\nDIMENSION : " + numbers.length + "\nTOUR_SECTION\n");
        for (int number : numbers(tour)) {
            text.append(number).append('\n');
        }
        try (OutputStream bytes = Files.newOutputStream(file);
                OutputStream out = TextFile.isGzip(file) ? new GZIPOutputStream(bytes) : bytes) {
            out.write(text.append("-1\nEOF\n").toString().getBytes(UTF_8));
        }
    }
}
