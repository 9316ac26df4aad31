package dev.foothill;

import static dev.foothill.local.LocalSearch.portfolio;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.path.PathSearch.aStar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.tuple;

import dev.foothill.model.Assignment;
import dev.foothill.model.Model;
import dev.foothill.model.Rule;
import dev.foothill.run.Batches;
import dev.foothill.run.Run;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What the runs and stages of a search hand on to its result. */
class RunTest {
    private static final NeighborGenerator<Integer> UP_TO_NINE = n -> n < 9 ? List.of(n + 1) : List.of();

    @Property(seed = "1", tries = 12)
    void theBestStateSurvivesAnyMarksAndRewindsOnALargeState(@ForAll long seed) {
        var model = new Model();
        model.minimize("sum", model.variables(600, 3), Rule.table((position, value) -> value * (position % 7 - 3)));
        List<Assignment> best = new ArrayList<>();
        SearchStrategy<Assignment, Object> wandering = (problem, context) -> {
            Walk<Assignment> walk = context.walk();
            walk.mark();
            double lowest = walk.value();
            best.add(walk.cursor().snapshot());
            for (int i = 0; i < 3000; i++) {
                int roll = context.random().nextInt(i % 1000 < 500 ? 12 : 400);
                long move = walk.randomMove();
                if (roll == 0) {
                    walk.mark();
                } else if (roll == 1) {
                    walk.rewind();
                } else if (walk.valueAfter(move) <= walk.value() || roll % 3 == 0) {
                    walk.apply(move, walk.valueAfter(move));
                }
                assertThat(walk.value()).isEqualTo(walk.cursor().cost());
                if (walk.value() < lowest) {
                    lowest = walk.value();
                    best.set(0, walk.cursor().snapshot());
                }
            }
        };
        assertThat(Search.of(model.problem()).using(wandering).seed(seed).run().best())
                .isEqualTo(best.get(0));
    }

    @Test
    void aProblemThatKnowsItIsUnsolvableIsNotSearched() {
        var odd = new Problem<Integer>() {
            @Override
            public Integer initialState(RandomGenerator random) {
                return 1;
            }

            @Override
            public Heuristic<Integer> heuristic() {
                return n -> 9 - n;
            }

            @Override
            public NeighborGenerator<Integer> neighbors() {
                return UP_TO_NINE;
            }

            @Override
            public boolean isUnsolvable() {
                return true;
            }

            @Override
            public boolean isUnsolvableFrom(Integer start) {
                return start % 2 == 1;
            }
        };
        var search = Search.of(odd).using(steepestDescent());
        assertThat(Stream.of(search, search.startingFrom(3), search.startingFrom(4))
                        .map(Search::run))
                .extracting(SearchResult::outcome, SearchResult::best, SearchResult::evaluations)
                .containsExactly(
                        tuple(Outcome.UNSOLVABLE, 1, 1L),
                        tuple(Outcome.UNSOLVABLE, 3, 1L),
                        tuple(Outcome.LOCAL_OPTIMUM, 9, 6L));
        assertThatIllegalArgumentException()
                .isThrownBy(search.startingFrom(4).using(aStar())::run)
                .withMessageContaining("needs a goal");
    }

    @Test
    void whatAMemberOfAPortfolioProvesHoldsForTheSearch() {
        var line = Problem.from(0, Heuristic.zero(), UP_TO_NINE);
        assertThat(Search.of(line.withGoal(n -> n == 5))
                        .using(portfolio(aStar()))
                        .run()
                        .isOptimal())
                .isTrue();
        assertThat(Search.of(line.withGoal(n -> n == 12))
                        .using(portfolio(aStar()))
                        .run()
                        .outcome())
                .isEqualTo(Outcome.UNSOLVABLE);
    }

    @Test
    void onlyTheFirstClimbHasTheGivenStartAndThePathIsThatOfTheBest() {
        int[] starts = {20, 37, 45};
        int[] drawn = {0};
        var stairs = Problem.of(
                random -> starts[drawn[0]++],
                n -> n / 10 == 3 ? -n : -(n % 10),
                (Integer n) -> n % 10 < 9 ? List.of(n + 1) : List.of());
        List<Integer> begun = new ArrayList<>();
        var result = Search.of(stairs)
                .using(randomRestart(steepestDescent()).limitClimbs(4))
                .startingFrom(8)
                .keepPath()
                .on(Progress.Event.START, progress -> begun.add(progress.state()))
                .run();
        assertThat(begun).containsExactly(8, 20, 37, 45);
        assertThat(result.path()).containsExactly(37, 38, 39);
    }

    @Test
    void aChainKeepsTheStatesOfBothStagesAndTheLimitOfTheLast() {
        SearchStrategy<Object, Object> twoSteps = (problem, context) -> {
            Walk<Object> walk = context.walk();
            walk.apply(0, walk.valueAfter(0));
            walk.apply(0, walk.valueAfter(0));
            context.stop(Limit.MEMORY);
        };
        var result = Search.of(Problem.from(0, n -> -n, UP_TO_NINE))
                .using(twoSteps.then(twoSteps))
                .keepPath()
                .run();
        assertThat(result.path()).containsExactly(0, 1, 2, 2, 3, 4);
        assertThat(result.limit()).contains(Limit.MEMORY);
    }

