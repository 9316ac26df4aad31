package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Search;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models that are searched and not enumerated end at their optimum, whatever the unit and the constant of the cost. */
class UnitsTest {
    private static List<Integer> numbers(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    /** Rules with coefficients of both signs, around a planted answer that keeps them all. */
    @Property(seed = "1", tries = 12, shrinking = ShrinkingMode.OFF)
    void aLinearModel(@ForAll long seed) {
        var random = new Random(seed * 0x9E3779B97F4A7C15L);
        double unit = Math.pow(10, random.nextInt(-15, 16));
        double unitOfRules = Math.pow(10, random.nextInt(-15, 16));
        int[] costs = random.ints(10, -9, 20).toArray();
        int planted = random.nextInt(1 << 10);
        var model = new Model();
        var take = model.choose(numbers(10), numbers(2));
        boolean[] breaks = new boolean[1 << 10];
        for (int rules = random.nextInt(5); rules >= 0; rules--) {
            int[] weights = random.ints(10, random.nextBoolean() ? 0 : -3, 5).toArray();
            int least = dot(weights, planted) - random.nextInt(2) * 99;
            int most = dot(weights, planted) + random.nextInt(3) * 4;
            Expression sum = take.loads(item -> weights[item] * unitOfRules).get(1);
            model.hard("bound", sum.between(least * unitOfRules, most * unitOfRules));
            numbers(1 << 10).forEach(bits -> breaks[bits] |= dot(weights, bits) < least || dot(weights, bits) > most);
        }
        model.minimize(
                "cost", take.cost((item, taken) -> taken * costs[item] * unit).plus(random.nextInt(2) * 1e9 * unit));
        int optimum = IntStream.range(0, 1 << 10)
                .filter(bits -> !breaks[bits])
                .map(bits -> dot(costs, bits))
                .min()
                .orElseThrow();
        // With a limit of steps, even a small space is searched.
        var search = Search.of(model.problem()).seed(1);

        for (var each : List.of(search, search.limitSteps(1 << 30).limitEvaluations(30_000))) {
            Assignment best = each.run().best();
            int bits = IntStream.range(0, 10)
                    .map(item -> best.get(take, item) << item)
                    .sum();

            assertThat(List.of(best.isFeasible(), breaks[bits], dot(costs, bits)))
                    .as("units %s and %s, enumerated: %s", unit, unitOfRules, each.equals(search))
                    .containsExactly(true, false, optimum);
        }
    }

    private static int dot(int[] weights, int bits) {
        return IntStream.range(0, weights.length)
                .map(i -> (bits >> i & 1) * weights[i])
                .sum();
    }

    /** Orders lie along a road on both sides of the depot, so each van is best filled with the farthest that are left. */
    @ParameterizedTest
    @CsvSource({"1e-15, 0, 0", "1e15, 0, 0", "0.01, 1e9, 0", "1e-15, 1e9, 1", "1e15, 0, 1"})
    void routes(double unit, double constant, int level) {
        var model = new Model();
        var tours = model.lists(numbers(6), numbers(20));
        var way =
                tours.travel(van -> 0, order -> order < 10 ? -1 - order : order - 9, (a, b) -> Math.abs(a - b) * unit);
        model.hard("capacity", tours.sum(order -> unit).atMost(5 * unit));
        model.minimize("vans", tours.used().times(unit));
        model.level(level).minimize("way", way.length().sum().plus(constant * unit));
        Assignment best = Search.of(model.problem())
                .seed(1)
                .limitEvaluations(30_000)
                .run()
                .best();

        assertThat(best.isFeasible()).isTrue();
        assertThat(Math.round(best.get(way.length().sum()) / unit)).isEqualTo(2 * (2 * 10 + 2 * 5));
    }
}
