package dev.foothill;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How a search ended, and the best that it found. The score is recomputed from the state. The library implements this
 * interface; programs do not.
 *
 * @param <S> the type of a state
 */
public interface SearchResult<S> {
    /** Returns why the search ended. */
    Outcome outcome();

    /** Returns the limit that ended the search, if one did. An anytime path search can be solved and have one too. */
    Optional<Limit> limit();

    /** Tells whether a cancel cut the search short. A path search may have a path all the same, and is then solved. */
    boolean wasCancelled();

    /** Tells whether a goal was reached. */
    default boolean isSolved() {
        return outcome() == Outcome.SOLVED;
    }

    /** Returns the goal that was reached, or nothing. */
    default Optional<S> solution() {
        return isSolved() ? Optional.of(best()) : Optional.empty();
    }

    /** Returns the goal that was reached, or else the best state seen, which need not be feasible. */
    S best();

    /** Returns the violation of {@link #best()} and all its costs, or the cost of the path that a path search found. */
    Score score();

    /** Returns the cost of the path that a path search found, and otherwise the heuristic's value for {@link #best()}. */
    default double cost() {
        return score().cost();
    }

    /** Returns how far {@link #best()} breaks the hard rules; 0 if it keeps them or there are none. */
    default double violation() {
        return score().violation();
    }

    /** Tells whether {@link #best()} keeps all hard rules and is not forbidden by an infinite cost. */
    default boolean isFeasible() {
        return score().isFeasible();
    }

    /**
     * Returns the states from the start to the goal if a path search found one. Otherwise it is empty, or after
     * {@link Search#keepPath()} holds the states that the best run moved through.
     */
    List<S> path();

    /**
     * Returns the action for each step of {@link #path()}. {@link Actions#along} gives them with their own type.
     *
     * @throws IllegalStateException unless the problem's neighbours are {@link Actions}
     */
    List<?> actions();

    /**
     * Returns the states that {@link Search#keepBest} asked for, the best first, or the non-dominated states of a
     * trade-off. Otherwise, and for a path search, it holds only {@link #best()}. They need not be feasible.
     */
    List<Scored<S>> alternatives();

    /** Tells whether {@link #path()} is proved to be a cheapest one, or {@link #best()} a cheapest feasible state. */
    boolean isOptimal();

    /** Returns a cost that no path to a goal is below, if a path search with an admissible heuristic proved one. */
    OptionalDouble lowerBound();

    /** Returns the moves made, the generations bred or the nodes expanded, over all runs. */
    long steps();

    /** Returns the states and moves scored over all runs, each start included. */
    long evaluations();

    /** Returns the climbs of a restart, the members of a portfolio or the islands that ran, and 1 for any other search. */
    long runs();

    /** Returns the time spent on the start state and the search, without the final verification. */
    Duration elapsed();

    /** Returns the seed that repeats this search. */
    long seed();

    /** Returns the name of the strategy that ran, whether it was chosen by the caller or by default. */
    String strategy();

    /** Returns what the strategy chose by itself for its best run, such as its temperatures; empty if nothing. */
    String tuning();
}
