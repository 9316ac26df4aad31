package dev.foothill.tsp;

import dev.foothill.Cursor;

/**
 * All reversals of a tour that is open or has one-way distances, where the rest of the tour cannot be reversed in a
 * stretch's place, as {@link TwoOptCursor} does. A move holds the first and the last position of the stretch.
 */
final class ReversalCursor implements Cursor<Tour> {
    private static final int NOWHERE = -1;

    private final Distances distances;
    private final Ends ends;
    private final Tour.Form form;
    private final int[] order;
    private final int firstMovable;
    private final int movable;

    /** For each position, how much longer the way up to it is backwards than forwards. */
    private final double[] backwards;

    private double length;

    ReversalCursor(Distances distances, Ends ends, Tour tour) {
        this.distances = distances;
        this.ends = ends;
        form = tour.form;
        order = tour.order.clone();
        firstMovable = ends.isRoundTrip() || ends.start() != Ends.FREE ? 1 : 0;
        movable = order.length - (ends.isRoundTrip() ? 1 : ends.fixedCount());
        backwards = new double[order.length];
        length = ends.length(distances, order);
        sumBackwards(1);
    }

    private void sumBackwards(int from) {
        for (int i = Math.max(1, from); i < order.length && distances.isOneWay(); i++) {
            backwards[i] = backwards[i - 1] + between(order[i], order[i - 1]) - between(order[i - 1], order[i]);
        }
    }

    private double between(int a, int b) {
        return a == NOWHERE || b == NOWHERE ? 0 : distances.between(a, b);
    }

    private int at(int position) {
        if (position == order.length) {
            return ends.isRoundTrip() ? order[0] : NOWHERE;
        }
        return position < 0 ? NOWHERE : order[position];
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
    public int size() {
        return order.length;
    }

    @Override
    public Tour snapshot() {
        return new Tour(order.clone(), form);
    }

    @Override
    public long moveCount() {
        return (long) movable * (movable - 1) / 2;
    }

    @Override
    public long move(long index) {
        int one = (int) (index % movable);
        int other = (int) ((one + 1 + index / movable) % movable);
        int first = firstMovable + Math.min(one, other);
        int last = firstMovable + Math.max(one, other);
        boolean changesNothing = last - first + 1 == order.length && !form.directed();
        return changesNothing ? NONE : (long) first << 32 | last;
    }

    @Override
    public double costAfter(long move) {
        int first = (int) (move >> 32);
        int last = (int) move;
        return length
                + (backwards[last] - backwards[first])
                + (between(at(first - 1), order[last]) - between(at(first - 1), order[first]))
                + (between(order[first], at(last + 1)) - between(order[last], at(last + 1)));
    }

    @Override
    public void apply(long move) {
        length = costAfter(move);
        Tour.reverse(order, (int) (move >> 32), (int) move);
        sumBackwards((int) (move >> 32));
    }

    @Override
    public String describe(long move) {
        return "the reversal from city " + order[(int) (move >> 32)] + " to city " + order[(int) move];
    }
}
