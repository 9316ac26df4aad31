package dev.foothill.evolution;

import static dev.foothill.evolution.Genetic.classroom;
import static dev.foothill.evolution.Genetic.genetic;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Search;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DefaultOperatorsTest {
    private static final int DRAWS = 6000;

    private final SplittableRandom random = new SplittableRandom(1);

    private static IntEncoding<int[]> vector(int length, int lowest, int highest) {
        return IntEncoding.vector(length, lowest, highest, int[]::clone, int[]::clone);
    }

    private static Map<String, Double> shares(Supplier<int[]> draw) {
        Map<String, Double> shares = new TreeMap<>();
        for (int i = 0; i < DRAWS; i++) {
            String digits = IntStream.of(draw.get()).mapToObj(Integer::toString).collect(Collectors.joining());
            shares.merge(digits, 1.0 / DRAWS, Double::sum);
        }
        return shares;
    }

    private static void assertEquallyOften(Supplier<int[]> draw, String... genomes) {
        var shares = shares(draw);
        assertThat(shares).containsOnlyKeys(genomes);
        assertThat(shares.values())
                .allSatisfy(share -> assertThat(share).isCloseTo(1.0 / genomes.length, within(0.03)));
    }

    @Test
    void subsetsKeepTheItemsThatTheirParentsShareAndDealOutTheRest() {
        var encoding = Vectors.subsets(6, 3).minimize(Ints::sum).encoding();
        var crossover = encoding.crossover().forRun(encoding);
        List<int[]> mate = List.of(new int[] {1, 0, 0, 0, 1, 1});
        assertEquallyOften(
                () -> crossover.cross(new int[] {1, 0, 1, 1, 0, 0}, mate, random),
                "101100",
                "101010",
                "101001",
                "100110",
                "100101",
                "100011");
    }

    @Test
    void vectorsTakeEachGeneFromEitherParentIndependently() {
        var encoding = vector(2, 1, 4);
        var crossover = encoding.crossover().forRun(encoding);
        List<int[]> mate = List.of(new int[] {3, 4});
        assertEquallyOften(() -> crossover.cross(new int[] {1, 2}, mate, random), "12", "14", "32", "34");
    }

    @Test
    void aGenomeOfOneGeneHasNoCutPoint() {
        assertThat(Crossover.cutPoints(2).cross(new int[] {1}, List.of(new int[] {2}), random))
                .containsExactly(1);
    }

    @Test
    void aMutatedGeneTakesAnyOtherValueOfItsRange() {
        var encoding = vector(1, 3, 6);
        var mutation = encoding.mutation().forRun(encoding);
        // There are k changes with the chance (3/4)(1/4)^(k - 1), and they lead back with 1/4 + (3/4)(-1/3)^k.
        var shares = shares(() -> mutation.mutate(new int[] {4}, random));
        assertThat(shares).containsOnlyKeys("3", "4", "5", "6");
        shares.forEach(
                (value, share) -> assertThat(share).isCloseTo((value.equals("4") ? 1 : 4) / 13.0, within(0.025)));
    }

    @Test
    void aMutationSparesGenesWithNoChoice() {
        assertEquallyOften(() -> vector(2, 7, 7).mutation().mutate(new int[] {7, 7}, random), "77");
        assertThat(vector(0, 0, 9).mutation().mutate(new int[0], random)).isEmpty();
    }

    @Test
    void permutationsSwapAnyTwoGenes() {
        var encoding = IntEncoding.<int[]>permutation(3, int[]::clone, int[]::clone);
        var mutation = encoding.mutation().forRun(encoding);
        assertEquallyOften(() -> mutation.mutate(new int[] {0, 1, 2}, random), "102", "210", "021");
    }

    @Test
    void aSwapNeedsBothEndsOfAllRangesToAgree() {
        for (int[][] ends : new int[][][] {{{0, 0, 1}, {5, 5, 5}}, {{0, 0, 0}, {5, 5, 4}}}) {
            var encoding =
                    Vectors.integers(ends[0], ends[1]).minimize(Ints::sum).encoding();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Mutation.swap().forRun(encoding))
                    .withMessageContainingAll("The swap mutation", "genes 0 and 2 differ");
        }
    }

    @Test
    void aRefusalNamesTheOperator() {
        var orders = Vectors.permutations(3).minimize(Ints::sum).encoding();
        var bits = vector(3, 0, 1);
        Map.<String, Runnable>of(
                        "The uniform crossover would", () -> Crossover.uniform().forRun(orders),
                        "The cut-point crossover of 3 would",
                                () -> Crossover.cutPoints(3).forRun(orders),
                        "The mutation of a few genes would",
                                () -> bits.mutation().forRun(orders),
                        "The partially mapped crossover needs",
                                () -> Crossover.pmx().forRun(bits),
                        "The order crossover needs", () -> Crossover.order().forRun(bits))
                .forEach((words, action) -> assertThatIllegalArgumentException()
                        .isThrownBy(action::run)
                        .withMessageStartingWith(words));
    }

    @Test
    void aRefusalShowsTheBrokenGenomeButNotAllOfALongOne() {
        Mutation<int[]> sevens = (genes, any) -> {
            Arrays.fill(genes, 7);
            return genes;
        };
        Map.of(3, "The mutation gave [7, 7, 7], which", 5000, "7, 7..., which").forEach((size, words) -> {
            var search = Search.of(Vectors.bits(size).minimize(Ints::sum))
                    .using(genetic().mutation(sevens, 1));
            assertThatIllegalArgumentException()
                    .isThrownBy(search.seed(1)::run)
                    .withMessageContaining(words)
                    .satisfies(refusal -> assertThat(refusal.getMessage()).hasSizeLessThan(500));
        });
        assertThatIllegalArgumentException()
                .isThrownBy(() -> classroom().population(100).crossover(Crossover.cutPoints(9), 1))
                .withMessageContaining("9 of 50 parents");
    }

    @Test
    void aRecipeNamesItsPopulationAndItsLocalStep() {
        assertThat(classroom()).hasToString("classroom genetic algorithm of 10");
        assertThat(genetic().population(7).over(vector(1, 0, 1))).hasToString("genetic algorithm of 7");
        assertThat(genetic().improving(steepestDescent(), 9))
                .hasToString("genetic algorithm of 20 with " + steepestDescent() + " {9 evaluations}");
    }
}
