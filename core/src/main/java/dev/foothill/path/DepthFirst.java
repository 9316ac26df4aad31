package dev.foothill.path;

import static dev.foothill.path.PathCursor.NONE;

import dev.foothill.budget.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search, which tries the successors of a state in the order of their listing. With no limit on depth it
 * remembers every state that it has entered. With one, it remembers only those on the current path, since a state that
 * was too deep on one way may be in reach on another.
 *
 * @param <S> the type of a state
 */
final class DepthFirst<S> {
    static final int ANY_DEPTH = Integer.MAX_VALUE;

    private static final long DEFAULT_STEPS = 100_000_000;

    /** What an entry of a hash map takes, with its cost and its place on the path. */
    private static final int BYTES_PER_STATE = 96;

    /** A state on the current path, with the move that led there and the cost so far. */
    private record Step<S>(S state, int move, double cost) {}

    private final PathRun<S> run;
    private final int depthLimit;
    private final double cutoff;
    private final Memory memory;
    private final ListedCursor<S> cursor;
    private final List<Step<S>> path = new ArrayList<>();
    private final Map<S, Double> entered = new HashMap<>();
    private @Nullable Step<S> uncounted;
    private int mostEntered;
    private boolean wasCutOff;
    private boolean reachedDepthLimit;

    DepthFirst(PathRun<S> run, int depthLimit, double cutoff, long memoryLimit) {
        this.run = run;
        this.depthLimit = depthLimit;
        this.cutoff = cutoff;
        memory = new Memory(memoryLimit);
        cursor = new ListedCursor<>(run, memory);
    }

    Ending search() {
        run.context.limitByDefault(Budget.ANY, DEFAULT_STEPS);
        Ending ending = Halt.endingOf(this::explore);
        countExpansion();
        return ending;
    }

    private Ending explore() {
        int move = enter(run.start, NONE, 0);
        while (move != NONE || path.size() > 1) {
            if (move == NONE) {
                move = cursor.nextMove(backUp(), NONE);
                continue;
            }
            if (!run.context.spend(1)) {
                return Ending.STOPPED;
            }
            S next = cursor.state(move);
            double cost = path.get(path.size() - 1).cost + cursor.stepCost(move);
            if (!admits(next, cost)) {
                move = cursor.nextMove(move, NONE);
            } else if (run.problem.isGoal(next)) {
                path.add(new Step<>(next, move, cost));
                run.offerPath(path.stream().map(Step::state).toList(), false);
                return Ending.FOUND;
            } else {
                cursor.apply(move);
                move = enter(next, move, cost);
            }
        }
        return wasCutOff || reachedDepthLimit ? Ending.CUT_OFF : Ending.EXHAUSTED;
    }

    boolean reachedDepthLimit() {
        return reachedDepthLimit;
    }

    /** Under a cut-off, a cheaper way to a known state may reach what the dearer one could not. */
    private boolean admits(S state, double cost) {
        Double known = entered.get(state);
        if (cost == Double.POSITIVE_INFINITY
                || (known != null && (known <= cost || cutoff == Double.POSITIVE_INFINITY))) {
            return false;
        }
        double estimate = run.estimate(state);
        if (estimate == Double.POSITIVE_INFINITY) {
            return false;
        }
        if (cost > cutoff) {
            wasCutOff = true;
            return false;
        }
        if (estimate < run.nearest && !run.problem.isGoal(state)) {
            run.offerNearest(state, estimate);
        }
        return true;
    }

    /** Puts a state on the path, expands it unless it is at the depth limit, and returns its first move. */
    private int enter(S state, int move, double cost) {
        path.add(new Step<>(state, move, cost));
        entered.put(state, cost);
        if (entered.size() > mostEntered) {
            mostEntered++;
            memory.keepEntry(BYTES_PER_STATE);
        }
        if (path.size() > depthLimit) {
            reachedDepthLimit = true;
            return NONE;
        }
        countExpansion();
        if (!run.context.spend(0)) {
            throw new Halt(Ending.STOPPED);
        }
        run.expansions++;
        if (run.isCheckDue()) {
            run.checks.requireEquality(state);
        }
        uncounted = path.get(path.size() - 1);
        return cursor.nextMove(NONE, NONE);
    }

    /** An expansion is counted when the next is due, so that the last of a budget still has its successors tried. */
    private void countExpansion() {
        if (uncounted != null) {
            run.context.meter().add(0, 1);
            if (run.context.recorder().wantsSteps()) {
                run.showExpanded(uncounted.state, uncounted.cost);
            }
            uncounted = null;
        }
    }

    /** Takes the last state off the path, and returns the move that led there. */
    private int backUp() {
        Step<S> last = path.remove(path.size() - 1);
        if (depthLimit != ANY_DEPTH) {
            entered.remove(last.state);
        }
        cursor.undo(last.move);
        return last.move;
    }
}
