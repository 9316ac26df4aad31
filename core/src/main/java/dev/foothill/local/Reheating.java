package dev.foothill.local;

import dev.foothill.SearchContext;
import dev.foothill.Walk;
import java.util.function.DoubleUnaryOperator;

/**
 * A schedule that starts over, hotter and on what is left of the budget, once the walk has frozen. One local optimum
 * may not show how high the barriers of a landscape are, and a frozen walk would waste the rest of the budget.
 */
final class Reheating implements DoubleUnaryOperator {
    private static final int DRAWS_PER_MOVE = 30;
    private static final double HOTTEST = 8;

    private final DoubleUnaryOperator cooling;
    private final Walk<?> walk;
    private final SearchContext<?> context;
    private double from;
    private double heat = 1;
    private long steps;
    private long lastStepAt;

    Reheating(DoubleUnaryOperator cooling, Walk<?> walk, SearchContext<?> context) {
        this.cooling = cooling;
        this.walk = walk;
        this.context = context;
    }

    @Override
    public double applyAsDouble(double progress) {
        if (progress < from) {
            from = 0;
        }
        if (context.steps() != steps) {
            steps = context.steps();
            lastStepAt = context.evaluations();
        } else if (isFrozen() && progress < 1) {
            lastStepAt = context.evaluations();
            from = progress;
            heat = Math.min(2 * heat, HOTTEST);
        }
        double cooled = (progress - from) / (1 - from);
        return cooling.applyAsDouble(cooled) * Calibration.power(heat, 1 - cooled);
    }

    /** Tells whether every move has been refused many times over, which cannot be known of moves that are not listed. */
    private boolean isFrozen() {
        long moves = walk.cursor().moveCount();
        return moves > 0 && (context.evaluations() - lastStepAt) / DRAWS_PER_MOVE > moves;
    }
}
