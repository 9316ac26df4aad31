package dev.foothill.path;

import dev.foothill.budget.Budget;
import dev.foothill.budget.Meter;
import dev.foothill.jit.Specializer;
import dev.foothill.run.Run;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One IDA* search (Korf, 1985): depth-first passes under a rising bound on cost plus estimate.
 *
 * <p>Three additions keep it from hanging where the textbook form does. If pass after pass adds few nodes, as with real
 * costs, the bound rises in growing strides and the last pass is a branch and bound. Steps that cost nothing are
 * remembered, so their cycles end, and so are all steps once a pass is seen to visit the same few states over and
 * over. And a small greedy search looks now and then whether there is any path at all.
 *
 * @param <S> the type of a state
 */
final class Deepening<S> {
    /** The depth-first pass, of which each class of cursor has a copy. */
    interface Loop {
        /**
         * Goes on until it has scored a batch of moves, or has stepped to a state of note.
         *
         * @param affordable the most moves that it may score before it has to give up
         * @return whether it has tried everything under the bound
         */
        <S> boolean advance(Deepening<S> search, PathCursor<S> cursor, int batch, int affordable);
    }

    private static final long DEFAULT_STEPS = 100_000_000;
    private static final long DEFAULT_TUNED_STEPS = 10_000_000_000L;
    private static final int QUICK_BATCH = 1024;
    private static final int SLOW_PASSES_TO_STRIDE = 8;
    private static final int MOST_REMEMBERED = 1 << 18;
    private static final int STEPS_TO_SAMPLE = 16;
    private static final int MOST_DEPTH = 1 << 30;
    private static final long PROBE_BYTES = 32L << 20;
    private static final Specializer<Loop> LOOPS =
            new Specializer<>(MethodHandles.lookup(), Loop.class, new DeepeningLoop());

    final PathRun<S> run;

    /** For each depth, the move that led there and the cost so far. */
    int[] moves = new int[128];

    double[] costs = new double[128];

    /** The most that cost plus estimate may be in this pass, and the least that was more. */
    double bound;

    double nextBound;

    /** The most that a path may cost: the cut-off, or just under the best path. */
    private double ceiling;

    /** The cost up to which a step need not ask {@link #admits}: the ceiling, unless all steps are remembered. */
    double unhindered;

    /** Where the pass has paused: its depth, and the move that it tried last there, or NONE if it has just arrived. */
    int depth;

    int tried;

    /** The estimate of a state that it has just arrived at, and the steps since the last pause. */
    double estimate;

    int steps;

    private final PathCursor<S> cursor;
    private final boolean tuned;
    private final long memoryLimit;
    private final Memory memory;
    private final Map<S, Double> remembered = new HashMap<>();
    private int mostRemembered;
    private double lowest;
    private double cheapestCutOff;
    private long nextProbe = 16;

    Deepening(PathRun<S> run, double cutoff, long memoryLimit) {
        this.run = run;
        this.memoryLimit = memoryLimit;
        ceiling = cutoff;
        unhindered = cutoff;
        memory = new Memory(memoryLimit);
        tuned = run.problem instanceof PathProblem;
        cursor =
                run.problem instanceof PathProblem<S> own ? own.pathCursor(run.start) : new ListedCursor<>(run, memory);
        moves[0] = PathCursor.NONE;
    }

    Ending search() {
        run.context.limitByDefault(Budget.ANY, tuned ? DEFAULT_TUNED_STEPS : DEFAULT_STEPS);
        return Halt.endingOf(() -> {
            check();
            run.checks.steps(run.start, STEPS_TO_SAMPLE).forEach(step -> run.stepCosts.note(step.cost()));
            return deepen();
        });
    }

    private Ending deepen() {
        Loop loop = LOOPS.get(cursor.getClass());
        lowest = run.startEstimate;
        double stride = 0;
        long lastWork = 0;
        for (int slowPasses = 0; ; ) {
            if (run.admissible) {
                run.proveLowerBound(lowest);
                if (lowest > ceiling) {
                    return Ending.CUT_OFF;
                }
            }
            bound = Math.min(run.stepCosts.level(lowest + stride), run.admissible ? ceiling : Double.MAX_VALUE);
            nextBound = Double.POSITIVE_INFINITY;
            cheapestCutOff = Double.POSITIVE_INFINITY;
            remembered.clear();
            long before = run.context.evaluations();
            Ending ending = pass(loop);
            if (ending != Ending.EXHAUSTED) {
                return ending;
            }
            if (nextBound == Double.POSITIVE_INFINITY) {
                run.proveLowerBound(cheapestCutOff);
                return cheapestCutOff < Double.POSITIVE_INFINITY ? Ending.CUT_OFF : Ending.EXHAUSTED;
            }
            if (probeFindsNoPath()) {
                return Ending.EXHAUSTED;
            }
            long work = run.context.evaluations() - before;
            if (unhindered == ceiling && visitsFewStates(work)) {
                unhindered = Double.NEGATIVE_INFINITY;
            }
            boolean slow = work < lastWork + lastWork / 2;
            slowPasses += slow ? 1 : stride == 0 ? -slowPasses : 0;
            if (slow && slowPasses >= SLOW_PASSES_TO_STRIDE) {
                stride = Math.max(2 * stride, nextBound - lowest);
            } else if (work > 4 * lastWork) {
                stride /= 2;
            }
            lastWork = work;
            lowest = run.admissible ? Math.min(nextBound, cheapestCutOff) : nextBound;
        }
    }

