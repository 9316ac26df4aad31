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
 * The symmetric travelling salesman problem: find the shortest round trip through the cities 0 to n - 1.
 *
 * <pre>{@code
 * Tour tour = Search.of(Tsp.of(points)).limit(Duration.ofSeconds(1)).run().best();
 * }</pre>
 *
 * <p>A search starts from a randomised greedy tour. The default strategy is iterated local search, which on the default
 * moves is chained Lin-Kernighan. With no limit given it stops after 500 evaluations a city, and at most a million plus
 * 10 a city. {@link TspFile} reads TSPLIB.
 */
public final class Tsp implements Problem<Tour>, Evolvable<Tour, int[]> {
    /** The distance between two different cities: from 0 to 10<sup>11</sup>, and the same in both directions. */
    @FunctionalInterface
    public interface Distance {
        /** Returns the distance between the cities {@code a} and {@code b}, the same each time it is asked. */
        double between(int a, int b);
    }

    /** The moves that lead from a tour to its neighbours. */
    public enum Moves {
        /** Every reversal of a stretch, all equally likely: the textbook neighbourhood of n (n - 3) / 2 moves. */
        TWO_OPT,
        /** The reversals, and the shifts of one to three cities, that bring a city next to one of its candidates. */
        OR_OPT,
        /**
         * As {@link #OR_OPT}, but first improvement and iterated local search try chains of 3-opt moves instead, each of
         * which counts as one evaluation. This is the default.
         */
        LIN_KERNIGHAN
    }

    final Distances distances;
    final Candidates candidates;
    private final Moves moves;

    Tsp(Distances distances) {
        this(distances, new Candidates(distances), Moves.LIN_KERNIGHAN);
    }

    private Tsp(Distances distances, Candidates candidates, Moves moves) {
        this.distances = distances;
        this.candidates = candidates;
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

    /** Returns the problem on a symmetric table of up to 10,000 rows. It is copied, and its diagonal is ignored. */
    public static Tsp ofMatrix(double[][] matrix) {
        int n = requireSize(matrix.length, Pairwise.MOST_IN_MATRIX, "a matrix");
        double[][] triangle = new double[n][];
        for (int a = 0; a < n; a++) {
            if (matrix[a].length != n) {
                throw new IllegalArgumentException("Row " + a + " of the matrix has " + matrix[a].length
                        + " entries; each of the " + n + " rows needs " + n + ".");
            }
            triangle[a] = new double[a];
            for (int b = 0; b < a; b++) {
                triangle[a][b] = Pairwise.requireValid(a, b, matrix[a][b]);
                Pairwise.requireSymmetric(a, b, matrix[a][b], matrix[b][a]);
            }
        }
        return new Tsp(Pairwise.ofTriangle(triangle));
    }

    /**
     * Returns the problem on up to 50,000 cities whose distances a function gives. Memory is linear, but finding each
     * city's candidates takes about 3n² calls in all, so prefer coordinates for many thousands of cities.
     */
    public static Tsp of(int cities, Distance distance) {
        requireSize(cities, Pairwise.MOST_BY_FUNCTION, "a distance function");
        return new Tsp(Pairwise.ofFunction(cities, Objects.requireNonNull(distance, "distance")));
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
        return new Tsp(distances, candidates, Objects.requireNonNull(moves, "moves"));
    }

    /** Returns the number of cities. */
    public int size() {
        return distances.size();
    }

    /** Returns the distance between two cities, which is 0 from a city to itself. */
    public double distance(int a, int b) {
        return Objects.checkIndex(a, size()) == Objects.checkIndex(b, size()) ? 0 : distances.between(a, b);
    }

    /** Returns the length of {@code tour}, with the way back to its start. */
    public double length(Tour tour) {
        return distances.length(requireFit(tour).order);
    }

    Tour requireFit(Tour tour) {
        if (tour.size() != size()) {
            throw new IllegalArgumentException(
                    "The tour has " + tour.size() + " cities; it must visit all " + size() + " of the problem.");
        }
        return tour;
    }

    @Override
    public Tour initialState(RandomGenerator random) {
        return initialState(random, () -> true);
    }

    @Override
    public Tour initialState(RandomGenerator random, BooleanSupplier running) {
        return GreedyTour.build(distances, candidates, random, running);
    }

    @Override
    public Heuristic<Tour> heuristic() {
        return this::length;
    }

    @Override
    public NeighborGenerator<Tour> neighbors() {
        return new TourNeighbors(this);
    }

    @Override
    public Cursor<Tour> cursor(Tour tour) {
        requireFit(tour);
        // Up to three cities have one tour, and the plain cursor knows that no move is left.
        return moves == Moves.TWO_OPT || size() <= 3
                ? new TwoOptCursor(distances, tour)
                : new ExchangeCursor(distances, candidates, tour, moves == Moves.LIN_KERNIGHAN);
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
        return Optional.of(Codec.ofInts(name, Tour::toArray, cities -> requireFit(Tour.of(cities))));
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
        return "travelling salesman, " + size() + (size() == 1 ? " city" : " cities");
    }

    /** Iterated local search with a lower default limit, since a deep exchange is the work of hundreds of plain moves. */
    private record ChainedLinKernighan() implements SearchStrategy<Object, Tsp> {
        @Override
        public void search(Tsp problem, SearchContext<Object> context) {
            long cities = problem.size();
            context.runOpenEnded(Math.min(500 * cities, 1_000_000 + 10 * cities));
            LocalSearch.iteratedLocalSearch().search(problem, context);
        }

        @Override
        public String toString() {
            return LocalSearch.iteratedLocalSearch() + " with Lin-Kernighan moves";
        }
    }
}
