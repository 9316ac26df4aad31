package dev.foothill.tsp;

import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Finds near points in O(log n) (Bentley, 1990), overall and in each quadrant around a point (Miller and Pekny, 1995).
 * Node i has the children 2i and 2i + 1, each with one half of its range of points. A large node is split when
 * a query first enters it, so no query takes more than linear time, and a search can stop between any two.
 */
final class KdTree implements Distances.Finder {
    /** What the points fill, which decides the axes that divide a point's surroundings. */
    enum Shape {
        PLANE,
        SPHERE,
        SPACE
    }

    private static final int LEAF = 8;
    private static final int LARGEST_BUILT_AT_ONCE = 4096;

    private final int[] members;
    private final double[] points;
    private final Shape shape;
    private final int[] memberAt;
    private final int[] placeOf;
    private final double[] boxes;

    /** 1 for the nodes that are split. A split moves only the points of its own node, which no other thread reads yet. */
    private final AtomicIntegerArray isSplit;

    /** Takes over {@code points}, which holds x, y and z of each member. */
    KdTree(int[] members, double[] points, Shape shape) {
        this.members = members;
        this.points = points;
        this.shape = shape;
        int n = members.length;
        memberAt = new int[n];
        placeOf = new int[n];
        for (int i = 0; i < n; i++) {
            memberAt[i] = i;
            placeOf[i] = i;
        }
        isSplit = new AtomicIntegerArray(4 * Integer.highestOneBit(n / LEAF + 1));
        boxes = new double[6 * isSplit.length()];
        measureBox(1, 0, n);
    }

    private void enter(int node, int from, int to) {
        if (isSplit.getAcquire(node) == 0) {
            splitOnce(node, from, to);
        }
    }

    private synchronized void splitOnce(int node, int from, int to) {
        if (isSplit.get(node) == 0) {
            split(node, from, to);
            for (int i = from; i < to; i++) {
                placeOf[memberAt[i]] = i;
            }
            isSplit.setRelease(node, 1);
        }
    }

    private void split(int node, int from, int to) {
        int widest = 0;
        for (int axis = 1; axis < 3; axis++) {
            widest = width(node, axis) > width(node, widest) ? axis : widest;
        }
        int middle = (from + to) >>> 1;
        select(from, to - 1, middle, widest);
        prepare(2 * node, from, middle);
        prepare(2 * node + 1, middle, to);
    }

    private void prepare(int child, int from, int to) {
        measureBox(child, from, to);
        if (to - from > LEAF && to - from <= LARGEST_BUILT_AT_ONCE) {
            split(child, from, to);
            isSplit.setPlain(child, 1); // It is published with the node above.
        }
    }

    private double width(int node, int axis) {
        return boxes[6 * node + 3 + axis] - boxes[6 * node + axis];
    }

    private void measureBox(int node, int from, int to) {
        for (int axis = 0; axis < (shape == Shape.PLANE ? 2 : 3); axis++) {
            double low = points[3 * from + axis];
            double high = low;
            for (int i = from + 1; i < to; i++) {
                double value = points[3 * i + axis];
                low = value < low ? value : low;
                high = value > high ? value : high;
            }
            boxes[6 * node + axis] = low;
            boxes[6 * node + 3 + axis] = high;
        }
    }

    /** Hoare's selection: puts the point of rank {@code k} in its place, with no greater one before it. */
    private void select(int low, int high, int k, int axis) {
        for (int scatter = k; low < high; ) {
            scatter = scatter * 1_664_525 + 1_013_904_223;
            double pivot = points[3 * (low + (scatter >>> 8) % (high - low + 1)) + axis];
            int i = low;
            int j = high;
            while (i <= j) {
                while (points[3 * i + axis] < pivot) {
                    i++;
                }
                while (points[3 * j + axis] > pivot) {
                    j--;
                }
                if (i <= j) {
                    swap(i++, j--);
                }
            }
            low = j < k ? i : low;
            high = k < i ? j : high;
        }
    }

    private void swap(int i, int j) {
        int member = memberAt[i];
        memberAt[i] = memberAt[j];
        memberAt[j] = member;
        for (int axis = 0; axis < 3; axis++) {
            double value = points[3 * i + axis];
            points[3 * i + axis] = points[3 * j + axis];
            points[3 * j + axis] = value;
        }
    }

    @Override
    public int[] near(int index, int count, boolean spread) {
        var query = new Query(place(index), count, spread);
        query.visit(1, 0, members.length);
        return Shortlist.union(query.lists);
    }

