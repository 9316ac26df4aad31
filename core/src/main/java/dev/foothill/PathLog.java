package dev.foothill;

import java.util.List;

/**
 * Takes a path search's findings into the result of its run, as a {@link Walk} does for local search.
 *
 * @param <S> the type of a state
 */
public final class PathLog<S> {
    private final SearchContext<S> context;
    private final Incumbent<S> best;

    PathLog(SearchContext<S> context) {
        this.context = context;
        best = context.best;
    }

    /**
     * Reports a state that is no goal, as the nearest to one that a path search has come. Unlike a cost, its estimate
     * never meets the target cost.
     *
     * @throws IllegalArgumentException if the problem states no goal
     */
    public void offerNearest(S state, double estimate) {
        if (best.isBeatenBy(0, estimate)) {
            boolean first = best.isEmpty();
            if (first && !Goals.isStated(context.problem())) {
                throw new IllegalArgumentException(
                        "Path search needs a goal, and this problem has none; state it with withGoal or isGoal.");
            }
            best.set(state, estimate, 0);
            best.isEstimate = true;
            context.meter.improved();
            if (context.isWatched()) {
                context.report(first ? Progress.Event.START : Progress.Event.BEST, () -> state, estimate, 0, true);
            }
        }
    }

    /**
     * Reports a path from the start to a goal, which is kept if it is the cheapest so far. The run goes on, and counts
     * as solved however it ends.
     */
    public void offerPath(List<S> path, double cost) {
        if (!best.solved || cost < best.cost) {
            S goal = path.get(path.size() - 1);
            best.set(goal, cost, 0);
            best.solved = true;
            best.route = List.copyOf(path);
            context.improved(false);
            if (context.isWatched()) {
                context.report(Progress.Event.BEST, () -> goal, cost, 0, true);
            }
        }
    }

    /** Records that no path to a goal costs less than {@code cost}. A path of that cost is then called optimal. */
    public void proveLowerBound(double cost) {
        context.lowerBound = Math.max(context.lowerBound, cost);
    }

    /** Ends the run because no goal can be reached. */
    public void proveUnsolvable() {
        context.meter.end(Outcome.UNSOLVABLE);
    }
}
