package dev.foothill.pareto;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Vectors;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the strategies against fronts that are known from a formula or from dynamic programming. */
class KnownFrontsTest {
    /** The problems 1 to 3 of Zitzler, Deb and Thiele. Their fronts lie where all numbers but the first are 0. */
    static TradeOff<double[]> zdt(int number) {
        return TradeOff.of(Problem.reals(30, 0, 1, x -> x[0]), "f1").minimize("f2", x -> {
            double g = 1 + 9 * (Arrays.stream(x).sum() - x[0]) / 29;
            return g * shape(number, x[0], x[0] / g);
        });
    }

    private static double shape(int number, double f1, double ratio) {
        return switch (number) {
            case 1 -> 1 - Math.sqrt(ratio);
            case 2 -> 1 - ratio * ratio;
            default -> 1 - Math.sqrt(ratio) - ratio * Math.sin(10 * Math.PI * f1);
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void nsga2CoversTheFrontOfZdt(int number) {
        var problem = zdt(number);
        var front = problem.front(
                Search.of(problem).seed(1).limitEvaluations(25_000).run());
        double whole = 0;
        double lowest = 1;
        for (double f1 = 0.00005; f1 < 1.1; f1 += 0.0001) {
            lowest = f1 > 1 ? lowest : Math.min(lowest, shape(number, f1, f1));
            whole += 0.0001 * (1.1 - lowest);
        }
        assertThat(front.hypervolume(1.1, 1.1)).isBetween(0.995 * whole, 1.0001 * whole);
    }

    @Test
    void nsga2CoversTheSphereOfDtlz2() {
        ToDoubleFunction<double[]> radius =
                x -> 1 + Arrays.stream(x, 2, 12).map(v -> (v - 0.5) * (v - 0.5)).sum();
        double right = Math.PI / 2;
        var problem = TradeOff.of(
                        Problem.reals(
                                12,
                                0,
                                1,
                                x -> radius.applyAsDouble(x) * Math.cos(x[0] * right) * Math.cos(x[1] * right)),
                        "f1")
                .minimize("f2", x -> radius.applyAsDouble(x) * Math.cos(x[0] * right) * Math.sin(x[1] * right))
                .minimize("f3", x -> radius.applyAsDouble(x) * Math.sin(x[0] * right));
        var front = problem.front(
                Search.of(problem).seed(1).limitEvaluations(20_000).run());
        double whole = 1.1 * 1.1 * 1.1 - Math.PI / 6;
        assertThat(front.hypervolume(1.1, 1.1, 1.1)).isBetween(0.95 * whole, whole);
        assertThat(front.points().stream()
                        .mapToDouble(point -> radius.applyAsDouble(point.state()))
                        .average()
                        .orElseThrow())
                .isLessThan(1.01);
    }

    @Test
    void theDefaultFindsTheExactFrontOfAKnapsackThatIsTooLargeToList() {
        var knapsack = Knapsack.random(30, 1);
        var problem = knapsack.tradeOff();
        var result = Search.of(problem).seed(1).limitEvaluations(150_000).run();
        assertThat(Knapsack.values(problem.front(result)))
                .hasSizeGreaterThan(10)
                .isEqualTo(knapsack.exactFront());
    }

    @Property(seed = "1", tries = 20)
    void aSmallKnapsackIsEnumerated(@ForAll long seed) {
        var knapsack = Knapsack.random(11, seed);
        var problem = knapsack.tradeOff();
        var result = Search.of(problem).run();
        assertThat(result.isOptimal()).isTrue();
        assertThat(Knapsack.values(problem.front(result))).isEqualTo(knapsack.exactFront());
    }

    @Property(seed = "2", tries = 10)
    void localSearchEndsWhereNoNeighbourOfTheFrontAddsToIt(@ForAll long seed) {
        var knapsack = Knapsack.random(25, seed);
        var problem = knapsack.tradeOff();
        var result = Search.of(problem).using(Pareto.localSearch()).seed(seed).run();
        assertThat(result.outcome()).isEqualTo(Outcome.LOCAL_OPTIMUM);
        var points = problem.front(result).points();
        for (var point : points) {
            for (IntVector next : knapsack.problem().neighbors().neighbors(point.state())) {
                assertThat(next.dot(knapsack.weights()) > knapsack.capacity()
                                || points.stream()
                                        .anyMatch(other -> other.value(0) >= (double) next.dot(knapsack.values())
                                                && other.value(1) >= (double) next.dot(knapsack.joys())))
                        .isTrue();
            }
        }
    }

    @Property(seed = "3", tries = 100)
    void theFrontAndItsHypervolumeAreThoseOfBruteForceInAnyDimension(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        int objectives = random.nextInt(2, 6);
        int side = 5;
        int[][] table = new int[30][];
        Arrays.setAll(table, i -> random.ints(objectives, 0, side + 2).toArray());
        var problem = TradeOff.of(Vectors.integers(1, 0, table.length - 1).minimize(v -> table[v.get(0)][0]), "0");
        for (int objective : IntStream.range(1, objectives).toArray()) {
            problem = problem.minimize("" + objective, v -> table[v.get(0)][objective]);
        }
        var front = problem.front(Search.of(problem).run());

        BiPredicate<int[], int[]> covers =
                (a, b) -> IntStream.range(0, objectives).allMatch(i -> a[i] <= b[i]);
        assertThat(front.points().stream()
                        .map(point -> Arrays.toString(table[point.state().get(0)])))
                .containsExactlyInAnyOrderElementsOf(Stream.of(table)
                        .filter(a -> Stream.of(table).noneMatch(b -> covers.test(b, a) && !covers.test(a, b)))
                        .map(Arrays::toString)
                        .collect(Collectors.toSet()));
        long cells = IntStream.range(0, (int) Math.pow(side, objectives))
                .mapToObj(cell -> IntStream.iterate(cell, rest -> rest / side)
                        .limit(objectives)
                        .map(rest -> rest % side)
                        .toArray())
                .filter(corner -> Stream.of(table).anyMatch(row -> covers.test(row, corner)))
                .count();
        assertThat(front.hypervolume(
                        DoubleStream.generate(() -> side).limit(objectives).toArray()))
                .isEqualTo((double) cells);
    }
}
