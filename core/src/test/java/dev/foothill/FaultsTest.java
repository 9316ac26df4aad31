package dev.foothill;

import static dev.foothill.local.LocalSearch.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.evolution.Genetic;
import dev.foothill.run.Run;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Move;
import dev.foothill.vector.VectorProblem;
import dev.foothill.vector.Vectors;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Limits, rounding, settings and mistakes: each is a way in which a search could be silently wrong. */
@Timeout(60)
class FaultsTest {
    private static final VectorProblem ONES = Vectors.bits(40).minimize(Ints::sum);

    @Test
    void aTimeLimitHoldsOnTheThreadThatFiresTheTimeoutsOfTheJdk() throws Exception {
        var search = Search.of(ONES).limit(Duration.ofMillis(30));
        var late = new CompletableFuture<SearchResult<?>>();
        var handled = late.exceptionally(timeout -> search.run());
        var unused = late.orTimeout(1, TimeUnit.MILLISECONDS);

        assertThat(handled.get().limit()).contains(Limit.TIME);
    }

    @Test
    void theClockOfASearchEndsWithIt() {
        Set<Thread> clocks = new HashSet<>();
        Search.of(ONES)
                .limit(Duration.ofMillis(250))
                .on(
                        Progress.Event.TICK,
                        now -> clocks.addAll(Thread.getAllStackTraces().keySet()))
                .run();
        clocks.removeIf(thread -> !thread.getName().equals("foothill-clock"));

        assertThat(clocks).isNotEmpty().noneMatch(Thread::isAlive);
    }

    @Test
    void costsThatRunDownToTheSmallestDoubleEndTheCalibration() {
        var halves = Vectors.integers(1, 0, 1080).minimize(k -> Math.scalb(1.0, -k.get(0)));

        assertThat(Search.of(halves)
                        .using(annealing())
                        .seed(1)
                        .limitEvaluations(20_000)
                        .run()
                        .cost())
                .isZero();
    }

    @Test
    void aDefaultLimitAllowsFewerEvaluationsWhereEachReadsALongVector() {
        List<Long> limits = new ArrayList<>();
        for (int length : new int[] {10_000, 1_000_000}) {
            Search.of(Vectors.bits(length).minimize(Ints::sum).withGoal(any -> true))
                    .using((problem, context) -> {
                        tabuSearch().search(problem, Run.of(erased(context)));
                        limits.add(Run.of(context).meter().remaining(0).evaluations());
                    })
                    .run();
        }

        assertThat(limits.get(1)).isLessThan(limits.get(0) / 50).isLessThan(100_000);
    }

    @SuppressWarnings("unchecked")
    private static SearchContext<Object> erased(SearchContext<?> context) {
        return (SearchContext<Object>) context;
    }

    @Test
    void centsCountBesideALargeFixedCost() {
        var problem = Vectors.integers(40, 0, 3)
                .minimize(x -> 1e12 + 0.01 * (double) x.sum())
                .withDelta(Move.CHANGE, (x, at, value) -> 0.01 * (value - x.get(at)));

        for (var search : List.of(
                Search.of(problem),
                Search.of(problem).using(steepestDescent()),
                Search.of(problem).using(tabuSearch()))) {
            assertThat(search.seed(1).limitEvaluations(100_000).run().best().sum())
                    .isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"1e300, 1", "1e15, 1e-15", "1e-15, 1e15", "1e-300, 1"})
    void aDescentRanksViolationFirstWhateverTheUnits(double ofCost, double ofViolation) {
        var problem = Vectors.bits(30)
                .maximize(x -> ofCost * (double) x.sum())
                .withViolation(x -> ofViolation * (double) Math.max(0, x.sum() - 5));

        for (int seed = 0; seed < 5; seed++) {
            assertThat(Search.of(problem)
                            .using(steepestDescent())
                            .seed(seed)
                            .run()
                            .best()
                            .sum())
                    .isEqualTo(5);
        }
    }

    @Test
    void anEqualityOnRealNumbersIsFollowedToItsOptimum() {
        var ellipse = Problem.reals(3, -3, 3, p -> p[0] + 2 * p[1] + 2 * p[2])
                .withViolation(p -> Math.max(0, Math.abs(p[0] * p[0] + p[1] * p[1] + p[2] * p[2] - 4) - 1e-7));

        for (int seed = 0; seed < 3; seed++) {
            var result = Search.of(ellipse).seed(seed).run();
            assertThat(result.isFeasible()).isTrue();
            assertThat(result.cost()).isCloseTo(-6, within(1e-3));
        }
    }

    @Test
    void aForbiddenStateIsNeitherFeasibleNorAGoal() {
        var result = Search.of(
                        Vectors.bits(30).minimize(x -> Double.POSITIVE_INFINITY).withGoal(any -> true))
                .limitEvaluations(500)
                .run();

        assertThat(result.isFeasible() || result.isSolved()).isFalse();
        assertThat(result.toString()).contains("NOT FEASIBLE", "forbidden");
    }

