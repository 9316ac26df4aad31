package dev.foothill;

import java.util.List;

/**
 * Takes a path search's findings into the result of its run, as a {@link Walk} does for local search.
 *
 * @param <S> the type of a state
 */
public interface PathLog<S> {
    /**
     * Reports a state that is no goal, as the nearest to one that a path search has come. Unlike a cost, its estimate
     * never meets the target cost.
     *
     * @throws IllegalArgumentException if the problem states no goal
     */
    void offerNearest(S state, double estimate);

    /**
     * Reports a path from the start to a goal, which is kept if it is the cheapest so far. The run goes on, and counts
     * as solved however it ends.
     */
    void offerPath(List<S> path, double cost);

    /** Records that no path to a goal costs less than {@code cost}. A path of that cost is then called optimal. */
    void proveLowerBound(double cost);

    /** Ends the run because no goal can be reached. */
    void proveUnsolvable();
}
