package dev.foothill.structs;

import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;

/** Operations on an order of numbers that is held in an array. */
public final class Permutations {
    private Permutations() {}

    public static void swap(int[] values, int one, int other) {
        int value = values[one];
        values[one] = values[other];
        values[other] = value;
    }

    /** Sorts the first so many indexes by their keys, and keeps equals in their order. A few are sorted without allocating. */
    public static void sortBy(int[] indexes, int count, double[] keys) {
        if (count > 64) {
            int[] sorted = Arrays.stream(indexes, 0, count)
                    .boxed()
                    .sorted(Comparator.comparingDouble(index -> keys[index]))
                    .mapToInt(index -> index)
                    .toArray();
            System.arraycopy(sorted, 0, indexes, 0, count);
        }
        for (int i = 1; i < count; i++) {
            for (int at = i; at > 0 && keys[indexes[at - 1]] > keys[indexes[at]]; at--) {
                swap(indexes, at - 1, at);
            }
        }
    }

    /** Reverses the values from {@code from} up to but not including {@code to}. */
    public static void reverse(int[] values, int from, int to) {
        for (int last = to - 1; from < last; ) {
            swap(values, from++, last--);
        }
    }

    /** Puts the first {@code count} values in a uniformly random order. */
    public static void shuffle(int[] values, int count, RandomGenerator random) {
        for (int i = 1; i < count; i++) {
            swap(values, i, random.nextInt(i + 1));
        }
    }

    /** Goes to the next order in the dictionary's sense, or from the last back to the first, which gives false. */
    public static boolean advance(int[] values, int from, int to) {
        int pivot = to - 2;
        while (pivot >= from && values[pivot] >= values[pivot + 1]) {
            pivot--;
        }
        if (pivot >= from) {
            int larger = to - 1;
            while (values[larger] <= values[pivot]) {
                larger--;
            }
            swap(values, pivot, larger);
        }
        reverse(values, Math.max(from, pivot + 1), to);
        return pivot >= from;
    }
}
