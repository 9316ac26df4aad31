package dev.foothill.model.graph;

import dev.foothill.structs.CompensatedSum;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * An operator at work in one cursor. It is either a rule, whose value goes into the totals, or an inner node, whose
 * outputs go into cells. This base class computes the value afresh; subclasses follow what a move has changed.
 */
public class Term extends Part {
    /** Says that no position is to blame. */
    public static final int NOBODY = -1;

    public final Operator operator;
    public final Scope scope;
    protected final int[] variables;
    protected final int[] codes;
    protected final int[] next;

    /** The rule that this term is, or for an inner node the first one that reads it. */
    @SuppressWarnings("NullAway.Init")
    public Constraint rule;

    /** The value now, and after the move that was scored last. */
    public double value;

    public double pending;

    /** What a unit of value adds to the guiding cost, and to the weighted violation. At most one of them is not 0. */
    public double soft;

    public double hard;

    /** For an inner node, its first cell; for a rule, its number among the rules. */
    public int index;

    /** For a rule, 0 if it is hard and otherwise 1 plus the rank of its level. */
    public int tier;

    public Term(Operator operator, Scope scope) {
        this.operator = operator;
        this.scope = scope;
        variables = scope.inputs;
        codes = scope.pending.codes;
        next = scope.pending.next;
    }

    /** Returns the value after the pending move, whose changed inputs are in the scope. */
    protected double evaluate() {
        return operator.value(scope);
    }

    /** Writes the outputs that the pending move changes into their cells. */
    protected void propagate() {
        pending = evaluate();
        scope.cells.set(index, pending);
    }

    /** Brings what the term remembers up to date with the move that was scored last. */
    protected void keep() {}

    /** Returns the part that scores this rule: itself, or one that it shares with the rules {@code before} it. */
    protected Part partAfter(@Nullable Part before) {
        return this;
    }

    /** Returns a position, which is a variable or an item, whose change may lower an output. */
    public int blame(int output, RandomGenerator random) {
        return variables.length == 0 ? NOBODY : scope.blame(blameInput(random), random);
    }

    /** Returns the place of an input whose change may lower the value. */
    protected int blameInput(RandomGenerator random) {
        return random.nextInt(variables.length);
    }

    /** Returns the first index from a random one on, cyclically, with an amount above 0. It looks at 64 at most. */
    protected static int nextPositive(double[] amounts, RandomGenerator random) {
        int index = random.nextInt(amounts.length);
        for (int left = Math.min(64, amounts.length); left > 0 && !(amounts[index] > 0); left--) {
            index = index + 1 == amounts.length ? 0 : index + 1;
        }
        return index;
    }

    /** Returns a code that the rule lacks, or -1. */
    public int wanted() {
        return -1;
    }

    @Override
    protected final void score() {
        double after;
        try {
            after = evaluate();
        } catch (Overflow overflow) {
            throw overflow.in(rule.name());
        }
        pending = checked(after);
        scope.totals.trialCost += after * soft;
        scope.totals.trialWeighted += after * hard;
    }

    public final double checked(double after) {
        if (!(after >= 0 && after < 0x1p53) && !rule.isValid(after)) {
            throw rule.invalid(after, scope);
        }
        return after;
    }

    /** Returns the value of a running sum. Where that has nearly cancelled, rounding must not hide an exact 0. */
    protected final double valueOf(CompensatedSum sum) {
        double after = sum.value();
        if (after != 0 && !(Math.abs(after) > 1e-12 * Math.abs(value))) {
            sum.set(operator.value(scope));
        }
        return sum.value();
    }

    @Override
    public final void commit() {
        keep();
        if (pending != value) {
            scope.totals.update(this);
        }
    }

    @Override
    protected final Constraint anyRule() {
        return rule;
    }

    @Override
    protected final Term single() {
        return this;
    }

    @Override
    protected final void hold() {
        scope.cost += value * soft;
        scope.weighted += value * hard;
    }
}
