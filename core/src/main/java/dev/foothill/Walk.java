package dev.foothill;

import java.util.random.RandomGenerator;

/**
 * A cursor under the control of a search. A strategy scores and makes moves through it, and the budget, the best state,
 * the goal test, the listeners and the checks of deltas follow by themselves:
 *
 * <pre>{@code
 * Walk<S> walk = context.walk();
 * for (long move = walk.randomMove(); move != Cursor.NONE && walk.spend(1); move = walk.randomMove()) {
 *     double value = walk.valueAfter(move);
 *     if (value <= walk.value()) walk.apply(move, value);
 * }
 * }</pre>
 *
 * <p>The <em>value</em> of a state is its cost plus a weight times its violation; with no hard rules it is the cost. It
 * guides the walk, while the {@link Score} decides which state is best. The library implements this interface; programs
 * do not.
 *
 * @param <S> the type of a state
 */
public interface Walk<S> {
    /** Returns the cursor, to list or score moves directly. Make moves only through the walk; ask again after a rewind. */
    Cursor<S> cursor();

    /** Returns the search's source of randomness. */
    RandomGenerator random();

    /** Draws a move, or returns {@link Cursor#NONE} if there is none. */
    long randomMove();

    /** Pays for scoring so many moves, as {@link SearchContext#spend} does. */
    boolean spend(long evaluations);

    /** Returns the value of the current state. */
    double value();

    /** Returns the value after {@code move}, which has been paid for. */
    default double valueAfter(long move) {
        return valueAfter(move, Double.POSITIVE_INFINITY);
    }

    /** Returns the value after {@code move} if it is at most {@code limit}, and otherwise any number above the limit. */
    double valueAfter(long move, double limit);

    /** Returns the greatest value that improves on {@code value} by more than rounding noise. */
    double below(double value);

    /** Returns the greatest value that equals {@code value} but for rounding noise. */
    double level(double value);

    /** Tells whether the weight plays a part in the value, as it does if the problem has hard rules. */
    boolean isConstrained();

    /** Returns the weight of a unit of violation. Until it is set, it is kept so high that no cost outweighs a broken rule. */
    double weight();

    /** Sets the weight of a unit of violation, which must be finite and above 0. It never changes which state is best. */
    void setWeight(double weight);

    /** Returns the state that {@code move} leads to, without going there. It costs as much as opening a cursor. */
    S peek(long move);

    /**
     * Makes a move, which counts as a step unless a transaction is open.
     *
     * @param value what scoring the move gave
     */
    void apply(long move, double value);

    /** Remembers the current state for {@link #rewind()}. */
    void mark();

    /** Goes back to the state of the last {@link #mark()}. It is neither a step nor an evaluation. */
    void rewind();

    /** Goes to a state that the search has seen, on a new cursor. It is neither a step nor an evaluation. */
    void jumpTo(S state);

    /**
     * Opens a transaction, in place of any mark. The moves in it are paid for as usual, but they are no steps, and the
     * states between them are neither candidates for the best nor shown to listeners.
     */
    void begin();

    /** Ends the transaction, which counts as one step to the current state. */
    void commit();

    /** Ends the transaction, and goes back to the state on which it began. */
    void rollback();
}
