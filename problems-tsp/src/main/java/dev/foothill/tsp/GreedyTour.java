package dev.foothill.tsp;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.random.RandomGenerator;

/**
 * Builds a start by taking short edges first, as long as they join the ends of two paths (Bentley, 1992). Lengths are
 * blurred a little, so that each draw gives another tour.
 */
final class GreedyTour {
    private static final int EDGES_PER_CITY = 5;
    private static final int SORTED_AT_ONCE = 1 << 15;
    private static final int PIVOT_SAMPLE = 31;

    private final Distances distances;
    private final RandomGenerator random;
    private final double blur;
    private final int[] links;
    private final int[] otherEnd;
    private int paths;

    private GreedyTour(Distances distances, RandomGenerator random) {
        this.distances = distances;
        this.random = random;
        paths = distances.size();
        blur = 0.1 + 8.0 / paths;
        links = new int[2 * paths];
        Arrays.fill(links, -1);
        otherEnd = new int[paths];
        Arrays.setAll(otherEnd, city -> city);
    }

    /** Returns a greedy tour. Once {@code running} turns false, the paths so far are strung together in a rough order. */
    static int[] build(Distances distances, Candidates candidates, RandomGenerator random, BooleanSupplier running) {
        var greedy = new GreedyTour(distances, random);
        for (int city = 0;
                distances instanceof SplitCities split && city < split.cities().size();
                city++) {
            greedy.link(SplitCities.arrival(city), SplitCities.departure(city));
        }
        int[] ends = distances.roughOrder();
        for (boolean first = true; greedy.paths > 1 && running.getAsBoolean(); first = false) {
            int[] members = ends;
            Distances.Finder finder = first
                    ? (index, count, spread) -> candidates.of(members[index]).cities()
                    : distances.among(ends);
            greedy.join(ends, finder, running);
            ends = greedy.stillOpen(ends);
        }
        return greedy.stringTogether(ends);
    }

    private void join(int[] ends, Distances.Finder finder, BooleanSupplier running) {
        long[] edges = new long[EDGES_PER_CITY * ends.length];
        int[] targets = new int[edges.length];
        int count = 0;
        for (int i = 0; i < ends.length; i++) {
            if (!running.getAsBoolean()) {
                return;
            }
            int[] near = finder.near(i, EDGES_PER_CITY, false);
            for (int k = 0; k < Math.min(near.length, EDGES_PER_CITY); k++) {
                double length = distances.between(ends[i], near[k]) * (1 + blur * random.nextDouble());
                int id = i * EDGES_PER_CITY + k;
                targets[id] = near[k];
                // The bits of a float that is not negative sort as the float does.
                edges[count++] = (long) Float.floatToRawIntBits((float) Math.max(0, length)) << 32 | id;
            }
        }
        forEachRising(edges, 0, count, running, edge -> link(ends[(int) edge / EDGES_PER_CITY], targets[(int) edge]));
    }

    /** A quicksort of distinct keys that hands each over once it is in place, and stops when {@code running} does. */
    private static void forEachRising(long[] keys, int from, int to, BooleanSupplier running, LongConsumer action) {
        if (to - from <= SORTED_AT_ONCE) {
            Arrays.sort(keys, from, to);
            Arrays.stream(keys, from, to).forEach(action);
            return;
        }
        long[] sample = new long[PIVOT_SAMPLE];
        Arrays.setAll(sample, i -> keys[from + (to - from) / PIVOT_SAMPLE * i]);
        Arrays.sort(sample);
        int middle = from;
        for (int i = from; i < to; i++) {
            long key = keys[i];
            keys[i] = keys[middle];
            keys[middle] = key;
            middle += key < sample[PIVOT_SAMPLE / 2] ? 1 : 0;
        }
        if (running.getAsBoolean()) {
            forEachRising(keys, from, middle, running, action);
        }
        if (running.getAsBoolean()) {
            forEachRising(keys, middle, to, running, action);
        }
    }

    private void link(int a, int b) {
        if (isOpen(a) && isOpen(b) && otherEnd[a] != b) {
            links[links[2 * a] < 0 ? 2 * a : 2 * a + 1] = b;
            links[links[2 * b] < 0 ? 2 * b : 2 * b + 1] = a;
            int endOfA = otherEnd[a];
            int endOfB = otherEnd[b];
            otherEnd[endOfA] = endOfB;
            otherEnd[endOfB] = endOfA;
            paths--;
        }
    }

    private boolean isOpen(int city) {
        return links[2 * city + 1] < 0;
    }

    private int[] stillOpen(int[] ends) {
        return Arrays.stream(ends).filter(this::isOpen).toArray();
    }

    private int[] stringTogether(int[] ends) {
        int[] order = new int[otherEnd.length];
        boolean[] done = new boolean[order.length];
        int count = 0;
        for (int end : ends) {
            for (int city = end, previous = -1; city >= 0 && !done[city]; ) {
                done[city] = true;
                order[count++] = city;
                int next = links[2 * city] == previous ? links[2 * city + 1] : links[2 * city];
                previous = city;
                city = next;
            }
        }
        return order;
    }
}
