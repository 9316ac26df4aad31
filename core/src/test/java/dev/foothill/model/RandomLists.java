package dev.foothill.model;

import dev.foothill.model.RandomGraph.Plan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Adds lists to a random graph, with pins, pairs and other restrictions, and measures of each kind. */
final class RandomLists {
    private static final int NOWHERE = -99;

    private final RandomGraph graph;
    private final Random random;
    private final List<Integer> owners;
    private final List<Integer> items;
    private final Lists<Integer, Integer> lists;
    private final BiPredicate<Integer, Integer> allowed;
    private final Map<Integer, Integer> secondOf = new HashMap<>();
    private final List<Integer> pinned = new ArrayList<>();

    RandomLists(RandomGraph graph, int size) {
        this.graph = graph;
        random = graph.random;
        owners = IntStream.rangeClosed(0, random.nextInt(Math.max(3, size / 2)))
                .boxed()
                .toList();
        items = IntStream.range(
                        0, random.nextInt(12) == 0 ? 0 : Math.max(1 + random.nextInt(size), 1 + random.nextInt(size)))
                .boxed()
                .toList();
        lists = graph.model.lists(owners, items);
        boolean restricted = random.nextInt(3) == 0;
        allowed = (item, owner) -> !restricted || (item + 2 * owner) % 4 != 3;
        lists.allowing(allowed);
        for (int item = 0; item + 1 < items.size() && random.nextInt(3) == 0; item += 2) {
            lists.pair(item, item + 1);
            secondOf.put(item, item + 1);
        }
        for (int item = 0; item < items.size() && random.nextInt(3) == 0; item++) {
            if (!allowed.test(item, 0) || !allowed.test(secondOf.getOrDefault(item, item), 0)) {
                break;
            }
            pinned.add(item);
        }
        lists.pin(0, pinned);
        boolean optional = random.nextInt(3) == 0;
        ToDoubleFunction<Integer> price =
                item -> optional && item % 3 != 1 ? 2 * graph.number(item) : Double.POSITIVE_INFINITY;
        if (optional) {
            graph.add(lists.optional(price), item -> plan -> isOut(item, plan) ? price.applyAsDouble(item) : 0);
        }
        graph.hard.add(plan -> 1e-6
                * (double) items.stream()
                        .filter(item -> Double.isInfinite(price.applyAsDouble(item)) && isOut(item, plan))
                        .count());
        for (int i = random.nextInt(4); i >= 0; i--) {
            measure(random.nextInt());
        }
    }

    private static boolean isOut(int item, Plan plan) {
        return plan.lists().stream().noneMatch(list -> list.contains(item));
    }

    private void add(Expressions<Integer> measure, ToDoubleBiFunction<Integer, List<Integer>> meaning) {
        graph.add(
                measure,
                owner -> plan -> meaning.applyAsDouble(owner, plan.lists().get(owner)));
    }

    private void measure(int salt) {
        ToDoubleFunction<Integer> amount = item -> graph.number(salt, item);
        ToDoubleFunction<Integer> signed = item -> graph.number(item, salt) - 1;
        switch (random.nextInt(14)) {
            case 0 -> add(lists.count(), (owner, list) -> list.size());
            case 1 -> add(lists.used(), (owner, list) -> list.isEmpty() ? 0 : 1);
            case 2 ->
                add(
                        lists.sum(amount),
                        (owner, list) -> list.stream().mapToDouble(amount).sum());
            case 3 ->
                add(
                        lists.sum(signed),
                        (owner, list) -> list.stream().mapToDouble(signed).sum());
            case 4 ->
                add(
                        lists.sumBy((owner, item) -> graph.number(salt, owner, item) - 0.5),
                        (owner, list) -> list.stream()
                                .mapToDouble(item -> graph.number(salt, owner, item) - 0.5)
                                .sum());
            case 5 -> add(lists.peak(signed), (owner, list) -> peak(list, item -> 0, signed));
            case 6 -> add(lists.peak(amount, graph::number), (owner, list) -> peak(list, amount, graph::number));
            case 7 ->
                // The sum of the times at which the items end, from their count, their total time and that sum.
                add(
                        lists.summarize(
                                item -> new double[] {1, amount.applyAsDouble(item), amount.applyAsDouble(item)},
                                (a, b) -> new double[] {a[0] + b[0], a[1] + b[1], a[2] + b[2] + a[1] * b[0]},
                                summary -> summary[2]),
                        (owner, list) -> IntStream.range(0, list.size())
                                .mapToDouble(at -> (list.size() - at) * amount.applyAsDouble(list.get(at)))
                                .sum());
            case 8 ->
                add(lists.each((owner, list) -> graph.number(owner, list)), (owner, list) -> graph.number(owner, list));
            default -> travel(salt);
        }
    }

