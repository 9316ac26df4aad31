package dev.foothill.model;

import dev.foothill.model.RandomGraph.Meant;
import dev.foothill.model.RandomGraph.Plan;
import dev.foothill.vector.IntVector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Adds two choices to a random graph, with expressions of each kind on them and on what is derived from them. */
final class RandomChoices {
    private record Chosen<V>(Choice<Integer, V> choice, List<Integer> objects, BiFunction<Plan, Integer, V> valueOf) {
        List<V> values(Plan plan) {
            return objects.stream().map(object -> valueOf.apply(plan, object)).toList();
        }
    }

    private final RandomGraph graph;
    private final Random random;

    RandomChoices(RandomGraph graph, int size) {
        this.graph = graph;
        random = graph.random;
        int count = random.nextInt(12) == 0 ? 0 : 1 + random.nextInt(size);
        List<Integer> objects = IntStream.range(0, count).boxed().toList();
        Chosen<Integer> first = choose(objects, 1 + random.nextInt(Math.max(2, size / 2 + 1)));
        Chosen<Integer> second = choose(objects, 1 + random.nextInt(2));
        for (int i = random.nextInt(5); i >= 0; i--) {
            Chosen<?> chosen = random.nextInt(4) == 0 ? second : first;
            for (int steps = random.nextInt(3); steps > 0; steps--) {
                chosen = derive(chosen, random.nextInt(4) == 0 ? first : second);
            }
            express(chosen);
        }
    }

    private Chosen<Integer> choose(List<Integer> objects, int values) {
        int first = graph.domains.size();
        List<Integer> all = IntStream.range(0, values).boxed().toList();
        Choice<Integer, Integer> choice = graph.model.choose(objects, all);
        objects.forEach(object -> graph.domains.add(new ArrayList<>(all)));
        if (values > 1 && random.nextInt(3) == 0) {
            choice.allowing((object, value) -> object % 5 != value);
            objects.forEach(object -> graph.domains.get(first + object).remove((Integer) (object % 5)));
        }
        if (!objects.isEmpty() && random.nextInt(3) == 0) {
            choice.pin(0, values - 1);
            graph.domains.set(first, List.of(values - 1));
        }
        return new Chosen<>(choice, objects, (plan, object) -> plan.values().get(first + object));
    }

    private <V> Chosen<?> derive(Chosen<V> from, Chosen<Integer> other) {
        int key = from.objects.isEmpty() ? 0 : from.objects.get(0) % 2;
        List<Integer> some =
                from.objects.stream().filter(object -> object % 2 == key).toList();
        return switch (random.nextInt(some.isEmpty() ? 4 : 5)) {
            case 0 ->
                new Chosen<>(
                        from.choice.map(value -> value.hashCode() / 2),
                        from.objects,
                        (plan, object) -> from.valueOf.apply(plan, object).hashCode() / 2);
            case 1, 2 ->
                new Chosen<>(
                        from.choice.pairedWith(other.choice),
                        from.objects,
                        (plan, object) ->
                                Map.entry(from.valueOf.apply(plan, object), other.valueOf.apply(plan, object)));
            case 3 -> new Chosen<>(from.choice.only(some::contains), some, from.valueOf);
            default ->
                new Chosen<>(
                        from.choice.groupedBy(object -> object % 2).getOrDefault(key, from.choice), some, from.valueOf);
        };
    }

    private <V> void express(Chosen<V> chosen) {
        Choice<Integer, V> choice = chosen.choice;
        List<Integer> objects = chosen.objects;
        int salt = random.nextInt();
        BiFunction<Integer, V, Double> amount = (object, value) -> graph.number(salt, object, value) - 0.5;
        switch (random.nextInt(objects.isEmpty() ? 9 : 11)) {
            case 0 ->
                add(choice.allDifferent(), plan -> {
                    List<V> values = chosen.values(plan);
                    return values.stream()
                                    .mapToDouble(value -> values.stream()
                                                    .filter(value::equals)
                                                    .count()
                                            - 1.0)
                                    .sum()
                            / 2;
                });
            case 1 ->
                add(choice.distinct(), plan ->
                        (double) chosen.values(plan).stream().distinct().count());
            case 2 -> add(choice.cost(amount::apply), sum(chosen, amount));
            case 3 ->
                graph.add(
                        choice.each(amount::apply),
                        object -> plan -> amount.apply(object, chosen.valueOf.apply(plan, object)));
            case 4 -> graph.add(choice.counts(), key -> sum(chosen, (object, value) -> value.equals(key) ? 1.0 : 0));
            case 5 ->
                graph.add(
                        choice.loads(object -> graph.number(salt, object)),
                        key -> sum(chosen, (object, value) -> value.equals(key) ? graph.number(salt, object) : 0));
            case 6 ->
                graph.add(
                        choice.loadsBy(amount::apply),
                        key -> sum(chosen, (object, value) -> value.equals(key) ? amount.apply(object, value) : 0));
            case 7 -> add(choice.apply(values -> graph.number(values)), plan -> graph.number(chosen.values(plan)));
            case 8 ->
                graph.add(
                        choice.counts().map(count -> count > 0 ? 1 : 0),
                        key -> plan -> chosen.values(plan).contains(key) ? 1 : 0);
            default -> {
                int one = objects.get(random.nextInt(objects.size()));
                int other = objects.get(random.nextInt(objects.size()));
                add(
                        choice.between(one, other, (a, b) -> graph.number(a, b)),
                        plan -> graph.number(chosen.valueOf.apply(plan, one), chosen.valueOf.apply(plan, other)));
            }
        }
        if (random.nextInt(4) == 0) {
            Variables variables =
                    new Variables(choice.model, choice.keys.flat(), choice.keys.parts(), choice.keys.members());
            Rule rule = List.of(
                            Rule.count(1).atMost(1),
                            Rule.successions((a, b) -> graph.number(a, b)),
                            Rule.runs(value -> value > 0).between(2, 3),
                            Rule.sum(value -> value).atLeast(3).times(0.5),
                            Rule.allDifferent())
                    .get(random.nextInt(5));
            // RandomModels holds these rules to their meanings; here they stand inside a graph.
            add(
                    graph.model.expression(variables, rule),
                    plan -> rule.penalty(IntVector.of(
                            IntStream.of(variables.ids).map(plan.values()::get).toArray())));
        }
    }

    private static <V> ToDoubleFunction<Plan> sum(Chosen<V> chosen, BiFunction<Integer, V, Double> amount) {
        return plan -> chosen.objects.stream()
                .mapToDouble(object -> amount.apply(object, chosen.valueOf.apply(plan, object)))
                .sum();
    }

    private void add(Expression expression, ToDoubleFunction<Plan> meaning) {
        graph.pool.add(new Meant(expression, meaning));
    }
}
