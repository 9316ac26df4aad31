package dev.foothill.path;

import static dev.foothill.path.PathCursor.NONE;

import dev.foothill.Problem;
import dev.foothill.convention.Words;
import dev.foothill.path.ProblemChecks.Step;
import dev.foothill.run.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Holds a path cursor against its problem's successors, heuristic and goal. It gives up when time is up.
 *
 * @param <S> the type of a state
 */
final class CursorChecks<S> {

    private final Problem<S> problem;
    private final Run<S> context;
    private final ProblemChecks<S> checks;

    CursorChecks(Problem<S> problem, Run<S> context, ProblemChecks<S> checks) {
        this.problem = problem;
        this.context = context;
        this.checks = checks;
    }

    /** Explains a move whose step cost or estimate is not valid. */
    RuntimeException invalidMove(PathCursor<S> cursor, int move) {
        S from = cursor.snapshot();
        double step = cursor.stepCost(move);
        double estimate = cursor.estimateAfter(move);
        cursor.apply(move);
        S to = cursor.snapshot();
        return step >= 0
                ? wrong(move, from, "estimateAfter", estimate, context.costOf(to))
                : ProblemChecks.invalidStep(step, from, to);
    }

    void requireGoalTest(S state, boolean claimed) {
        if (problem.isGoal(state) != claimed) {
            throw new IllegalStateException("The path cursor's atGoal gives " + claimed + " for " + Words.state(state)
                    + ", but isGoal gives " + !claimed + ". The two must agree.");
        }
    }

    /** Compares each move from the cursor's state with the problem's successors and heuristic. */
    void requireRightMoves(PathCursor<S> cursor) {
        S from = cursor.snapshot();
        requireRightMoves(cursor, from, from);
    }

    /** Makes the same comparison at each state of {@code path}, as far as there is time. */
    void requireRightMovesAlong(List<S> path) {
        if (problem instanceof PathProblem<S> tuned) {
            PathCursor<S> cursor = tuned.pathCursor(path.get(0));
            for (int i = 0; i + 1 < path.size(); i++) {
                int move = requireRightMoves(cursor, path.get(i), path.get(i + 1));
                if (move == NONE) {
                    return;
                }
                cursor.apply(move);
            }
        }
    }

    /** Returns the move that leads to {@code next}, if there is one and there was time to find it. */
    private int requireRightMoves(PathCursor<S> cursor, S from, S next) {
        List<Step<S>> steps = checks.steps(from, Integer.MAX_VALUE);
        requireGoalTest(from, cursor.atGoal());
        boolean[] met = new boolean[steps.size()];
        int onward = NONE;
        int count = 0;
        for (int move = cursor.nextMove(NONE, NONE); move != NONE; move = cursor.nextMove(move, NONE)) {
            if (context.isOutOfTime()) {
                return NONE;
            }
            Step<S> step = tryMove(cursor, from, move);
            int index = count < met.length && steps.get(count).equals(step) ? count : match(steps, met, step);
            if (index < 0 && step.cost() < Double.POSITIVE_INFINITY) {
                int other = ProblemChecks.indexOf(steps, step.to(), 0);
                throw other >= 0
                        ? wrong(
                                move,
                                from,
                                "stepCost",
                                step.cost(),
                                steps.get(other).cost())
                        : new IllegalStateException(
                                "The path cursor's move " + move + " leads from " + Words.state(from) + " to "
                                        + Words.state(step.to()) + ", which equals none of the problem's neighbours.");
            }
            if (index >= 0) {
                met[index] = true;
            }
            onward = step.to().equals(next) ? move : onward;
            count++;
        }
        for (int i = 0; i < met.length; i++) {
            if (!met[i] && matters(steps.get(i), steps, met)) {
                throw new IllegalStateException("The path cursor has no move from " + Words.state(from)
                        + " to its neighbour " + Words.state(steps.get(i).to()) + "; nextMove must list them all.");
            }
        }
        if (count > 0 && passesOver(cursor)) {
            requireSafePasses(cursor, from);
        }
        if (!cursor.snapshot().equals(from)) {
            throw new IllegalStateException("Making and taking back each move from " + Words.state(from)
                    + " left the path cursor on " + Words.state(cursor.snapshot()) + "; undo must restore the state.");
        }
        return onward;
    }

