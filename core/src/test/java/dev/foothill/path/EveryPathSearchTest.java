package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Cancellation;
import dev.foothill.Heuristic;
import dev.foothill.LambdaProblem;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every search owes its caller, for each path strategy. */
class EveryPathSearchTest {
    private static final String ALL = "dev.foothill.path.Strategies#withDepthFirst";

    /** From 1 to 37 by doubling and adding 1. */
    private static LambdaProblem.FixedStart<Integer> numbers() {
        return Problem.from(
                        1,
                        Heuristic.<Integer>admissible(n -> n > 37 ? Graph.NO_WAY : (37 - n) / 18.0),
                        n -> List.of(n + 1, 2 * n))
                .withGoal(n -> n == 37);
    }

    /** Its start has more neighbours than any search could list. */
    private static Problem<Integer> star(Heuristic<Integer> heuristic) {
        return Problem.from(
                        0,
                        heuristic,
                        n -> () -> IntStream.range(1, n == 0 ? Integer.MAX_VALUE : 1)
                                .iterator())
                .withGoal(n -> n < 0);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aLimitLeavesTheNearestStateAndNoSolution(PathStrategy strategy) {
        var result = Search.of(numbers()).using(strategy).limitSteps(3).run();
        assertThat(result.outcome()).isEqualTo(Outcome.LIMIT_REACHED);
        assertThat(result.limit()).contains(Limit.STEPS);
        assertThat(result.steps()).isEqualTo(3);
        assertThat(result.best()).isGreaterThan(1);
        assertThat(result.solution()).isEmpty();
        assertThat(result.path()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aTimeLimitStopsInsideANeighbourhood(PathStrategy strategy) {
        var scored = new AtomicInteger();
        var slow = star(n -> {
            LockSupport.parkNanos(scored.incrementAndGet() > 3 ? 5_000_000 : 0);
            return 1;
        });
        var result =
                Search.of(slow).using(strategy).limit(Duration.ofMillis(15)).run();
        assertThat(result.limit()).contains(Limit.TIME);
        assertThat(scored.get()).isLessThan(500);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aCancelOrAnInterruptAllowsNoFurtherEvaluation(PathStrategy strategy) {
        var cancellation = new Cancellation();
        for (Runnable stop : List.<Runnable>of(Thread.currentThread()::interrupt, cancellation::cancel)) {
            var scored = new AtomicInteger();
            var problem = numbers().withHeuristic(n -> {
                if (scored.incrementAndGet() == 4) {
                    stop.run();
                }
                return 1;
            });
            var result =
                    Search.of(problem).using(strategy).cancelWith(cancellation).run();
            assertThat(Thread.interrupted()).isEqualTo(!cancellation.isCancelled());
            assertThat(result.outcome()).isEqualTo(Outcome.CANCELLED);
            assertThat(scored.get()).isEqualTo(4 + 1); // The result scores its state once more.
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aStartWithNoNeighboursIsUnsolvableUnlessItIsTheGoal(PathStrategy strategy) {
        var alone = Problem.from("here", Heuristic.<String>zero(), state -> List.of());
        assertThat(Search.of(alone.withGoal("there"::equals))
                        .using(strategy)
                        .run()
                        .outcome())
                .isEqualTo(Outcome.UNSOLVABLE);
        var solved = Search.of(alone.withGoal("here"::equals))
                .using(strategy)
                .limitSteps(0)
                .run();
        assertThat(solved.path()).containsExactly("here");
        assertThat(solved.steps()).isZero();
        assertThat(solved.isOptimal()).isTrue();
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aGoalMetWithTheLastOfTheBudgetIsSolved(PathStrategy strategy) {
        var search = Search.of(numbers()).using(strategy);
        var free = search.run();
        assertThat(search.limitSteps(free.steps()).run().path()).isEqualTo(free.path());
        assertThat(search.limitEvaluations(free.evaluations()).run().path()).isEqualTo(free.path());
        for (Problem<Integer> fork :
                Graph.of(new double[] {1, 9, 0}, 0, 2, 1, 0, 1, 1).plainAndTuned()) {
            assertThat(Search.of(fork).using(strategy).limitEvaluations(2).run().path())
                    .containsExactly(0, 2);
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void anEstimateThatIsNotANumberNamesItsState(PathStrategy strategy) {
        for (Problem<Integer> problem : Graph.of(new double[] {0, 0, Double.NaN, 0}, 0, 1, 1, 1, 2, 1, 2, 3, 1)
                .plainAndTuned()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Search.of(problem).using(strategy).run())
                    .withMessageContaining("of 2 is NaN");
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void infiniteEstimatesAndStepsAreForbidden(PathStrategy strategy) {
        var graph =
                Graph.of(new double[] {0, Graph.NO_WAY, 0, 0}, 0, 3, Graph.NO_WAY, 0, 1, 1, 1, 3, 1, 0, 2, 5, 2, 3, 5);
        for (Problem<Integer> problem : graph.plainAndTuned()) {
            assertThat(Search.of(problem).using(strategy).run().path()).containsExactly(0, 2, 3);
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void anExceptionFromUserCodeReachesTheCallerAndHarmsNothing(PathStrategy strategy) {
        var thrown = new ArithmeticException();
        var failing = numbers().withGoal(n -> {
            if (n > 3) {
                throw thrown;
            }
            return false;
        });
        assertThatThrownBy(() -> Search.of(failing).using(strategy).run()).isSameAs(thrown);
        assertThat(Search.of(numbers()).using(strategy).run().solution()).contains(37);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void listenersAndThreadsChangeNothing(PathStrategy strategy) {
        var search = Search.of(numbers()).using(strategy).seed(1);
        var steps = new AtomicInteger();
        var quiet = search.run();
        var watched = search.threads(2)
                .on(Progress.Event.STEP, now -> steps.incrementAndGet())
                .run();
        assertThat(watched.path()).isEqualTo(quiet.path());
        assertThat(watched.evaluations()).isEqualTo(quiet.evaluations());
        assertThat((long) steps.get()).isEqualTo(quiet.steps());
    }

    @Test
    void anytimeSearchReportsEverCheaperPathsAndStopsAtATargetForThePath() {
        var graph = Graph.of(new double[] {4, 3, 0}, 0, 2, 9, 0, 1, 1, 1, 2, 3);
        var search = Search.of(graph.plain()).using(PathSearch.anytimeAStar());
        List<Double> costs = new ArrayList<>();
        search.on(Progress.Event.BEST, now -> costs.add(now.state() == 2 ? now.cost() : -1))
                .run();
        assertThat(costs.stream().filter(cost -> cost >= 0)).containsExactly(9.0, 4.0);
        var early = search.targetCost(10).run();
        assertThat(early.path()).containsExactly(0, 2);
        assertThat(early.isOptimal()).isFalse();
        assertThat(early.limit()).contains(Limit.TARGET_COST);
    }

    @Test
    void settingsOutOfRangeAreRefusedWhereTheyAreSet() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PathSearch.weightedAStar(0.5))
                .withMessageContaining("from 1 to");
        assertThatIllegalArgumentException().isThrownBy(() -> PathSearch.anytimeAStar(Double.NaN));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PathSearch.aStar().limitCost(-1))
                .withMessageContaining("0 or more");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PathSearch.aStar().limitMemory(10))
                .withMessageContaining("65536");
    }

    @Test
    void aFixedStartWithAGoalGetsAStarByDefault() {
        assertThat(Search.of(numbers().withHeuristic(n -> 0)).run().strategy()).isEqualTo("A*");
        assertThat(Search.of(Graph.random(1)).run().strategy()).isEqualTo("A*");
        var noGoal = Problem.from(5, n -> n * n, n -> List.of(n - 1, n + 1));
        assertThat(Search.of(noGoal).limitEvaluations(9).run().strategy()).isNotEqualTo("A*");
        var hardRules = numbers().withViolation(n -> n % 5);
        assertThat(Search.of(hardRules).limitEvaluations(9).run().strategy()).isNotEqualTo("A*");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Search.of(hardRules).using(PathSearch.aStar()).run());
    }
}