    @Test
    void restartsWithNoLimitEndWithTheClimbThatPassesTenMillionEvaluations() {
        SearchStrategy<Object, Object> costly =
                (problem, context) -> context.walk().spend(3_000_000);
        var result = Search.of(Problem.of(random -> 0, n -> 0, UP_TO_NINE))
                .using(randomRestart(costly))
                .run();
        assertThat(List.of(result.runs(), result.limit().orElseThrow())).containsExactly(4L, Limit.EVALUATIONS);
    }

    @Test
    @Timeout(60)
    void aBatchOfEvaluationsRunsOnAllThreadsAndStopsAtTheLimit() {
        var bothAtWork = new Phaser(2);
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        Set<Integer> indices = ConcurrentHashMap.newKeySet();
        int[] done = {0};
        SearchStrategy<Object, Object> batch = (problem, context) -> Batches.evaluate(
                Run.of(context),
                50,
                index -> {
                    indices.add(index);
                    if (threads.add(Thread.currentThread())) {
                        bothAtWork.arriveAndAwaitAdvance();
                    }
                },
                index -> context.offer(0 * done[0]++, 0, 0));
        var result = Search.of(Problem.from(0, n -> 0, UP_TO_NINE))
                .using(batch)
                .threads(2)
                .limitEvaluations(30)
                .run();
        assertThat(List.of(threads.size(), indices.size(), done[0], result.evaluations()))
                .containsExactly(2, 30, 30, 30L);
    }

    @Test
    @Timeout(60)
    void interruptingTheWaitForABackgroundSearchCancelsIt() {
        var endless = Search.of(Problem.<Integer>sampled(random -> 0, n -> 0, (n, random) -> n))
                .limit(Duration.ofDays(1))
                .start();
        assertThat(endless.isDone()).isFalse();
        Thread.currentThread().interrupt();
        var result = endless.await();
        assertThat(List.of(Thread.interrupted(), endless.isDone(), result.wasCancelled()))
                .containsOnly(true);
    }

    @Test
    void aCostThatVariesBetweenCallsIsCaughtInTheResult() {
        int[] calls = {0};
        Heuristic<Integer> drifting = n -> calls[0]++;
        var still = Problem.from(9, n -> 0, UP_TO_NINE);
        assertThatIllegalStateException()
                .isThrownBy(Search.of(still.withHeuristic(drifting)).using(steepestDescent())::run)
                .withMessageContainingAll("cost of 9", "varies between calls");
        assertThatIllegalStateException()
                .isThrownBy(Search.of(still.withViolation(drifting)).using(steepestDescent())::run)
                .withMessageContaining("violation of 9");
    }

    @Test
    void aDescentScoresTheNeighbourThatItTakesOnlyOnce() {
        int[] calls = {0};
        var slope = Problem.from(
                20,
                n -> {
                    calls[0]++;
                    return Math.abs(n);
                },
                (Integer n) -> List.of(n + 1, n - 1, n + 2));
        var result = Search.of(slope).using(steepestDescent()).run();
        assertThat((long) calls[0])
                .as("and the result once more")
                .isEqualTo(result.evaluations() + 1)
                .isEqualTo(1 + 21 * 3 + 1);
    }

    @Test
    void aPathSearchThatGetsNearerIsHeardAndIsNotStalled() {
        List<Integer> nearest = new ArrayList<>();
        var result = Search.of(Problem.from(5, Heuristic.admissible(n -> 9 - n), UP_TO_NINE)
                        .withGoal(n -> n == 9))
                .limitStall(2)
                .on(Progress.Event.BEST, progress -> nearest.add(progress.state()))
                .run();
        assertThat(nearest).containsExactly(5, 6, 7, 8, 9);
        assertThat(result.isOptimal()).isTrue();
    }

    @Test
    void movesOnRealsStayInRangeAndComeInAllSizesBothWays() {
        var problem = Problem.reals(1, 0, 1000, x -> x[0]);
        var random = new Random(1);
        double[] steps = DoubleStream.generate(() -> problem.neighbors().sample(new double[] {900}, random)[0] - 900)
                .limit(2000)
                .sorted()
                .toArray();
        assertThat(steps[0]).isBetween(-500.0, -400.0);
        assertThat(steps[steps.length - 1]).isBetween(90.0, 100.0);
        assertThat(Arrays.stream(steps).filter(step -> Math.abs(step) < 0.01).count())
                .isBetween(400L, 800L);
        var result = Search.of(problem).seed(1).run();
        assertThat(List.of(result.strategy(), result.evaluations())).containsExactly("differential evolution", 50_000L);
    }
}
