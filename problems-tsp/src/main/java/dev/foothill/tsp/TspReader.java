package dev.foothill.tsp;

import dev.foothill.text.Line;
import dev.foothill.text.Tokens;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads one TSPLIB instance. */
final class TspReader {
    private static final List<Metric> METRICS = List.copyOf(EnumSet.range(Metric.EUC_2D, Metric.XRAY2));

    private final Tokens words;
    private final String source;
    private String name;
    private int dimension;
    private boolean oneWay;
    private boolean explicit;
    private @Nullable Metric metric;
    private @Nullable MatrixLayout layout;
    private @Nullable Pairwise matrix;
    private @Nullable Coordinates coordinates;
    private @Nullable Coordinates display;
    private int @Nullable [] numbers;

    TspReader(Tokens words, String source, String defaultName) {
        this.source = source;
        this.words = words;
        name = defaultName;
    }

    TspFile read() {
        while (words.hasNext()) {
            String key = keyword(words);
            if (key.equals("EOF")) {
                break;
            }
            readEntry(key);
        }
        Distances distances = explicit ? matrix : coordinates;
        if (distances == null) {
            throw words.error("the file ends with no " + (explicit ? "EDGE_WEIGHT_SECTION" : "NODE_COORD_SECTION")
                    + "; it is cut short, or not a TSPLIB instance.");
        }
        int[] labels = explicit || numbers == null
                ? IntStream.rangeClosed(1, dimension).toArray()
                : numbers;
        return new TspFile(name, new Tsp(distances), labels, display != null ? display : coordinates);
    }

    private void readEntry(String key) {
        switch (key) {
            case "NAME" -> {
                String given = words.restOfLine();
                name = given.isEmpty() ? name : given;
            }
            case "COMMENT", "NODE_COORD_TYPE", "DISPLAY_DATA_TYPE" -> words.skipLine();
            case "TYPE" ->
                oneWay = requireType(words, List.of("TSP", "ATSP"), "only TSP and ATSP are supported.")
                        .equals("ATSP");
            case "DIMENSION" -> {
                requireFirst(key, dimension == 0);
                dimension = words.integer("the DIMENSION", 1, Coordinates.MOST_CITIES);
            }
            case "EDGE_WEIGHT_TYPE" -> {
                requireFirst(key, metric == null && !explicit);
                metric = choice(key, METRICS, "EXPLICIT");
                explicit = metric == null;
            }
            case "EDGE_WEIGHT_FORMAT" -> {
                requireFirst(key, layout == null);
                layout = choice(key, List.of(MatrixLayout.values()), "FUNCTION");
            }
            case "NODE_COORD_SECTION" -> {
                requireFirst(key, coordinates == null);
                requireBefore(key, "EDGE_WEIGHT_TYPE", metric != null || explicit);
                coordinates = readPoints(key, metric != null ? metric : Metric.EUCLIDEAN);
            }
            case "DISPLAY_DATA_SECTION" -> display = readPoints(key, Metric.EUC_2D);
            case "EDGE_WEIGHT_SECTION" -> readMatrix(key);
            case "FIXED_EDGES_SECTION", "EDGE_DATA_FORMAT", "EDGE_DATA_SECTION" ->
                throw words.error(key + " is not supported; remove it to let the tour use any edges.");
            default ->
                throw words.error(
                        Line.quote(key) + " is not a keyword of a TSPLIB instance. The file is plain text that"
                                + " starts with lines like \"DIMENSION: 52\"; put remarks after \"COMMENT:\". For the"
                                + " command line, the name of a table of points must end in .csv.");
        }
    }

    static String keyword(Tokens words) {
        return words.next("a keyword").toUpperCase(Locale.ROOT);
    }

    /** Returns the first word of the value of {@code key}, and skips any remark after it. */
    private static String setting(Tokens words, String key) {
        if (!words.hasNextOnLine()) {
            throw words.error(key + " has no value; write it after the colon.");
        }
        String value = keyword(words);
        words.skipLine();
        return value;
    }

    /** Returns the error for a section whose numbers have run out, at the word that stands in their place. */
    static IllegalArgumentException endsEarly(Tokens words, String section, String progress) {
        String found = words.hasNext() ? "at " + Line.quote(words.next("a number")) : "with the file";
        return words.error(
                section + " ends " + found + ", after " + progress + "; the data is cut short or DIMENSION is wrong.");
    }

