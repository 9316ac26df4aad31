package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.space.Keys;
import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Builds a problem from choices, lists or integer variables, and named rules. The moves, the deltas and the strategy follow
 * from them.
 *
 * <pre>{@code
 * var model = new Model();
 * Choice<Item, Bin> bin = model.choose(items, bins);
 * model.hard("capacity", bin.loads(Item::size).atMost(Bin::capacity));
 * model.minimize("bins", bin.distinct());
 * Map<Item, Bin> packing = Search.of(model.problem()).run().best().get(bin);
 * }</pre>
 *
 * <p>Many rules may have one name; a result adds them up under it. A model holds up to 1,048,576 variables and as many
 * different values. It is not thread-safe, but its problems are, as far as the rules' lambdas are.
 */
public final class Model extends Level {
    /** Makes a model with no variables and no rules. */
    public Model() {
        super(new Declarations(), 0);
    }

    /** Lets the search choose one of {@code values} for each of {@code objects}. No two objects, or values, may be equal. */
    public <T, V> Choice<T, V> choose(Collection<? extends T> objects, Collection<? extends V> values) {
        var members = new Numbering<T>(objects, "objects");
        var options = new Numbering<V>(values, "values");
        int[] ids = variables(members.size(), options.size()).ids;
        members.numbers().forEach(member -> declared.objects.set(ids[member], members.get(member)));
        return new Choice<>(
                declared,
                members,
                new Keys(new int[][] {ids}, new int[] {options.size()}, null, options.size()),
                options::get,
                null);
    }

    /** Lets the search share out {@code items} among {@code owners}, in an order. No two items, or owners, may be equal. */
    public <O, T> Lists<O, T> lists(Collection<? extends O> owners, Collection<? extends T> items) {
        Ranges.atLeast(1, "number of owners of lists", owners.size());
        return new Lists<>(declared, new Numbering<>(owners, "owners"), new Numbering<>(items, "items"));
    }

    /** Lets the search place {@code tasks} in time, each with a duration of 0 or more. No two tasks may be equal. */
    public <T> Schedule<T> schedule(Collection<? extends T> tasks, ToDoubleFunction<? super T> duration) {
        return new Schedule<>(declared, new Numbering<>(tasks, "tasks"), requireNonNull(duration, "duration"));
    }

    /** Adds so many variables, each with the values from 0 to {@code values - 1}. */
    public Variables variables(int count, int values) {
        return grid(1, count, values);
    }

    /** Adds so many variables, each with the given values: {@code variables(5, IntStream.of(10, 20, 50))}. */
    public Variables variables(int count, IntStream values) {
        return grid(1, count, values);
    }

    /**
     * Adds a grid of variables, each with the values from 0 to {@code values - 1}. The search moves blocks of adjacent
     * cells within and between rows, so let time, if there is any, run along the rows.
     */
    public Variables grid(int rows, int columns, int values) {
        return grid(rows, columns, IntStream.range(0, values));
    }

    /** As {@link #grid(int, int, int)}, with the given values. */
    public Variables grid(int rows, int columns, IntStream values) {
        return declared.addVariables(rows, columns, values, false);
    }

    /** Adds {@code size} variables that always hold each of the values from 0 to {@code size - 1} once. */
    public Variables permutation(int size) {
        return permutations(1, size);
    }

    /** Adds a grid in which each row is a {@linkplain #permutation permutation}. */
    public Variables permutations(int rows, int size) {
        return declared.addVariables(rows, size, IntStream.range(0, size), true);
    }

    /** Adds variables that always hold each of the given values once: {@code permutation(IntStream.of(2, 3, 5))}. */
    public Variables permutation(IntStream values) {
        return permutations(1, values);
    }

    /** Adds a grid in which each row holds each of the given values once, as the rows of a Sudoku hold 1 to 9. */
    public Variables permutations(int rows, IntStream values) {
        int[] all = values.limit(Space.LIMIT + 1L).toArray();
        if (Space.sortedSet(Arrays.stream(all)).length < all.length) {
            throw new IllegalArgumentException("The values " + Words.list(all.length, i -> all[i])
                    + " hold one twice; a permutation needs different values.");
        }
        return declared.addVariables(rows, all.length, Arrays.stream(all), true);
    }

    /** Fixes each of {@code variables} at {@code value}. */
    public void pin(Variables variables, int value) {
        declared.narrow(
                variables.idsIn(declared),
                domain -> Arrays.binarySearch(domain, value) < 0 ? new int[0] : new int[] {value},
                "Pinning to " + value);
    }

    /**
     * Leaves each of {@code variables} only the values that are {@code allowed}. The search never tries the others, so
     * this is faster than a hard rule. A variable of a permutation can be pinned, but not restricted.
     */
    public void restrict(Variables variables, IntPredicate allowed) {
        declared.narrow(
                variables.idsIn(declared),
                domain -> Arrays.stream(domain).filter(allowed).toArray(),
                "The restriction");
    }

    /** Adds a rule that must hold: it gives 0 if it does, and more the further it is from that. */
    public void hard(String name, Expression violation) {
        declared.add(name, Constraint.Role.HARD, 0, violation);
    }

    /** Adds a hard rule for each key. Its penalty names the key. */
    public void hard(String name, Expressions<?> violations) {
        violations.asMap().values().forEach(violation -> hard(name, violation));
    }

    /** Adds a hard rule on integer variables. */
    public void hard(String name, Variables scope, Rule rule) {
        declared.add(name, Constraint.Role.HARD, 0, scope, rule);
    }

    /** Returns a level of cost. A lower number ranks first, and the rules that are added to the model itself have level 0. */
    public Level level(int number) {
        return new Level(declared, number);
    }

    /** Returns what a rule on integer variables comes to, to be combined with other expressions. */
    public Expression expression(Variables scope, Rule rule) {
        return declared.expression(scope, requireNonNull(rule, "rule"), "expression");
    }

    /**
     * Returns the problem as it stands. Later changes to the model do not reach it.
     *
     * @throws IllegalStateException if the result of a call such as {@link Lists#optional} or {@link Timeline#windows} is unused
     */
    public ModelProblem problem() {
        return new ModelProblem(declared, declared.compile(), null);
    }
}
