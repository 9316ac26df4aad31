package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How a search ended, and the best that it found. The cost and violation are recomputed from the state.
 *
 * @param <S> the type of a state
 */
public final class SearchResult<S> {
    /** More states than the text of a path has room for, so that a long one is seen to be cut. */
    private static final int LONGEST_PATH_SHOWN = 300;

    private final Outcome outcome;
    private final @Nullable Limit limit;
    private final boolean cancelled;
    private final S best;
    private final double cost;
    private final double violation;
    private final List<S> path;
    private final boolean isRoute;
    private final boolean isEstimate;
    private final boolean maximizes;
    private final double lowerBound;
    private final long steps;
    private final long evaluations;
    private final long runs;
    private final long nanos;
    private final long seed;
    private final SearchStrategy<?, ?> strategy;

    /** Closes the books of a finished search, and verifies them against the problem. */
    SearchResult(SearchContext<S> context, long seed, SearchStrategy<?, ?> strategy) {
        Incumbent<S> found = context.best;
        Landscape<S> problem = context.problem();
        best = found.state();
        SavedSearch<S> saved = context.saved;
        nanos = context.meter.elapsedNanos() + (saved == null ? 0 : saved.nanosBefore);
        isRoute = found.route != null;
        isEstimate = found.isEstimate;
        maximizes = problem.heuristic().isMaximizing();
        cost = isRoute ? found.cost : context.costOf(best);
        violation = isRoute ? 0 : context.violationOf(best);
        Audit.require(problem, best, "cost", found.cost, cost, found.drift);
        Audit.require(problem, best, "violation", found.violation, violation, found.drift);
        boolean goal = problem.isGoal(best);
        if (found.solved && !goal) {
            throw new IllegalStateException("The search took " + Words.state(best)
                    + " for a goal, but isGoal says that it is not. A cursor's atGoal must agree with isGoal.");
        }
        outcome = goal ? Outcome.SOLVED : context.meter.outcome();
        if (outcome == Outcome.LOCAL_OPTIMUM && context.tunedCursor != null) {
            Audit.checkLocalOptimum(problem, best, context.tunedCursor);
        }
        cancelled = context.meter.outcome() == Outcome.CANCELLED;
        limit = context.meter.limit();
        path = found.route != null ? found.route : context.visited == null ? List.of() : List.copyOf(context.visited);
        lowerBound = context.lowerBound;
        steps = context.steps() + (saved == null ? 0 : saved.stepsBefore);
        evaluations = context.evaluations() + (saved == null ? 0 : saved.evaluationsBefore);
        runs = Math.max(1, context.runs);
        this.seed = seed;
        this.strategy = strategy;
    }

    /** Tells whether a cancel cut the search short. A path search may have a path all the same, and is then solved. */
    public boolean wasCancelled() {
        return cancelled;
    }

    /** Returns why the search ended. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns the limit that ended the search, if one did. An anytime path search can be solved and have one too. */
    public Optional<Limit> limit() {
        return Optional.ofNullable(limit);
    }

    /** Tells whether a goal was reached. */
    public boolean isSolved() {
        return outcome == Outcome.SOLVED;
    }

    /** Returns the goal that was reached, or nothing. */
    public Optional<S> solution() {
        return isSolved() ? Optional.of(best) : Optional.empty();
    }

    /** Returns the goal that was reached, or else the best state seen, which need not be feasible. */
    public S best() {
        return best;
    }

    /** Returns the cost of the path that a path search found, and otherwise the heuristic's value for {@link #best()}. */
    public double cost() {
        return cost;
    }

    /** Returns how far {@link #best()} breaks the hard rules; 0 if it keeps them or there are none. */
    public double violation() {
        return violation;
    }

    /** Tells whether {@link #best()} keeps all hard rules and is not forbidden by an infinite cost. */
    public boolean isFeasible() {
        return violation == 0 && cost < Double.POSITIVE_INFINITY;
    }

    /**
     * Returns the states from the start to the goal if a path search found one. Otherwise it is empty, or after
     * {@link Search#keepPath()} holds the states that the best run moved through.
     */
    public List<S> path() {
        return path;
    }

    /** Tells whether {@link #path()} is proved to be a cheapest one. */
    public boolean isOptimal() {
        return isRoute && lowerBound >= cost;
    }

    /** Returns a cost that no path to a goal is below, if a path search with an admissible heuristic proved one. */
    public OptionalDouble lowerBound() {
        return Costs.isValid(lowerBound) ? OptionalDouble.of(lowerBound) : OptionalDouble.empty();
    }

    /** Returns the moves made, the generations bred or the nodes expanded, over all runs. */
    public long steps() {
        return steps;
    }

    /** Returns the states and moves scored over all runs, each start included. */
    public long evaluations() {
        return evaluations;
    }

    /** Returns the climbs of a restart or the members of a portfolio that ran, and 1 for any other search. */
    public long runs() {
        return runs;
    }

    /** Returns the time spent on the start state and the search, without the final verification. */
    public Duration elapsed() {
        return Duration.ofNanos(nanos);
    }

    /** Returns the seed that repeats this search. */
    public long seed() {
        return seed;
    }

    /** Returns the name of the strategy that ran, whether it was chosen by the caller or by default. */
    public String strategy() {
        return strategy.getClass().isSynthetic() ? "a strategy from a lambda" : strategy.toString();
    }

    @Override
    public String toString() {
        String state = Words.state(best);
        String way = isRoute && !state.contains("\n")
                ? "\npath: " + Words.state(path.subList(0, Math.min(path.size(), LONGEST_PATH_SHOWN)))
                : "";
        return words(outcome) + (limit == null ? "" : " (" + words(limit) + ")") + ": " + costInWords() + " after "
                + steps + " steps and " + evaluations + " evaluations" + (runs > 1 ? " in " + runs + " runs" : "")
                + String.format(Locale.ROOT, ", %.3f s; ", (double) nanos / 1e9) + strategy() + ", seed " + seed + "\n"
                + (isSolved() ? "solution:" : "best state:") + (state.contains("\n") ? "\n" : " ") + state + way;
    }

    private String costInWords() {
        String text = (isRoute ? "path cost " : isEstimate ? "no path, lowest estimate " : "cost ")
                + Words.number(cost)
                + (maximizes && !isRoute ? " (value " + Words.number(-cost) + ")" : "");
        if (violation > 0) {
            return "NOT FEASIBLE, violation " + Words.number(violation) + ", " + text;
        }
        if (isOptimal()) {
            return text + " (optimal)";
        }
        return Costs.isValid(lowerBound) && outcome != Outcome.UNSOLVABLE
                ? text + " (no path is below " + Words.number(lowerBound) + ")"
                : text;
    }

    private static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
