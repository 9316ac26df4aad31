package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.run.CursorWalk;

/**
 * Keeps a walk near the edge of the feasible states, where the best of them lie: the weight of a hard rule rises while it
 * is broken, and falls while it is kept. Annealing, late acceptance, tabu search and iterated search all follow
 * this policy. If the cursor has no weights of its own, its whole violation counts as one rule.
 *
 * <p>A weight settles where its rule is just worth keeping. It falls more slowly than it rises, and the ratio of the two
 * is the odds that the rule is broken at any moment. The odds shrink over the budget, so that the small costs are
 * settled among feasible states. Where more is asked for than can be had, a breach only wanders from rule to rule. So
 * once a feasible state is overdue, the weights of the kept rules rise as well.
 */
final class PenaltyWeights {
    private static final double STEP = 1.03;

    /** The evaluations between two steps of a single weight. */
    private static final int SINGLE_INTERVAL = 200;

    /** A single weight moves twice as fast after so many steps in one direction, which soon finds its scale. */
    private static final int STEPS_TO_DOUBLE = 32;

    private static final double RANGE = 0x1p60;
    private static final double FIRST_WEIGHT = 4;
    private static final double RISE_PER_BUDGET = 90;

    /** Many weights must rise slowly to stay even. Up to this many rise twice as fast. */
    private static final double FEW_RULES = 128;

    private static final double STEEPEST_RISE = 0.2;
    private static final double FIRST_ODDS = 0.13;
    private static final double LAST_ODDS = 0.003;
    private static final double CLOSING_PART = 0.1;

    /** In this first part of the budget, no feasible state is due. */
    private static final double OPEN_PART = 0.45;

    /** After that, one is due within this part of what is left. */
    private static final double PATIENCE = 0.1;

    /** The odds fall by this much, and so below 0, for each part of the budget by which it is overdue. */
    private static final double PRESSURE = 2;

    // With no cost to lower there is nothing to pace: any feasible state will do, and the sooner the better.
    private static final double COSTLESS_RISE = 0.05;
    private static final double COSTLESS_ODDS = 0.02;

    private final CursorWalk<?> walk;
    private final double violationStep;
    private Cursor<?> weighed;
    private double weight;
    private int rules;
    private int streak;
    private boolean costless = true;
    private double lastProgress;
    private double feasibleAt;

    /** Takes the usual change in violation by one move. */
    PenaltyWeights(CursorWalk<?> walk, double violationStep) {
        this.walk = walk;
        this.violationStep = violationStep;
        weighed = walk.cursor();
    }

    /** Takes one step, given the size of a change in cost that the strategy hardly notices. */
    void adapt(double scale, double progress) {
        if (!walk.isConstrained() || !(scale > 0)) {
            return;
        }
        costless &= walk.guidingCost() == 0;
        if (weight == 0 || (rules > 0 && !walk.cursor().equals(weighed))) {
            weighed = walk.cursor();
            rules = walk.reweigh(1, 1);
            weight = rules > 0 ? FIRST_WEIGHT * scale : scale / violationStep;
        } else if (rules > 0 && costless) {
            weight = FIRST_WEIGHT * scale;
            reweigh(COSTLESS_RISE, COSTLESS_ODDS + 1.0 / rules);
        } else if (rules > 0) {
            feasibleAt = walk.violation() == 0 ? progress : Math.min(feasibleAt, progress);
            double pace = RISE_PER_BUDGET * Math.min(2, 1 + FEW_RULES / rules);
            reweigh(Math.min(STEEPEST_RISE, pace * Math.abs(progress - lastProgress)), odds(progress));
        } else if (!costless) {
            streak = walk.violation() > 0 ? Math.max(0, streak) + 1 : Math.min(0, streak) - 1;
            weight *=
                    Calibration.power(STEP, Integer.signum(streak) * (1 + (double) Math.abs(streak) / STEPS_TO_DOUBLE));
            weight = Math.max(scale / violationStep / RANGE, Math.min(weight, scale / violationStep * RANGE));
        }
        lastProgress = progress;
        weight = Math.max(Double.MIN_NORMAL, Math.min(weight, Double.MAX_VALUE));
        walk.setWeight(weight);
    }

    /** Returns the most evaluations that should pass before the next step. */
    long interval() {
        return !walk.isConstrained()
                ? Long.MAX_VALUE
                : rules == 0 ? SINGLE_INTERVAL : 64 + (costless ? 1L : 4L) * rules;
    }

    private void reweigh(double rise, double odds) {
        walk.reweigh(1 + rise, 1 / (1 + rise * odds));
    }

    /** With few rules the odds are higher, or the walk would hardly come near the edge. */
    private double odds(double progress) {
        double odds = FIRST_ODDS * Calibration.power(LAST_ODDS / FIRST_ODDS, progress) + 1 / (rules * Math.sqrt(rules));

        double overdue = Math.max(0, progress - Math.max(feasibleAt, OPEN_PART) - PATIENCE * (1 - progress));
        return odds * Math.min(1, (1 - progress) / CLOSING_PART) - PRESSURE * overdue;
    }
}
