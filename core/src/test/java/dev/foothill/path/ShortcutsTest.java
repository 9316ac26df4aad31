package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Lookups that wait for a node's turn, batches of work and moves that are passed over must all leave no trace. */
class ShortcutsTest {
    /** Nearly a tree, so that lookups are put off, with whole costs and estimates that call for reopening. */
    private static Graph sparse(long seed) {
        var random = new Random(seed);
        int size = 400;
        List<Graph.Edge> edges = new ArrayList<>();
        for (int to = 1; to < size; to++) {
            edges.add(new Graph.Edge(random.nextInt(to / 3, to / 2 + 1), to, 1 + random.nextInt(4)));
            if (random.nextInt(5) == 0) {
                edges.add(new Graph.Edge(random.nextInt(size), to, 1 + random.nextInt(3)));
            }
        }
        var reversed = new Graph(
                edges.stream()
                        .map(edge -> new Graph.Edge(edge.to(), edge.from(), edge.cost()))
                        .toList(),
                0,
                new double[size]);
        double[] estimates = reversed.distancesFrom(size - 1, false);
        Arrays.setAll(estimates, v -> random.nextInt(1 + (int) Math.min(estimates[v], 6)));
        return new Graph(edges, size - 1, estimates);
    }

    @Property(seed = "1", tries = 40)
    void bestFirstSearchWithLateLookupsFindsTheCheapestPath(@ForAll long seed) {
        Graph graph = sparse(seed);
        double cheapest = graph.cheapest();
        for (PathStrategy strategy : List.of(PathSearch.aStar(), PathSearch.uniformCost())) {
            var result = Search.of(graph).using(strategy).run();
            assertThat(List.of(result.isOptimal(), graph.costOf(result.path()))).containsExactly(true, cheapest);
        }
        var tuned = Search.of(graph).using(PathSearch.uniformCost()).run();
        double[] distances = graph.distancesFrom(0, false);
        assertThat(tuned.steps())
                .as("each state is expanded once")
                .isBetween(
                        Arrays.stream(distances).filter(d -> d < cheapest).count(),
                        Arrays.stream(distances).filter(d -> d <= cheapest).count());
    }

    /** Passes over the moves that come to the limit less {@code error}. */
    private static final class Passing extends Graph.EdgeCursor {
        private final double error;
        private int passed;

        Passing(Graph graph, int start, double error) {
            super(graph, start);
            this.error = error;
        }

        @Override
        public boolean isQuick() {
            return true;
        }

        @Override
        public int nextMoveBelow(int previous, int arrivedBy, double limit) {
            int move = nextMove(previous, arrivedBy);
            for (passed = 0; move != NONE && stepCost(move) + estimateAfter(move) >= limit - error; passed++) {
                move = nextMove(move, arrivedBy);
            }
            return move;
        }

        @Override
        public int passedOver() {
            return passed;
        }
    }

    private static Search<Integer, ?> passing(Graph graph, double error) {
        return Search.of(new WithCursor(graph, start -> new Passing(graph, start, error)))
                .using(PathSearch.idaStar());
    }

    private static List<Object> summary(SearchResult<Integer> result) {
        return List.of(
                result.isSolved(),
                result.path(),
                result.best(),
                result.evaluations(),
                result.steps(),
                result.lowerBound());
    }

    @Property(seed = "2", tries = 60)
    void idaStarCountsAndStopsAlikeWhetherOrNotItsCursorIsQuickAndPassesOverMoves(@ForAll long seed) {
        Graph graph = Graph.random(seed);
        long limit = 1L + Math.floorMod(seed, 30);
        for (UnaryOperator<Search<Integer, ?>> setting : List.<UnaryOperator<Search<Integer, ?>>>of(
                search -> search,
                search -> search.limitEvaluations(limit),
                search -> search.limitSteps(limit / 3),
                search -> search.limitStall(limit))) {
            var usual =
                    setting.apply(Search.of(graph).using(PathSearch.idaStar())).run();
            long[] steps = {0};
            Search<Integer, ?> quick = setting.apply(passing(graph, 0));
            assertThat(summary(quick.run())).isEqualTo(summary(usual));
            assertThat(summary(quick.on(Progress.Event.STEP, progress -> steps[0]++)
                            .run()))
                    .isEqualTo(summary(usual));
            assertThat(steps[0]).isEqualTo(usual.steps());
        }
    }

    @Test
    void aDearWayToAKnownStateIsNoCutOff() {
        Graph graph = Graph.of(new double[4], 0, 1, 1, 0, 2, 1, 1, 2, 9);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            assertThat(Search.of(problem)
                            .using(PathSearch.aStar().limitCost(5))
                            .run()
                            .outcome())
                    .isEqualTo(Outcome.UNSOLVABLE);
        }
    }

    @Test
    void aCursorThatPassesOverAMoveBelowTheLimitIsCaught() {
        assertThatIllegalStateException()
                .isThrownBy(passing(Graph.of(new double[3], 0, 1, 1, 0, 2, 3, 1, 2, 1), 1)::run)
                .withMessageContainingAll("come to [1.0, 3.0]", "nextMoveBelow");
    }
}