    @Test
    void hardRulesAddUpAndSettingsKeepEachOther() {
        var line = Problem.from(0, x -> x, (Integer x) -> List.of(x + 1));
        assertThat(line.withViolation(x -> 2)
                        .withViolation(x -> 3)
                        .violation()
                        .orElseThrow()
                        .estimate(0))
                .isEqualTo(5);

        Cursor<Integer> own = line.cursor(0);
        assertThat(line.withCursor(x -> own)
                        .withGoal(x -> false)
                        .withViolation(x -> 0)
                        .cursor(0))
                .isSameAs(own);

        var repairable = ONES.withConflicts(Ints::isSet).withGoalAt(0).withAtMost(40, Ints::sum);
        assertThat(Search.of(repairable).using(minConflicts()).seed(1).run().isSolved())
                .isTrue();

        var early = Genetic.genetic().population(30).over(ONES.encoding());
        var late = Genetic.genetic().over(ONES.encoding()).population(30);
        assertThat(Contender.essence(
                        Search.of(ONES).using(late).seed(1).limitSteps(9).run()))
                .isEqualTo(Contender.essence(
                        Search.of(ONES).using(early).seed(1).limitSteps(9).run()));
    }

    @Test
    void aStartOutsideTheRangesIsRefusedUnderAnyStrategy() {
        var search = Search.of(Problem.reals(1, 0, 1, x -> -x[0])).startingFrom(new double[] {3});

        assertThatIllegalArgumentException()
                .isThrownBy(search.using(lateAcceptance())::run)
                .withMessageContaining("outside");
    }

    @Test
    void aDeltaThatRefusesEveryMoveIsFoundInEverySearch() {
        var wrong = ONES.withDelta(Move.CHANGE, (x, at, bit) -> 5);

        for (int seed = 0; seed < 300; seed++) {
            assertThatThrownBy(Search.of(wrong).using(steepestDescent()).seed(seed)::run)
                    .hasMessageContaining("Wrong delta");
        }
        assertThatExceptionOfType(SelfCheckException.class)
                .isThrownBy(Search.of(wrong).using(lateAcceptance()).seed(1)::run)
                .satisfies(fault -> assertThat(fault.best(IntVector.class)).isPresent());
    }

    @Test
    void aNoisyCostIsRefusedEarly() {
        var noise = new SplittableRandom(1);
        var calls = new AtomicInteger();
        var noisy = Problem.reals(2, -1, 1, x -> x[0] + noise.nextDouble() / 100 + 0 * calls.incrementAndGet());

        for (var search : List.of(Search.of(noisy), Search.of(noisy).using(annealing()))) {
            calls.set(0);
            assertThatThrownBy(search.seed(1)::run).hasMessageContaining("varies between calls");
            assertThat(calls.get()).isLessThan(100);
        }
    }

    @Test
    void aCursorWithAViolationIsToldToOverrideValueAfter() {
        class Counter implements Cursor<Integer> {
            int count;

            Counter(int count) {
                this.count = count;
            }

            @Override
            public double cost() {
                return -count;
            }

            @Override
            public double violation() {
                return count;
            }

            @Override
            public boolean atGoal() {
                return false;
            }

            @Override
            public long moveCount() {
                return 1;
            }

            @Override
            public double costAfter(long move) {
                return -count - 1.0;
            }

            @Override
            public void apply(long move) {
                count++;
            }

            @Override
            public Integer snapshot() {
                return count;
            }
        }
        var problem = Problem.from(0, x -> -x, (Integer x) -> List.of(x + 1))
                .withViolation(x -> x)
                .withCursor(Counter::new);

        assertThatThrownBy(Search.of(problem).using(steepestDescent())::run)
                .hasMessageContaining("Override valueAfter");
    }

    @Test
    void aStrategyThatReportsNothingIsTold() {
        var search = Search.of(ONES).using((problem, context) -> context.spend(10));

        assertThatIllegalStateException().isThrownBy(search::run).withMessageContaining("context.offer");
    }

    @Test
    void aWrapperThatForwardsTheGoalTestKeepsTheDefaultStrategy() {
        record Wrapper(Problem<Integer> inner) implements Problem<Integer> {
            @Override
            public Integer initialState(RandomGenerator random) {
                return inner.initialState(random);
            }

            @Override
            public Heuristic<Integer> heuristic() {
                return inner.heuristic();
            }

            @Override
            public NeighborGenerator<Integer> neighbors() {
                return inner.neighbors();
            }

            @Override
            public boolean isGoal(Integer state) {
                return inner.isGoal(state);
            }
        }
        var line = Problem.from(0, x -> Math.abs(x - 3), (Integer x) -> List.of(x - 1, x + 1));

        assertThat(Search.of(new Wrapper(line)).limitEvaluations(99).run().strategy())
                .isEqualTo("simulated annealing");
        assertThat(Search.of(new Wrapper(line.withGoal(x -> x == 3))).run().strategy())
                .isEqualTo("A*");
    }

