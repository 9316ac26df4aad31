package dev.foothill.model;

import dev.foothill.model.graph.Constraint;

/**
 * One level of cost. Levels are ranked strictly, the lowest number first: no gain on a later level makes up for the
 * least loss on an earlier one. A {@link Model} is itself level 0. Many rules may have one name.
 */
public sealed class Level permits Model {
    final Declarations declared;
    private final int number;

    Level(Declarations declared, int number) {
        this.declared = declared;
        this.number = number;
    }

    /** Adds a rule that should hold: it gives 0 if it does, and otherwise a penalty, which adds to the cost. */
    public final void soft(String name, Expression penalty) {
        declared.add(name, Constraint.Role.SOFT, number, penalty);
    }

    /** Adds a soft rule for each key. Its penalty names the key. */
    public final void soft(String name, Expressions<?> penalties) {
        penalties.asMap().values().forEach(penalty -> soft(name, penalty));
    }

    /** Adds a soft rule on integer variables. */
    public final void soft(String name, Variables scope, Rule rule) {
        declared.add(name, Constraint.Role.SOFT, number, scope, rule);
    }

    /** Adds an amount of either sign to the cost. A soft rule is faster, as it need not always be read. */
    public final void minimize(String name, Expression amount) {
        declared.add(name, Constraint.Role.MINIMIZE, number, amount);
    }

    /** Adds the amount of each key to the cost. */
    public final void minimize(String name, Expressions<?> amounts) {
        amounts.asMap().values().forEach(amount -> minimize(name, amount));
    }

    /** Adds an amount of either sign, given as a rule on integer variables, to the cost. */
    public final void minimize(String name, Variables scope, Rule amount) {
        declared.add(name, Constraint.Role.MINIMIZE, number, scope, amount);
    }

    /** Subtracts an amount of either sign from the cost. */
    public final void maximize(String name, Expression amount) {
        declared.add(name, Constraint.Role.MAXIMIZE, number, amount);
    }

    /** Subtracts the amount of each key from the cost. */
    public final void maximize(String name, Expressions<?> amounts) {
        amounts.asMap().values().forEach(amount -> maximize(name, amount));
    }

    /** Subtracts an amount of either sign, given as a rule on integer variables, from the cost. */
    public final void maximize(String name, Variables scope, Rule amount) {
        declared.add(name, Constraint.Role.MAXIMIZE, number, scope, amount);
    }
}
