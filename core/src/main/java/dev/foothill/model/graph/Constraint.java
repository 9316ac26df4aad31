package dev.foothill.model.graph;

import dev.foothill.convention.Words;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it was declared: an output of a node, with its name, role and weight.
 *
 * @param level the level of a cost, as the user numbered it
 * @param subject what the rule is about, for its penalty
 */
public record Constraint(
        String name,
        Role role,
        int level,
        double factor,
        Node node,
        int output,
        @Nullable Object subject) {
    /** How a rule counts. */
    public enum Role {
        HARD,
        SOFT,
        MINIMIZE,
        MAXIMIZE,
        /** It is no part of the score, and only steers a walk that its level guides. */
        GUIDE
    }

    public Constraint on(Node other, int itsOutput) {
        return new Constraint(name, role, level, factor, other, itsOutput, subject);
    }

    public Constraint as(Role newRole, double newFactor) {
        return new Constraint(name, newRole, level, newFactor, node, output, subject);
    }

    public Operator operator() {
        return node.operator;
    }

    public boolean isHard() {
        return role == Role.HARD;
    }

    /** Tells whether the rule may lower the cost, so that no move can be given up before it is read. */
    public boolean isSigned() {
        return role != Role.HARD && role != Role.SOFT;
    }

    public boolean isValid(double value) {
        return Math.abs(value * factor) < Double.POSITIVE_INFINITY && (value >= 0 || isSigned());
    }

    RuntimeException invalid(double value, Inputs in) {
        String what = "The rule \"" + name + "\" gives " + Words.number(value)
                + (node.variables.length > 0 ? " for the values " + Words.list(in.size(), in::get) : "")
                + (subject == null ? "" : (node.variables.length > 0 ? " of " : " for ") + Words.state(subject));
        if (!Double.isFinite(value)) {
            return new IllegalArgumentException(
                    what + "; it must give a finite number. To forbid values, use a hard rule that gives 1.");
        }
        if (value < 0 && !isSigned()) {
            return new IllegalArgumentException(what + "; it must give 0 or more. "
                    + (isHard() ? "Use Math.max(0, ...) for a bound." : "Use minimize or maximize for any sign."));
        }
        return new Overflow().in(name);
    }
}
