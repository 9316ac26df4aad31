package dev.foothill.vector;

import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.Cursor;
import dev.foothill.Search;
import dev.foothill.evolution.Genetic;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Vectors where a move is hard to find, or is scored in an unusual way. */
class VectorCornersTest {
    private final Random random = new Random(1);

    private static double weighted(Ints values) {
        return values.dot(position -> position * position);
    }

    @Test
    void aDeltaForChangesScoresASwapAsTheFunctionWould() {
        int[] calls = {0};
        var problem = Vectors.integers(6, 0, 9)
                .withMoves(Move.CHANGE, Move.SWAP)
                .maximize(values -> {
                    calls[0]++;
                    return weighted(values);
                })
                .withDelta(Move.CHANGE, (before, a, b) -> (b - before.get(a)) * a * a);
        var cursor = problem.cursor(problem.initialState(random));
        for (int i = 0; i < 100; i++) {
            cursor.apply(cursor.randomMove(random));
            assertThat(cursor.cost()).isEqualTo(-weighted(cursor.snapshot()) + 0.0);
        }
        assertThat(calls[0]).isEqualTo(1);
    }

    @Test
    void theOnlySwapsAreFoundAmongManyEqualValues() {
        int[] values = new int[3000];
        values[1234] = 5;
        var problem = Vectors.integers(values.length, 0, 9).withMoves(Move.SWAP).minimize(Ints::sum);
        IntVector start = IntVector.of(values);
        for (int i = 0; i < 10; i++) {
            IntVector drawn = problem.neighbors().sample(start, random);
            assertThat(drawn.sum()).isEqualTo(5);
            assertThat(drawn.get(1234)).isZero();
        }
        IntVector level = IntVector.of(new int[values.length]);
        assertThat(problem.cursor(level).randomMove(random)).isEqualTo(Cursor.NONE);
        assertThat(problem.neighbors().sample(level, random)).isEqualTo(level);
    }

    @Test
    void startsAndChangesCoverEachRangeAndLeaveFixedPositionsAlone() {
        var problem =
                Vectors.integers(new int[] {3, -2, 7}, new int[] {4, 0, 7}).minimize(Ints::sum);
        assertThat(Stream.generate(() -> problem.initialState(random))
                        .limit(200)
                        .distinct())
                .hasSize(6);
        IntVector start = IntVector.of(3, 0, 7);
        assertThat(Stream.generate(() -> problem.neighbors().sample(start, random))
                        .limit(200)
                        .distinct())
                .containsExactlyInAnyOrder(IntVector.of(4, 0, 7), IntVector.of(3, -1, 7), IntVector.of(3, -2, 7));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Vectors.integers(new int[] {0, 5}, new int[] {1, 4}))
                .withMessageContaining("position 1 is 5 to 4");
    }

    @Test
    void everyPositionInConflictIsDrawnAndNoOther() {
        var problem = Vectors.integers(5, 0, 3).minimize(Ints::sum).withConflicts((values, at) -> values.get(at) > 0);
        var cursor = problem.cursor(IntVector.of(0, 2, 0, 0, 1));
        assertThat(IntStream.range(0, 50)
                        .map(i -> cursor.conflictedPosition(random))
                        .distinct())
                .containsExactlyInAnyOrder(1, 4);
        assertThat(cursor.moveCountAt(1)).isEqualTo(4);
        assertThat(problem.cursor(IntVector.of(new int[5])).conflictedPosition(random))
                .isEqualTo(-1);
    }

    @Test
    void aGoalValueIsMetExactlyWithADeltaOrWithGenes() {
        var problem = Vectors.bits(12).maximize(Ints::sum).withGoalAt(12);
        var withDelta = problem.withDelta(Move.CHANGE, (before, a, b) -> b - before.get(a));
        IntVector zeros = IntVector.of(new int[12]);
        var climbed = Search.of(withDelta)
                .startingFrom(zeros)
                .using(steepestDescent())
                .run();
        assertThat(List.of(climbed.isSolved(), climbed.evaluations())).containsExactly(true, 1 + 12 * 12L);
        var bred = Search.of(problem.withGoal(bits -> bits.sum() == 9))
                .startingFrom(zeros)
                .using(Genetic.genetic())
                .seed(1)
                .run();
        assertThat(bred.solution().orElseThrow().sum()).isEqualTo(9);
    }

    @Test
    void aCopyOfAWindowOutlivesIt() {
        List<IntVector> seen = new ArrayList<>();
        var problem = Vectors.bits(2).minimize(bits -> {
            seen.add(IntVector.copyOf(bits));
            return 0;
        });
        Search.of(problem)
                .startingFrom(IntVector.of(0, 0))
                .using(steepestDescent())
                .run();
        assertThat(seen).startsWith(IntVector.of(0, 0), IntVector.of(1, 0), IntVector.of(0, 1));
        assertThat(seen.get(1)).isNotEqualTo(seen.get(2));
    }
}
