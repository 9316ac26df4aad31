package dev.foothill.evolution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Heuristic;
import dev.foothill.LambdaProblem;
import dev.foothill.Problem;
import dev.foothill.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What happens from one generation to the next. */
class GenerationsTest {
    /** Whole numbers that count up as they are drawn, so that a test can tell the starts from one another. */
    private static LambdaProblem.Sampled<Integer> counting(int[] drawn, Heuristic<Integer> cost) {
        return Problem.sampled(random -> drawn[0]++, cost, (n, random) -> n);
    }

    private static int startsDrawn(Genetic<Object> recipe, Heuristic<Integer> cost, long generations) {
        int[] drawn = {0};
        Search.of(counting(drawn, cost))
                .using(recipe.over(
                        Encoding.<Integer>ofStates((child, mates, random) -> child, (n, random) -> n + 1000)))
                .limitSteps(generations)
                .seed(1)
                .run();
        return drawn[0];
    }

    @Test
    void aPopulationIsReplacedAfterSoManyGenerationsWithoutAGainAndNotBefore() {
        var recipe = Genetic.genetic().population(4).restartAfter(5);
        assertThat(startsDrawn(recipe, n -> 0, 5)).isEqualTo(4);
        assertThat(startsDrawn(recipe, n -> 0, 6)).isEqualTo(8);
        assertThat(startsDrawn(recipe, n -> 0, 16)).isEqualTo(16);
        assertThat(startsDrawn(recipe.selection(Selection.tournament(50)), n -> -n, 40))
                .isEqualTo(4);
        assertThat(startsDrawn(recipe.neverRestart(), n -> 0, 40)).isEqualTo(4);
    }

    @Property(seed = "1", tries = 20)
    void theClassroomRecipeMatesEachOrderedPairOfHalfThePopulationOnce(@ForAll long seed) {
        int[] drawn = {0};
        List<List<Integer>> pairs = new ArrayList<>();
        Crossover<int[]> noting = (child, mates, random) -> {
            pairs.add(List.of(child[0], mates.get(0)[0]));
            return child;
        };
        var recipe = Genetic.classroom().crossover(noting, 1).mutationRate(0);
        Search.of(counting(drawn, n -> 0))
                .using(recipe.over(IntEncoding.<Integer>vector(1, 0, 99, n -> new int[] {n}, genes -> genes[0])))
                .limitSteps(1)
                .seed(seed)
                .run();
        assertThat(pairs)
                .hasSize(5 * 4)
                .doesNotHaveDuplicates()
                .allMatch(pair -> !pair.get(0).equals(pair.get(1)));
        assertThat(pairs.stream().map(pair -> pair.get(0)).distinct()).hasSize(5);
    }

    @Test
    void aChildThatIsNotScoredHasItsParentsCost() {
        List<Double> costs = new ArrayList<>();
        Selection noting = (pool, parents, random) -> {
            IntStream.range(0, pool.size()).forEach(member -> costs.add(pool.cost(member)));
            Arrays.fill(parents, 0);
        };
        var recipe = Genetic.genetic().population(4).elites(0).mutationRate(0).selection(noting);
        startsDrawn(recipe, n -> 7, 3);
        assertThat(costs).hasSize(3 * 4 * 4).containsOnly(7.0);
    }

    @Test
    void aTournamentOfAnySizeIsWonAsOftenAsArithmeticSays() {
        for (int size : new int[] {1, 2, 7, 20}) {
            double[] inBestTenth = {0};
            Selection measuring = (pool, parents, random) -> {
                inBestTenth[0] = IntStream.range(0, 20_000)
                                .map(i -> pool.drawBestOf(size, random))
                                .mapToLong(winner -> IntStream.range(0, pool.size())
                                        .filter(other -> pool.cost(other) < pool.cost(winner))
                                        .count())
                                .filter(better -> better < 5)
                                .count()
                        / 20_000.0;
                Arrays.fill(parents, 0);
            };
            startsDrawn(Genetic.genetic().population(50).selection(measuring), n -> (n - 25) * 1e13, 1);
            assertThat(inBestTenth[0]).isCloseTo(1 - Math.pow(0.9, size), within(0.012));
        }
    }

    @Test
    void aStartOutsideItsEncodingIsRefused() {
        var order = IntEncoding.<Integer>permutation(2, n -> new int[] {0, 2}, genes -> 0);
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(counting(new int[1], n -> n))
                        .using(Genetic.genetic().over(order))::run)
                .withMessageContainingAll("start state gave [0, 2]", "not from 0 to 1");
    }

    @Test
    void operatorsMayChangeAnArrayStateInPlace() {
        var problem = Problem.sampled(
                random -> new int[][] {{random.nextInt(50)}, {random.nextInt(50)}},
                rows -> Math.abs(rows[0][0] - 20) + Math.abs(rows[1][0] - 30),
                (rows, random) -> rows.clone());
        var encoding = Encoding.<int[][]>ofStates(
                (child, mates, random) -> {
                    child[1][0] = mates.get(0)[1][0];
                    return child;
                },
                (rows, random) -> {
                    rows[random.nextInt(2)][0] += random.nextInt(-2, 3);
                    return rows;
                });
        var result = Search.of(problem)
                .using(Genetic.genetic().over(encoding))
                .limitSteps(100)
                .seed(1)
                .run();
        assertThat(result.best()).isDeepEqualTo(new int[][] {{20}, {30}});
    }
}
