package dev.foothill;

import java.time.Duration;

/**
 * What a {@linkplain Search#on listener} sees. It is a view that holds only during the call, and it builds a state only
 * when asked for one.
 *
 * @param <S> the type of a state
 */
public interface Progress<S> {
    /** When a listener is called. */
    enum Event {
        /** A climb starts: once in a plain search, and again at each restart or stage. */
        START,
        /** A move was made, a generation was bred, or a node was expanded. */
        STEP,
        /** The search has a new best state. */
        BEST,
        /** Another tenth of a second has passed. The state is the best so far. */
        TICK
    }

    /** Returns the state that the event is about. */
    S state();

    /** Returns the violation and the costs of {@link #state()}. */
    Score score();

    /** Returns the cost of {@link #state()}. For a node that path search has expanded, it is the estimate h. */
    default double cost() {
        return score().cost();
    }

    /** Returns the violation of {@link #state()}. */
    default double violation() {
        return score().violation();
    }

    /** Returns g, the cost of the way to a node that path search has expanded; NaN for any other event. */
    double pathCost();

    /** Returns f = g + h for a node that path search has expanded; NaN for any other event. */
    default double estimatedTotal() {
        return pathCost() + cost();
    }

    /** Returns the cost of the best state so far. */
    double bestCost();

    /** Returns the steps of the search so far. */
    long steps();

    /** Returns the evaluations of the search so far. */
    long evaluations();

    /** Returns the index of the climb, from 0. */
    long run();

    /** Returns the time since the search began. */
    Duration elapsed();
}
