package dev.foothill.examples.route;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.text.Line;
import dev.foothill.text.Tokens;
import dev.foothill.tsp.Metric;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads VRPLIB with one depot and one kind of vehicle. A keyword or a section that it does not know is refused by name. */
final class VrplibReader {
    private static final int MOST_NODES = 1_000_000;
    private static final int MOST_IN_MATRIX = 10_000;
    private static final List<String> TYPES =
            List.of("CVRP", "VRP", "ACVRP", "DCVRP", "VRPTW", "CVRPTW", "PCVRP", "PCVRPTW");
    private static final List<String> METRICS =
            List.of("EUC_2D", "EXPLICIT", "CEIL_2D", "MAN_2D", "MAX_2D", "ATT", "GEO");
    private static final List<String> LAYOUTS = List.of(
            "FULL_MATRIX",
            "LOWER_ROW",
            "UPPER_ROW",
            "LOWER_DIAG_ROW",
            "UPPER_DIAG_ROW",
            "LOWER_COL",
            "UPPER_COL",
            "LOWER_DIAG_COL",
            "UPPER_DIAG_COL",
            "FUNCTION");
    private static final String POINTS = "NODE_COORD_SECTION";
    private static final String DISPLAY = "DISPLAY_DATA_SECTION";
    private static final String MATRIX = "EDGE_WEIGHT_SECTION";
    private static final String DEMANDS = "DEMAND_SECTION";
    private static final String WINDOWS = "TIME_WINDOW_SECTION";
    private static final String SERVICES = "SERVICE_TIME_SECTION";
    private static final String PRIZES = "PRIZE_SECTION";

    /** The numbers that a section gives for one node. */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Row(Line line, double... values) {}

    private final InputFile file;
    private final Tokens words;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, Map<Integer, Row>> sections = new HashMap<>();
    private String type = "VRP";
    private String metric = "EUC_2D";
    private String layout = "FUNCTION";
    private int dimension;
    private int vehicles = Fleet.ANY_NUMBER;
    private double capacity = Stop.UNLIMITED;
    private double longestRoute = Stop.UNLIMITED;
    private double service;
    private int depot = -1;
    private double[][] matrix = {};

    VrplibReader(InputFile file) {
        this.file = file;
        words = file.tokens(":,;\"");
    }

    Deliveries read() {
        while (words.hasNext()) {
            String key = words.next("a keyword").toUpperCase(Locale.ROOT);
            if (key.equals("EOF")) {
                words.endLine("EOF");
                if (words.hasNext()) {
                    throw words.error("text follows EOF; keep one instance in a file.");
                }
            } else if (!seen.add(key) && !key.equals("COMMENT")) {
                throw words.error(key + " is given twice; keep one.");
            } else {
                readEntry(key);
            }
        }
        requireComplete();
        // A matrix has no numbers of its own, so its rows are the nodes in rising order.
        List<Integer> numbers = sections.values().stream()
                .findAny()
                .map(rows -> rows.keySet().stream().sorted().toList())
                .orElseGet(() -> IntStream.rangeClosed(1, dimension).boxed().toList());
        depot = depot < 0 ? numbers.get(0) : depot;
        if (!numbers.contains(depot)) {
            throw file.error("DEPOT_SECTION names node " + depot + ", which the file does not have.");
        }
        List<Stop> stops = new ArrayList<>();
        numbers.forEach(number -> stops.add(stop(stops.size(), number)));
        Stop home = stops.remove(numbers.indexOf(depot));
        return new Deliveries(
                home, List.copyOf(stops), List.of(), new Fleet(vehicles, capacity, 1, false), roads(numbers), false);
    }

