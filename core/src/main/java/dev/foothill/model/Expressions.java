package dev.foothill.model;

import dev.foothill.convention.Words;
import dev.foothill.model.graph.Node;
import dev.foothill.model.rule.Linear;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * An {@link Expression} for each of some keys, such as the load of each room or the length of each van's tour. Given to
 * a rule, each counts by itself, and its penalty names its key. It is immutable.
 *
 * @param <K> the type of a key
 */
public final class Expressions<K> {
    final Declarations model;
    private final Map<K, Expression> byKey;

    Expressions(Declarations model, Map<K, Expression> byKey) {
        this.model = model;
        this.byKey = byKey;
    }

    /** Returns the outputs of a node, one for each key. */
    static <K> Expressions<K> of(Declarations model, Numbering<K> keys, Node node) {
        return new Expressions<>(model, keys.toMap(key -> new Expression(model, node, key, keys.get(key))));
    }

    /** Returns the expression of one key. */
    public Expression get(K key) {
        Expression expression = asMap().get(key);
        if (expression == null) {
            throw new IllegalArgumentException(
                    Words.state(key) + " is not among the " + byKey.size() + " keys of these expressions.");
        }
        return expression;
    }

    /** Returns all the expressions by their keys, in order. */
    public Map<K, Expression> asMap() {
        model.noteUse(this);
        return Collections.unmodifiableMap(byKey);
    }

    /** Returns only those whose keys pass a test. */
    public Expressions<K> only(Predicate<? super K> test) {
        Map<K, Expression> kept = new LinkedHashMap<>(asMap());
        kept.keySet().removeIf(key -> !test.test(key));
        return new Expressions<>(model, kept);
    }

    /** Returns what a function makes of each key and its expression: {@code load.each((van, x) -> x.atLeast(van.least()))}. */
    public Expressions<K> each(BiFunction<? super K, Expression, Expression> function) {
        Map<K, Expression> made = new LinkedHashMap<>();
        asMap().forEach((key, expression) ->
                made.put(key, function.apply(key, expression).about(expression.subject)));
        return new Expressions<>(model, made);
    }

    /** Returns one function of each: {@code stops.map(n -> n > 0 ? 1 : 0)}. */
    public Expressions<K> map(DoubleUnaryOperator function) {
        return each((key, expression) -> expression.map(function));
    }

    /** Returns each times a constant. */
    public Expressions<K> times(double factor) {
        return times(key -> factor);
    }

    /** Returns each times a factor of its key. */
    public Expressions<K> times(ToDoubleFunction<? super K> factor) {
        return each((key, expression) -> expression.times(factor.applyAsDouble(key)));
    }

    /** Returns the excess of each over one bound. */
    public Expressions<K> atMost(double most) {
        return atMost(key -> most);
    }

    /** Returns the excess of each over the bound of its key. */
    public Expressions<K> atMost(ToDoubleFunction<? super K> most) {
        return each((key, expression) -> expression.atMost(most.applyAsDouble(key)));
    }

    /** Returns the shortfall of each from one bound. */
    public Expressions<K> atLeast(double least) {
        return atLeast(key -> least);
    }

    /** Returns the shortfall of each from the bound of its key. */
    public Expressions<K> atLeast(ToDoubleFunction<? super K> least) {
        return each((key, expression) -> expression.atLeast(least.applyAsDouble(key)));
    }

    /** Returns the distance of each from one target. */
    public Expressions<K> exactly(double target) {
        return exactly(key -> target);
    }

    /** Returns the distance of each from the target of its key. */
    public Expressions<K> exactly(ToDoubleFunction<? super K> target) {
        return each((key, expression) -> expression.exactly(target.applyAsDouble(key)));
    }

    /** Returns the shortfall of each from {@code least}, or its excess over {@code most}. */
    public Expressions<K> between(double least, double most) {
        return each((key, expression) -> expression.between(least, most));
    }

    /** Returns the sum of all, which is 0 if there are none. */
    public Expression sum() {
        return asMap().isEmpty()
                ? new Expression(model, Node.onCells(new Linear(new double[0], 0), List.of()), 0, null)
                : Expression.sum(byKey.values());
    }

    /** Returns the greatest, or 0 if there are none. */
    public Expression max() {
        return asMap().isEmpty() ? sum() : Expression.max(byKey.values());
    }

    /** Returns the least, or 0 if there are none. */
    public Expression min() {
        return asMap().isEmpty() ? sum() : Expression.min(byKey.values());
    }

    /**
     * Returns the sum of the squared distances from the mean, which is 0 if all are equal. It guides a search better than
     * the greatest less the least, since every step towards fairness lowers it.
     */
    public Expression unfairness() {
        int count = byKey.size();
        if (count == 0) {
            return sum();
        }
        // Squares of the amounts themselves would lose small differences between large ones, so one of them is the
        // origin. A change in that one reaches all the squares, and a greedy start changes the first at every step.
        Expression origin = List.copyOf(byKey.values()).get(count - 1);
        return each((key, amount) -> amount.with(origin, (x, zero) -> (x - zero) * (x - zero)))
                .sum()
                .with(
                        sum().minus(origin.times(count)),
                        (squares, sum) -> Math.max(0, (count * squares - sum * sum) / count));
    }
}
