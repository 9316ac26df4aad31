package dev.foothill.model;

import dev.foothill.Score;
import dev.foothill.convention.Words;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Evaluation;
import dev.foothill.model.graph.Node;
import dev.foothill.model.rule.AllDifferent;
import dev.foothill.model.space.Keys;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An answer to a model: a value for each variable, and the items on each list. It is immutable, and equal to any other
 * with the same values and lists. The methods that speak of rules and expressions compute them afresh, with no deltas.
 */
public final class Assignment {
    final ModelProblem problem;
    final State state;
    private final Space space;

    Assignment(ModelProblem problem, State state) {
        this.problem = problem;
        this.state = state;
        space = problem.model.space;
    }

    /**
     * What one declared rule comes to.
     *
     * @param rule the rule's name
     * @param scope the variables that it was declared on; for an expression, those that it is due to
     * @param amount what it adds to the violation if it is hard, and otherwise to the cost of its level
     * @param objects what the rule is about, such as a teacher or a van, and then the objects that it is due to
     */
    public record Penalty(String rule, boolean hard, Variables scope, double amount, List<Object> objects) {
        /** Makes a penalty that names no objects. */
        public Penalty(String rule, boolean hard, Variables scope, double amount) {
            this(rule, hard, scope, amount, List.of());
        }

        /** Returns the rule, the amount, and the objects or else the variables. */
        @Override
        public String toString() {
            boolean namesNothing = objects.isEmpty() && scope.size() == 0;
            return rule + " " + Words.number(amount) + (namesNothing ? "" : ": " + dueTo());
        }

        String dueTo() {
            return objects.isEmpty() ? scope.toString() : Words.state(objects);
        }
    }

    /** Returns the values of {@code variables}, in their order. */
    public IntVector get(Variables variables) {
        return IntVector.copyOf(valuesOf(variables.idsIn(problem.declared)));
    }

    private Ints valuesOf(int[] variables) {
        return new Evaluation(space, state).inputsOf(Node.onVariables(AllDifferent.RULE, variables));
    }

    /** Returns what was chosen for one object. */
    public <T, V> V get(Choice<T, V> choice, T object) {
        problem.declared.requireOwn(choice.model, choice);
        Keys own = choice.keys.select(new int[] {choice.objects.numberOf(object)});
        return choice.valueOfKey.apply(own.key(0, valuesOf(own.flat())));
    }

    /** Returns what was chosen for each object, in their order. */
    public <T, V> Map<T, V> get(Choice<T, V> choice) {
        problem.declared.requireOwn(choice.model, choice);
        Ints values = valuesOf(choice.keys.flat());
        return choice.objects.toMap(member -> choice.valueOfKey.apply(choice.keys.key(member, values)));
    }

    /** Returns the items of one owner, in their order. */
    public <O, T> List<T> get(Lists<O, T> lists, O owner) {
        return Arrays.stream(listsOf(lists)[lists.owners.numberOf(owner)])
                .mapToObj(lists.items::get)
                .toList();
    }

    /** Returns the items of each owner. */
    public <O, T> Map<O, List<T>> get(Lists<O, T> lists) {
        return lists.owners.toMap(owner -> get(lists, lists.owners.get(owner)));
    }

    /** Returns the items that are on no list, whether they are optional or left over. */
    public <T> List<T> leftOut(Lists<?, T> lists) {
        var listed = new BitSet();
        Arrays.stream(listsOf(lists)).flatMapToInt(Arrays::stream).forEach(listed::set);
        return lists.items
                .numbers()
                .filter(item -> !listed.get(item))
                .mapToObj(lists.items::get)
                .toList();
    }

    int[][] listsOf(Lists<?, ?> lists) {
        problem.declared.requireOwn(lists.model, lists);
        if (lists.family >= state.lists().length) {
            throw new IllegalArgumentException(
                    "These lists were added after the problem was made; call problem() again.");
        }
        return state.lists()[lists.family];
    }

    /** Returns the value of an expression, whether or not a rule uses it. */
    public double get(Expression expression) {
        return valueOf(expression, new Evaluation(space, state));
    }

    /** Returns the value of each expression. It is faster than asking for them one by one. */
    public <K> Map<K, Double> get(Expressions<K> expressions) {
        var evaluation = new Evaluation(space, state);
        Map<K, Double> values = new LinkedHashMap<>();
        expressions.asMap().forEach((key, expression) -> values.put(key, valueOf(expression, evaluation)));
        return Collections.unmodifiableMap(values);
    }

