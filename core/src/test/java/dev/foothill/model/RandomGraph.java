package dev.foothill.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A random graph of expressions over choices and lists, and beside each expression plain code for what it means. */
final class RandomGraph {
    /** What the search decides in a model. */
    enum Kind {
        CHOICES,
        LISTS,
        BOTH
    }

    /** An answer as plain numbers: the value of each variable, and the items of each owner. */
    record Plan(List<Integer> values, List<List<Integer>> lists) {
        int[] toArray() {
            return Stream.concat(
                            values.stream(),
                            lists.stream().flatMap(list -> Stream.concat(Stream.of(list.size()), list.stream())))
                    .mapToInt(number -> number)
                    .toArray();
        }
    }

    record Meant(Expression expression, ToDoubleFunction<Plan> meaning) {
        double of(Plan plan) {
            return meaning.applyAsDouble(plan);
        }
    }

    final Random random;
    final Model model = new Model();
    final ModelProblem problem;
    final List<Meant> pool = new ArrayList<>();

    /** The values that each variable may take. */
    final List<List<Integer>> domains = new ArrayList<>();

    /** What each hard rule adds to the violation, and each other rule to its level, before the unit is applied. */
    final List<ToDoubleFunction<Plan>> hard = new ArrayList<>();

    final Map<Integer, List<ToDoubleFunction<Plan>>> levels = new TreeMap<>();

    /** Whether all numbers are quarters, which add up exactly, and not tenths. */
    final boolean exact;

    private final List<RandomLists> families = new ArrayList<>();
    private final double unit;

    RandomGraph(long seed, Kind kind, int size) {
        this(seed, kind, size, seed % 2 == 0, 1, 0);
    }

    /** Takes the most objects or items, a factor for all costs, and a number of units to add to each level. */
    RandomGraph(long seed, Kind kind, int size, boolean exact, double unit, double constant) {
        random = new Random(new Random(seed).nextLong());
        this.exact = exact;
        this.unit = unit;
        if (kind != Kind.LISTS) {
            new RandomChoices(this, size);
        }
        if (kind != Kind.CHOICES) {
            families.add(new RandomLists(this, size));
        }
        for (int i = random.nextInt(6); i > 0; i--) {
            pool.add(combination());
        }
        int levelCount = 1 + random.nextInt(2) * random.nextInt(3);
        for (int i = random.nextInt(6); i >= 0; i--) {
            declare(any(), 3 * random.nextInt(levelCount));
        }
        Expression one = pool.get(0).expression.map(x -> 1);
        for (int level : constant == 0 ? List.<Integer>of() : levels.keySet()) {
            model.level(level).minimize("constant", one.times(constant * unit));
        }
        problem = model.problem();
    }

    /** Returns a number from 0 to 3 that its arguments determine. */
    double number(Object... arguments) {
        return Math.floorMod((Arrays.hashCode(arguments) * 0x9E3779B1) >> 9, 13) * (exact ? 0.25 : 0.1);
    }

    double number() {
        return number(random.nextInt());
    }

    /** Adds the expressions of some keys to the pool, singly and together, and now and then makes rules of them. */
    <K> void add(Expressions<K> each, Function<K, ToDoubleFunction<Plan>> meaning) {
        List<Meant> all = new ArrayList<>();
        each.asMap().forEach((key, expression) -> all.add(new Meant(expression, meaning.apply(key))));
        Function<Plan, DoubleStream> values = plan -> all.stream().mapToDouble(one -> one.of(plan));
        double bound = 2 * number();
        switch (random.nextInt(8)) {
            case 0 -> {
                model.hard("bound", each.atMost(bound));
                hard.add(plan ->
                        values.apply(plan).map(x -> Math.max(0, x - bound)).sum());
            }
            case 1 -> {
                model.soft("least", each.atLeast(bound).times(unit));
                all.forEach(one -> cost(0, plan -> Math.max(0, bound - one.of(plan))));
            }
            case 2, 3 -> {
                model.minimize("each", each.times(unit));
                all.forEach(one -> cost(0, one.meaning));
            }
            default -> pool.addAll(all.subList(0, Math.min(2, all.size())));
        }
        pool.add(
                switch (random.nextInt(exact ? 4 : 5)) {
                    case 0 ->
                        new Meant(each.max(), plan -> values.apply(plan).max().orElse(0));
                    case 1 ->
                        new Meant(each.min(), plan -> values.apply(plan).min().orElse(0));
                    case 2, 3 ->
                        new Meant(each.sum(), plan -> values.apply(plan).sum());
                    default ->
                        new Meant(each.unfairness(), plan -> {
                            double mean = values.apply(plan).average().orElse(0);
                            return values.apply(plan)
                                    .map(x -> (x - mean) * (x - mean))
                                    .sum();
                        });
                });
    }

    private void cost(int level, ToDoubleFunction<Plan> meaning) {
        levels.computeIfAbsent(level, any -> new ArrayList<>()).add(meaning);
    }

    private Meant any() {
        return pool.get(random.nextInt(pool.size()));
    }

