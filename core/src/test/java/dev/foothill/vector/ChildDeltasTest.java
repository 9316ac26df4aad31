package dev.foothill.vector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Search;
import dev.foothill.evolution.Genetic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The genetic algorithm scores a child by the deltas of the moves that lead to it from its parent. */
class ChildDeltasTest {
    private static final int SIZE = 40;

    private final AtomicInteger fullScorings = new AtomicInteger();

    private static double value(Ints values) {
        return values.dot(position -> position * position % 17);
    }

    /** Makes the move on a list, as the documentation of moves describes it. */
    private static double trueDelta(Move kind, Ints before, int a, int b) {
        List<Integer> after = new ArrayList<>(before.stream().boxed().toList());
        switch (kind) {
            case CHANGE -> after.set(a, b);
            case SWAP -> Collections.swap(after, a, b);
            case INSERT -> after.add(b, after.remove(a));
            case REVERSE -> Collections.reverse(after.subList(a, b + 1));
        }
        return value(IntVector.of(after.stream().mapToInt(v -> v).toArray())) - value(before);
    }

    private VectorProblem problem(Move kind) {
        Vectors vectors = kind == Move.CHANGE ? Vectors.integers(SIZE, 0, 50) : Vectors.permutations(SIZE);
        return vectors.withMoves(kind).maximize(values -> {
            fullScorings.incrementAndGet();
            return value(values);
        });
    }

    private static Search<IntVector, VectorProblem> search(VectorProblem problem) {
        return Search.of(problem).using(Genetic.genetic()).seed(1).limitEvaluations(6000);
    }

    @ParameterizedTest
    @EnumSource
    void deltasSpareMostScoringsAndChangeNothing(Move kind) {
        var plain = search(problem(kind)).run();
        int without = fullScorings.getAndSet(0);
        var quick = search(problem(kind).withDelta(kind, (before, a, b) -> trueDelta(kind, before, a, b)));
        var result = quick.run();
        assertThat(fullScorings.get()).isLessThan(without * 2 / 3);
        assertThat(List.of(
                        result,
                        quick.threads(2).run(),
                        quick.threads(2).checkEveryMove().run()))
                .allSatisfy(same -> {
                    assertThat(same.best()).isEqualTo(plain.best());
                    assertThat(same.steps()).isEqualTo(plain.steps());
                });
    }

    @ParameterizedTest
    @EnumSource
    void aWrongDeltaIsCaught(Move kind) {
        for (int error : new int[] {-1, 1000}) {
            var wrong = problem(kind).withDelta(kind, (before, a, b) -> trueDelta(kind, before, a, b) - error);
            assertThatThrownBy(search(wrong)::run).hasMessageContaining("Wrong delta");
        }
    }

    @Test
    void roundedDeltasNeitherRaiseAnAlarmNorHideTheGoal() {
        var tenths = Vectors.integers(SIZE, 0, 9)
                .minimize(values -> values.dot(position -> 0.1 * (1 + position)))
                .withDelta(Move.CHANGE, (before, a, b) -> (float) (0.1 * (1 + a) * (b - before.get(a))))
                .withGoalAt(0);
        assertThat(search(tenths).limitEvaluations(50_000).run().isSolved()).isTrue();
    }
}
