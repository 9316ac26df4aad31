package dev.foothill.benchmarks.kinds;

import dev.foothill.NeighborSampler;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Orders of the numbers below a bound, and the moves that a user would write for them. */
final class Orders {
    private Orders() {}

    static int[] shuffled(int size, RandomGenerator random) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    /** Returns the numbers from the lowest key to the highest. */
    static int[] by(int size, IntToDoubleFunction key) {
        return IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(key::applyAsDouble))
                .mapToInt(i -> i)
                .toArray();
    }

    /** Returns the number with the lowest key. */
    static int lowest(int size, IntToDoubleFunction key) {
        int best = 0;
        double lowest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double value = key.applyAsDouble(i);
            if (value < lowest) {
                best = i;
                lowest = value;
            }
        }
        return best;
    }

    /** Returns swaps, insertions and reversals, a third of each. */
    static NeighborSampler<int[]> moves() {
        return swaps().or(between(Orders::insert), 0.5).or(between(Orders::reverse), 1.0 / 3);
    }

    static NeighborSampler<int[]> swaps() {
        return between(Orders::swap);
    }

    private interface Edit {
        void make(int[] order, int a, int b);
    }

    private static NeighborSampler<int[]> between(Edit edit) {
        return (order, random) -> {
            int[] next = order.clone();
            edit.make(next, random.nextInt(order.length), random.nextInt(order.length));
            return next;
        };
    }

    static void swap(int[] order, int a, int b) {
        int value = order[a];
        order[a] = order[b];
        order[b] = value;
    }

    private static void insert(int[] order, int from, int to) {
        for (int step = Integer.signum(to - from); from != to; from += step) {
            swap(order, from, from + step);
        }
    }

    private static void reverse(int[] order, int a, int b) {
        for (int low = Math.min(a, b), high = Math.max(a, b); low < high; ) {
            swap(order, low++, high--);
        }
    }
}