    private static double peak(List<Integer> list, ToDoubleFunction<Integer> down, ToDoubleFunction<Integer> up) {
        double load = list.stream().mapToDouble(down).sum();
        double peak = load;
        for (int item : list) {
            load += up.applyAsDouble(item) - down.applyAsDouble(item);
            peak = Math.max(peak, load);
        }
        return peak;
    }

    /** The distances are one-way, and a detour is often shorter. The depots are -1 and -2. */
    private void travel(int salt) {
        ToDoubleBiFunction<Integer, Integer> distance =
                (from, to) -> from == NOWHERE || to == NOWHERE || from.equals(to) ? 0 : graph.number(salt, from, to);
        int shape = random.nextInt(4);
        Travel<Integer, Integer, Integer> closed = lists.travel(owner -> -1 - owner % 2, item -> item, distance);
        var travel = switch (shape) {
            case 0 -> closed;
            case 1 -> closed.open();
            case 2 -> closed.endingAt(owner -> -2);
            default -> lists.travel(distance);
        };
        ToDoubleFunction<Integer> service = item -> graph.number(item, 1) / 2;
        ToDoubleFunction<Integer> opens = item -> 1 + 2 * graph.number(item, 2);
        ToDoubleFunction<Integer> closes =
                item -> item % 4 == 3 ? Double.POSITIVE_INFINITY : opens.applyAsDouble(item) + graph.number(item, 3);
        var timeline = travel.timeline(service).windows(opens, closes).shifts(owner -> owner % 2, owner -> 9 + owner);
        int wanted = Math.max(0, random.nextInt(4) - 1);
        add(List.of(travel.length(), timeline.lateness(), timeline.duration()).get(wanted), (owner, list) -> {
            // The length, the lateness and the duration of the best of all starts, which is the last before lateness
            // rises.
            double[] best = {0, Double.MAX_VALUE, 0};
            double ticks = graph.exact ? 8 : 20;
            for (int tick = 0; !list.isEmpty() && owner % 2 + tick / ticks <= 9 + owner; tick++) {
                double[] sums = new double[3];
                double time = owner % 2 + tick / ticks;
                int place = shape == 3 ? NOWHERE : -1 - owner % 2;
                for (int at = 0; at <= list.size(); at++) {
                    boolean last = at == list.size();
                    int next = last ? new int[] {-1 - owner % 2, NOWHERE, -2, NOWHERE}[shape] : list.get(at);
                    double way = distance.applyAsDouble(place, next);
                    double wait = last ? 0 : Math.max(0, opens.applyAsDouble(next) - time - way);
                    double late = Math.max(0, time + way - (last ? 9 + owner : closes.applyAsDouble(next)));
                    double stay = last ? 0 : service.applyAsDouble(next);
                    time += way + wait + stay - late;
                    sums = new double[] {sums[0] + way, sums[1] + late, sums[2] + way + wait + stay};
                    place = next;
                }
                if (sums[1] > best[1] + 1e-9 || (wanted < 2 && best[1] < Double.MAX_VALUE)) {
                    break;
                }
                best = sums;
            }
            return list.isEmpty() ? 0 : best[wanted];
        });
    }

    boolean isLegal(List<List<Integer>> all) {
        List<Integer> listed = all.stream().flatMap(List::stream).toList();
        return all.size() == owners.size()
                && listed.stream().distinct().filter(items::contains).count() == listed.size()
                && Collections.indexOfSubList(all.get(0), pinned) == 0
                && owners.stream().allMatch(owner -> isLegal(owner, all.get(owner)));
    }

    private boolean isLegal(int owner, List<Integer> list) {
        return list.stream().allMatch(item -> allowed.test(item, owner))
                && secondOf.entrySet().stream()
                        .allMatch(pair -> list.contains(pair.getKey())
                                ? list.indexOf(pair.getKey()) < list.indexOf(pair.getValue())
                                : !list.contains(pair.getValue()));
    }

    /** Leaves each item out, or puts it at each place. */
    List<List<List<Integer>>> allLegal() {
        List<List<List<Integer>>> all = new ArrayList<>(List.of(Collections.nCopies(owners.size(), List.of())));
        for (int item : items) {
            for (List<List<Integer>> without : List.copyOf(all)) {
                for (int owner : owners) {
                    for (int at = 0; at <= without.get(owner).size(); at++) {
                        List<List<Integer>> with = new ArrayList<>(without);
                        with.set(owner, new ArrayList<>(without.get(owner)));
                        with.get(owner).add(at, item);
                        all.add(with);
                    }
                }
            }
        }
        return all.stream().filter(this::isLegal).toList();
    }
}
