package dev.foothill.vector;

import static dev.foothill.Cursor.NONE;

import dev.foothill.evolution.IntEncoding.Shape;
import dev.foothill.structs.AdaptiveMix;
import dev.foothill.structs.IndexSet;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws the moves of a vector by what has paid of late. Around a good state nearly all moves are hopeless, and those that
 * are not tend to stay the same: the items on the margin of a knapsack, the short edges of a tour. So a part of the draws
 * try to bring back something that an earlier move gave up. The kinds of move are mixed by their success too, unless the
 * user has set them.
 */
final class AdaptiveDraws {
    private static final int LONGEST_MEMORY = 1 << 16;
    private static final int TRIES = 4;

    /** The share of the draws that recall, where ordinary ones hardly ever succeed. */
    private static final double RECALL = 0.8;

    /** The success of ordinary draws at which that share is halved. A walk that moves freely would only be held back. */
    private static final double RARE = 0.0005;

    private static final double DRAWS_AVERAGED = 2048;
    private static final int MEMORY_PER_POSITION = 4;

    private final Neighborhood moves;
    private final Space space;

    private final Move[] kinds;
    private final int[] extraWork;
    private final @Nullable AdaptiveMix mix;

    /** In a permutation, the position of each value. */
    private final int[] positions;

    /** Positions with the values that they have lost. */
    private final RecentPairs lostValues;

    /** In a permutation, values that have stood side by side. */
    private final RecentPairs lostNeighbors;

    private int[] values;
    private @Nullable IndexSet items;
    private int way;
    private boolean recalled;

    /** The share of the ordinary draws that were made and had an effect, as a moving average. */
    private double success = 1;

    /** Takes the cursor's own values and chosen items, and the kinds of move that have a delta. */
    AdaptiveDraws(Neighborhood moves, int[] values, @Nullable IndexSet items, Set<Move> withDelta) {
        this.moves = moves;
        this.values = values;
        this.items = items;
        space = moves.space;
        // A swap keeps the count of each value, which lets it get round many a limit that stops a change.
        kinds = !moves.setByUser && space.shape == Shape.VECTOR ? new Move[] {Move.CHANGE, Move.SWAP} : moves.kinds;
        mix = moves.setByUser || kinds.length == 1 ? null : new AdaptiveMix(kinds.length);
        boolean allAlike = withDelta.isEmpty() || withDelta.contains(Move.CHANGE);
        extraWork = Stream.of(kinds)
                .mapToInt(kind -> allAlike || withDelta.contains(kind) ? 0 : space.size)
                .toArray();
        positions = new int[space.shape == Shape.PERMUTATION ? space.size : 0];
        locate(0, positions.length - 1);
        int memory = (int) Math.min(LONGEST_MEMORY, 16 + (long) MEMORY_PER_POSITION * space.size);
        lostValues = new RecentPairs(memory);
        lostNeighbors = new RecentPairs(positions.length == 0 ? 1 : memory);
    }

    /** Goes on with the values and chosen items of another cursor. */
    void follow(int[] otherValues, @Nullable IndexSet otherItems) {
        values = otherValues;
        items = otherItems;
        locate(0, positions.length - 1);
    }

    long draw(RandomGenerator random) {
        if (mix == null) {
            way = moves.drawKind(random);
        } else {
            way = mix.draw(1, random);
            mix.charge(way, extraWork[way]);
        }
        long move = NONE;
        for (int tries = random.nextDouble() * (success + RARE) < RECALL * RARE ? TRIES : 0;
                tries > 0 && move == NONE;
                tries--) {
            move = recall(kinds[way], random);
        }
        recalled = move != NONE;
        if (!recalled) {
            success -= success / DRAWS_AVERAGED;
            move = moves.draw(kinds[way], values, items, random);
        }
        return move == NONE ? moves.draw(values, items, random) : move;
    }

    private long recall(Move kind, RandomGenerator random) {
        long pair = (kind == Move.CHANGE || kind == Move.SWAP ? lostValues : lostNeighbors).draw(random);
        if (pair == NONE) {
            return NONE;
        }
        int first = Moves.a(pair);
        int second = Moves.b(pair);
        return switch (kind) {
            case CHANGE ->
                values[first] == second ? moves.drawChangeAt(first, values, random) : Moves.of(kind, first, second);
            case SWAP ->
                between(kind, first, positions.length > 0 ? positions[second] : holderOf(second, first, random));
            case INSERT -> insertBeside(positions[first], positions[second], random.nextInt(2));
            case REVERSE -> reverseToJoin(positions[first], positions[second], random.nextInt(2));
        };
    }

    /** Looks among the positions that have changed of late for one that can give {@code position} a value back. */
    private int holderOf(int value, int position, RandomGenerator random) {
        int other = position;
        for (int tries = values[position] == value ? 1 : 2 * TRIES;
                tries > 0 && (other == position || values[other] != value);
                tries--) {
            other = Moves.a(lostValues.draw(random));
        }
        return other;
    }

    private long between(Move kind, int one, int other) {
        return moves.entry(kind, Math.min(one, other), Math.max(one, other), values);
    }

    private long insertBeside(int from, int beside, int side) {
        int to = (from < beside ? beside - 1 : beside) + side;
        return to == from - 1 ? moves.entry(Move.INSERT, to, from, values) : moves.entry(Move.INSERT, from, to, values);
    }

    private long reverseToJoin(int one, int other, int side) {
        return moves.entry(Move.REVERSE, Math.min(one, other) + side, Math.max(one, other) + side - 1, values);
    }

    /** Notes what a move gives up, before it is made, and whether it changes the score. */
    void before(long move, boolean hasEffect) {
        success += hasEffect && !recalled ? 1 / DRAWS_AVERAGED : 0;
        if (mix != null && hasEffect) {
            mix.reward(way, 1);
        }
        Move kind = Moves.kind(move);
        int a = Moves.a(move);
        int b = Moves.b(move);
        if (kind == Move.CHANGE || kind == Move.SWAP) {
            lostValues.add(a, values[a]);
            if (kind == Move.SWAP) {
                lostValues.add(b, values[b]);
            }
        } else {
            cutBefore(Math.min(a, b));
            cutBefore(Math.max(a, b) + 1);
            if (kind == Move.INSERT) {
                cutBefore(a < b ? a + 1 : a);
            }
        }
    }

    private void cutBefore(int position) {
        if (position > 0 && position < values.length) {
            int one = values[position - 1];
            lostNeighbors.add(Math.min(one, values[position]), Math.max(one, values[position]));
        }
    }

    /** Follows a move that has been made. */
    void after(long move) {
        if (positions.length > 0) {
            int low = Math.min(Moves.a(move), Moves.b(move));
            int high = Math.max(Moves.a(move), Moves.b(move));
            locate(low, Moves.kind(move) == Move.SWAP ? low : high);
            locate(high, high);
        }
    }

    private void locate(int from, int to) {
        for (int position = from; position <= to; position++) {
            positions[values[position]] = position;
        }
    }
}
