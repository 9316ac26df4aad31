package dev.foothill.vector;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import dev.foothill.Cursor;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.Search;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VectorScoringTest {
    @Test
    void hardRulesAddUp() {
        var problem = Vectors.integers(2, 0, 9)
                .minimize(Ints::sum)
                .withAtMost(3, x -> x.get(0))
                .withAtLeast(6, x -> x.get(1))
                .withViolation(x -> x.get(0) == x.get(1) ? 0.5 : 0);
        var violation = problem.violation().orElseThrow();
        assertThat(Stream.of(IntVector.of(3, 6), IntVector.of(7, 9), IntVector.of(0, 1), IntVector.of(4, 4))
                        .map(violation::estimate))
                .containsExactly(0.0, 4.0, 5.0, 3.5);
    }

    @Test
    void eachKindOfMoveKeepsItsOwnDelta() {
        List<String> calls = new ArrayList<>();
        var problem = Vectors.permutations(3)
                .minimize(order -> 0)
                .withDelta(Move.SWAP, (order, a, b) -> calls.add("swap in " + order) ? 1 : 0)
                .withDelta(Move.REVERSE, (order, a, b) -> calls.add("reverse in " + order) ? 2 : 0);
        var cursor = problem.cursor(IntVector.of(2, 0, 1));
        assertThat(cursor.costAfter(Moves.of(Move.SWAP, 0, 1))).isEqualTo(1);
        assertThat(cursor.costAfter(Moves.of(Move.REVERSE, 0, 2))).isEqualTo(2);
        assertThat(calls).containsExactly("swap in [2, 0, 1]", "reverse in [2, 0, 1]");
    }

    @Test
    void aTinyGainCountsUnlessADeltaMayHaveRoundedToIt() {
        var exact = Vectors.bits(3).minimize(bits -> 1 - bits.sum() * 0x1p-50);
        var byDelta = exact.withDelta(Move.CHANGE, (bits, i, bit) -> (bits.get(i) - bit) * 0x1p-50);
        assertThat(descend(exact)).isEqualTo(IntVector.of(1, 1, 1));
        assertThat(descend(byDelta)).isEqualTo(IntVector.of(0, 0, 0));
        var phantom = Vectors.bits(3).minimize(bits -> 1).withDelta(Move.CHANGE, (bits, i, bit) -> -1e-13);
        assertThat(Search.of(phantom).using(steepestDescent()).seed(1).run())
                .matches(end -> end.cost() == 1 && end.steps() < 100);
    }

    private static IntVector descend(VectorProblem problem) {
        var result = Search.of(problem)
                .using(steepestDescent())
                .startingFrom(IntVector.of(0, 0, 0))
                .seed(1)
                .limitSteps(100)
                .run();
        assertThat(result.outcome()).isEqualTo(Outcome.LOCAL_OPTIMUM);
        return result.best();
    }

    @Test
    void aSwapIsListedIfBothValuesFitTheirNewRangesUpToTheEnds() {
        var problem = Vectors.integers(new int[] {0, 2}, new int[] {4, 6})
                .withMoves(Move.SWAP)
                .minimize(Ints::sum);
        for (int first = 0; first <= 4; first++) {
            for (int second = 2; second <= 6; second++) {
                var state = IntVector.of(first, second);
                List<IntVector> expected =
                        first != second && first >= 2 && second <= 4 ? List.of(IntVector.of(second, first)) : List.of();
                List<IntVector> reached = new ArrayList<>();
                for (long index = 0; index < problem.cursor(state).moveCount(); index++) {
                    var cursor = problem.cursor(state);
                    if (cursor.move(index) != Cursor.NONE) {
                        cursor.apply(cursor.move(index));
                        reached.add(cursor.snapshot());
                    }
                }
                assertThat(reached).isEqualTo(expected);
                assertThat(problem.neighbors().neighbors(state)).containsExactlyElementsOf(expected);
            }
        }
    }

    @Test
    void aLongVectorWithNoDeltaIsAnnealedForTenBillionPositions() {
        var problem = Vectors.bits(1_000_000).minimize(bits -> 0);
        var result = Search.of(problem).seed(1).run();
        assertThat(result.strategy()).isEqualTo(annealing().toString());
        assertThat(result.limit()).contains(Limit.EVALUATIONS);
        assertThat(result.evaluations()).isEqualTo(10_000);
    }

    @Test
    void differentVectorsSpreadOverAHashTable() {
        assertThat(IntStream.range(0, 100)
                        .map(i -> IntVector.of(i / 10, i % 10).hashCode())
                        .distinct())
                .hasSizeGreaterThan(90);
    }

    @Test
    void aCheckpointOfOneSpaceIsNotTakenForAnother(@TempDir Path folder) {
        var file = folder.resolve("saved");
        Search.of(Vectors.integers(4, 0, 1).minimize(bits -> 0))
                .seed(1)
                .limitEvaluations(50)
                .checkpoint(file)
                .run();
        var wider =
                Search.of(Vectors.integers(4, 0, 2).minimize(bits -> 0)).seed(1).limitEvaluations(50);
        assertThatRuntimeException()
                .isThrownBy(wider.checkpoint(file)::run)
                .withMessageContainingAll("vectors of 4 from 0 to 1", "vectors of 4 from 0 to 2");
    }
}
