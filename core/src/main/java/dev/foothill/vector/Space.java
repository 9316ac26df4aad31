package dev.foothill.vector;

import dev.foothill.defaults.Exhaustive;
import dev.foothill.evolution.IntEncoding.Shape;
import dev.foothill.structs.Permutations;
import java.util.Arrays;
import java.util.Iterator;
import java.util.random.RandomGenerator;

/** The vectors that are states: their shape, their length and the range of each position. */
final class Space {
    final Shape shape;
    final int size;

    /** The number of ones in a subset of fixed size. */
    final int chosen;

    // One entry stands for all positions.
    private final int[] lowest;
    private final int[] highest;

    Space(Shape shape, int size, int[] lowest, int[] highest, int chosen) {
        this.shape = shape;
        this.size = size;
        this.lowest = lowest;
        this.highest = highest;
        this.chosen = chosen;
    }

    boolean hasOneRange() {
        return lowest.length == 1;
    }

    boolean isBits() {
        return shape != Shape.PERMUTATION && hasOneRange() && lowest[0] == 0 && highest[0] == 1;
    }

    int lowest(int position) {
        return lowest[hasOneRange() ? 0 : position];
    }

    int highest(int position) {
        return highest[hasOneRange() ? 0 : position];
    }

    /** Returns the number of values that a position can take. */
    int width(int position) {
        return highest(position) - lowest(position) + 1;
    }

    boolean allows(int position, int value) {
        return value >= lowest(position) && value <= highest(position);
    }

    int[] draw(RandomGenerator random) {
        int[] values = new int[size];
        if (shape == Shape.VECTOR) {
            Arrays.setAll(values, i -> lowest(i) + random.nextInt(width(i)));
            return values;
        }
        for (int i = 0; i < size; i++) {
            values[i] = shape == Shape.PERMUTATION ? i : i < chosen ? 1 : 0;
            Moves.swap(values, i, random.nextInt(i + 1));
        }
        return values;
    }

    /** Returns the number of vectors, which may be infinite. */
    double count() {
        double count = 1;
        int factors = shape == Shape.FIXED_SIZE_SUBSET ? Math.min(chosen, size - chosen) : size;
        for (int i = 0; i < factors && count < Double.POSITIVE_INFINITY; i++) {
            count = shape == Shape.VECTOR
                    ? count * width(i)
                    : count * (size - i) / (shape == Shape.PERMUTATION ? 1 : i + 1);
        }
        return count;
    }

    /** Lists every vector once. */
    Iterator<IntVector> all() {
        int[] first = new int[size];
        Arrays.setAll(
                first,
                i -> shape == Shape.VECTOR ? lowest(i) : shape == Shape.PERMUTATION ? i : i < size - chosen ? 0 : 1);
        return Exhaustive.successive(first, this::advance, IntVector::of);
    }

    private boolean advance(int[] values) {
        if (shape != Shape.VECTOR) {
            return Permutations.advance(values, 0, size);
        }
        for (int i = 0; i < size; i++) {
            if (values[i] < highest(i)) {
                values[i]++;
                return true;
            }
            values[i] = lowest(i);
        }
        return false;
    }

    @Override
    public String toString() {
        return switch (shape) {
            case PERMUTATION -> "permutations of " + size;
            case FIXED_SIZE_SUBSET -> "subsets of " + chosen + " out of " + size;
            case VECTOR -> "vectors of " + size + (hasOneRange() ? " from " + lowest[0] + " to " + highest[0] : "");
        };
    }
}
