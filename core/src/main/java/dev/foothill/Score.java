package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What states are ranked by: first the violation of hard rules, and then each cost in turn, lower being better. A state
 * that an infinite cost forbids comes last whatever its violation. It is an immutable value.
 */
public final class Score implements Comparable<Score> {
    private static final double[] NONE = {};

    private final double violation;
    private final double cost;
    private final double[] further;

    private Score(double violation, double cost, double[] further) {
        this.violation = violation;
        this.cost = cost;
        this.further = further;
    }

    /** Returns the score of a problem with one cost. */
    public static Score of(double violation, double cost) {
        return new Score(violation, cost, NONE);
    }

    /** Returns a score with one or more costs, the most important first. */
    public static Score of(double violation, double[] costs) {
        Ranges.atLeast(1, "number of costs", costs.length);
        return new Score(violation, costs[0], costs.length == 1 ? NONE : Arrays.copyOfRange(costs, 1, costs.length));
    }

    /** Returns how far the hard rules are broken; 0 if they hold. */
    public double violation() {
        return violation;
    }

    /** Returns the first cost, which for most problems is the only one. */
    public double cost() {
        return cost;
    }

    /** Returns one of the costs, counted from 0. */
    public double cost(int level) {
        return Objects.checkIndex(level, levels()) == 0 ? cost : further[level - 1];
    }

    /** Returns the number of costs. */
    public int levels() {
        return 1 + further.length;
    }

    /** Tells whether all hard rules hold and the state is not forbidden. */
    public boolean isFeasible() {
        return violation == 0 && !isForbidden();
    }

    /** Tells whether the first cost is infinite. */
    public boolean isForbidden() {
        return cost == Double.POSITIVE_INFINITY;
    }

    /** Tells whether this score ranks strictly before {@code other}. */
    public boolean beats(Score other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Score other) {
        int order = Costs.compare(violation, cost, other.violation, other.cost);
        for (int i = 0; order == 0 && i < further.length && i < other.further.length; i++) {
            order = Costs.compare(0, further[i], 0, other.further[i]);
        }
        return order != 0 ? order : further.length - other.further.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Score score && compareTo(score) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(violation + 0.0, cost + 0.0, further.length);
    }

    /** Returns the violation, if there is any, and the costs: {@code violation 2, cost 3 / 40.5}. */
    @Override
    public String toString() {
        var text = new StringBuilder(violation > 0 ? "violation " + Words.number(violation) + ", " : "");
        for (int level = 0; level < levels(); level++) {
            text.append(level == 0 ? "cost " : " / ").append(Words.number(cost(level)));
        }
        return text.toString();
    }
}
