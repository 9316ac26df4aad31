package dev.foothill.local;

import static dev.foothill.local.LocalSearch.beamSearch;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.minConflicts;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.Walk;
import dev.foothill.model.Model;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Vectors;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings that strategies find for themselves. */
class SelfTuningTest {
    private static void onWalk(Landscape<?> problem, BiConsumer<Walk<Object>, SearchContext<Object>> action) {
        SearchStrategy<Object, Object> strategy = (any, context) -> {
            context.runOpenEnded(1_000_000);
            action.accept(context.walk(), context);
        };
        run(problem, strategy);
    }

    private static <S> void run(Landscape<S> problem, SearchStrategy<Object, Object> strategy) {
        Search.of(problem).using(strategy).seed(1).run();
    }

    /** From 100 a descent ends at 0, from where every move costs {@code step} or ten times as much. */
    private static Problem<Integer> funnel(double step) {
        return Problem.from(
                100, x -> x >= 0 ? 1000 * step * x : -step * x, x -> x > 0 ? List.of(x - 1) : List.of(-1, -10));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1, 1e9})
    void annealingStartsWhereSomeLargeMovesFromAnOptimumPassAndEndsWhereNoSmallOneDoes(double step) {
        onWalk(funnel(step), (walk, context) -> {
            DoubleUnaryOperator temperature = Calibration.measure(walk, context);
            double first = temperature.applyAsDouble(0);
            assertThat(walk.value()).isZero();
            assertThat(context.progress()).isBetween(0.01, 0.031);
            // Half of the deltas are 1 and half 10, so a tenth pass at 1 / ln 5.
            assertThat(first / step).isCloseTo(1 / Math.log(5), within(0.06));
            assertThat(temperature.applyAsDouble(1) / step).isCloseTo(1.0 / 8, within(1e-9));
        });
    }

    @Test
    void aFrozenWalkIsCooledAgainFromTwiceTheHeatUpToEightTimes() {
        onWalk(funnel(1), (walk, context) -> {
            var schedule = new Reheating(progress -> 1 - progress, walk, context);
            context.spend(50);
            assertThat(schedule.applyAsDouble(0.25)).as("not frozen yet").isEqualTo(0.75);
            double[] heats = new double[4];
            for (int i = 0; i < 4; i++) {
                context.spend(100);
                heats[i] = schedule.applyAsDouble(0.5);
            }
            assertThat(heats).containsExactly(new double[] {2, 4, 8, 8}, within(1e-9));
            context.spend(100);
            walk.apply(0, walk.valueAfter(0));
            assertThat(schedule.applyAsDouble(0.75))
                    .as("halfway through what was left")
                    .isCloseTo(0.5 * Math.sqrt(8), within(1e-9));
        });
    }

    private static double[] weightsOverTime(Landscape<?> problem) {
        double[] values = new double[2];
        onWalk(problem, (walk, context) -> {
            var weight = new HardWeight(walk);
            for (int step = 0; step <= 50; step++) {
                weight.adapt(2, step / 1000.0);
                values[Math.min(step, 1)] =
                        walk.weight() * Math.max(1, walk.cursor().weightedViolation());
            }
        });
        return values;
    }

    @Test
    void theWeightOfAHardRuleStartsNearTheScaleAndRisesOnlyWhileItIsBroken() {
        var costly = Problem.from(0, x -> 1, (Integer x) -> List.of());
        assertThat(weightsOverTime(costly.withViolation(x -> 1)))
                .containsExactly(new double[] {2, 2 * Math.pow(1.03, 50)}, within(1e-9));
        assertThat(weightsOverTime(costly.withViolation(x -> 0)))
                .containsExactly(new double[] {2, 2 / Math.pow(1.03, 50)}, within(1e-9));
        var model = new Model();
        var one = model.variables(1, 2);
        model.hard("broken", one, values -> 1);
        assertThat(weightsOverTime(model.problem()))
                .containsExactly(new double[] {8, 8 * Math.pow(1.05, 50)}, within(1e-6));
        model.soft("cost", one, values -> 1);
        assertThat(weightsOverTime(model.problem()))
                .containsExactly(new double[] {8, 8 * Math.pow(1.1, 50)}, within(1e-6));
    }

    @Test
    void iteratedLocalSearchDescendsBeforeAndAfterEachKick() {
        var line = Problem.from(3, x -> Math.abs(x), (Integer x) -> x == 0 ? List.of(2) : List.of(x - 1));
        assertThat(Search.of(line)
                        .using(iteratedLocalSearch(1))
                        .seed(1)
                        .limitSteps(7)
                        .keepPath()
                        .run()
                        .path())
                .containsExactly(3, 2, 1, 0, 2, 1, 0, 2);
        var result = Search.of(line)
                .using(iteratedLocalSearch(1))
                .seed(1)
                .limitEvaluations(6)
                .keepPath()
                .run();
        assertThat(result.path())
                .as("the optimum's one move is scored before it is made as a kick")
                .containsExactly(3, 2, 1, 0, 2);
    }

    @Test
    void minConflictsScoresEveryValueAtItsPosition() {
        var problem = Vectors.integers(1, 0, 99)
                .minimize(x -> Math.abs(x.get(0) - 77))
                .withConflicts((x, i) -> x.get(0) != 77);
        var result = Search.of(problem)
                .using(minConflicts())
                .startingFrom(IntVector.of(5))
                .seed(1)
                .run();
        assertThat(List.of(result.best(), result.steps())).containsExactly(IntVector.of(77), 1L);
    }

    @Test
    void tabuSearchTakesTheBestOfASampleWhereNeighboursAreOnlyDrawn() {
        var drawn = Problem.<Integer>sampled(random -> 0, x -> x, (x, random) -> x + random.nextInt(-10, 11));
        var result = Search.of(drawn)
                .using(tabuSearch())
                .seed(1)
                .limitSteps(3)
                .keepPath()
                .run();
        assertThat(result.path()).containsExactly(0, -10, -20, -30);
        assertThat(result.evaluations()).isEqualTo(1 + 3 * 500);
    }

    @Test
    void aBeamStartsFromAsManyStatesAsItIsWideAndCountsARoundAsAStep() {
        int[] drawn = {0};
        var stairs = Problem.of(
                random -> 100 * ++drawn[0], x -> -(x % 100), (Integer x) -> x % 100 < 3 ? List.of(x + 1) : List.of());
        assertThat(Search.of(stairs).using(beamSearch(4)).seed(1).run().steps()).isEqualTo(3);
        assertThat(drawn[0]).isEqualTo(4);
    }

    @Test
    void aTieBreakerThatPicksPastTheEndIsRefused() {
        var fork = Problem.from(0, x -> -Math.abs(x), (Integer x) -> x == 0 ? List.of(-1, 1) : List.of());
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(fork).using(steepestDescent().ties((tied, random) -> tied.size()))::run)
                .withMessageContaining("choice is 2; it must be from 0 to 1");
    }
}
