package dev.foothill.model;

import dev.foothill.convention.Words;
import dev.foothill.model.list.Length;
import dev.foothill.model.list.Roads;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The way that each owner of some {@link Lists} goes through the places of its items. An owner with no items stays
 * where it is. It is immutable.
 *
 * @param <O> the type of an owner
 * @param <T> the type of an item
 * @param <P> the type of a place
 */
public final class Travel<O, T, P> {
    private final Lists<O, T> lists;
    private final List<P> ofItems;
    /** Null stands for a start or an end that is no way from anywhere. */
    private final List<@Nullable P> starts;

    private final ToDoubleBiFunction<? super P, ? super P> distance;
    private final Roads roads;

    Travel(
            Lists<O, T> lists,
            List<P> ofItems,
            List<@Nullable P> starts,
            List<@Nullable P> ends,
            ToDoubleBiFunction<? super P, ? super P> distance) {
        this.lists = lists;
        this.ofItems = ofItems;
        this.starts = starts;
        this.distance = distance;
        List<@Nullable P> places = new ArrayList<>(ofItems);
        Map<@Nullable P, Integer> depots = new HashMap<>();
        ToIntFunction<@Nullable P> number = depot -> depots.computeIfAbsent(depot, any -> {
            places.add(depot);
            return places.size() - 1;
        });
        int[] first = starts.stream().mapToInt(number).toArray();
        int[] last = ends.stream().mapToInt(number).toArray();
        roads = new Roads(
                ofItems.size(), places.size(), first, last, (from, to) -> between(places.get(from), places.get(to)));
    }

    private double between(@Nullable P from, @Nullable P to) {
        double length = from == null || to == null ? 0 : distance.applyAsDouble(from, to);
        if (!(length >= 0 && length < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("The distance from " + Words.state(String.valueOf(from)) + " to "
                    + Words.state(String.valueOf(to)) + " is " + Words.number(length)
                    + "; it must be finite and 0 or more. For a way that does not exist, give a large number.");
        }
        return length;
    }

    /** Returns the way that ends at another place than it starts. */
    public Travel<O, T, P> endingAt(Function<? super O, ? extends P> end) {
        return withEnds("endingAt", new ArrayList<>(lists.owners.<P>images(end, "end")));
    }

    /** Returns the way that ends at the last item. */
    public Travel<O, T, P> open() {
        return withEnds("open", Collections.nCopies(starts.size(), null));
    }

    private Travel<O, T, P> withEnds(String method, List<@Nullable P> ends) {
        lists.model.noteUse(this);
        return lists.model.requireUse(method, new Travel<>(lists, ofItems, starts, ends, distance));
    }

    /** Returns the length of each owner's way. The search also takes from it which items are near each other. */
    public Expressions<O> length() {
        lists.model.noteUse(this);
        return lists.measure(new Length(lists.family, roads));
    }

    /** Returns the times along each way, if the distances are travel times and each item takes some time itself. */
    public Timeline<O, T> timeline(ToDoubleFunction<? super T> service) {
        lists.model.noteUse(this);
        return new Timeline<>(lists, roads, service);
    }
}
