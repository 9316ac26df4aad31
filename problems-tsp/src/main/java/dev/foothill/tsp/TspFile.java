package dev.foothill.tsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A symmetric TSPLIB instance (Reinelt, 1991), with any of the format's distance types and matrix layouts. City 0 of the
 * problem is the one with the lowest number in the file, and so on.
 *
 * <p>A file that is malformed, of another type, or has fixed edges is refused with an {@link IllegalArgumentException}
 * that names the file, the line and the cause.
 */
public final class TspFile {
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
        try (Reader text = open(file)) {
            return new TspReader(new Words(text, file.toString()), String.valueOf(file.getFileName())).read();
        }
    }

    /** Reads an instance from {@code text}, which stays open. Errors name {@code source}. */
    public static TspFile read(Reader text, String source) throws IOException {
        return new TspReader(new Words(text, source), source).read();
    }

    private static Reader open(Path file) throws IOException {
        return new InputStreamReader(Files.newInputStream(file), UTF_8);
    }

    /** Returns the instance's NAME, or the file's if it has none. */
    public String name() {
        return name;
    }

    /** Returns the problem to search. */
    public Tsp problem() {
        return problem;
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
        try (Reader text = open(file)) {
            return TourReader.read(new Words(text, file.toString()), numbers);
        }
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
        Files.writeString(file, text.append("-1\nEOF\n"));
    }
}