    private double valueOf(Expression expression, Evaluation evaluation) {
        problem.declared.requireOwn(expression.model, "the expression");
        return evaluation.value(expression.node, expression.output, "expression");
    }

    /**
     * Returns the answer as numbers, for {@link ModelProblem#assignment}: the values of all variables in the order in which
     * they were made, and then for each list its length and its items, counted from 0.
     */
    public int[] toArray() {
        IntStream lists = Arrays.stream(state.lists())
                .flatMap(Arrays::stream)
                .flatMapToInt(list -> IntStream.concat(IntStream.of(list.length), Arrays.stream(list)));
        return IntStream.concat(Arrays.stream(state.codes()).map(code -> space.valueOf[code]), lists)
                .toArray();
    }

    /** Returns the violation, and the cost of each level that has rules. */
    public Score score() {
        return problem.model.score(state);
    }

    /** Returns the cost: the sum of the rules that are not hard, or with several levels that of the first. */
    public double cost() {
        return problem.model.total(state, 1);
    }

    /** Returns the sum of the hard rules. */
    public double violation() {
        return problem.model.total(state, 0);
    }

    /** Tells whether all hard rules hold. */
    public boolean isFeasible() {
        return violation() == 0;
    }

    /** Returns the declared rules that do not come to 0, in the order of their declaration. */
    public List<Penalty> penalties() {
        return penalties(rule -> true);
    }

    List<Penalty> penalties(Predicate<Constraint> wanted) {
        var evaluation = new Evaluation(space, state);
        return problem.model.declared.stream()
                .filter(rule -> wanted.test(rule) && evaluation.amount(rule) != 0)
                .map(rule -> penaltyOf(rule, evaluation))
                .toList();
    }

    private Penalty penaltyOf(Constraint rule, Evaluation evaluation) {
        Set<Object> objects = new LinkedHashSet<>();
        if (rule.subject() instanceof Choice.Subjects both) {
            objects.addAll(List.of(both.group(), both.value()));
        } else if (rule.subject() != null && !(rule.subject() instanceof Variables)) {
            objects.add(rule.subject());
        }
        IntStream.Builder blamed = IntStream.builder();
        evaluation.blame(rule.node(), rule.output(), blamed, list -> {
            int family = space.familyOfList(list);
            objects.add(problem.owners.get(family).get(list - space.firstList[family]));
        });
        int[] ids = Space.sortedSet(blamed.build());
        Arrays.stream(ids)
                .mapToObj(problem.objects::get)
                .filter(Objects::nonNull)
                .forEach(objects::add);
        Variables scope = rule.subject() instanceof Variables declared
                ? declared
                : new Variables(problem.declared, ids, 1, ids.length);
        return new Penalty(rule.name(), rule.isHard(), scope, evaluation.amount(rule), List.copyOf(objects));
    }

    /** Returns the cost by the names of the rules of all levels, those that come to 0 included. */
    public Map<String, Double> costByRule() {
        return byRule(false);
    }

    /** Returns the violation by the names of the hard rules, those that hold included. */
    public Map<String, Double> violationByRule() {
        return byRule(true);
    }

    private Map<String, Double> byRule(boolean hard) {
        var evaluation = new Evaluation(space, state);
        return Collections.unmodifiableMap(problem.model.declared.stream()
                .filter(rule -> rule.isHard() == hard)
                .collect(Collectors.groupingBy(
                        Constraint::name, LinkedHashMap::new, Collectors.summingDouble(evaluation::amount))));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Assignment that
                && (problem == that.problem
                        ? Arrays.equals(state.codes(), that.state.codes())
                                && Arrays.deepEquals(state.lists(), that.state.lists())
                        : Arrays.equals(toArray(), that.toArray()));
    }

    @Override
    public int hashCode() {
        int hash = Arrays.deepHashCode(state.lists());
        for (int code : state.codes()) {
            hash = 31 * hash + space.valueOf[code];
        }
        return hash;
    }

    /** Returns the broken hard rules, the cost by rule, and the numbers of {@link #toArray}. */
    @Override
    public String toString() {
        return words("NOT FEASIBLE: ", violationByRule()) + words("cost: ", costByRule()) + Arrays.toString(toArray());
    }

    private static String words(String title, Map<String, Double> sums) {
        String list = sums.entrySet().stream()
                .filter(entry -> entry.getValue() != 0)
                .map(entry -> entry.getKey() + " " + Words.number(entry.getValue()))
                .collect(Collectors.joining(", "));
        return list.isEmpty() ? "" : title + list + "; ";
    }
}
