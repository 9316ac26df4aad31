package dev.foothill.tsp;

import dev.foothill.Cursor;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** All 2-opt moves, equally likely. A move holds two positions, and replaces the edges that leave them. */
final class TwoOptCursor implements Cursor<Tour> {
    private final Distances distances;
    private final Tour.Form form;
    private final int size;
    private final int[] order; // The first city stands at the end again.
    private final double[] edges;
    private double length;

    TwoOptCursor(Distances distances, Tour tour) {
        this.distances = distances;
        form = tour.form;
        size = tour.size();
        order = Arrays.copyOf(tour.order, size + 1);
        order[size] = order[0];
        edges = new double[size];
        for (int i = 0; i < size && size > 1; i++) {
            edges[i] = distances.between(order[i], order[i + 1]);
            length += edges[i];
        }
    }

    @Override
    public double cost() {
        return length;
    }

    @Override
    public boolean atGoal() {
        return false;
    }

    @Override
    public boolean isQuick() {
        return !distances.isCostly();
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Tour snapshot() {
        return new Tour(Arrays.copyOf(order, size), form);
    }

    @Override
    public long moveCount() {
        return size < 4 ? 0 : (long) size * (size - 3) / 2;
    }

    @Override
    public long move(long index) {
        return encode((int) (index % size), (int) (index / size) + 2);
    }

    /** Both halves of one draw are scaled by multiplication; the bias is below n / 2<sup>32</sup>. */
    @Override
    public long randomMove(RandomGenerator random) {
        if (size < 4) {
            return NONE;
        }
        long bits = random.nextLong();
        return encode(Bits.scale(bits >>> 32, size), Bits.scale(bits & 0xFFFFFFFFL, size - 3) + 2);
    }

    private long encode(int position, int ahead) {
        int other = position + ahead - size;
        return (long) position << 32 | (other + (size & (other >> 31)));
    }

    @Override
    public double costAfter(long move) {
        return valueAfter(move, 0, Double.POSITIVE_INFINITY);
    }

    @Override
    public double valueAfter(long move, double weight, double limit) {
        int i = (int) (move >> 32);
        int j = (int) move;
        double partial = length - edges[i] - edges[j] + distances.between(order[i], order[j]);
        return partial > limit ? partial : partial + distances.between(order[i + 1], order[j + 1]);
    }

    @Override
    public void apply(long move) {
        int i = Math.min((int) (move >> 32), (int) move);
        int j = Math.max((int) (move >> 32), (int) move);
        length = costAfter(move);
        if (2 * (j - i) <= size) {
            reverse(i + 1, j, j - i);
        } else {
            reverse(j + 1 == size ? 0 : j + 1, i, size - (j - i));
        }
        order[size] = order[0];
        edges[i] = distances.between(order[i], order[i + 1]);
        edges[j] = distances.between(order[j], order[j + 1]);
    }

    /** Reverses so many cities and the edges between them, round the end of the array if need be. */
    private void reverse(int low, int high, int count) {
        for (int swaps = count / 2; swaps > 0; swaps--) {
            int below = (high == 0 ? size : high) - 1;
            int city = order[low];
            order[low] = order[high];
            order[high] = city;
            double edge = edges[low];
            edges[low] = edges[below];
            edges[below] = edge;
            low = low + 1 == size ? 0 : low + 1;
            high = below;
        }
    }

    @Override
    public long loses(long move) {
        int i = (int) (move >> 32);
        int j = (int) move;
        return Math.min(Tour.edge(order[i], order[i + 1]), Tour.edge(order[j], order[j + 1]));
    }

    @Override
    public long gains(long move) {
        int i = (int) (move >> 32);
        int j = (int) move;
        return Math.min(Tour.edge(order[i], order[j]), Tour.edge(order[i + 1], order[j + 1]));
    }

    @Override
    public String describe(long move) {
        return "the 2-opt move that joins the cities " + order[(int) (move >> 32)] + " and " + order[(int) move];
    }
}
