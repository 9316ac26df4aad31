package dev.foothill.path;

/**
 * A mutable working copy of a state, on which path search makes and takes back moves without building states.
 *
 * <p>A move is an {@code int} of 0 or more, whose meaning is the cursor's own; it does not depend on how the
 * state was reached. The moves from a state must lead to the
 * problem's successors, at the same step costs and estimates. One thread uses a cursor.
 *
 * @param <S> the type of a state
 */
public interface PathCursor<S> {
    /** Stands for no move. */
    int NONE = -1;

    /** Tells whether the current state is a goal. */
    boolean atGoal();

    /**
     * Lists the moves from the current state, one at each call.
     *
     * @param previous the move that the last call returned for this state, or {@link #NONE} to get the first
     * @param arrivedBy the move that led to this state, or {@link #NONE}. Leave out the move that undoes it, if there is
     *     one: that spares IDA* most of its work.
     * @return the next move, or {@link #NONE} after the last
     */
    int nextMove(int previous, int arrivedBy);

    /**
     * As {@link #nextMove}, which it calls by default, but it may pass over the moves whose step cost plus estimate is
     * {@code limit} or more. IDA* lists moves through it, and is faster if a cursor judges them all at once without a
     * branch.
     *
     * @param previous what this method returned last for this state, under a limit that was no lower; or {@link #NONE}.
     *     A move may thus carry what is known of the later ones in its spare bits.
     */
    default int nextMoveBelow(int previous, int arrivedBy, double limit) {
        return nextMove(previous, arrivedBy);
    }

    /** Returns how many moves the last call of {@link #nextMoveBelow} passed over. They count as evaluations. */
    default int passedOver() {
        return 0;
    }

    /** Returns the cost of making {@code move}: 0 or more, and by default 1. */
    default double stepCost(int move) {
        return 1;
    }

    /** Returns the heuristic's value for the state that {@code move} leads to. */
    double estimateAfter(int move);

    /** Makes {@code move}, which need not be the one that was scored last. */
    void apply(int move);

    /** Takes back {@code move}, which is the last one made and not yet taken back. */
    void undo(int move);

    /** Returns the current state as a value that later moves do not change. */
    S snapshot();

    /** Tells whether scoring a move never takes more than microseconds, so that the time need not be checked for each. */
    default boolean isQuick() {
        return false;
    }

    /**
     * A cursor whose states each fit a {@code long}. Best-first search then keeps only those keys, in primitive arrays.
     *
     * @param <S> the type of a state
     */
    interface Packed<S> extends PathCursor<S> {
        /** Returns the key of the current state. Any number will do, as long as no other state has it. */
        long key();

        /** Returns the key of the state that {@code move} leads to. */
        long keyAfter(int move);

        /** Goes to the state that has {@code key}. */
        void load(long key);

        /** Tells whether this problem's states have keys. A class that also serves larger problems overrides it. */
        default boolean hasKeys() {
            return true;
        }
    }
}
