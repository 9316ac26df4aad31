package dev.foothill.tsp;

import java.util.Arrays;

/**
 * An amount for leaving each city and one for entering it, to be taken off one-way distances. Every round trip pays each
 * amount once, so the best one stays the best. What is left of a distance tells far better whether its edge is worth
 * trying: where all ways into a city are long, the shortest of them is a good edge.
 *
 * <p>Only differences and halves of distances are taken, so whole distances stay exact.
 */
final class Potentials {
    private static final int NOBODY = -1;
    private static final int SAMPLES = 63;

    /** Bounds the work on the assignment problem, in distances read. It is solved in full up to about 1,000 cities. */
    private static final long MOST_WORK = 100_000_000;

    private final double[] leaving;
    private final double[] entering;

    private Potentials(int cities) {
        leaving = new double[cities];
        entering = new double[cities];
    }

    /**
     * Returns potentials that leave no distance below 0, and take away nearly as much as can be: the dual values of the
     * assignment problem, in which each city gets a successor of its own. It takes O(n²), so where distances are
     * costly it only levels slopes, in O(n), and some distances may fall below 0.
     */
    static Potentials of(Distances cities) {
        var potentials = new Potentials(cities.size());
        potentials.levelSlopes(cities);
        if (cities.isCostly()) {
            return potentials;
        }
        potentials.reduceRows(cities, 0.5); // Half at first, so that the columns get their share.
        potentials.reduceColumns(cities);
        potentials.reduceRows(cities, 1);
        int[] predecessor = new int[cities.size()];
        Arrays.fill(predecessor, NOBODY);
        long work = 0;
        for (int city = 0; city < cities.size() && work < MOST_WORK; city++) {
            work += potentials.assign(cities, city, predecessor);
        }
        return potentials;
    }

    /** A city from which the ways out are longer than the ways back lies in a valley; this takes its depth away. */
    private void levelSlopes(Distances cities) {
        int n = cities.size();
        double[] uphill = new double[Math.min(n, SAMPLES)];
        for (int city = 0; city < n; city++) {
            for (int i = 0; i < uphill.length; i++) {
                int other = i * n / uphill.length;
                uphill[i] = other == city ? 0 : cities.between(city, other) - cities.between(other, city);
            }
            Arrays.sort(uphill);
            leaving[city] = uphill[uphill.length / 2] / 2;
            entering[city] = -leaving[city];
        }
    }

    private void reduceRows(Distances cities, double share) {
        for (int from = 0; from < leaving.length; from++) {
            double least = Double.POSITIVE_INFINITY;
            for (int to = 0; to < entering.length; to++) {
                least = from == to ? least : Math.min(least, reduced(cities, from, to));
            }
            leaving[from] += share * least;
        }
    }

    private void reduceColumns(Distances cities) {
        double[] least = new double[entering.length];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        for (int from = 0; from < leaving.length; from++) {
            for (int to = 0; to < entering.length; to++) {
                least[to] = from == to ? least[to] : Math.min(least[to], reduced(cities, from, to));
            }
        }
        Arrays.setAll(entering, to -> entering[to] + least[to]);
    }

    /**
     * One round of the Hungarian method: gives {@code city} a successor along the cheapest chain of reassignments, which
     * Dijkstra's algorithm finds, and shifts the potentials so that the chain costs 0. Returns the distances read.
     */
    private long assign(Distances cities, int city, int[] predecessor) {
        int n = predecessor.length;
        double[] cost = new double[n];
        Arrays.fill(cost, Double.POSITIVE_INFINITY);
        int[] via = new int[n];
        boolean[] settled = new boolean[n];
        long work = 0;
        int last = NOBODY;
        for (int from = city; from != NOBODY; from = predecessor[last]) {
            double soFar = last == NOBODY ? 0 : cost[last];
            int nearest = NOBODY;
            for (int to = 0; to < n; to++) {
                if (!settled[to]) {
                    double through = to == from ? cost[to] : soFar + reduced(cities, from, to);
                    via[to] = through < cost[to] ? last : via[to];
                    cost[to] = Math.min(cost[to], through);
                    nearest = nearest == NOBODY || cost[to] < cost[nearest] ? to : nearest;
                }
            }
            last = nearest;
            settled[last] = true;
            work += n;
        }
        leaving[city] += cost[last];
        for (int to = 0; to < n; to++) {
            if (settled[to] && to != last) {
                entering[to] -= cost[last] - cost[to];
                leaving[predecessor[to]] += cost[last] - cost[to];
            }
        }
        for (int to = last; to != NOBODY; to = via[to]) {
            predecessor[to] = via[to] == NOBODY ? city : predecessor[via[to]];
        }
        return work;
    }

    /** Returns what is left of the distance between two cities. */
    double reduced(Distances cities, int from, int to) {
        return cities.between(from, to) - leaving[from] - entering[to];
    }

    /**
     * Returns, for each {@linkplain SplitCities node}, how much less an open tour saves by having an end there than at
     * the best node of that kind. Its first city is not entered, and its last one is not left.
     */
    double[] costsOfEnds() {
        double mostEntering = Arrays.stream(entering).max().orElseThrow();
        double mostLeaving = Arrays.stream(leaving).max().orElseThrow();
        double[] costs = new double[2 * leaving.length];
        for (int city = 0; city < leaving.length; city++) {
            costs[SplitCities.arrival(city)] = mostEntering - entering[city];
            costs[SplitCities.departure(city)] = mostLeaving - leaving[city];
        }
        return costs;
    }
}
