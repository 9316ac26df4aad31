package dev.foothill.vector;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Ranges;
import dev.foothill.evolution.IntEncoding.Shape;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/**
 * A set of vectors with its moves, which one function turns into a problem:
 *
 * <pre>{@code
 * var knapsack = Vectors.subsets(values.length)
 *         .maximize(items -> items.dot(values))
 *         .withAtMost(capacity, items -> items.dot(weights));
 * }</pre>
 *
 * <p>A vector has up to 100 million positions, and a position up to 2<sup>31</sup> - 1 values.
 */
public final class Vectors {
    private static final int LONGEST = 100_000_000;
    private static final int BYTES_PER_POSITION = 24;

    private final Space space;
    private final Map<Move, Double> weights;
    private final boolean byDefault;

    private Vectors(Space space, Map<Move, Double> weights, boolean byDefault) {
        this.space = space;
        this.weights = weights;
        this.byDefault = byDefault;
    }

    private static Vectors of(Shape shape, int size, int lowest, int highest, int chosen, Move... kinds) {
        var space = new Space(shape, requireSize(size), new int[] {lowest}, new int[] {highest}, chosen);
        return new Vectors(space, equally(List.of(kinds)), true);
    }

    /** Returns the orders of 0 to {@code size - 1}, which move by swaps, insertions and reversals. */
    public static Vectors permutations(int size) {
        return of(Shape.PERMUTATION, size, 0, size - 1, 0, Move.SWAP, Move.INSERT, Move.REVERSE);
    }

    /** Returns the vectors of values from {@code lowest} to {@code highest}, both included, which move by changes. */
    public static Vectors integers(int size, int lowest, int highest) {
        requireRange(lowest, highest, "");
        return of(Shape.VECTOR, size, lowest, highest, 0, Move.CHANGE);
    }

    /** As {@link #integers(int, int, int)}, with a range for each position. */
    public static Vectors integers(int[] lowest, int[] highest) {
        if (lowest.length != highest.length) {
            throw new IllegalArgumentException("There are " + lowest.length + " lowest and " + highest.length
                    + " highest values; give one of each for every position.");
        }
        var space = new Space(Shape.VECTOR, requireSize(lowest.length), lowest.clone(), highest.clone(), 0);
        for (int i = 0; i < space.size; i++) {
            requireRange(space.lowest(i), space.highest(i), " of position " + i);
        }
        return new Vectors(space, equally(List.of(Move.CHANGE)), true);
    }

    /** Returns the vectors of 0 and 1, which move by flipping one bit. */
    public static Vectors bits(int size) {
        return integers(size, 0, 1);
    }

    /** Returns the subsets of so many items, as bits, which move by adding, dropping or exchanging an item. */
    public static Vectors subsets(int items) {
        return of(Shape.VECTOR, items, 0, 1, 0, Move.CHANGE, Move.SWAP);
    }

    /** Returns the subsets of exactly {@code chosen} out of so many items, which move by exchanging an item. */
    public static Vectors subsets(int items, int chosen) {
        Ranges.between(0, requireSize(items), "number of chosen items", chosen);
        return of(Shape.FIXED_SIZE_SUBSET, items, chosen == items ? 1 : 0, chosen == 0 ? 0 : 1, chosen, Move.SWAP);
    }

    /** Sets the kinds of move, which are drawn equally often. */
    public Vectors withMoves(Move... kinds) {
        return withMoves(equally(Arrays.asList(kinds)));
    }

    /** Sets the kinds of move, which are drawn in proportion to their weights, and all listed. */
    public Vectors withMoves(Map<Move, ? extends Number> weights) {
        if (weights.isEmpty()) {
            throw new IllegalArgumentException("There is no kind of move; give one or more of " + allowed() + ".");
        }
        Map<Move, Double> checked = new EnumMap<>(Move.class);
        weights.forEach((kind, weight) -> {
            if (!(weight.doubleValue() > 0 && weight.doubleValue() <= 1e300)) {
                throw Ranges.refusal("weight of " + kind, weight, "finite and above 0");
            }
            checked.put(requireAllowed(kind), weight.doubleValue());
        });
        return new Vectors(space, checked, false);
    }

    /** Returns the problem of finding the vector with the lowest {@code cost}. Positive infinity forbids a vector. */
    public VectorProblem minimize(ToDoubleFunction<Ints> cost) {
        return new VectorProblem(this, Scoring.of(requireNonNull(cost, "cost"), 1));
    }

    /**
     * Returns the problem of finding the vector with the highest {@code value}. A result's cost is the value negated,
     * and negative infinity forbids a vector.
     */
    public VectorProblem maximize(ToDoubleFunction<Ints> value) {
        return new VectorProblem(this, Scoring.of(requireNonNull(value, "value"), -1));
    }

    /** A move without a delta would take nearly all the time, and any one kind connects all permutations. */
    Neighborhood neighborhood(Set<Move> withDelta) {
        boolean narrow = byDefault && space.shape == Shape.PERMUTATION && !withDelta.isEmpty();
        return new Neighborhood(space, narrow ? equally(withDelta) : weights, !byDefault);
    }

    Move requireAllowed(Move kind) {
        if (!allowed().contains(requireNonNull(kind, "kind"))) {
            throw new IllegalArgumentException(
                    "The move " + kind + " does not suit these vectors; it must be one of " + allowed() + ".");
        }
        return kind;
    }

    private List<Move> allowed() {
        return switch (space.shape) {
            case VECTOR -> List.of(Move.CHANGE, Move.SWAP);
            case PERMUTATION -> List.of(Move.SWAP, Move.INSERT, Move.REVERSE);
            case FIXED_SIZE_SUBSET -> List.of(Move.SWAP);
        };
    }

    private static Map<Move, Double> equally(Collection<Move> kinds) {
        Map<Move, Double> weights = new EnumMap<>(Move.class);
        kinds.forEach(kind -> weights.put(kind, 1.0));
        return weights;
    }

    private static int requireSize(int size) {
        Ranges.between(0, LONGEST, "size", size);
        long needed = (long) BYTES_PER_POSITION * size;
        if (needed > Runtime.getRuntime().maxMemory()) {
            throw new IllegalArgumentException("A search of " + size + " positions needs about " + (needed >> 20)
                    + " MB, which does not fit the heap; raise it with -Xmx.");
        }
        return size;
    }

    private static void requireRange(int lowest, int highest, String where) {
        if (lowest > highest || (long) highest - lowest >= Integer.MAX_VALUE) {
            throw new IllegalArgumentException("The range" + where + " is " + lowest + " to " + highest
                    + "; it must hold from 1 to " + Integer.MAX_VALUE + " values, the lowest first.");
        }
    }
}
