package dev.foothill.tsp;

import java.util.stream.IntStream;

/**
 * Where a tour starts and ends. One that starts and ends at the same city is a round trip, which is listed from there.
 *
 * @param open whether a tour may end elsewhere than it starts
 * @param start the first city, or {@link #FREE}
 * @param end the last city, or {@link #FREE}
 */
record Ends(boolean open, int start, int end) {
    static final int FREE = -1;
    static final Ends ROUND_TRIP = new Ends(false, FREE, FREE);

    boolean isRoundTrip() {
        return !open || (start == end && start != FREE);
    }

    /** Returns how many ends of an open tour are given. */
    int fixedCount() {
        return isRoundTrip() ? 0 : (start == FREE ? 0 : 1) + (end == FREE ? 0 : 1);
    }

    Tour.Form form(Distances distances) {
        int first = isRoundTrip() ? Math.max(0, start) : Tour.Form.OPEN;
        return new Tour.Form(first, distances.isOneWay() || fixedCount() > 0);
    }

    double length(Distances distances, int[] order) {
        if (isRoundTrip()) {
            return distances.length(order);
        }
        double length = 0;
        for (int i = 1; i < order.length; i++) {
            length += distances.between(order[i - 1], order[i]);
        }
        return length;
    }

    boolean areKeptBy(int[] order) {
        return isRoundTrip()
                || ((start == FREE || order[0] == start) && (end == FREE || order[order.length - 1] == end));
    }

    /** Returns {@code order} with the start moved to its front and the end to its back, as a copy if that changes it. */
    int[] enforce(int[] order) {
        if (areKeptBy(order)) {
            return order;
        }
        int[] kept = new int[order.length];
        int next = start == FREE ? 0 : 1;
        for (int city : order) {
            kept[city == start ? 0 : city == end ? order.length - 1 : next++] = city;
        }
        return kept;
    }

    /** Makes an open tour of a round trip by cutting it before the start, after the end, or else at its longest edge. */
    int[] cutOpen(Distances distances, int[] cycle) {
        int n = cycle.length;
        if (isRoundTrip() || n == 1) {
            return cycle;
        }
        int first = 0;
        if (start != FREE || end != FREE) {
            first = start != FREE ? Tour.indexOf(cycle, start) : Tour.indexOf(cycle, end) + 1;
        } else {
            double longest = 0;
            for (int i = 1; i <= n; i++) {
                double edge = distances.between(cycle[i - 1], cycle[i % n]);
                first = edge > longest ? i : first;
                longest = Math.max(longest, edge);
            }
        }
        return enforce(IntStream.range(first, first + n).map(i -> cycle[i % n]).toArray());
    }

    @Override
    public String toString() {
        return (isRoundTrip() ? "" : ", open")
                + (start == FREE ? "" : ", from city " + start)
                + (end == FREE ? "" : ", to city " + end);
    }
}
