package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Words;
import dev.foothill.model.Clause.Role;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Builds a problem from integer variables and named rules. The moves, the deltas and the strategy follow from them.
 *
 * <pre>{@code
 * var model = new Model();
 * Variables take = model.variables(weights.length, 2);
 * model.hard("capacity", take, Rule.weightedSum(weights).atMost(capacity));
 * model.maximize("value", take, Rule.table((item, taken) -> taken * values[item]));
 * Assignment best = Search.of(model.problem()).run().best();
 * }</pre>
 *
 * <p>Many rules may have one name; a result adds them up under it. A model holds up to 1,048,576 variables and as many
 * different values. It is not thread-safe, but its problems are, as far as the rules' lambdas are.
 */
public final class Model {
    private static final long MOST_DOMAIN_VALUES = 1 << 25;

    private final Object identity = new Object();
    private final List<Group> groups = new ArrayList<>();
    private final List<int[]> domains = new ArrayList<>();
    private final Map<IntBuffer, int[]> sharedDomains = new HashMap<>();
    private final List<Clause> clauses = new ArrayList<>();
    private long domainValues;

    /** Makes a model with no variables and no rules. */
    public Model() {}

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
        return add(rows, columns, values, false);
    }

    /** Adds {@code size} variables that always hold each of the values from 0 to {@code size - 1} once. */
    public Variables permutation(int size) {
        return permutations(1, size);
    }

    /** Adds a grid in which each row is a {@linkplain #permutation permutation}. */
    public Variables permutations(int rows, int size) {
        return add(rows, size, IntStream.range(0, size), true);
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
        return add(rows, all.length, Arrays.stream(all), true);
    }

    /** Fixes each of {@code variables} at {@code value}. */
    public void pin(Variables variables, int value) {
        narrow(variables, candidate -> candidate == value, "Pinning to " + value);
    }

    /**
     * Leaves each of {@code variables} only the values that are {@code allowed}. The search never tries the others, so
     * this is faster than a hard rule. A variable of a permutation can be pinned, but not restricted.
     */
    public void restrict(Variables variables, IntPredicate allowed) {
        narrow(variables, allowed, "The restriction");
    }

    /** Adds a rule that must hold: it gives 0 if it does, and more the further {@code scope} is from that. */
    public void hard(String name, Variables scope, Rule rule) {
        add(name, Role.HARD, scope, rule);
    }

    /** Adds a rule that should hold: it gives 0 if it does, and otherwise a penalty, which adds to the cost. */
    public void soft(String name, Variables scope, Rule rule) {
        add(name, Role.SOFT, scope, rule);
    }

    /** Adds an amount of either sign to the cost. A {@link #soft} rule is faster, as it need not always be read. */
    public void minimize(String name, Variables scope, Rule amount) {
        add(name, Role.MINIMIZE, scope, amount);
    }

    /** Subtracts an amount of either sign from the cost. */
    public void maximize(String name, Variables scope, Rule amount) {
        add(name, Role.MAXIMIZE, scope, amount);
    }

    /** Returns the problem as it stands. Later changes to the model do not reach it. */
    public ModelProblem problem() {
        return new ModelProblem(new Space(identity, groups, domains), List.copyOf(clauses));
    }

    private void add(String name, Role role, Variables scope, Rule rule) {
        scope.idsIn(identity);
        clauses.add(Clause.of(requireNonNull(name, "name"), role, scope, requireNonNull(rule, "rule")));
    }

    private Variables add(int rows, int columns, IntStream values, boolean permuted) {
        int first = domains.size();
        long count = (long) rows * columns;
        if (rows < 0 || columns < 0 || count > Space.LIMIT - first) {
            throw new IllegalArgumentException("Cannot add " + rows + " by " + columns + " variables to " + first
                    + "; a model holds from 0 to " + Space.LIMIT + ".");
        }
        if (count > 0) {
            int[] domain = values.limit(Space.LIMIT + 1L).toArray();
            if (domain.length == 0 || domain.length > Space.LIMIT) {
                throw new IllegalArgumentException("The variables have " + (domain.length == 0 ? "no" : "too many")
                        + " values; give them from 1 to " + Space.LIMIT + ".");
            }
            domains.addAll(Collections.nCopies((int) count, shared(Space.sortedSet(Arrays.stream(domain)))));
            groups.add(new Group(first, rows, columns, permuted));
        }
        return new Variables(identity, IntStream.range(first, domains.size()).toArray(), rows, columns);
    }

    private void narrow(Variables variables, IntPredicate allowed, String what) {
        IdentityHashMap<int[], int[]> narrowed = new IdentityHashMap<>();
        for (int id : variables.idsIn(identity)) {
            int[] before = domains.get(id);
            int[] after = narrowed.computeIfAbsent(
                    before,
                    domain -> shared(Arrays.stream(domain).filter(allowed).toArray()));
            if (after.length == 0) {
                throw new IllegalArgumentException(what + " leaves variable " + id + " with no value; it has "
                        + Words.list(before.length, i -> before[i]) + ".");
            }
        }
        for (int id : variables.ids) {
            domains.set(id, narrowed.getOrDefault(domains.get(id), domains.get(id)));
        }
    }

    private int[] shared(int[] domain) {
        return sharedDomains.computeIfAbsent(IntBuffer.wrap(domain), key -> {
            if (domainValues + domain.length > MOST_DOMAIN_VALUES) {
                throw new IllegalArgumentException("The different domains hold more than " + MOST_DOMAIN_VALUES
                        + " values in all; use fewer values, or a hard rule in place of a restriction.");
            }
            domainValues += domain.length;
            return domain;
        });
    }
}
