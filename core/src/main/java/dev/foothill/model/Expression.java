package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.rule.Extremum;
import dev.foothill.model.rule.Formula;
import dev.foothill.model.rule.Linear;
import dev.foothill.model.rule.Price;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A number that follows from what the search decides, such as a load, a length or a count of clashes. Rules are made of
 * expressions and may share them, and {@link Assignment#get(Expression)} reads any. A move updates only those that it
 * changes.
 *
 * <p>An expression is immutable, and is made of others that exist already, so it can never depend on itself. Its lambdas
 * must give the same finite answer each time, and change nothing.
 */
public final class Expression {
    final Declarations model;
    final Node node;
    final int output;
    /** The user's object that it is about, which a penalty names. */
    final @Nullable Object subject;

    Expression(Declarations model, Node node, int output, @Nullable Object subject) {
        this.model = model;
        this.node = node;
        this.output = output;
        this.subject = subject;
    }

    static Expression combine(Operator operator, Collection<Expression> inputs) {
        if (inputs.isEmpty()) {
            throw new IllegalArgumentException("There are no expressions to combine; give at least one.");
        }
        Expression first = inputs.iterator().next();
        inputs.forEach(input -> first.model.requireOwn(input.model, "one of the expressions"));
        Node node = Node.onCells(
                operator,
                inputs.stream()
                        .map(input -> new Node.Cell(input.node, input.output))
                        .toList());
        return new Expression(
                first.model,
                node,
                0,
                inputs.stream().allMatch(input -> Objects.equals(input.subject, first.subject)) ? first.subject : null);
    }

    Expression about(@Nullable Object object) {
        return new Expression(model, node, output, object);
    }

    /** Returns the sum of one or more expressions. */
    public static Expression sum(Collection<Expression> terms) {
        return combine(
                new Linear(DoubleStream.generate(() -> 1).limit(terms.size()).toArray(), 0), terms);
    }

    /** Returns the greatest of one or more expressions. */
    public static Expression max(Collection<Expression> candidates) {
        return combine(new Extremum(1), candidates);
    }

    /** Returns the least of one or more expressions. */
    public static Expression min(Collection<Expression> candidates) {
        return combine(new Extremum(-1), candidates);
    }

    /** Returns any function of one or more expressions, whose values it is handed in their order. */
    public static Expression of(List<Expression> inputs, ToDoubleFunction<double[]> function) {
        requireNonNull(function, "function");
        return combine(
                new Formula(in -> {
                    double[] values = new double[in.size()];
                    Arrays.setAll(values, in::cell);
                    return function.applyAsDouble(values);
                }),
                inputs);
    }

    /** Returns any function of this expression and another. */
    public Expression with(Expression other, DoubleBinaryOperator function) {
        requireNonNull(function, "function");
        return combine(new Formula(in -> function.applyAsDouble(in.cell(0), in.cell(1))), List.of(this, other));
    }

    /** Returns any function of this expression: {@code load.map(x -> x * x)}. */
    public Expression map(DoubleUnaryOperator function) {
        return combine(new Price(requireNonNull(function, "function")), List.of(this));
    }

    /** Returns the sum of the two. */
    public Expression plus(Expression other) {
        return combine(new Linear(new double[] {1, 1}, 0), List.of(this, other));
    }

    /** Returns this expression plus a constant. */
    public Expression plus(double constant) {
        return combine(new Linear(new double[] {1}, Ranges.finite("constant", constant)), List.of(this));
    }

    /** Returns the difference of the two. */
    public Expression minus(Expression other) {
        return combine(new Linear(new double[] {1, -1}, 0), List.of(this, other));
    }

    /** Returns this expression less a constant. */
    public Expression minus(double constant) {
        return plus(-constant);
    }

    /** Returns this expression times a constant, such as the weight of a rule. */
    public Expression times(double factor) {
        return combine(new Linear(new double[] {Ranges.finite("factor", factor)}, 0), List.of(this));
    }

    /** Returns the excess over {@code most}, which is 0 if there is none. */
    public Expression atMost(double most) {
        return between(Double.NEGATIVE_INFINITY, most);
    }

    /** Returns the shortfall from {@code least}, which is 0 if there is none. */
    public Expression atLeast(double least) {
        return between(least, Double.POSITIVE_INFINITY);
    }

    /** Returns the distance from {@code target}. */
    public Expression exactly(double target) {
        return between(target, target);
    }

    /** Returns the shortfall from {@code least} or the excess over {@code most}. One that is only rounding counts as 0. */
    public Expression between(double least, double most) {
        if (!(least <= most) || least == Double.POSITIVE_INFINITY || most == Double.NEGATIVE_INFINITY) {
            throw new IllegalArgumentException("Nothing is between " + Words.number(least) + " and "
                    + Words.number(most) + (subject == null ? "" : ", the bounds for " + Words.state(subject))
                    + "; give numbers, the lower one first.");
        }
        return map(new Price.Outside(least, most));
    }
}
