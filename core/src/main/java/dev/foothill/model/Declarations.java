package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Words;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Node;
import dev.foothill.model.search.CompiledModel;
import dev.foothill.model.space.Group;
import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.Space;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that has been declared on one model. Whatever belongs to the model refers to this object. */
final class Declarations {
    private static final long MOST_DOMAIN_VALUES = 1 << 25;

    final List<Group> groups = new ArrayList<>();
    /** For each variable, its values, and the user's object that it chooses for. */
    final List<int[]> domains = new ArrayList<>();

    final List<@Nullable Object> objects = new ArrayList<>();
    final Map<Integer, Integer> starts = new HashMap<>();
    final List<Lists<?, ?>> families = new ArrayList<>();
    final List<Schedule<?>> schedules = new ArrayList<>();
    final List<Constraint> rules = new ArrayList<>();
    private final Map<IntBuffer, int[]> sharedDomains = new HashMap<>();
    private long domainValues;
    /** The results that nothing has used yet, each with the method that made it. Any thread may read an answer. */
    private final Map<Object, String> unused = Collections.synchronizedMap(new LinkedHashMap<>());

    /** Notes a result that is easily taken for a change in place, so that no problem is made while it lies unused. */
    <R> R requireUse(String method, R result) {
        unused.put(result, method);
        return result;
    }

    void noteUse(Object result) {
        unused.remove(result);
    }

    /** Refuses what another model has made. */
    void requireOwn(Declarations other, Object what) {
        if (other != this) {
            throw new IllegalArgumentException("Another model made " + what + "; use only what this model made.");
        }
    }

    Variables addVariables(int rows, int columns, IntStream values, boolean permuted) {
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
            objects.addAll(Collections.nCopies((int) count, null));
            groups.add(new Group(first, rows, columns, permuted));
        }
        return new Variables(this, IntStream.range(first, domains.size()).toArray(), rows, columns);
    }

    /** Replaces the domains of some variables, or of none if one would be left empty. */
    void narrow(int[] variables, UnaryOperator<int[]> narrowing, String what) {
        IdentityHashMap<int[], int[]> narrowed = new IdentityHashMap<>();
        for (int id : variables) {
            int[] before = domains.get(id);
            if (narrowed.computeIfAbsent(before, domain -> shared(narrowing.apply(domain))).length == 0) {
                Object object = objects.get(id);
                throw new IllegalArgumentException(what + " leaves "
                        + (object != null
                                ? Words.state(object) + " with nothing to choose from."
                                : "variable " + id + " with no value; it has "
                                        + Words.list(before.length, i -> before[i]) + "."));
            }
        }
        for (int id : variables) {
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

    Expression expression(Variables scope, Rule rule, String name) {
        int[] ids = scope.idsIn(this);
        BuiltInRule built = BuiltInRule.of(rule, name, ids.length);
        var expression = new Expression(this, Node.onVariables(built.operator(), ids), 0, null);
        return built.factor() == 1 ? expression : expression.times(built.factor());
    }

    void add(String name, Constraint.Role role, int level, Variables scope, Rule rule) {
        int[] ids = scope.idsIn(this);
        BuiltInRule built = BuiltInRule.of(requireNonNull(rule, "rule"), requireNonNull(name, "name"), ids.length);
        rules.add(new Constraint(
                name, role, level, signOf(role) * built.factor(), Node.onVariables(built.operator(), ids), 0, scope));
    }

    void add(String name, Constraint.Role role, int level, Expression amount) {
        requireOwn(amount.model, "the expression of the rule \"" + requireNonNull(name, "name") + "\"");
        rules.add(new Constraint(name, role, level, signOf(role), amount.node, amount.output, amount.subject));
    }

    private static double signOf(Constraint.Role role) {
        return role == Constraint.Role.MAXIMIZE ? -1 : 1;
    }

    CompiledModel compile() {
        if (!unused.isEmpty()) {
            throw new IllegalStateException(
                    "What " + String.join(" and ", new LinkedHashSet<>(unused.values()))
                            + " returned is never used, so the model would be without it. Make a rule from the result, or remove the call.");
        }
        schedules.forEach(Schedule::times);
        List<ListSpace> lists = families.stream().map(Lists::toSpace).toList();
        var space = new Space(
                groups,
                domains,
                starts,
                lists,
                schedules.stream().map(schedule -> schedule.toTasks(lists)).toList());
        return new CompiledModel(
                space,
                Stream.concat(
                                rules.stream(),
                                Stream.concat(
                                        families.stream().flatMap(Lists::ownRules),
                                        schedules.stream().flatMap(Schedule::ownRules)))
                        .toList());
    }
}
