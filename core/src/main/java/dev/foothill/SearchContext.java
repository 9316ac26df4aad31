package dev.foothill;

import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * One run, as a strategy sees it: the start, the randomness and the budget, and the record of the best state so far.
 *
 * <p>A neighbourhood strategy takes a {@link #walk()}. One that builds states itself pays with {@link #spend}, and
 * reports with {@link #offer} and {@link #step}, or to {@link #paths()}. Only the thread that was handed the context
 * may use it. The library implements this interface; programs do not.
 *
 * @param <S> the type of a state
 */
public interface SearchContext<S> {
    /** Returns the problem. */
    Landscape<S> problem();

    /** Returns the run's only source of randomness. */
    RandomGenerator random();

    /** Returns the state to go on from, if a checkpoint, an earlier stage or the caller has given one. */
    Optional<S> givenStart();

    /**
     * Returns the start of a path: the caller's state, or else the problem's initial state. Only where that is random
     * does a path begin at the best state of an earlier stage.
     */
    S start();

    /** Starts a walk at the {@linkplain #givenStart() given start}, or else at the problem's initial state. */
    Walk<S> walk();

    /** Starts a walk on a new cursor of the problem. It counts as one evaluation, and is never refused. */
    Walk<S> walk(Cursor<S> cursor);

    /**
     * Pays for scoring so many states or moves. False means that they must not be scored and that the strategy must
     * return: the run is solved, out of budget or cancelled. It takes about a nanosecond.
     */
    boolean spend(long evaluations);

    /** Tells whether the run may go on. */
    boolean isRunning();

    /** Returns the heuristic's value for {@code state}, and refuses one that is not a valid cost. It spends nothing. */
    double costOf(S state);

    /** Returns the violation of {@code state}, which is 0 if the problem has no hard rules. It spends nothing. */
    double violationOf(S state);

    /** Reports a scored state. It is kept if it is the best so far, and ends the run if it is a goal. */
    void offer(S state, double cost, double violation);

    /** Returns where a path search reports its paths and what it has proved. */
    PathLog<S> paths();

    /** Counts a step that no walk made, such as a generation. Listeners see the best state with it. */
    void step();

    /** Ends the run at a limit of the strategy's own. */
    void stop(Limit limit);

    /**
     * Declares that the strategy does not end by itself. As one of several runs or stages, it is then held to its share
     * of the budget. With no budget or no share, it is held to {@code defaultEvaluations}.
     */
    void runOpenEnded(long defaultEvaluations);

    /**
     * Returns the used part of the budget, from 0 to 1, after {@link #runOpenEnded}. It may read the clock. If the only
     * limit is on stalling, it starts from 0 again after each lot of the default evaluations.
     */
    double progress();

    /** Returns the evaluations of this run so far. */
    long evaluations();

    /** Returns the steps of this run so far. */
    long steps();
}
