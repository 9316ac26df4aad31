package dev.foothill.tsp;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An order in which to visit each of the cities 0 to n - 1 once. Two round trips are equal if they have the same edges,
 * wherever they start and whichever way they run. With one-way distances or a fixed end, the direction counts too.
 */
public final class Tour {
    /**
     * How an order of cities is to be read.
     *
     * @param first the city from which a round trip is listed, or {@link #OPEN}
     * @param directed whether the tour differs from its reverse
     */
    record Form(int first, boolean directed) {
        static final int OPEN = -1;
        static final Form ROUND_TRIP = new Form(0, false);
    }

    final int[] order;
    final Form form;

    /** Takes over {@code order}, which must be a permutation. */
    Tour(int[] order, Form form) {
        this.order = order;
        this.form = form;
    }

    /**
     * Returns the round trip that visits {@code cities} in order. They must be 0 to n - 1, each once. For a problem with
     * one-way distances or other ends, use {@link Tsp#tour}.
     */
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
        return new Tour(order, Form.ROUND_TRIP);
    }

    /** Returns the number of cities. */
    public int size() {
        return order.length;
    }

    /**
     * Returns the cities in order. A round trip is listed from city 0, unless the problem has a start. Where the direction
     * makes no difference, it leaves towards the lower-numbered neighbour, and an open tour from its lower-numbered end.
     */
    public int[] toArray() {
        int n = order.length;
        if (form.first == Form.OPEN) {
            return form.directed || order[0] < order[n - 1] ? order.clone() : reversed(order);
        }
        int at = indexOf(order, form.first);
        int stride = form.directed || order[(at + 1) % n] < order[(at + n - 1) % n] ? 1 : n - 1;
        int[] cities = new int[n];
        for (int i = 0; i < n; i++) {
            cities[i] = order[at];
            at += at + stride < n ? stride : stride - n;
        }
        return cities;
    }

    static int indexOf(int[] order, int city) {
        int at = 0;
        while (order[at] != city) {
            at++;
        }
        return at;
    }

    static int[] reversed(int[] order) {
        int[] copy = order.clone();
        reverse(copy, 0, copy.length - 1);
        return copy;
    }

    static void reverse(int[] order, int first, int last) {
        for (int low = first, high = last; low < high; low++, high--) {
            int city = order[low];
            order[low] = order[high];
            order[high] = city;
        }
    }

    /** Returns a number that stands for the edge between two cities, in either direction. */
    static long edge(int a, int b) {
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Tour tour && form.equals(tour.form) && Arrays.equals(toArray(), tour.toArray());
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
