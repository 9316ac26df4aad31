package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Words;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.rule.AllDifferent;
import dev.foothill.model.rule.KeyCounts;
import dev.foothill.model.rule.KeyLambda;
import dev.foothill.model.rule.Loads;
import dev.foothill.model.rule.Lookup;
import dev.foothill.model.space.Keys;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value for each of some objects, which the search chooses: a slot for each lesson, or a bin for each item. It comes
 * from {@link Model#choose}, or is derived from other choices, and it makes the expressions of which rules consist.
 *
 * @param <T> the type of the objects
 * @param <V> the type of what is chosen for them
 */
public final class Choice<T, V> {
    private static final int MOST_TUPLES = 1 << 24;
    private static final int MOST_REMEMBERED = 1 << 22;

    final Declarations model;
    final Numbering<T> objects;
    final Keys keys;
    final IntFunction<V> valueOfKey;
    private final @Nullable Object subject;

    Choice(Declarations model, Numbering<T> objects, Keys keys, IntFunction<V> valueOfKey, @Nullable Object subject) {
        this.model = model;
        this.objects = objects;
        this.keys = keys;
        this.valueOfKey = valueOfKey;
        this.subject = subject;
    }

    /** Returns the objects, in their order. */
    public List<T> objects() {
        return objects.objects;
    }

    /** Returns the integer variables behind the choice, for a {@link Rule}. A value is a place in the list of values. */
    public Variables variables() {
        if (keys.keyOfTuple() != null) {
            throw new IllegalStateException(
                    "A choice that comes from map has no variables of its own; use its expressions, such as apply.");
        }
        return new Variables(model, keys.flat(), keys.parts(), keys.members());
    }

    /** Leaves each object only the values that pass a test, and returns this choice. It is faster than a hard rule. */
    public Choice<T, V> allowing(BiPredicate<? super T, ? super V> allowed) {
        objects.numbers()
                .forEach(
                        member -> narrow(member, value -> allowed.test(objects.get(member), value), "The restriction"));
        return this;
    }

    /** Settles the value of one object, and returns this choice. */
    public Choice<T, V> pin(T object, V value) {
        narrow(objects.numberOf(object), value::equals, "Pinning to " + Words.state(value));
        return this;
    }

    private void narrow(int member, Predicate<V> allowed, String what) {
        if (keys.parts() > 1) {
            throw new IllegalArgumentException(
                    "A pair of choices cannot be restricted or pinned; do that to each of the two, or add a hard rule.");
        }
        model.narrow(
                new int[] {keys.variables()[0][member]},
                domain -> Arrays.stream(domain)
                        .filter(value -> allowed.test(valueOfKey.apply(keys.keyOf(value))))
                        .toArray(),
                what);
    }

    /**
     * Makes searches start from an earlier answer, and returns this choice. Objects that have gone since are ignored. New
     * ones, and those whose earlier value is no longer allowed, are placed greedily.
     */
    public Choice<T, V> startFrom(Map<T, V> earlier) {
        Map<V, Integer> tuples = new HashMap<>();
        IntStream.range(0, keys.tuples())
                .forEach(tuple -> tuples.putIfAbsent(valueOfKey.apply(keys.keyOf(tuple)), tuple));
        earlier.forEach((object, value) -> {
            int member = objects.find(object);
            for (int part = keys.parts() - 1, tuple = tuples.getOrDefault(value, -1);
                    member >= 0 && tuple >= 0 && part >= 0;
                    part--) {
                // A value that only follows from the chosen one, as a day from a slot, does not replace a start.
                model.starts.merge(
                        keys.variables()[part][member],
                        tuple % keys.radices()[part],
                        (known, given) -> keys.size() < keys.tuples() ? known : given);
                tuple /= keys.radices()[part];
            }
        });
        return this;
    }

    /** Returns 1 for each object whose value is not the earlier one, and {@linkplain #startFrom starts from} those values. */
    public Expressions<T> changesFrom(Map<T, V> earlier) {
        Map<T, V> before = Map.copyOf(earlier);
        Choice<T, V> kept = startFrom(before).only(before::containsKey);
        return model.requireUse("changesFrom", kept.each((object, value) -> value.equals(before.get(object)) ? 0 : 1));
    }

    /** Returns the choice for only those objects that pass a test. */
    public Choice<T, V> only(Predicate<? super T> test) {
        return select(objects().stream().filter(test).toList(), subject);
    }

    private Choice<T, V> select(Collection<T> some, @Nullable Object about) {
        return new Choice<>(
                model,
                new Numbering<>(some, "objects"),
                keys.select(some.stream().mapToInt(objects::numberOf).toArray()),
                valueOfKey,
                about);
    }

    /** Returns the choice split by a key of the objects, such as the teacher of a lesson. Penalties name the key. */
    public <K> Map<K, Choice<T, V>> groupedBy(Function<? super T, ? extends K> key) {
        return groupedByEach(object ->
                List.of(requireNonNull(key.apply(object), () -> "The key of " + Words.state(object) + " is null.")));
    }

    /** As {@link #groupedBy}, where an object may belong to any number of groups. */
    public <K> Map<K, Choice<T, V>> groupedByEach(Function<? super T, ? extends Collection<? extends K>> keysOf) {
        Map<K, Set<T>> members = new LinkedHashMap<>();
        objects()
                .forEach(object -> keysOf.apply(object)
                        .forEach(key -> members.computeIfAbsent(key, any -> new LinkedHashSet<>())
                                .add(object)));
        Map<K, Choice<T, V>> groups = new LinkedHashMap<>();
        members.forEach((key, some) -> groups.put(key, select(some, key)));
        return Collections.unmodifiableMap(groups);
    }

    /** Returns what follows from each chosen value: {@code slot.map(Slot::day)} is the day of each lesson. */
    public <W> Choice<T, W> map(Function<? super V, ? extends W> function) {
        List<W> images = IntStream.range(0, keys.size())
                .<W>mapToObj(key -> function.apply(valueOfKey.apply(key)))
                .toList();
        var values = new Numbering<W>(new LinkedHashSet<>(images), "values");
        return new Choice<>(
                model,
                objects,
                keys.map(images.stream().mapToInt(values::numberOf).toArray(), values.size()),
                values::get,
                subject);
    }

    /** Returns for each object its value here together with its value in another choice, such as its slot and its room. */
    public <W> Choice<T, Map.Entry<V, W>> pairedWith(Choice<T, W> other) {
        model.requireOwn(other.model, "the other choice");
        if ((long) keys.tuples() * other.keys.tuples() > MOST_TUPLES) {
            throw new IllegalArgumentException("The two choices have " + (long) keys.tuples() * other.keys.tuples()
                    + " pairs of values; a model takes up to " + MOST_TUPLES + ".");
        }
        Keys theirs = other.keys.select(
                objects().stream().mapToInt(other.objects::numberOf).toArray());
        return new Choice<>(
                model,
                objects,
                keys.pairWith(theirs),
                key -> Map.entry(valueOfKey.apply(key / theirs.size()), other.valueOfKey.apply(key % theirs.size())),
                subject);
    }

    private Expression expression(Operator operator) {
        return new Expression(model, Node.onVariables(operator, keys.flat()), 0, subject);
    }

    /** Returns the number of pairs of objects with the same value, which is 0 if all differ. */
    public Expression allDifferent() {
        return expression(
                keys.parts() == 1 && keys.keyOfTuple() == null ? AllDifferent.RULE : new KeyCounts(keys, true));
    }

    /** Returns the number of different values that are in use. */
    public Expression distinct() {
        return expression(new KeyCounts(keys, false));
    }

    /** Returns the sum of a cost for each object and its value. */
    public Expression cost(ToDoubleBiFunction<? super T, ? super V> cost) {
        Memo.Function2 table = remembered(cost);
        return expression(
                keys.parts() == 1
                        ? new Lookup((member, value) -> table.of(member, keys.keyOf(value)))
                        : new Loads(keys, 1, (member, key) -> 0, table));
    }

    /** Returns for each object a number that follows from its value: a look-up in a table. */
    public Expressions<T> each(ToDoubleBiFunction<? super T, ? super V> amount) {
        Memo.Function2 table = remembered(amount);
        return new Expressions<>(model, objects.toMap(member -> {
            Keys own = keys.select(new int[] {member});
            return new Expression(
                    model,
                    Node.onVariables(new KeyLambda(own, (first, second) -> table.of(member, first)), own.flat()),
                    0,
                    objects.get(member));
        }));
    }

    /** Returns a function of the values of two objects, such as 1 if the one comes after the other. */
    public Expression between(T one, T other, ToDoubleBiFunction<? super V, ? super V> amount) {
        Keys both = keys.select(new int[] {objects.numberOf(one), objects.numberOf(other)});
        Operator operator = new KeyLambda(
                both, (first, second) -> amount.applyAsDouble(valueOfKey.apply(first), valueOfKey.apply(second)));
        return new Expression(model, Node.onVariables(operator, both.flat()), 0, subject);
    }

    /** Returns for each value the number of objects that have it. */
    public Expressions<V> counts() {
        return loads(object -> 1);
    }

    /** Returns for each value the sum of an amount over the objects that have it. A move updates two loads, not all. */
    public Expressions<V> loads(ToDoubleFunction<? super T> amount) {
        double[] amounts = objects.amounts(amount, "amount");
        return loadsOf((member, key) -> amounts[member]);
    }

    /** As {@link #loads(ToDoubleFunction)}, where the amount depends on the value too, as a job's time on its machine. */
    public Expressions<V> loadsBy(ToDoubleBiFunction<? super T, ? super V> amount) {
        return loadsOf(remembered(amount));
    }

    private Expressions<V> loadsOf(Memo.Function2 amount) {
        var values = new Numbering<V>(
                IntStream.range(0, keys.size()).mapToObj(valueOfKey).toList(), "values");
        Node node = Node.onVariables(new Loads(keys, keys.size(), (member, key) -> key, amount), keys.flat());
        return new Expressions<>(
                model,
                values.toMap(key -> new Expression(
                        model, node, key, subject == null ? values.get(key) : new Subjects(subject, values.get(key)))));
    }

    /** The key of a group together with one of its values. */
    record Subjects(Object group, Object value) {
        @Override
        public String toString() {
            return group + " and " + value;
        }
    }

    /** Returns the function by numbers. If its table is small, it is called once for each pair that comes up. */
    private Memo.Function2 remembered(ToDoubleBiFunction<? super T, ? super V> function) {
        requireNonNull(function, "function");
        Memo.Function2 direct = (member, key) -> function.applyAsDouble(objects.get(member), valueOfKey.apply(key));
        long cells = (long) keys.members() * keys.size();
        return cells > MOST_REMEMBERED ? direct : new Memo(direct, keys.size(), (int) cells)::at;
    }

    /**
     * Returns any function of the values of all the objects, which it is handed in their order. It is called for each move
     * that changes one of them, so keep it to small groups.
     */
    public Expression apply(ToDoubleFunction<List<V>> function) {
        requireNonNull(function, "function");
        return expression(in -> function.applyAsDouble(
                new Indexed<>(keys.members(), member -> valueOfKey.apply(keys.key(member, in)))));
    }

    @Override
    public String toString() {
        return "the choice for " + Words.state(objects());
    }
}
