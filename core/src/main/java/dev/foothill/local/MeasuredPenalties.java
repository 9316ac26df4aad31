package dev.foothill.local;

import dev.foothill.run.CursorWalk;
import dev.foothill.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * The {@link PenaltyWeights} of a strategy that has no temperature to scale them by. As soon as a walk has both hard rules
 * and a cost, it descends to a local optimum, and measures the scale there. With no cost, the weights stay as they are.
 */
final class MeasuredPenalties {
    private static final double DESCENT_PART = 0.1;

    /** The part of annealing's usual temperature that counts as a small change in cost. */
    private static final double SCALE = 0.1;

    private final CursorWalk<Object> walk;
    private final Run<Object> run;
    private @Nullable PenaltyWeights weights;
    private double scale;
    private long dueAt;

    MeasuredPenalties(CursorWalk<Object> walk, Run<Object> run) {
        this.walk = walk;
        this.run = run;
    }

    /** Adapts the weights if that is due. The first time, it moves the walk. */
    void adapt() {
        if (!walk.isConstrained() || run.evaluations() < dueAt) {
            return;
        }
        if (weights == null) {
            if (walk.guidingCost() == 0) {
                return;
            }
            var calibration = new Calibration(walk, run);
            calibration.descendAndSample(run.progress() + DESCENT_PART);
            scale = SCALE * calibration.usualTemperature();
            weights = new PenaltyWeights(walk, calibration.violationStep());
        }
        weights.adapt(scale, run.progress());
        dueAt = run.evaluations() + weights.interval();
    }

    /** Tells whether the weights are being adapted. */
    boolean haveBegun() {
        return weights != null;
    }
}
