package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.Score;
import dev.foothill.budget.Meter;
import dev.foothill.check.Audit;
import dev.foothill.convention.Rounding;
import dev.foothill.convention.Words;
import dev.foothill.structs.SeededRandom;
import org.jspecify.annotations.Nullable;

/** Holds a walk's cursor to its problem: it finds wrong deltas, and measures the rounding errors of right ones. */
final class WalkChecks<S> {
    private static final int MOVES_TO_PROBE = 8;

    private final Run<S> run;
    private final Meter meter;
    private final CursorWalk<S> walk;
    private final Rounding rounding;

    // The error that the cursor's deltas were seen to make in a step. Gains that are no larger are noise.
    private double errorPerStep;
    private double errorAtLastCheck;
    private long stepsAtLastCheck;

    // The last best state that was more than piled-up errors better than the one before.
    private @Nullable Score lastProgress;
    private long lastProgressStep;

    WalkChecks(Run<S> run, CursorWalk<S> walk, Rounding rounding) {
        this.run = run;
        this.walk = walk;
        this.rounding = rounding;
        meter = run.meter();
    }

    double errorPerStep() {
        return errorPerStep;
    }

    /** Notes that the walk has a new cursor, which starts from an exact cost. */
    void forgetErrors() {
        errorAtLastCheck = 0;
    }

    /** Compares the value that a move was scored at with the one that it has led to. */
    void judgeForecast(long move, double before, double forecast) {
        double value = walk.value();
        Cursor<S> cursor = walk.cursor();
        if (!Rounding.agree(forecast, value, rounding.drift() + Rounding.errorOf(before - value))) {
            S state = cursor.snapshot();
            Audit.requireSteady(run.problem(), state);
            if (cursor instanceof WeightedCursor) {
                return; // A user's step function can turn the rounding error of a forecast into a jump.
            }
            throw Audit.fault(
                    walk.violation() > 0 && forecast == cursor.cost()
                            ? "The cursor has a violation, but its valueAfter leaves that out. Override valueAfter to return the"
                                    + " cost plus the weight times the violation after the move."
                            : "Wrong delta for " + cursor.describe(move) + ", which led to " + Words.state(state)
                                    + ": it was scored as " + Words.number(forecast)
                                    + ", but after making it the cursor gives " + Words.number(value) + ".");
        }
        // A gain that was only forecast would be taken again and again. A real one shows that the errors are behind us.
        errorPerStep = forecast < before && value >= before
                ? 2 * (before - forecast)
                : value < walk.below(before) ? 0 : errorPerStep;
    }

    /** Tells a real gain from errors that have piled up, which must not keep a stalled search alive. */
    boolean isProgress(Score score) {
        if (lastProgress != null
                && score.violation() == lastProgress.violation()
                && run.problem().furtherCosts().isEmpty()
                && score.cost() + errorPerStep * (double) (meter.steps() - lastProgressStep) >= lastProgress.cost()) {
            return false;
        }
        lastProgress = score;
        lastProgressStep = meter.steps();
        return true;
    }

    /** Tells whether the cursor computes deltas, which can be wrong in a way that scores from scratch cannot. */
    boolean hasDeltas() {
        return !(walk.cursor() instanceof StateCursor);
    }

    /** Compares the cursor with the problem, measures the error of its deltas, and tries some moves on a copy. */
    void compareWithProblem() {
        Cursor<S> cursor = walk.cursor();
        S state = cursor.snapshot();
        Score score = walk.score();
        double error = score.cost()
                - Audit.verify(run.problem(), state, score, rounding.drift()).cost();
        if (Double.isFinite(error) && meter.steps() > stepsAtLastCheck) {
            errorPerStep = 2 * Math.abs(error - errorAtLastCheck) / (double) (meter.steps() - stepsAtLastCheck);
            errorAtLastCheck = error;
            stepsAtLastCheck = meter.steps();
        }
        if (!meter.isCutOff() && run.problem().isGoal(state)) { // A cursor need not know the goal of its problem.
            run.offer(state, score);
        }
        // The library's own deltas are held to its tests instead.
        if (!(cursor instanceof WeightedCursor) && !meter.isCutOff()) {
            probe(run.problem().cursor(state), MOVES_TO_PROBE);
        }
    }

    /** Tries some moves on the cursor of a walk that has ended. A short walk on a quick cursor pays for just one. */
    void tryRejectedMoves() {
        Cursor<S> cursor = walk.cursor();
        if (hasDeltas()
                && !(cursor instanceof WeightedCursor)
                && !run.best().kind().isSolved()
                && !meter.isCutOff()) {
            run.best().get();
            probe(cursor, cursor.isQuick() && meter.evaluations() < 64L * cursor.size() ? 1 : MOVES_TO_PROBE);
        }
    }

    private void probe(Cursor<S> spare, int moves) {
        var random = new SeededRandom(
                meter.evaluations() + Double.doubleToRawLongBits(walk.score().cost()));
        Audit.probe(run.problem(), spare, moves, random, rounding.drift(), () -> !meter.isCutOff());
    }
}