    private Meant combination() {
        Meant a = any();
        Meant b = any();
        Meant c = any();
        List<Expression> three = List.of(a.expression, b.expression, c.expression);
        double k = number() - 1;
        DoubleUnaryOperator bend = x -> exact && x > 0 ? 2 : Math.abs(x - k);
        DoubleBinaryOperator mix = (x, y) -> Math.min(x, 2) * Math.min(y, 2);
        return switch (random.nextInt(12)) {
            case 0 -> new Meant(a.expression.plus(b.expression), p -> a.of(p) + b.of(p));
            case 1 -> new Meant(a.expression.minus(b.expression), p -> a.of(p) - b.of(p));
            case 2 -> new Meant(a.expression.times(k), p -> a.of(p) * k);
            case 3 -> new Meant(a.expression.minus(k), p -> a.of(p) - k);
            case 4 -> new Meant(a.expression.map(bend), p -> bend.applyAsDouble(a.of(p)));
            case 5 -> new Meant(a.expression.with(b.expression, mix), p -> mix.applyAsDouble(a.of(p), b.of(p)));
            case 6 -> new Meant(Expression.sum(three), p -> a.of(p) + b.of(p) + c.of(p));
            case 7 -> new Meant(Expression.max(three), p -> Math.max(a.of(p), Math.max(b.of(p), c.of(p))));
            case 8 -> new Meant(Expression.min(three), p -> Math.min(a.of(p), Math.min(b.of(p), c.of(p))));
            case 9 ->
                new Meant(
                        Expression.of(three, x -> Math.abs(x[0] - x[1]) + x[2]),
                        p -> Math.abs(a.of(p) - b.of(p)) + c.of(p));
            default -> bounded(a);
        };
    }

    private Meant bounded(Meant a) {
        double k = number();
        return switch (random.nextInt(5)) {
            case 0 -> new Meant(a.expression.atLeast(k), p -> Math.max(0, k - a.of(p)));
            case 1 -> new Meant(a.expression.exactly(k), p -> Math.abs(k - a.of(p)));
            case 2 ->
                new Meant(a.expression.between(k, k + 1), p -> Math.max(0, Math.max(k - a.of(p), a.of(p) - k - 1)));
            default -> new Meant(a.expression.atMost(2 * k), p -> Math.max(0, a.of(p) - 2 * k));
        };
    }

    private void declare(Meant amount, int level) {
        Meant penalty = bounded(amount);
        Meant other = bounded(any());
        String name = "rule " + random.nextInt(4);
        switch (random.nextInt(8)) {
            case 0 -> {
                model.hard(name, penalty.expression);
                hard.add(penalty.meaning);
            }
            case 1 -> {
                model.hard(name, penalty.expression.plus(other.expression.times(0.5)));
                hard.add(plan -> penalty.of(plan) + other.of(plan) / 2);
            }
            case 2, 3 -> {
                model.level(level).soft(name, penalty.expression.times(unit));
                cost(level, penalty.meaning);
            }
            case 4 -> {
                model.level(level).maximize(name, amount.expression.times(unit));
                cost(level, plan -> -amount.of(plan));
            }
            default -> {
                model.level(level).minimize(name, amount.expression.times(unit));
                cost(level, amount.meaning);
            }
        }
    }

    /** Reads an answer, and fails if it is not legal. */
    Plan planOf(Assignment answer) {
        List<Integer> numbers = Arrays.stream(answer.toArray()).boxed().toList();
        List<List<Integer>> lists = new ArrayList<>();
        for (int at = domains.size(); at < numbers.size(); at += 1 + numbers.get(at)) {
            lists.add(numbers.subList(at + 1, at + 1 + numbers.get(at)));
        }
        var plan = new Plan(numbers.subList(0, domains.size()), lists);
        if (!IntStream.range(0, domains.size()).allMatch(v -> domains.get(v).contains(numbers.get(v)))
                || !families.stream().allMatch(family -> family.isLegal(lists))) {
            throw new AssertionError(plan + " breaks a restriction.");
        }
        return plan;
    }

    /** Returns the violation and then the cost of each level, of which there is at least one. */
    double[] scoreOf(Plan plan) {
        return Stream.concat(
                        Stream.of(hard),
                        levels.isEmpty() ? Stream.of(List.<ToDoubleFunction<Plan>>of()) : levels.values().stream())
                .mapToDouble(rules -> rules.stream()
                                .mapToDouble(rule -> rule.applyAsDouble(plan))
                                .sum()
                        + 0.0)
                .toArray();
    }

    /** Returns the best score of all legal plans. */
    double[] optimum() {
        List<List<Integer>> values = List.of(List.of());
        for (List<Integer> domain : domains) {
            values = values.stream()
                    .flatMap(some -> domain.stream()
                            .map(value -> Stream.concat(some.stream(), Stream.of(value))
                                    .toList()))
                    .toList();
        }
        List<List<List<Integer>>> lists =
                families.isEmpty() ? List.of(List.of()) : families.get(0).allLegal();
        return Collections.min(
                values.stream()
                        .flatMap(some -> lists.stream().map(each -> scoreOf(new Plan(some, each))))
                        .toList(),
                (Comparator<double[]>) Arrays::compare);
    }
}
