package dev.foothill;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.beamSearch;
import static dev.foothill.local.LocalSearch.firstImprovement;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.minConflicts;
import static dev.foothill.local.LocalSearch.portfolio;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.stochasticBeamSearch;
import static dev.foothill.local.LocalSearch.stochasticHillClimbing;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.budget.Budget;
import dev.foothill.run.Batches;
import dev.foothill.run.Run;
import java.io.DataOutput;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Default limits, and settings at the ends of their ranges. */
class LimitsTest {
    private static final Dials DIALS = Dials.rugged(3);

    /** Returns the limits that a strategy sets itself. Reaching them would take too long, so a goal ends the run. */
    private static Budget ownLimits(SearchStrategy<Object, ? super Dials> strategy) {
        List<Budget> limits = new ArrayList<>();
        SearchStrategy<Object, Dials> watching = (problem, context) -> {
            strategy.search(problem, context);
            Budget left =
                    Run.of(context).meter().remaining(Run.of(context).meter().now());
            limits.add(left.minus(-context.evaluations(), -context.steps(), 0));
        };
        Search.of(DIALS.withGoal(state -> true)).using(watching).seed(1).run();
        return limits.get(0);
    }

    @Test
    void everyStrategyHoldsItselfToItsDefaultLimit() {
        assertThat(List.of(steepestDescent(), firstImprovement(), stochasticHillClimbing(), beamSearch(2)))
                .allSatisfy(descent -> assertThat(ownLimits(descent).steps()).isEqualTo(50_000_000));
        List<SearchStrategy<Object, ? super Dials>> endless = List.of(
                annealing(),
                lateAcceptance(),
                tabuSearch(),
                iteratedLocalSearch(),
                minConflicts(),
                stochasticBeamSearch(2));
        assertThat(endless)
                .allSatisfy(strategy ->
                        assertThat(ownLimits(strategy).evaluations()).isEqualTo(1_000_000 + 3 * 20_000));
    }

    @Test
    void aDefaultLimitOnStepsYieldsToAnyLimitOfTheUsers() {
        var search = Search.of(Problem.from(0, x -> -x, (Integer x) -> List.of(x + 1)))
                .using((problem, context) -> {
                    Run.of(context).limitByDefault(Budget.ANY, 5);
                    Walk<Integer> walk = context.walk();
                    while (walk.spend(1)) {
                        walk.apply(0, walk.valueAfter(0));
                    }
                });
        assertThat(search.run().best()).isEqualTo(5);
        assertThat(search.limitEvaluations(10).run().best()).isEqualTo(9);
    }

    @Test
    void theLeastValueOfEachSettingIsAllowed() {
        var search = Search.of(DIALS).seed(1);
        var once = search.using(randomRestart(steepestDescent().sideways(0))
                        .limitClimbs(1)
                        .limitStepsPerClimb(1))
                .run();
        assertThat(List.of(once.runs(), once.steps())).containsExactly(1L, 1L);
        assertThat(search.using(portfolio(steepestDescent())).threads(1).run().runs())
                .isEqualTo(1);
        assertThat(search.limitStall(1).run().limit()).contains(Limit.NO_IMPROVEMENT);
        assertThat(search.limit(Duration.ZERO).run().limit()).contains(Limit.TIME);
    }

    @Test
    void aScheduleMayFreezeButNotGoBelowZero() {
        var search = Search.of(Problem.from(3, x -> Math.abs(x), (Integer x) -> List.of(x - 1, x + 1)))
                .seed(1)
                .limitEvaluations(200);
        assertThat(search.using(annealing().schedule(progress -> 0))
                        .keepPath()
                        .run()
                        .path())
                .containsExactly(3, 2, 1, 0);
        for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(search.using(annealing().schedule(progress -> bad))::run)
                    .withMessageContaining("temperature " + bad);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 4", "3, 4", "3, 6", "3, 7"})
    void aBatchIsEvaluatedOnceEachAndAsFarAsTheBudgetGoes(int threads, int budget) {
        var calls = new AtomicIntegerArray(6);
        var result = Search.of(DIALS)
                .using((problem, context) -> {
                    List<Integer> reported = new ArrayList<>();
                    context.offer(List.of(0, 0, 0), Dials.ruggedCost(List.of(0, 0, 0)), 0);
                    assertThat(Batches.evaluate(Run.of(context), 6, calls::incrementAndGet, reported::add))
                            .isEqualTo(budget >= 6);
                    assertThat(reported).isEqualTo(List.of(0, 1, 2, 3, 4, 5).subList(0, Math.min(6, budget)));
                    assertThat(context.isRunning()).isEqualTo(budget >= 6);
                })
                .threads(threads)
                .limitEvaluations(budget)
                .run();
        assertThat(calls).hasToString(budget < 6 ? "[1, 1, 1, 1, 0, 0]" : "[1, 1, 1, 1, 1, 1]");
        assertThat(result.evaluations()).isEqualTo(Math.min(6, budget));
    }

    @Test
    void aCheckpointThatIsNotDueIsSavedOnlyAtTheEnd(@TempDir Path folder) {
        var saves = new AtomicInteger();
        Search.of(DIALS)
                .using(steepestDescent())
                .on(Progress.Event.START, now -> LockSupport.parkNanos(40_000_000))
                .checkpoint(Checkpoint.at(folder.resolve("saved")).every(Duration.ofHours(1)))
                .runMany(0, 3, new CheckpointTest.Costs() {
                    @Override
                    public void save(DataOutput out) {
                        saves.incrementAndGet();
                    }
                });
        assertThat(saves).hasValue(1);
    }
}
