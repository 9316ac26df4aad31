package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.list.ItemSum;
import dev.foothill.model.list.LeftOut;
import dev.foothill.model.list.ListLambda;
import dev.foothill.model.list.Measure;
import dev.foothill.model.list.OwnSummary;
import dev.foothill.model.list.PeakLoad;
import dev.foothill.model.list.Segments;
import dev.foothill.model.space.ListSpace;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Items that the search shares out among owners, each of which has them in an order: orders among vans, or jobs among
 * machines. It comes from {@link Model#lists}. The methods that restrict the lists change this object and return it; the
 * others return an expression for each owner.
 *
 * <p>An item that fits on no list is left over, which breaks the hard rule "left over" by a millionth. So an answer that
 * keeps all other rules and leaves items over ranks before one that breaks those rules to take them.
 *
 * @param <O> the type of an owner
 * @param <T> the type of an item
 */
public final class Lists<O, T> {
    private static final double WEIGHT_OF_LEFT_OVER = 1e-6;

    final Declarations model;
    final Numbering<O> owners;
    final Numbering<T> items;
    final int family;
    /** A schedule's tasks cannot be left out. */
    boolean mayLeaveOut = true;

    final int[] lists;
    private final int[][] takers;
    private final int[][] pinned;
    private final Map<Integer, int[]> pairOf = new LinkedHashMap<>();
    private final BitSet optional = new BitSet();
    private final Node leftOut;
    private int @Nullable [][] start;

    Lists(Declarations model, Numbering<O> owners, Numbering<T> items) {
        this.model = model;
        this.owners = owners;
        this.items = items;
        family = Ranges.between(0, 1000, "number of families of lists", model.families.size());
        int first =
                model.families.stream().mapToInt(other -> other.lists.length).sum();
        lists = IntStream.range(first, first + owners.size()).toArray();
        takers = new int[items.size()][];
        Arrays.fill(takers, owners.numbers().toArray());
        pinned = new int[owners.size()][0];
        leftOut = node(new LeftOut(family, owners.size(), items.size()));
        model.families.add(this);
    }

    /** Returns the owners, in their order. */
    public List<O> owners() {
        return owners.objects;
    }

    /** Returns the items, in their order. */
    public List<T> items() {
        return items.objects;
    }

    /** Lets an item go only to the owners that pass a test. The search never tries the others. */
    public Lists<O, T> allowing(BiPredicate<? super T, ? super O> allowed) {
        Map<IntBuffer, int[]> shared = new HashMap<>();
        for (int item = 0; item < takers.length; item++) {
            T object = items.get(item);
            takers[item] = shared.computeIfAbsent(
                    IntBuffer.wrap(Arrays.stream(takers[item])
                            .filter(owner -> allowed.test(object, owners.get(owner)))
                            .toArray()),
                    IntBuffer::array);
        }
        return this;
    }

    /** Settles the items with which an owner's list begins, such as the stops that a van has made already. A later pin may extend them. */
    public Lists<O, T> pin(O owner, List<? extends T> first) {
        int[] before = pinned[owners.numberOf(owner)];
        int[] all = first.stream().mapToInt(items::numberOf).toArray();
        if (!Arrays.equals(before, 0, before.length, all, 0, Math.min(before.length, all.length))) {
            throw new IllegalArgumentException("Cannot pin " + Words.state(first) + " to " + Words.state(owner)
                    + ", which has other pins already; give all its first items in one list.");
        }
        pinned[owners.numberOf(owner)] = all;
        return this;
    }

    /** Keeps two items on one list, the first before the second, as a pickup and its delivery. An item is in one pair at most. */
    public Lists<O, T> pair(T first, T second) {
        int[] pair = {items.numberOf(first), items.numberOf(second)};
        if (pair[0] == pair[1] || pairOf.containsKey(pair[0]) || pairOf.containsKey(pair[1])) {
            throw new IllegalArgumentException("Cannot pair " + Words.state(first) + " with " + Words.state(second)
                    + "; a pair is two different items that are in no other pair.");
        }
        pairOf.put(pair[0], pair);
        pairOf.put(pair[1], pair);
        return this;
    }

    /** Makes searches start from earlier lists. Owners and items that have gone are ignored, and new items are inserted. */
    public Lists<O, T> startFrom(Map<O, List<T>> earlier) {
        start = owners().stream()
                .map(owner -> earlier.getOrDefault(owner, List.of()).stream()
                        .mapToInt(items::find)
                        .filter(item -> item >= 0)
                        .toArray())
                .toArray(int[][]::new);
        return this;
    }

    /** Returns how many items each owner has that another had earlier, and {@linkplain #startFrom starts from} those lists. */
    public Expressions<O> changesFrom(Map<O, List<T>> earlier) {
        Map<T, O> before = new HashMap<>();
        earlier.forEach((owner, list) -> list.forEach(item -> before.put(item, owner)));
        startFrom(earlier);
        return model.requireUse(
                "changesFrom", sumBy((owner, item) -> owner.equals(before.getOrDefault(item, owner)) ? 0 : 1));
    }

    /**
     * Lets items be left out, and returns what that costs for each: {@code model.soft("lost", tours.optional(Order::prize))}.
     * An item whose price is infinite must still be on a list. The result may be ignored only if leaving out is free.
     */
    public Expressions<T> optional(ToDoubleFunction<? super T> price) {
        double[] prices = items().stream()
                .mapToDouble(item ->
                        Numbering.require(price.applyAsDouble(item), amount -> amount >= 0, "price", item, "0 or more"))
                .toArray();
        items.numbers().filter(item -> Double.isFinite(prices[item])).forEach(optional::set);
        Expressions<T> lost = Expressions.of(model, items, leftOut)
                .only(item -> Double.isFinite(prices[items.numberOf(item)]))
                .times(item -> prices[items.numberOf(item)]);
        return Arrays.stream(prices).anyMatch(p -> p > 0 && Double.isFinite(p))
                ? model.requireUse("optional", lost)
                : lost;
    }

    Node node(Operator operator) {
        return Node.onLists(operator, lists);
    }

    Expressions<O> measure(Measure measure) {
        return Expressions.of(model, owners, node(measure));
    }

    /** Returns the number of items on each list. */
    public Expressions<O> count() {
        return sum(item -> 1);
    }

    /** Returns 1 for each list that has items, and 0 for the others. */
    public Expressions<O> used() {
        return count().map(count -> count > 0 ? 1 : 0);
    }

    /** Returns the sum of an amount over the items of each list. */
    public Expressions<O> sum(ToDoubleFunction<? super T> amount) {
        return measure(new ItemSum(family, owners.size(), items.amounts(amount, "amount")));
    }

    /** As {@link #sum}, where the amount depends on the owner too. It is asked only of owners that may take the item. */
    public Expressions<O> sumBy(ToDoubleBiFunction<? super O, ? super T> amount) {
        requireNonNull(amount, "amount");
        return measure(new ItemSum(
                family,
                owners.size(),
                (owner, item) -> Numbering.require(
                        amount.applyAsDouble(owners.get(owner), items.get(item)),
                        Double::isFinite,
                        "amount",
                        items.get(item),
                        "a finite number")));
    }

    /** Returns the highest that a load gets along each list, if it starts at 0 and each item changes it by an amount. */
    public Expressions<O> peak(ToDoubleFunction<? super T> change) {
        return peak(item -> 0, change);
    }

    /** As {@link #peak(ToDoubleFunction)}, where each item also has goods that are on board from the start until its turn. */
    public Expressions<O> peak(ToDoubleFunction<? super T> delivered, ToDoubleFunction<? super T> collected) {
        return measure(new Segments<>(
                family,
                owners.size(),
                new PeakLoad(items.amounts(delivered, "amount"), items.amounts(collected, "amount"))));
    }

    /**
     * Returns a measure of your own that takes constant time for each move. It is 0 for an empty list.
     *
     * @param ofItem the summary of a segment that is one item
     * @param join the summary of two segments, one after the other; it must be associative, and change neither
     * @param value the measure of a list, given its summary
     */
    public <A> Expressions<O> summarize(
            Function<? super T, ? extends A> ofItem, BinaryOperator<A> join, ToDoubleFunction<? super A> value) {
        return measure(new Segments<>(
                family,
                owners.size(),
                new OwnSummary<A>(
                        items().stream().<A>map(ofItem).toList(),
                        requireNonNull(join, "join"),
                        requireNonNull(value, "value"))));
    }

    /** Returns any function of each owner and its list, which is valid only during the call. It is called for lists that change. */
    public Expressions<O> each(ToDoubleBiFunction<? super O, List<T>> function) {
        requireNonNull(function, "function");
        return measure(new ListLambda(
                family,
                owners.size(),
                (owner, list, length) ->
                        function.applyAsDouble(owners.get(owner), new Indexed<>(length, at -> items.get(list[at])))));
    }

    /**
     * Returns the way that each owner goes from its depot through the places of its items, and back.
     *
     * @param distance a distance or a time from one place to another, finite and 0 or more. It may differ by direction,
     *     and a detour may be shorter than the direct way.
     */
    public <P> Travel<O, T, P> travel(
            Function<? super O, ? extends P> depot,
            Function<? super T, ? extends P> place,
            ToDoubleBiFunction<? super P, ? super P> distance) {
        List<@Nullable P> depots = new ArrayList<>(owners.images(depot, "depot"));
        return new Travel<>(this, items.images(place, "place"), depots, depots, requireNonNull(distance, "distance"));
    }

    /** Returns the way from the first item of each list to the last, with no depot: set-up times on a machine, say. */
    public Travel<O, T, T> travel(ToDoubleBiFunction<? super T, ? super T> distance) {
        List<@Nullable T> nowhere = Collections.nCopies(owners.size(), null);
        return new Travel<>(this, items(), nowhere, nowhere, requireNonNull(distance, "distance"));
    }

    ListSpace toSpace() {
        if (!mayLeaveOut && !optional.isEmpty()) {
            throw new IllegalArgumentException(
                    "A schedule's tasks cannot be optional; give those that may be dropped a machine of their own that takes no time.");
        }
        int[] pinnedAt = new int[items.size()];
        Arrays.fill(pinnedAt, -1);
        for (int owner = 0; owner < pinned.length; owner++) {
            for (int item : pinned[owner]) {
                int[] pair = pairOf.get(item);
                String fault = pinnedAt[item] >= 0
                        ? "it is pinned twice"
                        : Arrays.binarySearch(takers[item], owner) < 0
                                        || (pair != null && Arrays.binarySearch(takers[pair[1]], owner) < 0)
                                ? "that owner may not take it, or the other item of its pair"
                                : pair != null && pair[1] == item && pinnedAt[pair[0]] != owner
                                        ? "the first item of its pair is not pinned before it"
                                        : null;
                if (fault != null) {
                    throw new IllegalArgumentException("Cannot pin " + Words.state(items.get(item)) + " to "
                            + Words.state(owners.get(owner)) + ": " + fault + ".");
                }
                pinnedAt[item] = owner;
            }
        }
        var space = new ListSpace(
                takers, pinned.clone(), pairOf.values().stream().distinct().toList(), start, mayLeaveOut);
        items.numbers()
                .filter(item -> !mayLeaveOut && space.takersOf(item).length == 0)
                .findFirst()
                .ifPresent(item -> {
                    throw new IllegalArgumentException(
                            "No owner may take " + Words.state(items.get(item)) + "; allow it at least one.");
                });
        return space;
    }

    Stream<Constraint> ownRules() {
        return items.numbers()
                .filter(item -> mayLeaveOut && !optional.get(item))
                .mapToObj(item -> new Constraint(
                        "left over", Constraint.Role.HARD, 0, WEIGHT_OF_LEFT_OVER, leftOut, item, items.get(item)));
    }

    @Override
    public String toString() {
        return "the lists of " + Words.state(owners());
    }
}
