package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.foothill.Search;
import java.util.function.IntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WrongCursorTest {
    private static final String ALL = "dev.foothill.path.Strategies#all";

    /** The cheapest path is 0, 1, 2, 4. Move 2 is the dearer step from 1 to 4, and move 5 lies off both paths. */
    private static final Graph GRAPH = Graph.of(new double[5], 0, 1, 1, 1, 2, 1, 1, 4, 5, 2, 4, 1, 0, 3, 0.5, 3, 0, 1);

    private static void assertCaught(PathStrategy strategy, String message, IntFunction<PathCursor<Integer>> open) {
        assertThatIllegalStateException()
                .isThrownBy(() ->
                        Search.of(new WithCursor(GRAPH, open)).using(strategy).run())
                .withMessageContaining(message);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aWrongEstimateThatHidesTheCheapestPathIsCaught(PathStrategy strategy) {
        assertCaught(
                strategy,
                "move 1 from 1: the path cursor's estimateAfter gives 99.0, but the problem gives 0.0",
                start -> new Graph.EdgeCursor(GRAPH, start) {
                    @Override
                    public double estimateAfter(int move) {
                        return move == 1 ? 99 : 0;
                    }
                });
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aWrongStepCostIsCaught(PathStrategy strategy) {
        assertCaught(
                strategy,
                "move 2 from 1: the path cursor's stepCost gives 1.0, but the problem gives 5.0",
                start -> new Graph.EdgeCursor(GRAPH, start) {
                    @Override
                    public double stepCost(int move) {
                        return move == 2 ? 1 : super.stepCost(move);
                    }
                });
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aMissingMoveIsCaught(PathStrategy strategy) {
        assertCaught(strategy, "no move from 1 to its neighbour 2", start -> new Graph.EdgeCursor(GRAPH, start) {
            @Override
            public int nextMove(int previous, int arrivedBy) {
                int move = super.nextMove(previous, arrivedBy);
                return move == 1 ? 2 : move;
            }
        });
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aWrongGoalTestOrKeyIsCaught(PathStrategy strategy) {
        assertCaught(strategy, "atGoal", start -> new Graph.EdgeCursor(GRAPH, start) {
            @Override
            public boolean atGoal() {
                return snapshot() == 3;
            }
        });
        assertCaught(strategy, "Wrong key for move 0", start -> new Graph.EdgeCursor(GRAPH, start) {
            @Override
            public long keyAfter(int move) {
                return 7;
            }
        });
    }

    @ParameterizedTest
    @MethodSource("dev.foothill.path.Strategies#optimal")
    void checkingEveryMoveFindsAFaultOffThePath(PathStrategy strategy) {
        var search = Search.of(new WithCursor(GRAPH, start -> new Graph.EdgeCursor(GRAPH, start) {
                    @Override
                    public double stepCost(int move) {
                        return move == 5 ? 2 : super.stepCost(move);
                    }
                }))
                .using(strategy);
        assertThat(search.using(PathSearch.aStar()).run().cost()).isEqualTo(3);
        assertThatIllegalStateException()
                .isThrownBy(search.checkEveryMove()::run)
                .withMessageContaining("move 5 from 3");
    }
}