    private void readEntry(String key) {
        switch (key) {
            case "NAME", "COMMENT", "NODE_COORD_TYPE", "DISPLAY_DATA_TYPE" -> words.skipLine();
            case "TYPE" -> type = choice(key, TYPES);
            case "EDGE_WEIGHT_TYPE" -> metric = choice(key, METRICS);
            case "EDGE_WEIGHT_FORMAT" -> layout = choice(key, LAYOUTS);
            case "DIMENSION" -> dimension = words.onLine("its value").integer(key, 1, MOST_NODES);
            case "VEHICLES" -> vehicles = words.onLine("its value").integer(key, 1, Integer.MAX_VALUE);
            case "CAPACITY" -> capacity = words.onLine("its value").decimal(key, 0, Double.MAX_VALUE);
            case "DISTANCE" -> longestRoute = words.onLine("its value").decimal(key, 0, Double.MAX_VALUE);
            case "SERVICE_TIME" -> service = words.onLine("its value").decimal(key, 0, Stop.LARGEST);
            case POINTS, DISPLAY -> readSection(key, -Stop.LARGEST, "x", "y");
            case DEMANDS -> readSection(key, 0, "the demand");
            case WINDOWS -> readSection(key, 0, "the earliest time", "the latest time");
            case SERVICES -> readSection(key, 0, "the service time");
            case PRIZES -> readSection(key, 0, "the prize");
            case MATRIX -> readMatrix();
            case "DEPOT_SECTION" -> readDepot();
            default ->
                throw words.error(
                        key.matches("[A-Z_]{3,40}") && seen.size() > 1
                                ? key + " is not supported; remove it to plan without it."
                                : Line.quote(key)
                                        + " is not a keyword of VRPLIB, nor does the file start as Solomon's or Li and Lim's do. The name of a table of stops must end in .csv.");
        }
        words.endLine("the value of " + key);
    }

    private String choice(String key, List<String> options) {
        String value = words.onLine("its value").next(key).toUpperCase(Locale.ROOT);
        words.skipLine();
        if (!options.contains(value)) {
            throw words.error("the " + key + " " + Line.quote(value) + " is not supported; use "
                    + (value.endsWith("TSP") ? "the command tsp." : "one of " + options + "."));
        }
        return value;
    }

    private void readSection(String key, double least, String... fields) {
        if (dimension == 0) {
            throw words.error(key + " needs a line with DIMENSION before it.");
        }
        Map<Integer, Row> earlier = sections.values().stream().findAny().orElse(Map.of());
        Map<Integer, Row> rows = new HashMap<>();
        while (words.hasNumber()) {
            int number = words.integer("the node's number", 0, Integer.MAX_VALUE);
            double[] values = new double[fields.length];
            Arrays.setAll(values, i -> words.onLine(fields[i]).decimal(fields[i], least, Stop.LARGEST));
            words.endLine(fields[fields.length - 1]);
            if (rows.put(number, new Row(words.line(), values)) != null
                    || !(earlier.isEmpty() || earlier.containsKey(number))) {
                throw words.error("node " + number
                        + " is listed twice, or in no section before this; list the same nodes once in each.");
            }
        }
        if (rows.size() != dimension) {
            throw words.error(key + " ends after " + rows.size() + " nodes, but DIMENSION is " + dimension
                    + "; one of them is wrong, or the file is cut short.");
        }
        sections.put(key, rows);
    }

    private void readDepot() {
        depot = words.integer("the depot's number", 0, Integer.MAX_VALUE);
        if (words.hasNumber() && words.integer("the end of DEPOT_SECTION", -1, Integer.MAX_VALUE) != -1) {
            throw words.error("a DEPOT_SECTION with several depots is not supported; name one node, and then -1.");
        }
    }

