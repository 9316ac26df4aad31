package dev.foothill.tsp;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * For each city, the few others that a new edge may lead to. A list is made when it is first asked for, so a search
 * that is cut short pays only for what it used. Threads may share the lists.
 */
final class Candidates {
    /** No list is longer. */
    static final int MOST = 13;

    static final int NEAREST = 5;

    /** One city's candidates and their distances from it, nearest first. */
    @SuppressWarnings("ArrayRecordComponent")
    record Near(int[] cities, double[] distances) {}

    private final Tsp.Distance distance;
    private final IntFunction<int[]> unsorted;
    private final AtomicReferenceArray<@Nullable Near> lists;

    /** Takes the candidates that {@code unsorted} gives for a city, but for those at the end of a fixed edge. */
    Candidates(int cities, Tsp.Distance distance, IntFunction<int[]> unsorted) {
        this.distance = distance;
        this.unsorted = unsorted;
        lists = new AtomicReferenceArray<>(cities);
    }

    /** Returns each city's nearest others, overall and in each direction. */
    static Candidates among(Distances distances) {
        var nearest = new IntFunction<int[]>() {
            private Distances.@Nullable Finder finder;

            @Override
            public int[] apply(int city) {
                return finder().near(city, NEAREST, true);
            }

            private synchronized Distances.Finder finder() {
                if (finder == null) {
                    finder =
                            distances.among(IntStream.range(0, distances.size()).toArray());
                }
                return finder;
            }
        };
        return new Candidates(distances.size(), distances, nearest);
    }

    Near of(int city) {
        Near near = lists.getAcquire(city);
        return near != null ? near : find(city);
    }

    private Near find(int city) {
        var sorted = new Shortlist(MOST);
        for (int other : unsorted.apply(city)) {
            double away = distance.between(city, other);
            if (away != SymmetricGraph.FIXED) {
                sorted.offer(other, away);
            }
        }
        var near = new Near(Shortlist.union(sorted), sorted.distances());
        lists.setRelease(city, near);
        return near;
    }
}
