package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Problem;
import dev.foothill.Restartable;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/**
 * A problem that can name the positions to blame for its cost, as {@link LocalSearch#swaps()} and
 * {@link LocalSearch#minConflicts()} need.
 *
 * @param <S> the type of a state
 */
public interface ConflictProblem<S> extends Problem<S>, Restartable<S> {
    @Override
    ConflictCursor<S> cursor(S state);

    /** Opens a cursor on a random state that was built to have few conflicts. The default is any initial state. */
    default ConflictCursor<S> greedyStart(RandomGenerator random) {
        return cursor(initialState(random));
    }

    /**
     * Opens the cursor that a search starts on. Override it if a greedy start takes long to build: ask {@code running}
     * now and then, and once it says that the search is out of time or cancelled, finish the state in any quick way.
     */
    default ConflictCursor<S> greedyStart(RandomGenerator random, BooleanSupplier running) {
        return greedyStart(random);
    }

    /**
     * A cursor that knows its conflicts.
     *
     * @param <S> the type of a state
     */
    interface ConflictCursor<S> extends Cursor<S> {
        /** Draws a position that is in conflict, or returns -1 if none is. */
        int conflictedPosition(RandomGenerator random);

        /** Returns the length of the list of moves at {@code position}. */
        int moveCountAt(int position);

        /**
         * Returns a move that changes {@code position}, or {@link #NONE} for a gap. In a permutation it is the swap with
         * position {@code index}; in a vector, the change to value number {@code index}.
         */
        long moveAt(int position, int index);
    }
}
