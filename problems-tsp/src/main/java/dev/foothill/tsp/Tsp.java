package dev.foothill.tsp;

import dev.foothill.Codec;
import dev.foothill.Cursor;
import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.Problem;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Evolvable;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.local.LocalSearch;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The travelling salesman problem: find the shortest tour through the cities 0 to n - 1. It is a round trip unless
 * its ends are {@linkplain #withOpenEnds() opened}, and distances may be {@linkplain #ofOneWay one-way}.
 *
 * <pre>{@code
 * Tour tour = Search.of(Tsp.of(points)).limit(Duration.ofSeconds(1)).run().best();
 * }</pre>
 *
 * <p>A search starts from a randomised greedy tour. The default strategy is iterated local search, which on the default
 * moves is chained Lin-Kernighan. With no limit given it stops after 500 evaluations a city, and at most a million plus
 * 10 a city; with one-way distances a city counts twice. {@link TspFile} reads TSPLIB.
 */
public final class Tsp implements Problem<Tour>, Evolvable<Tour, int[]> {
    /** The distance between two different cities: from 0 to 10<sup>11</sup>. */
    @FunctionalInterface
    public interface Distance {
        /** Returns the distance from city {@code a} to city {@code b}, the same each time it is asked. */
        double between(int a, int b);
    }

    /** The moves that lead from a tour to its neighbours. */
    public enum Moves {
        /** Every reversal of a stretch, all equally likely: the textbook neighbourhood of n (n - 3) / 2 moves. */
        TWO_OPT,
        /**
         * The reversals, and the shifts of one to three cities, that bring a city next to one of its candidates. With
         * one-way distances there are only the shifts.
         */
        OR_OPT,
        /**
         * As {@link #OR_OPT}, but first improvement and iterated local search try chains of 3-opt moves instead, each of
         * which counts as one evaluation. This is the default.
         */
        LIN_KERNIGHAN
    }

    private static final int MOST_TABULATED = 2000;

    final Distances distances;
    final SymmetricGraph graph;
    private final Moves moves;

    Tsp(Distances distances) {
        this(distances, new SymmetricGraph(distances), Moves.LIN_KERNIGHAN);
    }

    private Tsp(Distances distances, SymmetricGraph graph, Moves moves) {
        this.distances = distances;
        this.graph = graph;
        this.moves = moves;
    }

    /** Returns the problem on points in the plane or in space, with straight distances that are not rounded. */
    public static Tsp of(double[][] points) {
        return of(points, Metric.EUCLIDEAN);
    }

    /**
     * Returns the problem on up to 2 million points, in linear memory.
     *
     * @param points for each city its two or three coordinates, from -10<sup>9</sup> to 10<sup>9</sup>; they are copied
     * @throws IllegalArgumentException if they do not fit the metric: a latitude beyond 90, decimal degrees for {@link
     *     Metric#GEO}, or cities so close together that rounding would erase their distances
     */
    public static Tsp of(double[][] points, Metric metric) {
        int n = requireSize(points.length, Coordinates.MOST_CITIES, "coordinates");
        int dimensions = metric.dimensions() != 0 ? metric.dimensions() : points[0].length == 3 ? 3 : 2;
        double[][] axes = new double[3][n];
        for (int city = 0; city < n; city++) {
            if (points[city].length != dimensions) {
                throw new IllegalArgumentException("City " + city + " has " + points[city].length + " coordinates; "
                        + metric + " needs " + dimensions + " for each. For a table of distances, use ofMatrix.");
            }
            for (int axis = 0; axis < dimensions; axis++) {
                double value = points[city][axis];
                if (!(Math.abs(value) <= Coordinates.LARGEST)) {
                    throw new IllegalArgumentException(
                            "City " + city + " has the coordinate " + value + "; it must be from -1e9 to 1e9.");
                }
                axes[axis][city] = value;
            }
        }
        CoordinateCheck.require(
                metric, axes, (city, cause) -> new IllegalArgumentException("At city " + city + ", " + cause));
        return new Tsp(new Coordinates(metric, axes[0], axes[1], axes[2]));
    }

    /**
     * Returns the problem on a table of up to 10,000 rows, in which {@code matrix[a][b]} is the distance from a to b and
     * may differ from the way back. It is copied, and its diagonal is ignored.
     */
    public static Tsp ofMatrix(double[][] matrix) {
        int n = requireSize(matrix.length, Pairwise.MOST_IN_MATRIX, "a matrix");
        for (int a = 0; a < n; a++) {
            if (matrix[a].length != n) {
                throw new IllegalArgumentException("Row " + a + " of the matrix has " + matrix[a].length
                        + " entries; each of the " + n + " rows needs " + n + ".");
            }
        }
        return new Tsp(Pairwise.ofMatrix(matrix.clone()));
    }

    /**
     * Returns the problem on up to 50,000 cities whose distances a function gives, the same in both directions. Memory is
     * linear, but checking that and finding each city's candidates take about 4n² calls in all, so prefer coordinates for
     * many thousands of cities.
     */
    public static Tsp of(int cities, Distance distance) {
        return ofFunction(cities, distance, false);
    }

    /**
     * As {@link #of(int, Distance)}, where the way from one city to another may differ from the way back. The distances
     * of up to 2,000 cities are read into a {@linkplain #ofMatrix matrix} at once, which guides the search better.
     */
    public static Tsp ofOneWay(int cities, Distance distance) {
        if (cities < 1 || cities > MOST_TABULATED) {
            return ofFunction(cities, distance, true);
        }
        double[][] matrix = new double[cities][cities];
        for (int a = 0; a < cities; a++) {
            for (int b = 0; b < cities; b++) {
                matrix[a][b] = a == b ? 0 : distance.between(a, b);
            }
        }
        return new Tsp(Pairwise.ofMatrix(matrix));
    }

    private static Tsp ofFunction(int cities, Distance distance, boolean oneWay) {
        requireSize(cities, Pairwise.MOST_BY_FUNCTION, "a distance function");
        return new Tsp(Pairwise.ofFunction(cities, Objects.requireNonNull(distance, "distance"), oneWay));
    }

    private static int requireSize(int cities, int most, String source) {
        if (cities < 1 || cities > most) {
            throw new IllegalArgumentException(
                    "There are " + cities + " cities; with " + source + " there must be from 1 to " + most + ".");
        }
        return cities;
    }

    /** Returns the same cities with other moves. */
    public Tsp withMoves(Moves moves) {
        return new Tsp(distances, graph, Objects.requireNonNull(moves, "moves"));
    }

    /** Returns the problem with no way back to the start. An end that is not given may be any city. */
    public Tsp withOpenEnds() {
        return withEnds(graph.ends().start(), graph.ends().end());
    }

    /** Returns the problem of an open tour from {@code city}. If that is also the end, it is a round trip from there. */
    public Tsp withStart(int city) {
        return withEnds(requireCity(city, "start"), graph.ends().end());
    }

    /** Returns the problem of an open tour to {@code city}. If that is also the start, it is a round trip from there. */
    public Tsp withEnd(int city) {
        return withEnds(graph.ends().start(), requireCity(city, "end"));
    }

    private Tsp withEnds(int start, int end) {
        return new Tsp(distances, graph.with(new Ends(true, start, end)), moves);
    }

    private int requireCity(int city, String role) {
        if (city < 0 || city >= size()) {
            throw new IllegalArgumentException(
                    "The " + role + " is " + city + "; it must be a city from 0 to " + (size() - 1) + ".");
        }
        return city;
    }

    /** Tells whether a tour goes back to its start. */
    public boolean isRoundTrip() {
        return graph.ends().isRoundTrip();
    }

    /** Returns the number of cities. */
    public int size() {
        return distances.size();
    }

    /** Returns the distance from {@code a} to {@code b}, which is 0 from a city to itself. */
    public double distance(int a, int b) {
        return Objects.checkIndex(a, size()) == Objects.checkIndex(b, size()) ? 0 : distances.between(a, b);
    }

    /** Returns the tour of this problem that visits {@code cities} in order. They must keep any fixed start and end. */
    public Tour tour(int... cities) {
        int[] order = Tour.of(cities).order;
        return requireFit(new Tour(order, graph.form()));
    }

    /** Returns the length of {@code tour} in the order that it was given, with the way back if this is a round trip. */
    public double length(Tour tour) {
        return graph.length(requireAllCities(tour));
    }

    private Tour requireAllCities(Tour tour) {
        if (tour.size() != size()) {
            throw new IllegalArgumentException(
                    "The tour has " + tour.size() + " cities; it must visit all " + size() + " of the problem.");
        }
        return tour;
    }

    Tour requireFit(Tour tour) {
        int[] order = requireAllCities(tour).order;
        if (!tour.form.equals(graph.form())) {
            throw new IllegalArgumentException("The tour was made for other ends or directions than those of the "
                    + this + "; make it with this problem's tour(cities).");
        }
        if (!graph.ends().areKeptBy(order)) {
            throw new IllegalArgumentException("The tour runs from city " + order[0] + " to city "
                    + order[order.length - 1] + "; it must keep the ends of the " + this + ".");
        }
        return tour;
    }

    @Override
    public Tour initialState(RandomGenerator random) {
        return initialState(random, () -> true);
    }

    @Override
    public Tour initialState(RandomGenerator random, BooleanSupplier running) {
        return graph.greedyTour(random, running);
    }

    @Override
    public Heuristic<Tour> heuristic() {
        return tour -> graph.length(requireFit(tour));
    }

    @Override
    public NeighborGenerator<Tour> neighbors() {
        return new TourNeighbors(this);
    }

    @Override
    public Cursor<Tour> cursor(Tour tour) {
        requireFit(tour);
        // Reversals lead to every tour of up to three cities, and know when there is only one.
        if (moves != Moves.TWO_OPT && size() > 3) {
            return new ExchangeCursor(graph, tour, moves == Moves.LIN_KERNIGHAN);
        }
        return isRoundTrip() && !distances.isOneWay()
                ? new TwoOptCursor(distances, tour)
                : new ReversalCursor(distances, graph.ends(), tour);
    }

    /** Returns the encoding as the order of the cities, with order crossover, and a 2-opt move as the mutation. */
    @Override
    public IntEncoding<Tour> encoding() {
        return new TourEncoding(this);
    }

    /** Names the instance by the length of one fixed tour, so that the checkpoint of other cities is refused. */
    @Override
    public Optional<Codec<Tour>> codec() {
        double inOrder = distances.length(IntStream.range(0, size()).toArray());
        String name = this + " that measure " + inOrder + " in order";
        return Optional.of(Codec.ofInts(name, Tour::toArray, this::tour));
    }

    @Override
    public Optional<SearchStrategy<? super Tour, ?>> defaultStrategy() {
        return Optional.of(
                switch (moves) {
                    case TWO_OPT -> LocalSearch.annealing();
                    case OR_OPT -> LocalSearch.iteratedLocalSearch();
                    case LIN_KERNIGHAN -> new ChainedLinKernighan();
                });
    }

    @Override
    public String toString() {
        return "travelling salesman, " + size() + (size() == 1 ? " city" : " cities")
                + (distances.isOneWay() ? ", one-way" : "") + graph.ends();
    }

    /** Iterated local search with a lower default limit, since a deep exchange is the work of hundreds of plain moves. */
    private record ChainedLinKernighan() implements SearchStrategy<Object, Tsp> {
        private static final int LARGEST_RESTARTED = 1000;
        private static final long FEWEST_STEPS_PER_RUN = 2000;

        @Override
        public void search(Tsp problem, SearchContext<Object> context) {
            long nodes = problem.graph.size();
            context.runOpenEnded(Math.min(500 * nodes, 1_000_000 + 10 * nodes));
            long cities = problem.size();
            if (problem.distances.isOneWay() && cities > 3 && cities <= LARGEST_RESTARTED) {
                // A one-way tour has local optima that kicks do not leave, and a small one reaches them soon.
                LocalSearch.<Object, Tsp>randomRestart(LocalSearch.iteratedLocalSearch())
                        .limitStepsPerClimb(Math.max(FEWEST_STEPS_PER_RUN, cities * cities))
                        .search(problem, context);
            } else {
                LocalSearch.iteratedLocalSearch().search(problem, context);
            }
        }

        @Override
        public String toString() {
            return LocalSearch.iteratedLocalSearch() + " with Lin-Kernighan moves";
        }
    }
}
