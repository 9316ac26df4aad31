package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;

/** Checks each strategy, with and without a cursor, against Bellman and Ford on graphs with inconsistent estimates. */
@PropertyDefaults(tries = 200)
class RandomGraphsTest {
    private static final double NOISE = 1e-9;

    private static SearchResult<Integer> run(Problem<Integer> problem, PathStrategy strategy) {
        return Search.of(problem).using(strategy).run();
    }

    @Property(seed = "1")
    void theOptimalStrategiesAllFindTheCheapestPathOrProveThatThereIsNone(@ForAll long seed) {
        Graph graph = Graph.random(seed);
        double cheapest = graph.cheapest();
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            for (PathStrategy strategy : Strategies.optimal()) {
                var result = run(problem, strategy);
                if (cheapest == Graph.NO_WAY) {
                    assertThat(result.outcome()).as("%s", result).isEqualTo(Outcome.UNSOLVABLE);
                } else {
                    assertThat(result.isOptimal()).as("%s", result).isTrue();
                    assertThat(graph.costOf(result.path())).isCloseTo(cheapest, within(NOISE));
                }
            }
        }
    }

    @Property(seed = "2")
    void underAnyBudgetPathsCostWhatIsReportedAndBoundsHold(@ForAll long seed) {
        Graph graph = Graph.random(seed);
        double cheapest = graph.cheapest();
        long budget = 1L + Math.floorMod(seed, 25);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            for (PathStrategy strategy : Strategies.withDepthFirst()) {
                var result = Search.of(problem)
                        .using(strategy)
                        .limitEvaluations(budget)
                        .run();
                assertThat(result.evaluations()).isLessThanOrEqualTo(budget);
                assertThat(result.lowerBound().orElse(0)).as("%s", result).isLessThanOrEqualTo(cheapest + NOISE);
                if (result.isSolved()) {
                    assertThat(result.cost()).isEqualTo(graph.costOf(result.path()));
                } else if (cheapest < Graph.NO_WAY) {
                    assertThat(result.limit()).contains(Limit.EVALUATIONS);
                }
            }
        }
    }

    @Property(seed = "3")
    void weightedAStarStaysWithinTheBoundThatItReports(@ForAll long seed) {
        Graph graph = Graph.random(seed);
        double weight = 1 + Math.floorMod(seed, 9) / 4.0;
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            var result = run(problem, PathSearch.weightedAStar(weight));
            assertThat(result.isSolved()).isEqualTo(graph.cheapest() < Graph.NO_WAY);
            if (result.isSolved()) {
                assertThat(result.lowerBound().orElseThrow())
                        .isBetween(result.cost() / weight - NOISE, graph.cheapest() + NOISE);
            }
        }
    }

    @Property(seed = "4")
    void breadthFirstSearchTakesTheFewestSteps(@ForAll long seed) {
        Graph graph = Graph.random(seed);
        double steps = graph.distancesFrom(0, true)[graph.goal()];
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            var result = run(problem, PathSearch.breadthFirst());
            assertThat(result.path()).hasSize(steps == Graph.NO_WAY ? 0 : (int) steps + 1);
            if (graph.edges().stream().allMatch(edge -> edge.cost() == 1)) {
                assertThat(result.isOptimal()).isEqualTo(result.isSolved());
            }
        }
    }

    @Property(seed = "5")
    void aCutOffLetsThroughJustThePathsThatAreCheapEnough(@ForAll long seed) {
        Graph graph = Graph.random(seed);
        double cheapest = graph.cheapest();
        if (cheapest == 0 || cheapest == Graph.NO_WAY) {
            return;
        }
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            for (PathStrategy strategy : Strategies.all().subList(0, 6)) {
                var enough = run(problem, strategy.limitCost(cheapest));
                assertThat(graph.costOf(enough.path())).isCloseTo(cheapest, within(NOISE));
                var tooLow = run(problem, strategy.limitCost(0.99 * cheapest));
                assertThat(tooLow.limit()).as("%s", tooLow).contains(Limit.COST_CUTOFF);
                assertThat(tooLow.lowerBound().orElseThrow()).isLessThanOrEqualTo(cheapest + NOISE);
            }
        }
    }

    @Property(seed = "7")
    void theDepthFirstSearchesFindAPathJustWhenThereIsOneWithinTheirLimits(@ForAll long seed) {
        Graph graph = Graph.random(seed);
        double steps = graph.distancesFrom(0, true)[graph.goal()];
        if (steps == Graph.NO_WAY) {
            assertThat(run(graph, PathSearch.depthFirst()).outcome()).isEqualTo(Outcome.UNSOLVABLE);
            assertThat(run(graph, PathSearch.iterativeDeepening()).outcome()).isEqualTo(Outcome.UNSOLVABLE);
            return;
        }
        assertThat(run(graph, PathSearch.iterativeDeepening()).path()).hasSize((int) steps + 1);
        assertThat(run(graph, PathSearch.depthLimited((int) steps)).path()).hasSize((int) steps + 1);
        assertThat(run(graph, PathSearch.depthLimited((int) steps - 1)).limit()).contains(Limit.COST_CUTOFF);
        for (var strategy : List.of(PathSearch.depthFirst(), PathSearch.iterativeDeepening())) {
            assertThat(run(graph, strategy).path()).isNotEmpty().doesNotHaveDuplicates();
            var cheapest = run(graph, strategy.limitCost(graph.cheapest()));
            assertThat(graph.costOf(cheapest.path())).isCloseTo(graph.cheapest(), within(NOISE));
            if (graph.cheapest() > 0) {
                assertThat(run(graph, strategy.limitCost(0.99 * graph.cheapest()))
                                .limit())
                        .contains(Limit.COST_CUTOFF);
            }
        }
    }

    @Property(seed = "6")
    void distancesCoverEveryReachableState(@ForAll long seed) {
        Graph random = Graph.random(seed);
        var graph = new Graph(random.edges(), random.goal(), new double[random.estimates().length]);
        double[] expected = graph.distancesFrom(1, false);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            Map<Integer, Double> distances = PathSearch.distances(problem, 1);
            for (int vertex = 0; vertex < expected.length; vertex++) {
                assertThat(distances.getOrDefault(vertex, Graph.NO_WAY)).isCloseTo(expected[vertex], within(NOISE));
            }
            assertThat(PathSearch.distances(problem, 1, 3).keySet())
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, expected.length)
                            .filter(vertex -> expected[vertex] <= 3)
                            .boxed()
                            .toList());
        }
    }
}
