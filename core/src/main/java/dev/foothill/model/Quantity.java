package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.model.graph.Operator;
import dev.foothill.model.rule.Bounds;
import java.util.function.Function;
import java.util.function.LongToDoubleFunction;

/**
 * A whole number that a rule's variables determine, such as a count, a sum or the length of a run. Bounding it gives a
 * rule whose penalty is the distance to the nearer bound: {@code Rule.count(NIGHT).atMost(4)}.
 */
public final class Quantity {
    private final Function<LongToDoubleFunction, Operator> operator;

    Quantity(Function<LongToDoubleFunction, Operator> operator) {
        this.operator = operator;
    }

    /** Returns the rule whose penalty is the excess over {@code most}. */
    public Rule atMost(long most) {
        return between(Long.MIN_VALUE, most);
    }

    /** Returns the rule whose penalty is the shortfall from {@code least}. */
    public Rule atLeast(long least) {
        return between(least, Long.MAX_VALUE);
    }

    /** Returns the rule whose penalty is the distance from {@code target}. */
    public Rule exactly(long target) {
        return between(target, target);
    }

    /** Returns the rule whose penalty is the shortfall from {@code least} or the excess over {@code most}. */
    public Rule between(long least, long most) {
        if (least > most) {
            throw new IllegalArgumentException(
                    "Nothing is between " + least + " and " + most + "; give the lower bound first.");
        }
        return costing(new Bounds(least, most));
    }

    /** Returns the rule whose penalty is any function of the quantity, such as {@code load -> load * load}. */
    public Rule costing(LongToDoubleFunction penalty) {
        return new BuiltInRule(operator.apply(requireNonNull(penalty, "penalty")));
    }
}
