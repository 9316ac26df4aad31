package dev.foothill.vector;

import dev.foothill.convention.Costs;
import dev.foothill.vector.VectorProblem.Delta;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The user's functions of a vector.
 *
 * @param sign 1 if the objective is minimised, and -1 if it is maximised
 * @param goalCost the greatest cost of a goal, or negative infinity
 */
record Scoring(
        ToDoubleFunction<Ints> objective,
        double sign,
        @Nullable ToDoubleFunction<Ints> hardRules,
        @Nullable Predicate<Ints> goal,
        double goalCost,
        Map<Move, Delta> deltas) {
    static Scoring of(ToDoubleFunction<Ints> objective, double sign) {
        return new Scoring(objective, sign, null, null, Double.NEGATIVE_INFINITY, Map.of());
    }

    Scoring withRule(ToDoubleFunction<Ints> rule) {
        ToDoubleFunction<Ints> earlier = hardRules;
        ToDoubleFunction<Ints> all = earlier == null
                ? values -> amount(rule, values)
                : values -> earlier.applyAsDouble(values) + amount(rule, values);
        return new Scoring(objective, sign, all, goal, goalCost, deltas);
    }

    private static double amount(ToDoubleFunction<Ints> rule, Ints values) {
        return Costs.requireViolation(rule.applyAsDouble(values), values);
    }

    Scoring withGoal(@Nullable Predicate<Ints> test, double cost) {
        return new Scoring(objective, sign, hardRules, test, cost, deltas);
    }

    Scoring withDelta(Move kind, Delta delta) {
        Map<Move, Delta> more = new EnumMap<>(Move.class);
        more.putAll(deltas);
        more.put(kind, delta);
        return new Scoring(objective, sign, hardRules, goal, goalCost, more);
    }

    /** Adding 0 turns the negative zero of a maximised 0 into 0. */
    double cost(Ints values) {
        return sign * objective.applyAsDouble(values) + 0.0;
    }

    double violation(Ints values) {
        return hardRules == null ? 0 : hardRules.applyAsDouble(values);
    }

    boolean isGoal(Ints values) {
        boolean reached =
                goal != null ? goal.test(values) : goalCost > Double.NEGATIVE_INFINITY && cost(values) <= goalCost;
        return reached && violation(values) == 0;
    }

    /** As {@link #isGoal(Ints)}, where the scores are known. */
    boolean isGoal(Ints values, double cost, double violation) {
        return violation == 0 && (goal != null ? goal.test(values) : cost <= goalCost);
    }
}