    static String requireType(Tokens words, List<String> wanted, String remedy) {
        String type = setting(words, "TYPE");
        if (!wanted.contains(type)) {
            throw words.error("the TYPE is " + Line.quote(type) + "; " + remedy);
        }
        return type;
    }

    /** Returns the option that the value of {@code key} names, or null if it is {@code other}. */
    private <T> @Nullable T choice(String key, List<T> options, String other) {
        String value = setting(words, key);
        for (T option : options) {
            if (option.toString().equals(value)) {
                return option;
            }
        }
        if (value.equals(other)) {
            return null;
        }
        throw words.error("the " + key + " " + Line.quote(value) + " is not supported; use " + other + " or one of "
                + options + ".");
    }

    private void requireFirst(String key, boolean first) {
        if (!first) {
            throw words.error(key + " is given twice; keep one.");
        }
    }

    private void requireBefore(String section, String needed, boolean present) {
        if (!present) {
            throw missing(section, needed);
        }
    }

    private IllegalArgumentException missing(String section, String needed) {
        return words.error(section + " needs a line with " + needed + " before it.");
    }

    private void readMatrix(String key) {
        requireFirst(key, matrix == null);
        requireBefore(key, "DIMENSION", dimension > 0);
        requireBefore(key, "EDGE_WEIGHT_TYPE: EXPLICIT", explicit);
        if (layout == null) {
            throw missing(key, "an EDGE_WEIGHT_FORMAT such as FULL_MATRIX");
        }
        if (dimension > Pairwise.MOST_IN_MATRIX) {
            throw words.error("the DIMENSION is " + dimension + ", but a matrix may have " + Pairwise.MOST_IN_MATRIX
                    + " cities at most; give coordinates instead.");
        }
        matrix = layout.read(words, dimension, oneWay && layout == MatrixLayout.FULL_MATRIX);
    }

    private Coordinates readPoints(String section, Metric measure) {
        requireBefore(section, "DIMENSION", dimension > 0);
        // For each city in the order of the file: its number, its line, x, y and z.
        var rows = new double[5 * Math.min(dimension, 1024)];
        for (int i = 0; i < dimension; i++) {
            if (!words.hasNumber()) {
                throw endsEarly(words, section, i + " of " + dimension + " cities");
            }
            if (5 * i == rows.length) {
                rows = Arrays.copyOf(rows, 5 * Math.min(dimension, 2 * i));
            }
            rows[5 * i] = words.integer("the city number", 0, Integer.MAX_VALUE);
            rows[5 * i + 1] = words.line().number();
            readCoordinates(rows, 5 * i + 2, measure.dimensions());
        }
        if (words.hasNumber()) {
            words.next("a number");
            throw words.error(section + " has more than " + dimension + " cities; correct DIMENSION.");
        }
        return byNumber(rows, measure, section.equals("NODE_COORD_SECTION"));
    }

    private void readCoordinates(double[] rows, int at, int dimensions) {
        int count = 0;
        for (; words.hasNextOnLine(); count++) {
            double value = words.decimal("the coordinate", -Coordinates.LARGEST, Coordinates.LARGEST);
            if (count < 3) {
                rows[at + count] = value;
            }
        }
        if (dimensions == 0 ? count < 2 || count > 3 : count != dimensions) {
            throw words.error("the city has " + count + (count == 1 ? " coordinate" : " coordinates")
                    + " after its number, but needs " + Math.max(2, dimensions)
                    + (count > dimensions ? "; write one city a line, and decimals with a point." : "."));
        }
    }

    private Coordinates byNumber(double[] rows, Metric measure, boolean definesNumbers) {
        long[] keys = new long[dimension];
        Arrays.setAll(keys, i -> (long) rows[5 * i] << 32 | i);
        Arrays.sort(keys);
        int[] sorted = new int[dimension];
        double[][] axes = new double[3][dimension];
        for (int city = 0; city < dimension; city++) {
            int row = 5 * (int) keys[city];
            sorted[city] = (int) rows[row];
            if (city > 0 && sorted[city] == sorted[city - 1]) {
                throw Line.error(
                        source,
                        (int) rows[row + 1],
                        "city " + sorted[city] + " is listed twice; give each its own number.");
            }
            for (int axis = 0; axis < 3; axis++) {
                axes[axis][city] = rows[row + 2 + axis];
            }
        }
        if (definesNumbers) {
            numbers = sorted;
            CoordinateCheck.require(
                    measure, axes, (city, cause) -> Line.error(source, (int) rows[5 * (int) keys[city] + 1], cause));
        }
        return new Coordinates(measure, axes[0], axes[1], axes[2]);
    }
}
