package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.foothill.Cancellation;
import dev.foothill.Heuristic;
import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What a path search claims, and what it refuses to claim. */
class PathReportsTest {
    private static final String ALL = "dev.foothill.path.Strategies#all";

    @Test
    void distancesAreAMapOfJustTheStatesWithinReach() {
        var graph = Graph.of(new double[5], 0, 1, 2, 1, 2, 0.5, 0, 2, 9, 2, 3, 4, 4, 0, 1);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            Map<Integer, Double> distances = PathSearch.distances(problem, 0);
            assertThat(Map.copyOf(distances)).isEqualTo(Map.of(0, 0.0, 1, 2.0, 2, 2.5, 3, 6.5));
            assertThat(distances.size()).isEqualTo(4);
            assertThat(List.of(distances.containsKey(3), distances.containsKey(4), distances.containsKey(null)))
                    .containsExactly(true, false, false);
            assertThat(Map.copyOf(PathSearch.distances(problem, 0, 2.5))).isEqualTo(Map.of(0, 0.0, 1, 2.0, 2, 2.5));
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aPathThatIsFoundAsTheSearchIsCancelledHasItsTrueCost(PathStrategy strategy) {
        var graph = Graph.of(new double[] {1, 9, 0}, 0, 1, 5, 0, 2, 3);
        var cancellation = new Cancellation();
        var problem = Problem.from(0, graph.heuristic(), graph.neighbors()).withGoal(vertex -> {
            if (vertex == 2) {
                cancellation.cancel();
            }
            return vertex == 2;
        });
        var result = Search.of(problem).using(strategy).cancelWith(cancellation).run();
        assertThat(result.path()).containsExactly(0, 2);
        assertThat(result.cost()).isEqualTo(3);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void anEstimateOfNegativeInfinityNamesItsState(PathStrategy strategy) {
        for (Problem<Integer> problem : Graph.of(new double[] {0, 0, Double.NEGATIVE_INFINITY, 0}, 0, 1, 1, 1, 2, 1)
                .plainAndTuned()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(Search.of(problem).using(strategy)::run)
                    .withMessageContaining("of 2 is -Infinity");
        }
        var beyond = Graph.of(new double[] {0, Double.NEGATIVE_INFINITY, 0}, 0, 1, 1, 0, 2, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(beyond.plain()).using(strategy)::run)
                .withMessageContaining("of 1 is -Infinity");
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void anUnsolvableProblemHasNoInfiniteBound(PathStrategy strategy) {
        var result = Search.of(Graph.of(new double[3], 0, 1, 1)).using(strategy).run();
        assertThat(result.outcome()).isEqualTo(Outcome.UNSOLVABLE);
        assertThat(result.lowerBound().orElse(0)).isFinite();
    }

    @Test
    void uniformCostSearchStaysOptimalUnderAnyHeuristic() {
        var graph = Graph.of(new double[] {0, 50, 0}, 0, 1, 1, 1, 2, 1, 0, 2, 9);
        for (var heuristic : List.<Heuristic<Integer>>of(graph.heuristic(), vertex -> graph.estimates()[vertex])) {
            var result = Search.of(Problem.from(0, heuristic, graph.neighbors()).withGoal(graph::isGoal))
                    .using(PathSearch.uniformCost())
                    .run();
            assertThat(result.path()).containsExactly(0, 1, 2);
            assertThat(result.isOptimal()).isTrue();
        }
    }

    @Test
    void anytimeSearchComesDownFromTheLargestWeightToTheCheapestPath() {
        // A weight that stayed high would try the 200 ways one pass after another.
        double[] estimates = new double[202];
        List<Graph.Edge> edges = new ArrayList<>();
        for (int via = 1; via <= 200; via++) {
            estimates[via] = via;
            edges.add(new Graph.Edge(0, via, 1000 - 2 * via));
            edges.add(new Graph.Edge(via, 201, via));
        }
        var result = Search.of(new Graph(edges, 201, estimates))
                .using(PathSearch.anytimeAStar(1e6))
                .run();
        assertThat(result.path()).containsExactly(0, 200, 201);
        assertThat(result.isOptimal()).isTrue();
        assertThat(result.evaluations()).isLessThan(50 * 201);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aCursorThatWalksPastTheGoalIsCaught(PathStrategy strategy) {
        Graph graph = Graph.of(new double[] {2, 1, 0}, 0, 1, 1, 1, 2, 1);
        var problem = new WithCursor(graph, start -> new Graph.EdgeCursor(graph, start) {
            @Override
            public boolean atGoal() {
                return false;
            }
        });
        assertThatIllegalStateException()
                .isThrownBy(Search.of(problem).using(strategy)::run)
                .withMessageContaining("atGoal gives false for 2");
    }

    @ParameterizedTest
    @CsvSource({
        "1000000001, 1000000000, false",
        "1000000000.5, 1000000000, true",
        "1000000001, 1000000000.5, true",
        "1e16, 9999999999999990, true",
        "0.30000000000000004, 0.3, true",
        "0.301, 0.3, false"
    })
    void anOverestimateIsPutDownToRoundingOnlyIfRoundingCouldCauseIt(double estimate, double cost, boolean excused) {
        var search = Search.of(Graph.of(new double[] {estimate, 0}, 0, 1, cost).plain());
        if (excused) {
            assertThat(search.run().cost()).isEqualTo(cost);
        } else {
            assertThatIllegalStateException().isThrownBy(search::run).withMessageContaining("declared admissible");
        }
    }
}
