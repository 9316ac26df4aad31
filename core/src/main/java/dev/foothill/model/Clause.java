package dev.foothill.model;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import dev.foothill.vector.Ints;

/** A rule as it was declared: with its name, its role, its variables and its weight. */
record Clause(String name, Role role, Variables scope, Rule rule, double factor) {
    /** From here on, a double cannot tell a whole number from the next. */
    static final double INEXACT = (double) Costs.LARGEST_EXACT;

    enum Role {
        HARD,
        SOFT,
        MINIMIZE,
        MAXIMIZE
    }

    /** What {@link Rule#times} makes. */
    record Scaled(Rule rule, double weight) implements Rule {
        @Override
        public double penalty(Ints values) {
            return weight * rule.penalty(values);
        }
    }

    static Clause of(String name, Role role, Variables scope, Rule rule) {
        double factor = role == Role.MAXIMIZE ? -1 : 1;
        while (rule instanceof Scaled scaled) {
            factor *= scaled.weight();
            rule = scaled.rule();
        }
        if (rule instanceof Sum sum) {
            sum.requireWeightsFor(name, scope.size());
        }
        return new Clause(name, role, scope, rule, factor);
    }

    Clause with(Rule other) {
        return new Clause(name, role, scope, other, factor);
    }

    boolean isHard() {
        return role == Role.HARD;
    }

    /** Tells whether the rule may lower the cost, so that no move can be given up before it is read. */
    boolean isSigned() {
        return role == Role.MINIMIZE || role == Role.MAXIMIZE;
    }

    /** Returns the rule's penalty before weighting, computed from scratch. */
    double penalty(Ints values) {
        double penalty = rule instanceof Sum sum ? sum.penalty(values, name) : rule.penalty(values);
        if (!(Math.abs(penalty * factor) < INEXACT && (penalty >= 0 || isSigned()))) {
            throw invalid(penalty, values);
        }
        return penalty;
    }

    /** Returns what the rule adds to the cost or the violation. Adding 0 turns the -0 of a maximised rule into 0. */
    double amount(Ints values) {
        return factor * penalty(values) + 0.0;
    }

    /** Adds this rule's amount to a sum, which must stay exact. */
    double addTo(double sum, double amount) {
        if (!(Math.abs(sum + amount) < INEXACT)) {
            throw inexact(name);
        }
        return sum + amount;
    }

    RuntimeException invalid(double penalty, Ints values) {
        String what = "The rule \"" + name + "\" gives " + Words.number(penalty) + " for the values "
                + Words.list(values.size(), values::get) + " of " + scope;
        if (!Double.isFinite(penalty)) {
            return new IllegalArgumentException(
                    what + "; it must give a finite number. To forbid values, use a hard rule that gives 1.");
        }
        if (penalty < 0 && !isSigned()) {
            return new IllegalArgumentException(what + "; it must give 0 or more. "
                    + (isHard() ? "Use Math.max(0, ...) for a bound." : "Use minimize or maximize for any sign."));
        }
        return inexact(name);
    }

    static ArithmeticException inexact(String name) {
        return new ArithmeticException("The rule \"" + name
                + "\" takes a sum to 2^53 or beyond, where it cannot be compared exactly; scale its numbers down.");
    }
}
