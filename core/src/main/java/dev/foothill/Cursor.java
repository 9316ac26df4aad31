package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Rounding;
import java.util.random.RandomGenerator;

/**
 * A mutable working copy of a state, which scores and makes moves in place. Every neighbourhood strategy runs on one.
 * A problem gets a correct cursor for free, and opens its own in {@link Landscape#cursor} to be faster.
 *
 * <p>A move is a {@code long} of 0 or more, whose meaning is the cursor's own. It must mean the same to every cursor
 * that is opened on a snapshot of the same state, because the search replays moves. One thread uses a cursor.
 *
 * @param <S> the type of a state
 */
public interface Cursor<S> {
    /** Stands for no move. */
    long NONE = -1;

    /** Returns the heuristic's value for the current state. */
    double cost();

    /** Tells whether the current state is a goal. It is asked after every step, so it should take constant time. */
    boolean atGoal();

    /** Returns the length of the list of moves from the current state, or 0 if they can only be drawn. */
    long moveCount();

    /** Returns what {@link #cost()} would be after {@code move}: as a rule, the cost plus the move's delta. */
    double costAfter(long move);

    /** Makes {@code move}, which need not be the one that was scored last. */
    void apply(long move);

    /** Returns the current state as a value that later moves do not change. */
    S snapshot();

    /** Returns the move at {@code index} of the list, or {@link #NONE} for a gap. By default it is the index. */
    default long move(long index) {
        return index;
    }

    /** Draws a move, or returns {@link #NONE} if there is none at all. The default draws uniformly from the list. */
    default long randomMove(RandomGenerator random) {
        long count = moveCount();
        if (count == 0) {
            return NONE;
        }
        for (int draws = 0; draws < 32; draws++) {
            long move = move(random.nextLong(count));
            if (move != NONE) {
                return move;
            }
        }
        // Nearly all gaps: only a pass over the list can tell whether there is a move.
        long from = random.nextLong(count);
        for (long i = 0; i < count; i++) {
            long move = move((from + i) % count);
            if (move != NONE) {
                return move;
            }
        }
        return NONE;
    }

    /**
     * Offers every listed move to {@code scan}, in the order of the list. An override pays for each batch of moves with
     * {@link Scan#spend}, returns when that fails, and may leave out the moves whose value is above the scan's bound.
     */
    default void scan(Scan scan) {
        for (long index = 0, count = moveCount(); index < count; index++) {
            long move = move(index);
            if (move != NONE) {
                if (!scan.spend(1)) {
                    return;
                }
                scan.offer(move, valueAfter(move, scan.weight(), scan.bound()));
            }
        }
    }

    /** Returns the current state's {@linkplain Landscape#violation() violation}. Override it for hard rules. */
    default double violation() {
        return 0;
    }

    /**
     * Returns the cost plus {@code weight} times the violation after {@code move}. Override it for hard rules, or to
     * give up early: once the value is sure to exceed {@code limit}, any number above the limit will do.
     */
    default double valueAfter(long move, double weight, double limit) {
        return costAfter(move);
    }

    /**
     * Returns the number of variables in a state, or 0 if unknown. It scales default limits, and tells the search how
     * costly a snapshot is.
     */
    default int size() {
        return 0;
    }

    /**
     * Returns roughly how many variables are read to score one move: 1 for a delta that takes constant time. The default
     * limits allow fewer evaluations where each is more work.
     */
    default double effort() {
        return 1;
    }

    /**
     * Returns the change in cost, relative to the cost, below which a change is rounding noise. The default is a few units
     * in the last place, and the search adds the error that it measures. A cursor whose costs are exact returns 0.
     */
    default double tolerance() {
        return Rounding.FEW_ULPS;
    }

    /**
     * Returns a key for what {@code move} would give up, such as a variable with its present value. Tabu search then
     * forbids the moves that {@linkplain #gains gain} it. The default suits moves that undo themselves, like swaps.
     */
    default long loses(long move) {
        return move;
    }

    /** Returns a key for what {@code move} would bring in, such as a variable with its new value. */
    default long gains(long move) {
        return move;
    }

    /** Tells whether scoring a move never takes more than microseconds, so that the time need not be checked for each. */
    default boolean isQuick() {
        return false;
    }

    /** Draws a move that iterated local search makes to leave a local optimum. By default it is any move. */
    default long kick(RandomGenerator random) {
        return randomMove(random);
    }

    /** Returns {@code move} in words, for error messages. */
    default String describe(long move) {
        return "move " + move;
    }

    /**
     * A cursor that can go back faster than a new one can be opened, and that knows where a move may pay. With these
     * two abilities, a round of iterated local search costs what it changes instead of the size of the state.
     *
     * @param <S> the type of a state
     */
    interface Focused<S> extends Cursor<S> {
        /** Remembers the current state, in place of any remembered before. */
        void mark();

        /** Goes back to the remembered state, which stays remembered. */
        void rewind();

        /**
         * Takes the next move off the agenda, or returns {@link #NONE} if it is empty. The agenda starts with every
         * move, and {@link #apply} adds those near its change: Bentley's don't-look bits.
         */
        long nextOnAgenda();
    }

    /**
     * A cursor that can take a part of its state out and put it back, for large-neighbourhood search.
     *
     * @param <S> the type of a state
     */
    interface Rebuilding<S> extends Cursor<S> {
        /**
         * Ruins and repairs a part of the state as a trial, which leaves the current state as it is. Returns what
         * {@link #valueAfter} would for a move, and may give up as early. Negative infinity insists on the trial, whatever its value.
         */
        double rebuild(RandomGenerator random, double weight, double limit);

        /** Goes to the state of the last trial, which was not given up. No move has been drawn or scored since. */
        void acceptRebuild();

        /** Returns what one part usually costs in a good state, which sets the temperature; or 0 to have losses measured. */
        default double rebuildScale() {
            return 0;
        }
    }

    /** Receives the scored moves of a neighbourhood. A strategy extends it to keep those that it wants. */
    abstract class Scan {
        private final Walk<?> walk;
        private double bound = Double.POSITIVE_INFINITY;

        /** Makes a scan that spends the budget of {@code walk}. */
        protected Scan(Walk<?> walk) {
            this.walk = walk;
        }

        /** Pays for scoring {@code moves} moves. If it returns false they must not be scored, and the scan is over. */
        public final boolean spend(long moves) {
            return walk.spend(moves);
        }

        /** Returns the greatest value that is still of interest. Any offer may lower it. */
        public final double bound() {
            return bound;
        }

        /** Tells whether only the moves with the lowest value count, so that a cursor may leave out all others. */
        public boolean wantsOnlyLowest() {
            return false;
        }

        /** Returns the weight of a unit of violation. */
        public final double weight() {
            return walk.weight();
        }

        /** Reports the {@linkplain Cursor#valueAfter value} after {@code move}: its cost, unless there are hard rules. */
        public final void offer(long move, double value) {
            if (!(value > bound)) {
                consider(move, Costs.isValid(value) ? value : Costs.requireValid(value, walk.cursor(), move));
            }
        }

        /** Sets the greatest value that is still of interest. */
        protected final void setBound(double bound) {
            this.bound = bound;
        }

        /** Receives a move whose value is at most the bound. */
        protected abstract void consider(long move, double value);
    }
}