    private void readMatrix() {
        if (dimension == 0 || dimension > MOST_IN_MATRIX || layout.equals("FUNCTION") || !metric.equals("EXPLICIT")) {
            throw words.error(MATRIX
                    + " needs before it EDGE_WEIGHT_TYPE: EXPLICIT, an EDGE_WEIGHT_FORMAT such as FULL_MATRIX, and a DIMENSION of at most "
                    + MOST_IN_MATRIX + ".");
        }
        boolean full = layout.equals("FULL_MATRIX");
        boolean diagonal = full || layout.contains("DIAG");
        // A triangle by columns is the other triangle by rows.
        boolean lower = layout.startsWith("LOWER") == layout.endsWith("ROW");
        matrix = new double[dimension][];
        for (int a = 0; a < dimension; a++) {
            matrix[a] = new double[dimension];
            for (int b = 0; b < dimension; b++) {
                if (a == b && diagonal) {
                    words.decimal("the distance from a node to itself", -Double.MAX_VALUE, Double.MAX_VALUE);
                } else if (a != b && (full || (b < a) == lower)) {
                    if (!words.hasNumber()) {
                        throw words.error(MATRIX + " ends in row " + (a + 1) + " of " + dimension
                                + "; check DIMENSION and EDGE_WEIGHT_FORMAT.");
                    }
                    matrix[a][b] = words.decimal("the distance", 0, Stop.LARGEST);
                }
            }
            for (int b = 0; b < a && !full; b++) {
                matrix[a][b] += matrix[b][a];
                matrix[b][a] = matrix[a][b];
            }
        }
        if (words.hasNumber()) {
            throw words.error("more distances follow than " + layout + " holds for " + dimension
                    + " nodes; check DIMENSION and EDGE_WEIGHT_FORMAT.");
        }
    }

    private void requireComplete() {
        require(true, metric.equals("EXPLICIT") ? MATRIX : POINTS);
        require(seen.contains("CAPACITY"), DEMANDS);
        require(type.endsWith("TW"), WINDOWS);
        require(type.startsWith("PC"), PRIZES);
        for (List<String> rivals : List.of(List.of("DISTANCE", WINDOWS), List.of("SERVICE_TIME", SERVICES))) {
            if (seen.containsAll(rivals)) {
                throw file.error(rivals.get(0) + " together with " + rivals.get(1) + " is not supported; keep one.");
            }
        }
    }

    private void require(boolean needed, String section) {
        if (needed && !seen.contains(section)) {
            throw file.error("the file ends with no " + section + "; it may be cut short.");
        }
    }

    /** DISTANCE limits a route's travel and service together, which is what a closing time at the depot does. */
    private Stop stop(int index, int number) {
        boolean isDepot = number == depot;
        Row demand = row(DEMANDS, number, 0);
        Row stay = row(SERVICES, number, isDepot ? 0 : service);
        Row window = row(WINDOWS, number, 0, isDepot ? longestRoute : Stop.UNLIMITED);
        for (Row row : List.of(demand, stay)) {
            if (isDepot && row.values[0] != 0) {
                throw row.line.error("node " + number + " is the depot; give it a demand and a service time of 0.");
            }
        }
        double prize = row(PRIZES, number, Stop.UNLIMITED).values[0];
        return new Stop(index, number, "", demand.values[0], window.values[0], window.values[1], stay.values[0], prize)
                .checkedOn(window.line);
    }

    private Row row(String section, int number, double... otherwise) {
        return sections.getOrDefault(section, Map.of()).getOrDefault(number, new Row(words.line(), otherwise));
    }

    private Roads roads(List<Integer> numbers) {
        String source = seen.contains(POINTS) ? POINTS : DISPLAY;
        double[][] points = seen.contains(source)
                ? numbers.stream().map(number -> row(source, number).values).toArray(double[][]::new)
                : new double[0][];
        return switch (metric) {
            case "EXPLICIT" -> Roads.ofMatrix(matrix, points, Rounding.EXACT);
            case "EUC_2D" ->
                Roads.ofPoints(points, Metric.EUCLIDEAN, seen.contains(WINDOWS) ? Rounding.TENTHS : Rounding.ROUND);
            default -> Roads.ofPoints(points, Metric.valueOf(metric), Rounding.ROUND);
        };
    }
}
