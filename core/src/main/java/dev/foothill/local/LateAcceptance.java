package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.GeneralStrategy;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.Walk;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Migrating;
import dev.foothill.run.Run;
import java.util.Arrays;

/** Late acceptance hill climbing. Once it has converged, it forgets its history and converges anew. */
record LateAcceptance(int length) implements GeneralStrategy, Migrating {
    static final int FITTED = 0;
    static final int LONGEST = 10_000_000;

    private static final double MEASURE_UNTIL = 0.005;

    /** Convergence takes about this many evaluations for each variable and each entry of the history. */
    private static final double EVALUATIONS_PER_ENTRY = 50;

    @Override
    public void search(Landscape<?> problem, SearchContext<Object> context) {
        Run<Object> run = Run.of(context);
        CursorWalk<Object> walk = run.walk();
        DefaultLimits.forRandomMoves(run, walk);
        var penalties = new MeasuredPenalties(walk, run);
        penalties.adapt();
        double ceiling = walk.value();
        double[] history = new double[length == FITTED ? fittedLength(walk, context) : length];
        ceiling = Math.max(ceiling, walk.value());
        long patience = 20L * history.length + 100L * walk.cursor().size() + 1000;
        do {
            Arrays.fill(history, ceiling);
        } while (converge(walk, penalties, history, patience));
    }

    /** Searches until the value has not changed for {@code patience} evaluations; returns false if the run ended. */
    private static boolean converge(CursorWalk<?> walk, MeasuredPenalties penalties, double[] history, long patience) {
        int slot = 0;
        for (long idle = 0; idle < patience; idle++) {
            walk.migrate();
            penalties.adapt();
            double before = walk.value();
            if (!tryMove(walk, Math.max(before, walk.below(history[slot])))) {
                return false;
            }
            if (walk.value() != before) {
                idle = 0;
            }
            history[slot] = Math.min(history[slot], walk.value());
            slot = slot + 1 < history.length ? slot + 1 : 0;
        }
        return true;
    }

    private static boolean tryMove(Walk<?> walk, double limit) {
        long move = walk.randomMove();
        if (move == Cursor.NONE || !walk.spend(1)) {
            return false;
        }
        double value = walk.valueAfter(move, limit);
        if (value <= limit) {
            walk.apply(move, value);
        }
        return true;
    }

    /** Begins as any long history would, to learn how many evaluations the budget holds. */
    private static int fittedLength(Walk<?> walk, SearchContext<?> context) {
        double start = walk.value();
        boolean running = true;
        while (running && context.progress() < MEASURE_UNTIL) {
            running = tryMove(walk, start);
        }
        double evaluations = (double) context.evaluations() / Math.max(MEASURE_UNTIL, context.progress());
        double fitted = evaluations
                / (EVALUATIONS_PER_ENTRY * Math.max(20, walk.cursor().size()));
        return (int) Math.max(5, Math.min(LONGEST, fitted));
    }

    @Override
    public String toString() {
        return "late acceptance" + (length == FITTED ? "" : " with a history of " + length);
    }
}
