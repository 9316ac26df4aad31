package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Restartable;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.Run;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;

/**
 * Annealing's own schedule. It descends from one start or several, measures the moves around the local optima, and cools
 * geometrically between the temperatures that those suggest. A walk that freezes early starts over on the rest of the
 * budget: hotter, since a local optimum may not show how high the barriers are, and now and then from a new start.
 */
final class Cooling implements DoubleUnaryOperator {
    private static final double DESCENT_PART = 0.02;
    private static final double RESTART_PART = 0.08;
    private static final double SAMPLE_PART = 0.01;
    private static final int MOST_DESCENTS = 256;
    private static final int DRAWS_PER_MOVE = 30;
    private static final int FIRST_SAMPLE = 20_000;
    private static final double HOTTEST = 8;

    private final CursorWalk<Object> walk;
    private final Run<Object> run;
    private final Calibration calibration = new Calibration();
    private final double first;
    private final double last;
    private double from;
    private double heat = 1;
    private int freezes;
    private double lastValue;
    private long lastChangeAt;

    Cooling(CursorWalk<Object> walk, Run<Object> run) {
        this.walk = walk;
        this.run = run;
        double until = run.progress() + DESCENT_PART; // Building the start may have used a good part of a short time.
        descend(until);
        calibration.sample(walk, run, Math.min(FIRST_SAMPLE, patience()), SAMPLE_PART);
        // A descent that is over in a moment shows a small problem, on which new starts are cheap and may be needed.
        int descents = 1;
        for (;
                descents < MOST_DESCENTS && run.progress() * (descents + 16) / descents < RESTART_PART && restart();
                descents++) {
            Metropolis.of(walk).run(walk, calibration.firstTemperature(), 4 * patience());
            descend(RESTART_PART);
            calibration.sample(walk, run, patience() / 4, SAMPLE_PART);
        }
        if (descents > 1 && run.isRunning()) {
            walk.jumpTo(run.bestState());
        }
        first = calibration.firstTemperature();
        last = calibration.lastTemperature();
        run.describeTuning(describe(first, last));
    }

    private static Supplier<String> describe(double first, double last) {
        return () -> String.format(Locale.ROOT, "temperatures %.3g to %.3g", first, last);
    }

    double violationStep() {
        return calibration.violationStep();
    }

    private boolean restart() {
        return run.problem() instanceof Restartable && walk.randomMove() != Cursor.NONE && walk.restart();
    }

    /** Returns the evaluations with no gain after which a descent is taken to be over. */
    private long patience() {
        return 200 + 100L * walk.cursor().size();
    }

    /** Descends for its part of the budget, or until it has been stuck for as long as it made headway. */
    private void descend(double until) {
        Metropolis metropolis = Metropolis.of(walk);
        long began = run.evaluations();
        long improvedAt = began;
        for (boolean running = true;
                running
                        && run.progress() < until
                        && run.evaluations() - improvedAt < improvedAt - began + patience(); ) {
            double before = walk.value();
            running = metropolis.run(walk, 0, Math.min(patience() / 4, Annealing.batch(run)));
            improvedAt = walk.value() < before ? run.evaluations() : improvedAt;
        }
    }

    @Override
    public double applyAsDouble(double progress) {
        if (progress < from) {
            from = 0;
        }
        if (run.steps() != lastValue) {
            lastValue = (double) run.steps();
            lastChangeAt = run.evaluations();
        } else if (isFrozen() && progress < 1) {
            lastChangeAt = run.evaluations();
            from = progress;
            heat = Math.min(2 * heat, HOTTEST);
            if (++freezes % 4 == 0) {
                restart();
            }
        }
        double cooled = (progress - from) / (1 - from);
        return Math.min(
                Double.MAX_VALUE,
                first * Calibration.power(last / first, cooled) * Calibration.power(heat, 1 - cooled));
    }

    /** Tells whether every move has been refused many times over, which cannot be known of moves that are not listed. */
    private boolean isFrozen() {
        long moves = walk.cursor().moveCount();
        return moves > 0 && (run.evaluations() - lastChangeAt) / DRAWS_PER_MOVE > moves;
    }
}
