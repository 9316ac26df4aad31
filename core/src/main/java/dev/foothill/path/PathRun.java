package dev.foothill.path;

import dev.foothill.Heuristic;
import dev.foothill.Limit;
import dev.foothill.PathLog;
import dev.foothill.Problem;
import dev.foothill.Score;
import dev.foothill.run.Run;
import java.util.List;

/**
 * What all path strategies keep track of in the same way: the start, the nearest state, the best path and the bound.
 *
 * @param <S> the type of a state
 */
final class PathRun<S> {
    final Run<S> context;
    final Problem<S> problem;
    final ProblemChecks<S> checks;
    final CursorChecks<S> cursorChecks;
    final StepCosts stepCosts = new StepCosts();
    final S start;
    final double startEstimate;
    final boolean admissible;

    /** The lowest estimate of any state that is not a goal. */
    double nearest = Double.POSITIVE_INFINITY;

    /** The cost of the best path. */
    double bestCost = Double.POSITIVE_INFINITY;

    long expansions;

    private final PathLog<S> log;
    private final Heuristic<S> heuristic;

    private long nextCheck = 1;
    private double lowerBound = Double.NEGATIVE_INFINITY;

    PathRun(Problem<S> problem, Run<S> context) {
        if (problem.violation().isPresent()) {
            throw new IllegalArgumentException("Path search cannot weigh a violation of hard rules. Leave the states"
                    + " that break them out of the neighbours, or give them an infinite estimate.");
        }
        this.problem = problem;
        this.context = context;
        log = context.paths();
        heuristic = problem.heuristic();
        admissible = heuristic.isAdmissible();
        checks = new ProblemChecks<>(problem, context, stepCosts);
        cursorChecks = new CursorChecks<>(problem, context, checks);
        start = context.start();
        context.spend(1);
        startEstimate = estimate(start);
    }

    /** Reports the start, and tells whether that leaves anything to search for. */
    boolean begin() {
        if (problem.isGoal(start)) {
            offerPath(List.of(start), admissible);
            log.proveLowerBound(0);
            return false;
        }
        nearest = startEstimate;
        log.offerNearest(start, startEstimate);
        if (startEstimate == Double.POSITIVE_INFINITY || problem.isUnsolvableFrom(start)) {
            log.proveUnsolvable();
            return false;
        }
        return true;
    }

    /** Tells the context what the search has proved, and why it ended if that was without the path that it was to find. */
    void end(Ending ending) {
        double bound = Math.min(lowerBound, bestCost);
        if (Double.isFinite(bound)) {
            boolean exact = !stepCosts.areLostIn(bound);
            double safe =
                    exact && bound == Math.rint(bound) ? bound : stepCosts.below(bound); // Noise may have raised it.
            log.proveLowerBound(
                    exact && stepCosts.level(stepCosts.level(bound)) >= bestCost ? bestCost : Math.max(0, safe));
        }
        if (ending == Ending.FULL) {
            context.stop(Limit.MEMORY);
        } else if (ending == Ending.CUT_OFF && !hasPath()) {
            context.stop(Limit.COST_CUTOFF);
        } else if (ending == Ending.EXHAUSTED && !hasPath()) {
            stepCosts.requireFiniteSums(expansions + 1);
            log.proveUnsolvable();
        }
    }

    double estimate(S state) {
        double estimate = heuristic.estimate(state);
        return estimate > Double.NEGATIVE_INFINITY ? estimate : context.costOf(state); // Which refuses it.
    }

    /** Shows listeners a node that has been expanded, and the cost of the way to it. */
    void showExpanded(S state, double cost) {
        context.recorder().showStep(() -> state, Score.of(0, estimate(state)), cost);
    }

    /** Tells whether to check this expansion. ProblemChecks get rarer as the search goes on. */
    boolean isCheckDue() {
        if (expansions < nextCheck) {
            return false;
        }
        nextCheck = expansions + (context.checksEveryMove() ? 1 : 64 + expansions);
        return true;
    }

    void offerNearest(S state, double estimate) {
        if (problem instanceof PathProblem) {
            cursorChecks.requireGoalTest(state, false);
        }
        nearest = estimate;
        log.offerNearest(state, estimate);
    }

    /** Replays a path against the problem, and reports it at the cost that the problem gives it. */
    void offerPath(List<S> path, boolean reliesOnEstimates) {
        cursorChecks.requireRightMovesAlong(path);
        double cost = checks.replay(path, reliesOnEstimates);
        bestCost = Math.min(bestCost, cost);
        log.offerPath(path, cost);
    }

    boolean hasPath() {
        return bestCost < Double.POSITIVE_INFINITY;
    }

    /** Records that no path is below {@code bound}, unless it is the best one found. */
    void proveLowerBound(double bound) {
        if (Math.min(bound, bestCost) < Double.POSITIVE_INFINITY) {
            lowerBound = Math.max(lowerBound, bound);
        }
    }
}