    /** Spends a small share of the work so far on a greedy search, until one has met a goal or run out of room. */
    private boolean probeFindsNoPath() {
        long nodes = run.context.steps() / (tuned ? 256 : 16);
        if (nodes < nextProbe || run.hasPath()) {
            return false;
        }
        long bytes = Math.min(PROBE_BYTES, memoryLimit);
        var probe = new BestFirst<>(run, Ordering.GREEDY, BestFirst.Purpose.PROBE, Double.POSITIVE_INFINITY, bytes);
        Ending ending = probe.search(nodes);
        nextProbe = ending == Ending.STOPPED ? 3 * nodes : Long.MAX_VALUE;
        return ending == Ending.EXHAUSTED;
    }

    /** Tells whether the states under the bound are far fewer than the moves that the pass has just tried. */
    private boolean visitsFewStates(long work) {
        long nodes = Math.min(work / (tuned ? 1024 : 64), MOST_REMEMBERED / 4);
        if (nodes < 64) {
            return false;
        }
        var probe = new BestFirst<>(
                run, Ordering.weighted(1), BestFirst.Purpose.PROBE, bound, Math.min(PROBE_BYTES, memoryLimit));
        return probe.search(nodes) == Ending.CUT_OFF;
    }

    /** Returns FOUND, STOPPED, or EXHAUSTED if it has tried everything under the bound. */
    private Ending pass(Loop loop) {
        Run<S> context = run.context;
        int longestBatch = cursor.isQuick() ? QUICK_BATCH : 1;
        tried = PathCursor.NONE;
        while (context.isRunning()) {
            int affordable = (int) Math.min(context.meter().affordable(), Integer.MAX_VALUE);
            int batch = (int) Math.min(
                    longestBatch,
                    context.recorder().wantsSteps() || context.checksEveryMove()
                            ? 1
                            : context.meter().stepsLeft());
            boolean exhausted = loop.advance(this, cursor, batch, affordable);
            if (exhausted) {
                return context.isRunning() ? Ending.EXHAUSTED : Ending.STOPPED; // Its last moves may have overdrawn.
            }
            if (tried == PathCursor.NONE && inspectStep()) {
                return Ending.FOUND;
            }
        }
        return Ending.STOPPED;
    }

    /** Notes where the loop stands, and counts its work. Moves beyond the budget end the run, and had no effect. */
    void pause(int atDepth, int lastTried, double lowestBeyond, int scored) {
        depth = atDepth;
        tried = lastTried;
        nextBound = lowestBeyond;
        Meter meter = run.context.meter();
        long paid = Math.min(scored, meter.affordable());
        meter.add(paid, steps);
        if (paid < scored) {
            meter.spend(1);
        }
        if (steps > 0 && run.context.recorder().wantsSteps()) {
            run.showExpanded(cursor.snapshot(), costs[depth]);
        }
        run.expansions += steps;
        steps = 0;
    }

    /** Reports the state that the last step has led to if it is of note, and tells whether it ends the search. */
    private boolean inspectStep() {
        if (cursor.atGoal()) {
            if (reachGoal()) {
                return true;
            }
        } else if (estimate < run.nearest) {
            run.offerNearest(cursor.snapshot(), estimate);
        }
        if (run.isCheckDue()) {
            check();
        }
        if (depth == moves.length - 1) {
            growStack();
        }
        return false;
    }

    /** Tells whether to go on with a move under the bound that is free, has no valid cost or passes the ceiling. */
    boolean admits(int move, double cost) {
        if (!(cursor.stepCost(move) >= 0)) {
            throw run.cursorChecks.invalidMove(cursor, move);
        }
        if (cost > ceiling) {
            cheapestCutOff = Math.min(cheapestCutOff, cost);
            return false;
        }
        cursor.apply(move);
        S state = cursor.snapshot();
        cursor.undo(move);
        Double known = remembered.get(state);
        if (known != null && known <= cost) {
            return false;
        }
        if (known != null
                || cursor.stepCost(move) == 0
                || unhindered == ceiling
                || remembered.size() < MOST_REMEMBERED) {
            remembered.put(state, cost);
        }
        if (remembered.size() > mostRemembered) {
            mostRemembered++;
            memory.keepState();
        }
        return true;
    }

    /** Reports the path to the goal that the cursor is on, and tells whether it is the one to find. */
    private boolean reachGoal() {
        List<S> path = new ArrayList<>(depth + 1);
        for (int i = depth; i > 0; i--) {
            path.add(cursor.snapshot());
            cursor.undo(moves[i]);
        }
        path.add(run.start);
        Collections.reverse(path);
        for (int i = 1; i <= depth; i++) {
            cursor.apply(moves[i]);
        }
        run.offerPath(path, run.admissible);
        if (!run.admissible) {
            return true;
        }
        if (costs[depth] <= run.stepCosts.level(lowest)) {
            run.proveLowerBound(run.bestCost);
            return true;
        }
        ceiling = run.stepCosts.below(costs[depth]);
        unhindered = Math.min(unhindered, ceiling);
        bound = Math.min(bound, ceiling);
        return false;
    }

    private void check() {
        if (tuned) {
            run.cursorChecks.requireRightMoves(cursor);
        } else {
            run.checks.requireEquality(cursor.snapshot());
        }
    }

    private void growStack() {
        int length = moves.length;
        if (length == MOST_DEPTH) {
            throw new Halt(Ending.FULL);
        }
        moves = memory.allocate(4L * length, () -> Arrays.copyOf(moves, 2 * length));
        costs = memory.allocate(8L * length, () -> Arrays.copyOf(costs, 2 * length));
    }
}
