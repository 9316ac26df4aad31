package dev.foothill.tsp;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Any problem as a round trip through nodes with symmetric distances and some fixed edges, which is all that the
 * exchange moves know. One-way distances {@linkplain SplitCities split each city} into two nodes. An open tour is closed
 * through a dummy node that is at no distance from any other, and a given start or end has a fixed edge to it.
 *
 * <p>A fixed edge has the length -∞ and a forbidden one +∞. A move that takes out the first or brings in the second thus
 * loses infinitely much, and needs no test of its own. The length of a tour is measured on its cities.
 */
final class SymmetricGraph {
    static final double FIXED = Double.NEGATIVE_INFINITY;
    static final double FORBIDDEN = Double.POSITIVE_INFINITY;

    private final Distances cities;
    private final Ends ends;
    private final Tour.Form form;

    // The nodes that stand for cities, and their candidates: all but the dummy.
    private final Distances nodes;
    private final Candidates nodeCandidates;

    private final int dummy;
    private final double[] toDummy;
    private final int startNode;
    private final int endNode;
    private final Candidates candidates;

    SymmetricGraph(Distances cities) {
        this(cities, cities.isOneWay() ? new SplitCities(cities) : cities);
    }

    private SymmetricGraph(Distances cities, Distances nodes) {
        this(cities, nodes, Candidates.among(nodes), Ends.ROUND_TRIP);
    }

    private SymmetricGraph(Distances cities, Distances nodes, Candidates nodeCandidates, Ends ends) {
        this.cities = cities;
        this.nodes = nodes;
        this.nodeCandidates = nodeCandidates;
        this.ends = ends;
        form = ends.form(cities);
        dummy = nodes.size();
        toDummy = nodes instanceof SplitCities split
                ? split.potentials().costsOfEnds()
                : new double[ends.isRoundTrip() ? 0 : dummy];
        startNode = cities.isOneWay() ? SplitCities.arrival(ends.start()) : ends.start();
        endNode = cities.isOneWay() ? SplitCities.departure(ends.end()) : ends.end();
        candidates = ends.isRoundTrip() ? nodeCandidates : new Candidates(dummy + 1, distance(nodes), this::withDummy);
    }

    SymmetricGraph with(Ends other) {
        return new SymmetricGraph(cities, nodes, nodeCandidates, other);
    }

    Ends ends() {
        return ends;
    }

    Tour.Form form() {
        return form;
    }

    int size() {
        return ends.isRoundTrip() ? dummy : dummy + 1;
    }

    int nodesPerCity() {
        return cities.isOneWay() ? 2 : 1;
    }

    /** Returns how many edges of a round trip are not fixed. */
    int freeEdges() {
        return cities.size() + (ends.isRoundTrip() ? 0 : 1) - ends.fixedCount();
    }

    boolean isDummy(int node) {
        return node == dummy;
    }

    boolean isFixed(int a, int b) {
        if (a == dummy || b == dummy) {
            int other = a == dummy ? b : a;
            return other == startNode || other == endNode;
        }
        return cities.isOneWay() && SplitCities.city(a) == SplitCities.city(b);
    }

    /** Returns the distances between nodes, for one thread. */
    Tsp.Distance newDistance() {
        return distance(nodes.isCostly() ? new DistanceCache(nodes) : nodes);
    }

    private Tsp.Distance distance(Tsp.Distance real) {
        if (ends.isRoundTrip()) {
            return real;
        }
        return (a, b) ->
                a != dummy && b != dummy ? real.between(a, b) : isFixed(a, b) ? FIXED : toDummy[Math.min(a, b)];
    }

    Candidates candidates() {
        return candidates;
    }

    /** Any city may become an end, so each has the dummy as a candidate. To the dummy, any few nodes are as near. */
    private int[] withDummy(int node) {
        return node == dummy
                ? IntStream.range(0, Math.min(dummy, Candidates.NEAREST)).toArray()
                : plusDummy(nodeCandidates.of(node).cities());
    }

    private int[] plusDummy(int[] some) {
        int[] more = Arrays.copyOf(some, some.length + 1);
        more[some.length] = dummy;
        return more;
    }

    /** Draws one of the cities that a tour might well visit after {@code city}. */
    int drawSuccessor(int city, RandomGenerator random) {
        int[] near = nodeCandidates
                .of(cities.isOneWay() ? SplitCities.departure(city) : city)
                .cities();
        return near[random.nextInt(near.length)] / nodesPerCity();
    }

    Tour greedyTour(RandomGenerator random, BooleanSupplier running) {
        int[] cycle = GreedyTour.build(nodes, nodeCandidates, random, running);
        return new Tour(ends.cutOpen(cities, cities.isOneWay() ? SplitCities.order(cycle) : cycle), form);
    }

    double length(Tour tour) {
        return ends.length(cities, tour.order);
    }

    /** Returns the round trip that stands for {@code tour}. It may be the tour's own array. */
    int[] cycle(Tour tour) {
        int[] cycle = cities.isOneWay() ? SplitCities.nodes(tour.order) : tour.order;
        return ends.isRoundTrip() ? cycle : plusDummy(cycle);
    }

    /** Returns the tour for which {@code cycle} stands, wherever that starts and whichever way it runs. */
    Tour tour(int[] cycle) {
        int[] order = cycle;
        if (!ends.isRoundTrip()) {
            int at = Tour.indexOf(cycle, dummy);
            order = new int[dummy];
            System.arraycopy(cycle, at + 1, order, 0, dummy - at);
            System.arraycopy(cycle, 0, order, dummy - at, at);
        }
        if (cities.isOneWay()) {
            return new Tour(SplitCities.order(order), form);
        }
        return new Tour(ends.areKeptBy(order) ? order : Tour.reversed(order), form);
    }

    String describe(int node) {
        return node == dummy ? "an end of the tour" : "city " + node / nodesPerCity();
    }
}
