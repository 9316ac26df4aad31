package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Heuristic;
import dev.foothill.Problem;
import dev.foothill.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Work that a path search need not do, and findings that it must not lose. */
class PathEconomyTest {
    @Property(seed = "1")
    void uniformCostSearchExpandsNoStateTwice(@ForAll long seed) {
        var random = new Random(seed);
        List<Graph.Edge> edges = Stream.generate(
                        () -> new Graph.Edge(random.nextInt(8), random.nextInt(8), 1 + random.nextInt(9)))
                .limit(30)
                .toList();
        var graph = new Graph(edges, 8, new double[9]);
        long reachable = Arrays.stream(graph.distancesFrom(0, false))
                .filter(Double::isFinite)
                .count();
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            assertThat(Search.of(problem).using(PathSearch.uniformCost()).run().steps())
                    .isEqualTo(reachable);
        }
    }

    @Test
    void aLimitLeavesTheCheapestOfTheWaysToTheGoalThatWereSeen() {
        // The goal is seen at 9, 6 and 8, while cheaper states still wait.
        Graph graph = Graph.of(new double[5], 0, 4, 9, 0, 1, 1, 1, 4, 5, 1, 2, 1, 2, 4, 6, 2, 3, 1, 3, 4, 1);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            var result =
                    Search.of(problem).using(PathSearch.aStar()).limitSteps(3).run();
            assertThat(List.of(result.path(), result.isOptimal())).containsExactly(List.of(0, 1, 4), false);
        }
    }

    @Test
    void aCutOffCountsAnAdmissibleEstimate() {
        Graph graph = Graph.of(new double[] {0, 7, 0}, 0, 1, 1, 1, 2, 7);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            var result =
                    Search.of(problem).using(PathSearch.aStar().limitCost(5)).run();
            assertThat(List.of(result.steps(), result.lowerBound().orElseThrow()))
                    .containsExactly(1L, 8.0);
        }
    }

    @Test
    void aCursorMayLeaveOutAForbiddenStepADeadEndAndADearerTwin() {
        double no = Graph.NO_WAY;
        Graph whole = Graph.of(new double[] {0, 0, no, 0}, 0, 3, 2, 0, 3, 5, 0, 1, no, 0, 2, 1);
        Graph lean = new Graph(whole.edges().subList(0, 1), 3, whole.estimates());
        assertThat(Search.of(new WithCursor(whole, start -> new Graph.EdgeCursor(lean, start)))
                        .run()
                        .cost())
                .isEqualTo(2);
        Graph dear = new Graph(whole.edges().subList(1, 2), 3, whole.estimates());
        assertThatIllegalStateException()
                .isThrownBy(Search.of(new WithCursor(whole, start -> new Graph.EdgeCursor(dear, start)))::run)
                .withMessageContaining("no move from 0 to its neighbour 3");
    }

    @Property(seed = "2", tries = 15)
    void idaStarOnRealCostsGoesOnPastDearerGoalsAndTakesFewPasses(@ForAll long seed) {
        var random = new Random(seed);
        List<Graph.Edge> edges = new ArrayList<>();
        for (int to = 1; to < 255; to++) {
            edges.add(new Graph.Edge((to - 1) / 2, to, 1 + random.nextDouble()));
        }
        IntStream.range(127, 255).forEach(leaf -> edges.add(new Graph.Edge(leaf, 255, 1 + random.nextDouble())));
        var graph = new Graph(edges, 255, new double[256]);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            var result = Search.of(problem).using(PathSearch.idaStar()).run();
            assertThat(graph.costOf(result.path())).isCloseTo(graph.cheapest(), within(1e-9));
            assertThat(result.steps())
                    .as("a pass for each new cost would take over 10,000")
                    .isLessThan(2500);
        }
    }

    @Test
    void idaStarRefusesStatesThatCompareByIdentityEvenIfItMeetsNoGoal() {
        var endless = Problem.from(new int[] {0}, Heuristic.zero(), (int[] n) -> List.of(new int[] {n[0] + 1}))
                .withGoal(n -> n[0] < 0);
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(endless).using(PathSearch.idaStar()).limitSteps(5)::run)
                .withMessageContaining("Give int[] equals");
    }
}
