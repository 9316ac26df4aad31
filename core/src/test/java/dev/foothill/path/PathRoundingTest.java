package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Path search where costs are tiny, huge or far apart in size. */
class PathRoundingTest {
    /** Returns the problem of getting from node 0 to the last, over roads given as from, to and cost. */
    private static Problem<Integer> roads(int last, double[]... roads) {
        NeighborGenerator<Integer> steps = NeighborGenerator.withCosts((node, to) -> Arrays.stream(roads)
                .filter(road -> road[0] == node)
                .forEach(road -> to.accept((int) road[1], road[2])));
        return Problem.from(0, Heuristic.<Integer>zero(), steps).withGoal(node -> node == last);
    }

    private static Problem<Integer> detour(double toll, double unit) {
        return roads(
                3, new double[] {0, 1, toll}, new double[] {1, 3, 3 * unit}, new double[] {1, 2, unit}, new double[] {
                    2, 3, unit
                });
    }

    @ParameterizedTest
    @CsvSource({"1e-15, 1e-15", "1e10, 0.01", "4e15, 1", "1e17, 1e15"})
    void aCheaperDetourIsFoundInAnyUnitAndBehindAToll(double toll, double unit) {
        for (var strategy : List.of(
                PathSearch.aStar(), PathSearch.idaStar(), PathSearch.uniformCost(), PathSearch.anytimeAStar())) {
            assertThat(Search.of(detour(toll, unit)).using(strategy).run())
                    .as("%s", strategy)
                    .matches(result -> result.path().size() == 4 && result.isOptimal());
        }
    }

    @Test
    void aSumThatSwallowsStepsProvesNothing() {
        for (var strategy : List.of(
                PathSearch.aStar(), PathSearch.idaStar(), PathSearch.uniformCost(), PathSearch.anytimeAStar())) {
            assertThat(Search.of(detour(1e19, 1)).using(strategy).run())
                    .matches(result -> result.isSolved() && !result.isOptimal());
            var overflowing = roads(2, new double[] {0, 1, 1e308}, new double[] {1, 2, 1e308});
            assertThatExceptionOfType(ArithmeticException.class)
                    .isThrownBy(Search.of(overflowing).using(strategy)::run);
        }
    }

    @Test
    void iterativeDeepeningLeavesCheapCirclesForADearRoad() {
        var circles = roads(
                3,
                new double[] {0, 1, 1},
                new double[] {1, 2, 1},
                new double[] {2, 0, 1},
                new double[] {0, 2, 3},
                new double[] {2, 1, 2},
                new double[] {2, 3, 1e9});

        assertThat(Search.of(circles)
                        .using(PathSearch.idaStar())
                        .limitSteps(100_000)
                        .run()
                        .cost())
                .isEqualTo(1e9 + 2);
    }

    @Test
    void aListenerSeesEachExpandedNodeWithItsCostAndEstimate() {
        List<String> seen = new ArrayList<>();
        var line = Problem.from(
                        0,
                        Heuristic.<Integer>admissible(n -> 3 - n),
                        NeighborGenerator.withCosts((n, to) -> to.accept(n + 1, 2)))
                .withGoal(n -> n == 3);
        Search.of(line)
                .on(
                        Progress.Event.STEP,
                        now -> seen.add(now.state() + ": " + now.pathCost() + " + " + now.cost() + " = "
                                + now.estimatedTotal()))
                .run();

        assertThat(seen).containsExactly("0: 0.0 + 3.0 = 3.0", "1: 2.0 + 2.0 = 4.0", "2: 4.0 + 1.0 = 5.0");
    }
}