    /** Tells whether the cursor leaves out a move that is beyond its limit. */
    private static boolean passesOver(PathCursor<?> cursor) {
        return cursor.nextMoveBelow(NONE, NONE, 0) != cursor.nextMove(NONE, NONE) || cursor.passedOver() != 0;
    }

    /** Lists the moves under a limit just above the cheapest and the dearest, and at the dearest. */
    private void requireSafePasses(PathCursor<S> cursor, S from) {
        List<Double> totals = new ArrayList<>();
        for (int move = cursor.nextMove(NONE, NONE); move != NONE; move = cursor.nextMove(move, NONE)) {
            totals.add(total(cursor, move));
        }
        double dearest = Collections.max(totals);
        for (double limit : new double[] {Collections.min(totals) + 0.5, dearest, dearest + 0.5}) {
            int place = 0;
            int move = NONE;
            do {
                move = cursor.nextMoveBelow(move, NONE, limit);
                int end = place + cursor.passedOver();
                boolean right = move == NONE
                        ? end == totals.size()
                        : end >= place
                                && end < totals.size()
                                && ProblemChecks.agree(total(cursor, move), totals.get(end));
                if (!right
                        || totals.subList(place, end).stream().anyMatch(total -> ProblemChecks.exceeds(limit, total))) {
                    throw new IllegalStateException("The moves from " + Words.state(from) + " come to " + totals
                            + " in step cost plus estimate, but under the limit " + limit
                            + " the path cursor's nextMoveBelow and passedOver do not account for them;"
                            + " only those at the limit or above may be passed over, and each must be counted.");
                }
                place = end + 1;
            } while (move != NONE);
        }
    }

    private static double total(PathCursor<?> cursor, int move) {
        return cursor.stepCost(move) + cursor.estimateAfter(move);
    }

    private Step<S> tryMove(PathCursor<S> cursor, S from, int move) {
        double step = cursor.stepCost(move);
        double estimate = cursor.estimateAfter(move);
        var packed = cursor instanceof PathCursor.Packed<S> keyed && keyed.hasKeys() ? keyed : null;
        long key = packed == null ? 0 : packed.keyAfter(move);
        cursor.apply(move);
        S to = cursor.snapshot();
        if (packed != null && packed.key() != key) {
            throw new IllegalStateException("Wrong key for move " + move + " from " + Words.state(from)
                    + ": keyAfter gives " + key + ", but after making it key gives " + packed.key() + ".");
        }
        cursor.undo(move);
        if (!(step >= 0)) {
            throw ProblemChecks.invalidStep(step, from, to);
        }
        double actual = context.costOf(to);
        if (!ProblemChecks.agree(estimate, actual)) {
            throw wrong(move, from, "estimateAfter", estimate, actual);
        }
        return new Step<>(to, step);
    }

    /** Finds a step to the same state at the same cost, if possible one that no other move has matched. */
    private static <S> int match(List<Step<S>> steps, boolean[] met, Step<S> step) {
        int found = -1;
        for (int i = 0; i < met.length && (found < 0 || met[found]); i++) {
            if (steps.get(i).to().equals(step.to())
                    && ProblemChecks.agree(step.cost(), steps.get(i).cost())) {
                found = i;
            }
        }
        return found;
    }

    /** A cursor may leave out a forbidden step, and one to a state that it reaches as cheaply by another. */
    private boolean matters(Step<S> missed, List<Step<S>> steps, boolean[] met) {
        for (int i = 0; i < met.length; i++) {
            if (met[i] && steps.get(i).to().equals(missed.to()) && steps.get(i).cost() <= missed.cost()) {
                return false;
            }
        }
        return missed.cost() + context.costOf(missed.to()) < Double.POSITIVE_INFINITY;
    }

    private static IllegalStateException wrong(int move, Object from, String method, double claimed, double actual) {
        return new IllegalStateException("Wrong delta for move " + move + " from " + Words.state(from)
                + ": the path cursor's " + method + " gives " + claimed + ", but the problem gives " + actual + ".");
    }
}
