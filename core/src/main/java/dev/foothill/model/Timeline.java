package dev.foothill.model;

import dev.foothill.convention.Words;
import dev.foothill.model.list.Roads;
import dev.foothill.model.list.Segments;
import dev.foothill.model.list.TimeWindows;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * The times along each list of a {@link Travel}. An owner that comes to an item before its window opens waits. Until
 * windows and shifts are given, all are open from time 0 for ever. It is immutable.
 *
 * @param <O> the type of an owner
 * @param <T> the type of an item
 */
public final class Timeline<O, T> {
    private final Lists<O, T> lists;
    private final Roads roads;
    private final double[] services;
    /** When the windows of the items, and the shifts of the owners, open and close. */
    private final double[][] windows;

    private final double[][] shifts;

    Timeline(Lists<O, T> lists, Roads roads, ToDoubleFunction<? super T> service) {
        this(
                lists,
                roads,
                lists.items.amounts(
                        item -> Numbering.require(
                                service.applyAsDouble(item), time -> time >= 0, "service time", item, "0 or more"),
                        "service time"),
                spans(lists.items, any -> 0, any -> Double.POSITIVE_INFINITY),
                spans(lists.owners, any -> 0, any -> Double.POSITIVE_INFINITY));
    }

    private Timeline(Lists<O, T> lists, Roads roads, double[] services, double[][] windows, double[][] shifts) {
        this.lists = lists;
        this.roads = roads;
        this.services = services;
        this.windows = windows;
        this.shifts = shifts;
    }

    private static <X> double[][] spans(
            Numbering<X> objects, ToDoubleFunction<? super X> opens, ToDoubleFunction<? super X> closes) {
        double[] first = objects.amounts(opens, "earliest time");
        double[] last = objects.numbers()
                .mapToDouble(i -> Numbering.require(
                        closes.applyAsDouble(objects.get(i)),
                        time -> time >= first[i],
                        "latest time",
                        objects.get(i),
                        "at least its earliest time, " + Words.number(first[i])))
                .toArray();
        return new double[][] {first, last};
    }

    /** Returns the timeline on which the service of each item is to begin between two times. The second may be infinite. */
    public Timeline<O, T> windows(ToDoubleFunction<? super T> opens, ToDoubleFunction<? super T> closes) {
        return with("windows", spans(lists.items, opens, closes), shifts);
    }

    /** Returns the timeline on which each owner leaves no earlier than one time, and is to be at its end by another. */
    public Timeline<O, T> shifts(ToDoubleFunction<? super O> from, ToDoubleFunction<? super O> until) {
        return with("shifts", windows, spans(lists.owners, from, until));
    }

    private Timeline<O, T> with(String method, double[][] newWindows, double[][] newShifts) {
        lists.model.noteUse(this);
        return lists.model.requireUse(method, new Timeline<>(lists, roads, services, newWindows, newShifts));
    }

    /**
     * Returns by how much each owner misses windows and the end of its shift, which is 0 if it is always on time. After a
     * missed window the clock is set back to its end, so that one delay counts once.
     */
    public Expressions<O> lateness() {
        return lists.measure(new Segments<>(lists.family, lists.owners.size(), summary(true)));
    }

    /** Returns each owner's time from start to end, with waiting, if it leaves at the best time. */
    public Expressions<O> duration() {
        return lists.measure(new Segments<>(lists.family, lists.owners.size(), summary(false)));
    }

    /** Returns when the service of each item on a list begins in an answer, if its owner leaves as early as it may. */
    public Map<T, Double> times(Assignment answer) {
        TimeWindows summary = summary(true);
        Map<T, Double> times = new LinkedHashMap<>();
        int[][] all = answer.listsOf(lists);
        for (int owner = 0; owner < all.length; owner++) {
            List<Double> beginnings = summary.beginnings(owner, all[owner]);
            for (int at = 0; at < beginnings.size(); at++) {
                times.put(lists.items.get(all[owner][at]), beginnings.get(at));
            }
        }
        return Collections.unmodifiableMap(times);
    }

    private TimeWindows summary(boolean lateness) {
        lists.model.noteUse(this);
        var visits = lists.items
                .numbers()
                .mapToObj(item -> new TimeWindows.Segment(item, services[item], windows[0][item], windows[1][item]))
                .toArray(TimeWindows.Segment[]::new);
        return new TimeWindows(roads, visits, shifts[0], shifts[1], lateness);
    }
}
