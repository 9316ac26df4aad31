package dev.foothill.model.list;

import dev.foothill.model.graph.Memo;
import dev.foothill.structs.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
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
    private final boolean few;
    private final Memo.Function2 distance;
    private final AtomicReferenceArray<int @Nullable []> known;
    private final List<Tree> trees = new ArrayList<>();

    NearItems(int count, boolean few, Memo.Function2 distance) {
        this.count = count;
        this.few = few;
        this.distance = distance;
        known = new AtomicReferenceArray<>(count);
    }

    int[] of(int item) {
        int[] near = known.get(item);
        if (near == null) {
            long[] keys = candidates(item)
                    .filter(other -> other != item)
                    .mapToLong(other -> key(distance.of(item, other), other))
                    .toArray();
            Arrays.sort(keys);
            near = IntStream.range(0, keys.length)
                    .filter(i -> i == 0 || keys[i] != keys[i - 1])
                    .limit(NEIGHBORS)
                    .map(i -> (int) keys[i])
                    .toArray();
            known.set(item, near);
        }
        return near;
    }

    /** Packs an item below the leading bits of a number, so that sorting orders the items by their numbers. */
    private static long key(double number, int item) {
        long bits = Double.doubleToLongBits(number);
        return (bits < 0 ? bits ^ Long.MAX_VALUE : bits) & 0xFFFF_FFFF_0000_0000L | item;
    }

    private synchronized IntStream candidates(int item) {
        while (!few && trees.size() < TREES) {
            trees.add(new Tree(trees.size()));
        }
        return few
                ? IntStream.range(0, count)
                : Arrays.stream(
                        trees.stream().flatMapToInt(tree -> tree.leafOf(item)).toArray());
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

        IntStream leafOf(int item) {
            int from = 0;
            int to = count;
            for (int node = 1; to - from > LEAF; ) {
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
            return Arrays.stream(order, from, to);
        }

        private void halve(int from, int to, RandomGenerator random) {
            int one = order[random.nextInt(from, to)];
            int other = order[random.nextInt(from, to)];
            long[] keys = Arrays.stream(order, from, to)
                    .mapToLong(item -> key(apart(one, item) - apart(other, item), item))
                    .toArray();
            Arrays.sort(keys);
            for (int i = from; i < to; i++) {
                order[i] = (int) keys[i - from];
                placeOf[order[i]] = i;
            }
        }

        /** Squares make the border between two pivots in a plane a straight line. */
        private double apart(int pivot, int item) {
            double apart = pivot == item ? 0 : distance.of(pivot, item);
            return apart * apart;
        }
    }
}
