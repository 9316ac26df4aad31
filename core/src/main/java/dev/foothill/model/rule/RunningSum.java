package dev.foothill.model.rule;

import dev.foothill.convention.Rounding;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.structs.CompensatedSum;

/** A sum whose terms change one by one. Its value is always what adding them all up afresh would give. */
abstract class RunningSum extends Term {
    private static final double SURELY_EXACT = 0x1p50;

    private final CompensatedSum sum = new CompensatedSum();
    private final CompensatedSum trial = new CompensatedSum();
    private double negative;
    private double trialNegative;
    private boolean careful;
    private boolean whole;

    RunningSum(Operator operator, Scope scope) {
        super(operator, scope);
    }

    /** Adds a term to the sum at the start. */
    final void enter(double term) {
        sum.add(term);
        negative += Rounding.negativePart(term);
    }

    /** Returns the sum of {@link #exchange} over the terms that the pending move changes. */
    abstract double change();

    final double exchange(double before, double after) {
        if (careful) {
            trial.add(-before);
            trial.add(after);
        } else if (before < 0 || after < 0) {
            trialNegative += Rounding.negativePart(after) - Rounding.negativePart(before);
        }
        whole &= before == Math.rint(before) && after == Math.rint(after);
        return after - before;
    }

    /** Whole numbers add up exactly, so only others are gone through again with care. */
    @Override
    protected final double evaluate() {
        careful = false;
        whole = true;
        trialNegative = negative;
        double change = change();
        trial.set(sum);
        if (whole && Math.abs(change) + Math.abs(value) < SURELY_EXACT) {
            trial.add(change);
        } else if (Double.isFinite(change)) {
            careful = true;
            change();
        } else {
            return operator.value(scope);
        }
        double after = Rounding.afterCancelling(trial.value(), trialNegative);
        return after != trial.value() ? after : valueOf(trial);
    }

    @Override
    protected void keep() {
        sum.set(trial);
        negative = trialNegative;
    }
}
