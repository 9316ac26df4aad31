package dev.foothill.local;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.beamSearch;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.minConflicts;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Vectors;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings that strategies find for themselves. */
class SelfTuningTest {
    /** A valley at 0, behind a ridge of the given height from a deeper one at 6. */
    private static Problem<Integer> twoValleys(double unit, double ridge) {
        double[] height = {0, 1, ridge / 2, ridge, 1, 0, -5};
        return Problem.from(
                0, x -> unit * height[x], x -> x == 0 ? List.of(1) : x == 6 ? List.of(5) : List.of(x - 1, x + 1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-6, 1, 1e9, 1e300})
    void annealingCrossesARidgeThatItsFirstOptimumDoesNotShow(double unit) {
        assertThat(Search.of(twoValleys(unit, 12))
                        .using(annealing())
                        .seed(1)
                        .limitEvaluations(100_000)
                        .run()
                        .best())
                .isEqualTo(6);
    }

    @Test
    void annealingWandersAtFirstAndSettlesAtTheEnd() {
        int[] costByTenth = new int[11];
        var result = Search.of(Vectors.bits(100).minimize(x -> x.dot(i -> 1 + i % 7)))
                .using(annealing())
                .seed(1)
                .limitEvaluations(100_000)
                .on(Progress.Event.STEP, now -> costByTenth[(int) now.evaluations() / 10_000] += (int) now.cost())
                .run();

        assertThat(costByTenth[1]).isGreaterThan(3 * costByTenth[8]).isGreaterThan(100);
        assertThat(result.cost()).isZero();
        assertThat(result.tuning()).contains("temperatures");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-12, 1, 1e12})
    void theWeightOfAHardRuleKeepsAWalkAtTheEdgeOfTheFeasibleStates(double unit) {
        var knapsack = Vectors.bits(60)
                .maximize(x -> x.dot(i -> 10 + i % 9))
                .withAtMost(100 * unit, x -> unit * x.dot(i -> 4 + i % 7));
        int[] steps = new int[2];
        Search.of(knapsack)
                .using(annealing())
                .seed(1)
                .limitEvaluations(200_000)
                .on(Progress.Event.STEP, now -> steps[now.violation() > 0 ? 1 : 0]++)
                .run();

        assertThat((double) steps[1] / (steps[0] + steps[1])).isBetween(0.1, 0.9);
    }

    @Test
    void iteratedLocalSearchDescendsBeforeAndAfterEachKick() {
        var line = Problem.from(3, x -> Math.abs(x), (Integer x) -> x == 0 ? List.of(2) : List.of(x - 1));
        assertThat(Search.of(line)
                        .using(iteratedLocalSearch(1))
                        .seed(1)
                        .limitSteps(7)
                        .keepPath()
                        .run()
                        .path())
                .containsExactly(3, 2, 1, 0, 2, 1, 0, 2);
        var result = Search.of(line)
                .using(iteratedLocalSearch(1))
                .seed(1)
                .limitEvaluations(6)
                .keepPath()
                .run();
        assertThat(result.path())
                .as("the optimum's one move is scored before it is made as a kick")
                .containsExactly(3, 2, 1, 0, 2);
    }

    @Test
    void minConflictsScoresEveryValueAtItsPosition() {
        var problem = Vectors.integers(1, 0, 99)
                .minimize(x -> Math.abs(x.get(0) - 77))
                .withConflicts((x, i) -> x.get(0) != 77);
        var result = Search.of(problem)
                .using(minConflicts())
                .startingFrom(IntVector.of(5))
                .seed(1)
                .run();
        assertThat(List.of(result.best(), result.steps())).containsExactly(IntVector.of(77), 1L);
    }

    @Test
    void tabuSearchTakesTheBestOfASampleWhereNeighboursAreOnlyDrawn() {
        var drawn = Problem.<Integer>sampled(random -> 0, x -> x, (x, random) -> x + random.nextInt(-10, 11));
        var result = Search.of(drawn)
                .using(tabuSearch())
                .seed(1)
                .limitSteps(3)
                .keepPath()
                .run();
        assertThat(result.path()).containsExactly(0, -10, -20, -30);
        assertThat(result.evaluations()).isEqualTo(1 + 3 * 500);
    }

    @Test
    void aBeamStartsFromAsManyStatesAsItIsWideAndCountsARoundAsAStep() {
        int[] drawn = {0};
        var stairs = Problem.of(
                random -> 100 * ++drawn[0], x -> -(x % 100), (Integer x) -> x % 100 < 3 ? List.of(x + 1) : List.of());
        assertThat(Search.of(stairs).using(beamSearch(4)).seed(1).run().steps()).isEqualTo(3);
        assertThat(drawn[0]).isEqualTo(4);
    }

    @Test
    void aTieBreakerThatPicksPastTheEndIsRefused() {
        var fork = Problem.from(0, x -> -Math.abs(x), (Integer x) -> x == 0 ? List.of(-1, 1) : List.of());
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(fork).using(steepestDescent().ties((tied, random) -> tied.size()))::run)
                .withMessageContaining("choice is 2; it must be from 0 to 1");
    }
}
