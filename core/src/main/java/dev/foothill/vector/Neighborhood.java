package dev.foothill.vector;

import static dev.foothill.Cursor.NONE;

import dev.foothill.NeighborGenerator;
import dev.foothill.structs.IndexSet;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a space, listed and drawn. The list has a row for each kind and position {@code a}, and in it an entry
 * for each {@code b}; entries that would change nothing or repeat another of their kind are gaps.
 */
final class Neighborhood implements NeighborGenerator<IntVector> {
    private static final int TRIES = 32;
    private static final int WIDEST_UNIFORM_RANGE = 16;

    final Space space;
    final Move[] kinds;

    /** Whether the kinds and their weights are the user's choice, which no strategy may change. */
    final boolean setByUser;

    private final double[] shareUpTo;
    private final long[] changesBefore; // For each position and the end; empty if all have one range.
    private final int[] changeable; // The positions with a choice; likewise.

    Neighborhood(Space space, Map<Move, Double> weights, boolean setByUser) {
        this.space = space;
        this.setByUser = setByUser;
        kinds = weights.keySet().stream().sorted().toArray(Move[]::new);
        double total = Arrays.stream(kinds).mapToDouble(weights::get).sum();
        shareUpTo = Arrays.stream(kinds)
                .mapToDouble(kind -> weights.getOrDefault(kind, 0.0) / total)
                .toArray();
        for (int i = 1; i < kinds.length; i++) {
            shareUpTo[i] += shareUpTo[i - 1];
        }
        int listed = space.hasOneRange() ? 0 : space.size;
        changesBefore = new long[listed + 1];
        for (int i = 0; i < listed; i++) {
            changesBefore[i + 1] = changesBefore[i] + space.width(i);
        }
        changeable = IntStream.range(0, listed).filter(i -> space.width(i) > 1).toArray();
    }

    int rowLength(Move kind, int a) {
        return kind == Move.CHANGE ? space.width(a) : space.size;
    }

    /** Returns the first entry of a row that may be a move. */
    static int rowStart(Move kind, int a) {
        return kind == Move.SWAP || kind == Move.REVERSE ? a + 1 : 0;
    }

    long entry(Move kind, int a, int column, int[] values) {
        if (kind == Move.CHANGE) {
            int value = space.lowest(a) + column;
            return value == values[a] ? NONE : Moves.of(kind, a, value);
        }
        boolean isMove = kind == Move.INSERT
                ? column != a && column != a - 1
                : a < column && (kind == Move.REVERSE || canSwap(a, column, values));
        return isMove ? Moves.of(kind, a, column) : NONE;
    }

    private boolean canSwap(int a, int b, int[] values) {
        return values[a] != values[b]
                && (space.hasOneRange() || (space.allows(a, values[b]) && space.allows(b, values[a])));
    }

    long count() {
        long count = 0;
        for (Move kind : kinds) {
            count += count(kind);
        }
        return count;
    }

    private long count(Move kind) {
        return hasEvenRows(kind) ? (long) space.size * rowLength(kind, 0) : changesBefore[space.size];
    }

    private boolean hasEvenRows(Move kind) {
        return kind != Move.CHANGE || space.hasOneRange();
    }

    long move(long index, int[] values) {
        int block = 0;
        for (; index >= count(kinds[block]); block++) {
            index -= count(kinds[block]);
        }
        Move kind = kinds[block];
        if (hasEvenRows(kind)) {
            int length = rowLength(kind, 0);
            return entry(kind, (int) (index / length), (int) (index % length), values);
        }
        int found = Arrays.binarySearch(changesBefore, index);
        int a = found >= 0 ? found : -found - 2;
        return entry(kind, a, (int) (index - changesBefore[a]), values);
    }

    /** Draws a kind by its weight and then a move of that kind, or returns {@code NONE} if there is no move at all. */
    long draw(int[] values, @Nullable IndexSet items, RandomGenerator random) {
        long move = draw(kinds[drawKind(random)], values, items, random);
        for (int i = 0; move == NONE && i < kinds.length; i++) {
            move = draw(kinds[i], values, items, random);
        }
        return move == NONE ? anySwap(values, random) : move;
    }

