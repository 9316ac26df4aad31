package dev.foothill.model.list;

import dev.foothill.structs.SeededRandom;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the near neighbours of items from nothing but their distances. Among many items it looks only at those that
 * share a leaf with the item in one of a few trees, each of which halves the items again and again by which of two
 * pivots they are nearer to (Uhlmann, 1991). All is worked out when it is first asked for.
 */
final class NearItems {
    private static final int NEIGHBORS = 64;
    private static final int TREES = 4;
    private static final int LEAF = 256;

    private final int count;
    private final Roads roads;
    /** Threads may race to fill a place, as in {@link Roads}. */
    private final @Nullable Near[] known;

    private final List<Tree> trees = new ArrayList<>();

    /**
     * The neighbours of an item, the nearest first.
     *
     * @param floors for each, the least that the way to it, or to a later one, and back can be; 0 if ways differ by direction
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Near(int[] items, double[] floors) {}

    NearItems(int count, Roads roads) {
        this.count = count;
        this.roads = roads;
        known = new Near[count];
    }

    Near of(int item) {
        Near near = known[item];
        if (near == null) {
            int[] items = find(item);
            double[] floors = new double[items.length];
            for (int i = 0; i < items.length; i++) {
                double out = roads.between(item, items[i]);
                floors[i] = out == roads.into(items[i], item) && (i == 0 || floors[i - 1] >= 0) ? 2 * out : -1;
            }
            near = new Near(
                    items, items.length > 0 && floors[items.length - 1] >= 0 ? floors : new double[items.length]);
            known[item] = near;
        }
        return near;
    }

    /** Keeps the nearest so far in order, which few of the later candidates disturb. */
    private int[] find(int item) {
        Roads.Rows rows = roads.rowsOf(item);
        int[] candidates = rows == null ? candidates(item) : null;
        long[] nearest = new long[NEIGHBORS + 1];
        int size = 0;
        for (int i = 0, all = candidates == null ? count : candidates.length; i < all; i++) {
            int other = candidates == null ? i : candidates[i];
            long key = key(
                    rows == null
                            ? apart(item, other)
                            : rows.from()[roads.columns[other]] + rows.to()[roads.columns[other]],
                    other);
            int at = other == item || (size == NEIGHBORS && key >= nearest[size - 1])
                    ? -1
                    : -1 - Arrays.binarySearch(nearest, 0, size, key);
            if (at >= 0) {
                System.arraycopy(nearest, at, nearest, at + 1, size - at);
                nearest[at] = key;
                size = Math.min(NEIGHBORS, size + 1);
            }
        }
        int[] items = new int[size];
        Arrays.setAll(items, i -> (int) nearest[i]);
        return items;
    }

    private double apart(int one, int other) {
        return one == other ? 0 : roads.between(one, other) + roads.between(other, one);
    }

    /** Packs an item below the leading bits of a number, so that sorting orders the items by their numbers. */
    private static long key(double number, int item) {
        long bits = Double.doubleToLongBits(number);
        return ((bits < 0 ? bits ^ Long.MAX_VALUE : bits) & 0xFFFF_FFFF_0000_0000L) | item;
    }

    private synchronized int[] candidates(int item) {
        while (trees.size() < TREES) {
            trees.add(new Tree(trees.size()));
        }
        IntBuffer all = IntBuffer.allocate(TREES * LEAF);
        trees.forEach(tree -> all.put(tree.leafOf(item, LEAF)));
        return Arrays.copyOf(all.array(), all.position());
    }

    /** Returns for each item its rank in an order in which items that lie close together mostly stand close together. */
    int[] ranksByLocation() {
        var tree = new Tree(0);
        IntStream.range(0, count).forEach(item -> tree.leafOf(item, 4));
        return tree.placeOf;
    }

    private final class Tree {
        private final int seed;
        private final int[] order = IntStream.range(0, count).toArray();
        private final int[] placeOf = order.clone();
        /** The nodes that have been halved, numbered as in a binary heap. */
        private final BitSet halved = new BitSet();

        Tree(int seed) {
            this.seed = seed;
        }

        IntBuffer leafOf(int item, int mostItems) {
            int from = 0;
            int to = count;
            for (int node = 1; to - from > mostItems; ) {
                if (!halved.get(node)) {
                    halved.set(node);
                    halve(from, to, new SeededRandom(SeededRandom.derive(seed, node)));
                }
                int middle = (from + to) >>> 1;
                boolean left = placeOf[item] < middle;
                from = left ? from : middle;
                to = left ? middle : to;
                node = 2 * node + (left ? 0 : 1);
            }
            return IntBuffer.wrap(order, from, to - from);
        }

        private void halve(int from, int to, RandomGenerator random) {
            int one = order[random.nextInt(from, to)];
            int other = order[random.nextInt(from, to)];
            long[] keys = Arrays.stream(order, from, to)
                    .mapToLong(item -> key(squared(one, item) - squared(other, item), item))
                    .toArray();
            Arrays.sort(keys);
            for (int i = from; i < to; i++) {
                order[i] = (int) keys[i - from];
                placeOf[order[i]] = i;
            }
        }

        /** Squares make the border between two pivots in a plane a straight line. */
        private double squared(int pivot, int item) {
            double apart = apart(pivot, item);
            return apart * apart;
        }
    }
}