    @Test
    void theLimitOfAPortfolioIsTheSameOnAnyNumberOfThreads() {
        var search = Search.of(Dials.rugged(12))
                .using(portfolio(annealing(), (problem, context) -> {
                    context.runOpenEnded(0);
                    for (Walk<?> walk = context.walk(); walk.spend(70); ) {
                        walk.randomMove();
                    }
                }))
                .seed(5)
                .limitEvaluations(2000);

        for (int i = 0; i < 50; i++) {
            assertThat(Contender.essence(search.threads(4).run())).isEqualTo(Contender.essence(search.run()));
        }
    }

    @Test
    void onlyTheCommitOfATransactionIsAStepOrACandidate() {
        double[] costs = {5, 0, 3, 1};
        var result = Search.of(Problem.from(0, x -> costs[x], (Integer x) -> List.of(x + 1)))
                .keepPath()
                .using((problem, context) -> {
                    Walk<Integer> walk = context.walk();
                    walk.begin();
                    walk.apply(0, walk.valueAfter(0));
                    walk.apply(0, walk.valueAfter(0));
                    walk.commit();
                    walk.begin();
                    walk.apply(0, walk.valueAfter(0));
                    walk.rollback();
                    assertThat(walk.value()).isEqualTo(3);
                })
                .run();

        assertThat(List.of(result.best(), result.steps(), result.path())).containsExactly(2, 1L, List.of(0, 2));
    }

    /** Returns a table of costs for the 256 states of 8 bits, with one state lower than all others. */
    private static int[] table(long seed) {
        int[] costs = new SplittableRandom(seed).ints(256, 1, 50).toArray();
        costs[Math.floorMod(seed, 256)] = 0;
        return costs;
    }

    @Property(seed = "1", tries = 40)
    void theDefaultFindsTheOptimumOfASmallProblemInAnyUnitAndWithAConstantAdded(
            @ForAll long seed,
            @ForAll @IntRange(min = -15, max = 15) int exponent,
            @ForAll @IntRange(max = 12) int digits) {
        int[] table = table(seed);
        IntToDoubleFunction cost = bits -> Math.pow(10, exponent) * (Math.pow(10, digits) + table[bits]);
        int[] powers = {1, 2, 4, 8, 16, 32, 64, 128};
        var vector = Vectors.bits(8).minimize(x -> cost.applyAsDouble((int) x.dot(powers)));
        // No move changes the highest bit, so only a new start reaches the other half.
        var listed = Problem.<Integer>of(
                random -> random.nextInt(256),
                cost::applyAsDouble,
                bits -> IntStream.range(0, 7).mapToObj(i -> bits ^ 1 << i).toList());
        var drawn = Problem.<Integer>sampled(
                random -> random.nextInt(256), cost::applyAsDouble, (bits, random) -> bits ^ 1 << random.nextInt(8));

        assertThat(Search.of(vector).run())
                .matches(result ->
                        result.isOptimal() && table[(int) result.best().dot(powers)] == 0);
        assertThat(table[
                        Search.of(listed)
                                .seed(seed)
                                .targetCost(cost.applyAsDouble(Math.floorMod(seed, 256)))
                                .run()
                                .best()])
                .isZero();
        assertThat(table[
                        Search.of(drawn)
                                .seed(seed)
                                .targetCost(cost.applyAsDouble(Math.floorMod(seed, 256)))
                                .run()
                                .best()])
                .isZero();
    }

    @Property(seed = "1", tries = 30)
    void noStrategyThrowsOnValidDeltasAndRulesInAnyUnit(
            @ForAll long seed,
            @ForAll @IntRange(min = -15, max = 15) int exponent,
            @ForAll @IntRange(max = 12) int digits) {
        double unit = Math.pow(10, exponent);
        double[] weights = new SplittableRandom(seed)
                .doubles(12)
                .map(w -> unit * (w < 0.1 ? 1e9 * w : w - 0.5))
                .toArray();
        var problem = Vectors.bits(12)
                .minimize(x -> unit * Math.pow(10, digits) + x.dot(weights))
                .withDelta(Move.CHANGE, (x, at, bit) -> weights[at] * (bit - x.get(at)))
                .withViolation(x -> 0.1 / unit * (double) Math.max(0, x.sum() - 4));
        List<SearchStrategy<Object, ? super VectorProblem>> all = List.of(
                steepestDescent().sideways(5),
                firstImprovement(),
                annealing(),
                lateAcceptance(),
                tabuSearch(),
                iteratedLocalSearch(),
                stochasticBeamSearch(3),
                Genetic.genetic());

        for (var strategy : all) {
            assertThat(Search.of(problem)
                            .using(strategy)
                            .seed(seed)
                            .limitEvaluations(3000)
                            .run()
                            .isFeasible())
                    .as("%s", strategy)
                    .isTrue();
        }
    }
}