    /** Draws the index of a kind by its weight. */
    int drawKind(RandomGenerator random) {
        int index = 0;
        if (kinds.length > 1) {
            for (double point = random.nextDouble(); index < kinds.length - 1 && point >= shareUpTo[index]; ) {
                index++;
            }
        }
        return index;
    }

    /** Draws a move of one kind, or returns {@code NONE} if it finds none. */
    long draw(Move kind, int[] values, @Nullable IndexSet items, RandomGenerator random) {
        if (kind == Move.CHANGE) {
            return drawChange(values, random);
        }
        if (items != null) {
            int others = space.size - items.size();
            if (items.size() == 0 || others == 0) {
                return NONE;
            }
            int in = items.draw(random);
            int out = items.get(items.size() + random.nextInt(others));
            return Moves.of(Move.SWAP, Math.min(in, out), Math.max(in, out));
        }
        long move = NONE;
        for (int i = 0; move == NONE && i < TRIES && space.size > 1; i++) {
            int a = random.nextInt(space.size);
            int b = random.nextInt(space.size - 1);
            b = b == a ? space.size - 1 : b;
            move = kind == Move.INSERT && b != a - 1
                    ? Moves.of(kind, a, b)
                    : entry(kind, Math.min(a, b), Math.max(a, b), values);
        }
        return move;
    }

    /** Where nearly all values are alike, only a pass can tell whether there is a swap. */
    private long anySwap(int[] values, RandomGenerator random) {
        if (space.size < 2 || !Arrays.asList(kinds).contains(Move.SWAP)) {
            return NONE;
        }
        int from = random.nextInt(space.size);
        // With one range, a position that can swap with no other shows that all values are equal.
        for (int i = 0; i < (space.hasOneRange() ? 1 : space.size); i++) {
            int a = (from + i) % space.size;
            for (int j = 0, offset = random.nextInt(space.size); j < space.size; j++) {
                int b = (offset + j) % space.size;
                if (canSwap(a, b, values)) {
                    return Moves.of(Move.SWAP, Math.min(a, b), Math.max(a, b));
                }
            }
        }
        return NONE;
    }

    private long drawChange(int[] values, RandomGenerator random) {
        int choices = !space.hasOneRange() ? changeable.length : space.width(0) > 1 ? space.size : 0;
        if (choices == 0) {
            return NONE;
        }
        return drawChangeAt(
                space.hasOneRange() ? random.nextInt(choices) : changeable[random.nextInt(choices)], values, random);
    }

    /** Draws another value for a position that has a choice. */
    long drawChangeAt(int a, int[] values, RandomGenerator random) {
        int width = space.width(a);
        if (width > WIDEST_UNIFORM_RANGE && random.nextBoolean()) {
            // A wide range is as a rule a quantity, and needs steps of every order of magnitude.
            int scale = random.nextInt(Integer.SIZE - 1 - Integer.numberOfLeadingZeros(width));
            long step = 1L + random.nextInt(1 << scale);
            long near = values[a] + (random.nextBoolean() ? step : -step);
            if (near >= space.lowest(a) && near <= space.highest(a)) {
                return Moves.of(Move.CHANGE, a, (int) near);
            }
        }
        int value = space.lowest(a) + random.nextInt(width - 1);
        return Moves.of(Move.CHANGE, a, value < values[a] ? value : value + 1);
    }

    @Override
    public Iterable<IntVector> neighbors(IntVector state) {
        int[] values = state.toArray();
        return () -> LongStream.range(0, count())
                .map(index -> move(index, values))
                .filter(move -> move != NONE)
                .mapToObj(move -> after(move, state))
                .iterator();
    }

    @Override
    public IntVector sample(IntVector state, RandomGenerator random) {
        long move = draw(state.toArray(), null, random);
        return move == NONE ? state : after(move, state);
    }

    private static IntVector after(long move, IntVector state) {
        int[] values = state.toArray();
        Moves.make(move, values);
        return new IntVector(values);
    }
}