    /** Splits the nodes above a member, and returns the place that it then keeps. */
    private int place(int index) {
        int from = 0;
        int to = members.length;
        for (int node = 1; to - from > LEAF; ) {
            enter(node, from, to);
            int middle = (from + to) >>> 1;
            boolean left = placeOf[index] < middle;
            node = left ? 2 * node : 2 * node + 1;
            from = left ? from : middle;
            to = left ? middle : to;
        }
        return placeOf[index];
    }

    /** One search. Quadrants are numbered by one bit an axis, and a point on a dividing line counts to one side. */
    private final class Query {
        private final int place;
        private final double[] at;
        private final int[] axes;
        private final int quadrants;
        private final Shortlist[] lists;
        private final Shortlist overall;

        Query(int place, int count, boolean spread) {
            this.place = place;
            at = new double[] {
                points[3 * place], points[3 * place + 1], shape == Shape.PLANE ? 0 : points[3 * place + 2]
            };
            axes = switch (shape) {
                case PLANE -> new int[] {0, 1};
                case SPACE -> new int[] {0, 1, 2};
                case SPHERE -> alongSurface();
            };
            quadrants = spread ? 1 << axes.length : 0;
            lists = new Shortlist[quadrants + 1];
            for (int quadrant = 0; quadrant < quadrants; quadrant++) {
                lists[quadrant] = new Shortlist(1);
            }
            overall = new Shortlist(count);
            lists[quadrants] = overall;
        }

        private int[] alongSurface() {
            int upright = Math.abs(at[0]) > Math.abs(at[1]) ? 0 : 1;
            upright = Math.abs(at[2]) > Math.abs(at[upright]) ? 2 : upright;
            return new int[] {(upright + 1) % 3, (upright + 2) % 3};
        }

        void visit(int node, int from, int to) {
            if (to - from <= LEAF) {
                for (int i = from; i < to; i++) {
                    if (i != place) {
                        offer(i);
                    }
                }
                return;
            }
            enter(node, from, to);
            int middle = (from + to) >>> 1;
            double left = gap(2 * node);
            double right = gap(2 * node + 1);
            // Ties go to the point's own side, so that each of many coincident points gets other neighbours.
            boolean leftFirst = left == right ? place < middle : left < right;
            for (int turn = 0; turn < 2; turn++) {
                if (leftFirst == (turn == 0)) {
                    if (mayHelp(2 * node, left)) {
                        visit(2 * node, from, middle);
                    }
                } else if (mayHelp(2 * node + 1, right)) {
                    visit(2 * node + 1, middle, to);
                }
            }
        }

        private void offer(int i) {
            double dx = points[3 * i] - at[0];
            double dy = points[3 * i + 1] - at[1];
            double dz = shape == Shape.PLANE ? 0 : points[3 * i + 2] - at[2];
            double square = dx * dx + dy * dy + dz * dz;
            int city = members[memberAt[i]];
            overall.offer(city, square);
            if (quadrants > 0 && square > 0) {
                int quadrant = 0;
                for (int bit = 0; bit < axes.length; bit++) {
                    quadrant |= points[3 * i + axes[bit]] > at[axes[bit]] ? 1 << bit : 0;
                }
                lists[quadrant].offer(city, square);
            }
        }

        /** Returns the squared distance to a node's box. */
        private double gap(int node) {
            double square = 0;
            for (int axis = 0; axis < 3; axis++) {
                double below = boxes[6 * node + axis] - at[axis];
                double above = at[axis] - boxes[6 * node + 3 + axis];
                double outside = below > 0 ? below : above > 0 ? above : 0;
                square += outside * outside;
            }
            return square;
        }

        private boolean mayHelp(int node, double gap) {
            if (gap < overall.bound()) {
                return true;
            }
            int someAbove = 0;
            int allAbove = 0;
            boolean coincident = gap == 0;
            for (int bit = 0; bit < axes.length; bit++) {
                double low = boxes[6 * node + axes[bit]];
                double high = boxes[6 * node + 3 + axes[bit]];
                someAbove |= high > at[axes[bit]] ? 1 << bit : 0;
                allAbove |= low > at[axes[bit]] ? 1 << bit : 0;
                coincident &= low == high;
            }
            for (int quadrant = 0; quadrant < quadrants && !coincident; quadrant++) {
                boolean overlaps = (quadrant & ~someAbove) == 0 && (allAbove & ~quadrant) == 0;
                if (overlaps && gap < lists[quadrant].bound()) {
                    return true;
                }
            }
            return false;
        }
    }
}
