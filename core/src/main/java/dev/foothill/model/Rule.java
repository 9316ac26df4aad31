package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Ranges;
import dev.foothill.model.rule.AllDifferent;
import dev.foothill.model.rule.Count;
import dev.foothill.model.rule.Lookup;
import dev.foothill.model.rule.Runs;
import dev.foothill.model.rule.Successions;
import dev.foothill.model.rule.Sum;
import dev.foothill.vector.Ints;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;

/**
 * Measures how far some variables are from what is wanted: 0 if all is well.
 *
 * <p>Any lambda is a rule. It is handed only the variables that it was declared on, and is called only for moves that
 * change one of them. The rules that this interface makes are faster: they take constant time for each variable that a
 * move changes. All lambdas must give the same answer each time, and change nothing.
 */
@FunctionalInterface
public interface Rule {
    /**
     * Returns the penalty, which is finite and below 2<sup>53</sup>. For a hard or soft rule it is 0 or more.
     *
     * @param values the values of the rule's variables, in their order; valid only during the call
     */
    double penalty(Ints values);

    /** Returns this rule with its penalty multiplied by {@code weight}, which is finite and 0 or more. */
    default Rule times(double weight) {
        if (!(weight >= 0 && weight < Double.POSITIVE_INFINITY)) {
            throw Ranges.refusal("weight", weight, "finite and 0 or more");
        }
        BuiltInRule rule = BuiltInRule.of(this);
        return new BuiltInRule(rule.operator(), rule.factor() * weight);
    }

    /** Returns the rule that its two variables differ. It is {@link #allDifferent()} by another name. */
    static Rule notEqual() {
        return allDifferent();
    }

    /** Returns the rule that no two variables are equal. The penalty is the number of equal pairs. */
    static Rule allDifferent() {
        return new BuiltInRule(AllDifferent.RULE);
    }

    /** Returns the sum of {@code cost.of(position, value)} over the variables. */
    static Rule table(Table cost) {
        return new BuiltInRule(new Lookup(new BuiltInRule.Cost(requireNonNull(cost, "cost"))));
    }

    /**
     * Returns the sum of {@code cost.of(value, next value)} over adjacent variables: the forbidden successions in a
     * schedule, the length of a path, or any table on two variables.
     */
    static Rule successions(Table cost) {
        return new BuiltInRule(new Successions(new BuiltInRule.Cost(requireNonNull(cost, "cost"))));
    }

    /** Returns the number of variables that hold {@code value}. */
    static Quantity count(int value) {
        return new Quantity(price -> new Count(value, price));
    }

    /** Returns the sum of {@code amount} for each variable's value, such as the minutes of each shift. */
    static Quantity sum(IntToLongFunction amount) {
        requireNonNull(amount, "amount");
        return new Quantity(price -> new Sum(null, amount, price));
    }

    /** Returns the sum of each variable's value times its weight. There must be one weight for each variable. */
    static Quantity weightedSum(int... weights) {
        return weightedSum(weights, value -> value);
    }

    /**
     * Returns the sum of {@code amount} for each variable's value times the variable's weight. The load of bin 3 is
     * {@code weightedSum(sizes, bin -> bin == 3 ? 1 : 0)}.
     */
    static Quantity weightedSum(int[] weights, IntToLongFunction amount) {
        return weightedSum(Arrays.stream(weights).asLongStream().toArray(), amount);
    }

    /** As {@link #weightedSum(int[], IntToLongFunction)}, for large weights. */
    static Quantity weightedSum(long[] weights, IntToLongFunction amount) {
        long[] copy = weights.clone();
        requireNonNull(amount, "amount");
        return new Quantity(price -> new Sum(copy, amount, price));
    }

    /**
     * Returns the length of each run of adjacent variables whose values are {@code inside}. The penalties of the runs
     * add up. Bounds up to 31 take constant time; other penalties read all the variables.
     */
    static Quantity runs(IntPredicate inside) {
        requireNonNull(inside, "inside");
        return new Quantity(price -> new Runs(inside, false, price));
    }

    /** As {@link #runs}, but a run that touches either end may go on beyond it, and so is never too short. */
    static Quantity openRuns(IntPredicate inside) {
        requireNonNull(inside, "inside");
        return new Quantity(price -> new Runs(inside, true, price));
    }

    /** A cost for each pair of integers. */
    @FunctionalInterface
    interface Table {
        /** Returns the cost of the pair. */
        double of(int first, int second);
    }
}
