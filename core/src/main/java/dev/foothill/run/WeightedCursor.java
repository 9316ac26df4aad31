package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.Score;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * A cursor that weighs the parts of its score itself: each hard rule, and each level of cost but one. The value of a
 * state is {@link #guidingCost} plus the walk's weight times {@link #weightedViolation}.
 */
public interface WeightedCursor<S> extends Cursor<S> {
    /** The level above all costs. Where it guides, the hard rules count as they were declared, and nothing else does. */
    int VIOLATION = -1;

    /** Turns the random state on which it was opened into a greedy start, for as long as {@code spend} grants evaluations. */
    void construct(RandomGenerator random, LongPredicate spend);

    /** Returns the score of the current state. */
    Score score();

    /** Tells whether the current state ranks before {@code other}, without making a score. */
    boolean beats(Score other);

    /** Lets one level of cost guide the walk. Those above it then count as hard rules, and those below it not at all. */
    void guideBy(int level);

    /** Returns the cost of the level that guides the walk. */
    double guidingCost();

    /** Returns the sum of all that outranks the guiding cost, each part at its own weight. */
    double weightedViolation();

    /**
     * Multiplies each weight by one of two factors, according to whether its part is broken or kept now. The first call
     * may also even out the parts' units.
     *
     * @param best the best score so far; a level that is worse than in it counts as broken
     * @return the number of weights
     */
    int reweigh(double ifBroken, double ifKept, Score best);

    /**
     * Lets {@link #reweigh} also adapt the weights of soft rules that are far dearer than the other costs and mostly kept.
     * Returns the usual size of the other costs, or 0 if there are no such rules.
     */
    double softenLargeCosts(RandomGenerator random);

    /** Returns the state that so many moves lead to from {@code start}, without scoring them. */
    S replay(S start, long[] moves, int count);
}
