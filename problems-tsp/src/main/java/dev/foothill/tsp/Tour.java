package dev.foothill.tsp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A round trip that visits each of the cities 0 to n - 1 once. Two tours are equal if they have the same edges,
 * wherever they start and whichever way they run.
 */
public final class Tour {
    final int[] order;

    /** Takes over {@code order}, which must be a permutation. */
    Tour(int[] order) {
        this.order = order;
    }

    /** Returns the tour that visits {@code cities} in order. They must be 0 to n - 1, each once. */
    public static Tour of(int... cities) {
        int[] order = cities.clone();
        if (order.length == 0) {
            throw new IllegalArgumentException("The tour is empty; it needs at least one city.");
        }
        boolean[] seen = new boolean[order.length];
        for (int city : order) {
            boolean known = city >= 0 && city < order.length;
            if (!known || seen[city]) {
                throw new IllegalArgumentException("The tour visits city " + city + (known ? " twice" : "")
                        + "; it must hold each number from 0 to " + (order.length - 1) + " once.");
            }
            seen[city] = true;
        }
        return new Tour(order);
    }

    /** Returns the number of cities. */
    public int size() {
        return order.length;
    }

    /** Returns the cities in order, from city 0 towards the lower-numbered of its two neighbours. */
    public int[] toArray() {
        int n = order.length;
        int at = 0;
        while (order[at] != 0) {
            at++;
        }
        int stride = order[(at + 1) % n] < order[(at + n - 1) % n] ? 1 : n - 1;
        int[] cities = new int[n];
        for (int i = 0; i < n; i++) {
            cities[i] = order[at];
            at += at + stride < n ? stride : stride - n;
        }
        return cities;
    }

    /** Returns a number that stands for the edge between two cities, in either direction. */
    static long edge(int a, int b) {
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tour tour && Arrays.equals(toArray(), tour.toArray());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(toArray());
    }

    @Override
    public String toString() {
        return Arrays.toString(toArray());
    }
}
