package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cursor;
import dev.foothill.Score;
import dev.foothill.model.search.ModelCursor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;

class ModelDeltasTest {
    private static final Offset<Double> ROUNDING = within(1e-6);

    @Property(seed = "1", tries = 80)
    void everyForecastAndEverySumIsWhatTheRulesMean(@ForAll long seed) {
        var model = new RandomModels(seed);
        var random = new Random(seed);
        Cursor<Assignment> cursor = model.problem.cursor(model.problem.initialState(random));
        for (int i = 0; i < 60; i++) {
            long move = cursor.randomMove(random);
            double forecast = cursor.valueAfter(move, 7, Double.POSITIVE_INFINITY);
            if (random.nextBoolean()) {
                cursor.valueAfter(cursor.randomMove(random), 7, forecast);
            }
            Assignment before = cursor.snapshot();
            cursor.apply(move);
            Assignment state = cursor.snapshot();
            double cost = model.total(state, false);
            double violation = model.total(state, true);

            assertThat(model.problem.assignment(state.toArray())).isNotEqualTo(before);
            assertThat(new double[] {forecast, cursor.cost(), state.cost(), cursor.violation(), state.violation()})
                    .containsExactly(new double[] {cost + 7 * violation, cost, cost, violation, violation}, ROUNDING);
            assertThat(cursor.violation() == 0).isEqualTo(violation == 0);
        }
    }

    @Property(seed = "2", tries = 40)
    void givingUpEarlyNeverHidesAMoveWithinTheLimitWhateverTheWeights(@ForAll long seed) {
        ModelProblem problem = new RandomModels(seed).problem;
        var random = new Random(seed);
        Cursor<Assignment> cursor = problem.cursor(problem.initialState(random));
        for (int i = 0; i < 200; i++) {
            if (i % 20 == 10) {
                ((ModelCursor<Assignment>) cursor).reweigh(1.3, 0.9, Score.of(0, 0));
            }
            long move = cursor.randomMove(random);
            double limit =
                    cursor.cost() + 3 * ((ModelCursor<Assignment>) cursor).weightedViolation() + random.nextGaussian();
            double bounded = cursor.valueAfter(move, 3, limit);
            double exact = cursor.valueAfter(move, 3, Double.POSITIVE_INFINITY);
            if (exact > limit) {
                assertThat(bounded).isGreaterThan(limit);
            } else {
                assertThat(bounded).isEqualTo(exact);
                cursor.apply(move);
                assertThat(cursor.cost() + 3 * ((ModelCursor<Assignment>) cursor).weightedViolation())
                        .isCloseTo(exact, ROUNDING);
            }
        }
    }

    @Property(seed = "3", tries = 30)
    void movesMeanTheSameToAFreshCursor(@ForAll long seed) {
        ModelProblem problem = new RandomModels(seed).problem;
        var random = new Random(seed);
        Assignment start = problem.initialState(random);
        Cursor<Assignment> cursor = problem.cursor(start);
        List<Long> moves = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            moves.add(cursor.randomMove(random));
            cursor.apply(moves.get(i));
        }
        Cursor<Assignment> replay = problem.cursor(start);
        moves.forEach(replay::apply);

        assertThat(replay.snapshot()).isEqualTo(cursor.snapshot());
        assertThat(replay.cost()).isCloseTo(cursor.snapshot().cost(), ROUNDING);
        assertThat(replay.violation()).isCloseTo(cursor.snapshot().violation(), ROUNDING);
    }

    @Property(seed = "4", tries = 20)
    void theListHoldsEachChangeAndEachSwapWithinAPermutationOnce(@ForAll long seed) {
        var model = new Model();
        model.pin(model.permutations(2, 4).cell(1, 2), 3);
        model.restrict(model.variables(3, 4).select(1), value -> value != 2);
        ModelProblem problem = model.problem();
        Assignment state = problem.initialState(new Random(seed));
        Cursor<Assignment> cursor = problem.cursor(state);
        Set<Assignment> reached = new HashSet<>();
        LongStream.range(0, cursor.moveCount())
                .map(cursor::move)
                .filter(move -> move != Cursor.NONE)
                .forEach(move -> {
                    Cursor<Assignment> copy = problem.cursor(state);
                    copy.apply(move);
                    reached.add(problem.assignment(copy.snapshot().toArray()));
                });

        // Swaps among 4 and among 3 free positions, and 3 + 2 + 3 other values.
        assertThat(reached).hasSize(6 + 3 + 8).doesNotContain(state);
        assertThat(problem.neighbors().neighbors(state)).containsExactlyInAnyOrderElementsOf(reached);
    }
}
