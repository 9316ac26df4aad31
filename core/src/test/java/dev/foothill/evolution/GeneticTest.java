package dev.foothill.evolution;

import static dev.foothill.evolution.Genetic.classroom;
import static dev.foothill.evolution.Genetic.genetic;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Cancellation;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import dev.foothill.vector.VectorProblem;
import dev.foothill.vector.Vectors;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GeneticTest {
    private static final VectorProblem ONES = Vectors.bits(12).maximize(Ints::sum);
    private static final VectorProblem ORDERS = Vectors.permutations(8).minimize(order -> order.dot(i -> i));

    static Stream<Genetic<? super int[]>> recipes() {
        return Stream.of(
                genetic(),
                classroom(),
                genetic()
                        .population(30)
                        .selection(Selection.proportional())
                        .elites(2)
                        .restartAfter(40),
                genetic()
                        .crossover(Crossover.cutPoints(3), 0.9)
                        .selection(Selection.bestOfSample(6))
                        .elites(1));
    }

    private static Search<IntVector, VectorProblem> search(Genetic<? super int[]> recipe, VectorProblem problem) {
        return Search.of(problem).using(recipe).seed(1);
    }

    private static Search<IntVector, VectorProblem> minimizing(
            Genetic<? super int[]> recipe, ToDoubleFunction<Ints> cost) {
        return search(recipe, Vectors.bits(12).minimize(cost));
    }

    private static List<Object> facts(SearchResult<?> result) {
        return List.of(result.outcome(), result.best(), result.evaluations(), result.steps());
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void maximisesUnderAHardRuleAndAroundForbiddenStates(Genetic<? super int[]> recipe) {
        var problem = Vectors.bits(12)
                .maximize(bits -> bits.isSet(11) ? Double.NEGATIVE_INFINITY : bits.dot(i -> i))
                .withAtMost(3, Ints::sum);
        var result = search(recipe, problem).targetCost(-27).run();
        assertThat(result.best().chosen()).containsExactly(8, 9, 10);
        assertThat(result.limit()).contains(Limit.TARGET_COST);
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void aSeedGivesOneRunOnAnyThreadsWithOrWithoutAListener(Genetic<? super int[]> recipe) {
        List<Double> costs = new ArrayList<>();
        for (var search : List.of(
                search(recipe, ONES).limitEvaluations(333),
                search(recipe, ONES.withGoalAt(12)),
                search(recipe, ONES).limitStall(100))) {
            var plain = search.run();
            costs.clear();
            assertThat(facts(search.threads(3).run())).isEqualTo(facts(plain));
            assertThat(facts(search.on(Progress.Event.STEP, at -> costs.add(at.cost()))
                            .run()))
                    .isEqualTo(facts(plain));
            assertThat(costs).hasSize((int) plain.steps()).isSortedAccordingTo(Comparator.reverseOrder());
        }
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void aGoalCountsAtTheStartAndInTheLastStepOfTheBudget(Genetic<? super int[]> recipe) {
        var search = search(recipe, ONES.withGoalAt(12));
        var free = search.run();
        assertThat(search.limitSteps(free.steps()).run().solution()).contains(free.best());
        assertThat(search.limitEvaluations(free.evaluations()).run().solution()).contains(free.best());
        assertThat(search.limitSteps(free.steps() - 1).run().limit()).contains(Limit.STEPS);
        assertThat(facts(search.startingFrom(free.best()).run())).containsExactly(Outcome.SOLVED, free.best(), 1L, 0L);
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void stopsInsideAGenerationOnACancelOrAnInterrupt(Genetic<? super int[]> recipe) {
        var cancellation = new Cancellation();
        for (Runnable stop : List.<Runnable>of(
                cancellation::cancel, () -> Thread.currentThread().interrupt())) {
            var calls = new AtomicInteger();
            var search = minimizing(recipe, bits -> {
                if (calls.incrementAndGet() == 45) {
                    stop.run();
                }
                return bits.dot(i -> i);
            });
            boolean interrupts = cancellation.isCancelled();
            var result = (interrupts ? search : search.cancelWith(cancellation)).run();
            assertThat(Thread.interrupted()).isEqualTo(interrupts);
            assertThat(result.outcome()).isEqualTo(Outcome.CANCELLED);
            assertThat(result.evaluations()).isLessThanOrEqualTo(45);
        }
    }

    @Test
    void stopsInsideASlowGenerationAtTheTimeLimit() {
        var slow = minimizing(genetic().population(5000), bits -> {
            LockSupport.parkNanos(5_000_000);
            return 0;
        });
        var result = slow.limit(Duration.ofMillis(30)).run();
        assertThat(result.limit()).contains(Limit.TIME);
        assertThat(result.evaluations()).isLessThan(2500);
    }

    @Test
    void endsWithNoLimitAndWithNothingToVary() {
        var oneBit = search(genetic().population(2), Vectors.bits(1).maximize(Ints::sum))
                .run();
        assertThat(oneBit.best()).isEqualTo(IntVector.of(1));
        assertThat(oneBit.limit()).contains(Limit.EVALUATIONS);
        assertThat(facts(search(genetic(), Vectors.permutations(1).minimize(Ints::sum))
                        .run()))
                .containsExactly(Outcome.LOCAL_OPTIMUM, IntVector.of(0), 1L, 0L);
    }

    @Test
    void copiesAreNotScoredAgainButEveryGenerationCostsOneEvaluation() {
        var frozen = genetic().crossoverRate(0).mutationRate(0).elites(1);
        var result = search(frozen, ONES).limitEvaluations(120).run();
        assertThat(result.steps()).isEqualTo(100);
    }

    @Test
    void elitesSurviveAndOthersDoNot() {
        List<Double> bests = new ArrayList<>();
        Selection watching = (pool, parents, random) -> {
            bests.add(pool.cost(pool.drawBestOf(500, random)));
            Selection.tournament(1).select(pool, parents, random);
        };
        for (int elites = 0; elites < 3; elites++) {
            bests.clear();
            search(genetic().population(5).selection(watching).elites(elites), ONES)
                    .limitSteps(40)
                    .run();
            assertThat(bests.equals(
                            bests.stream().sorted(Comparator.reverseOrder()).toList()))
                    .isEqualTo(elites > 0);
        }
    }

    @Test
    void badCostsAndExceptionsReachTheCaller() {
        assertThatIllegalArgumentException()
                .isThrownBy(minimizing(genetic(), bits -> bits.sum() == 0 ? Double.NaN : (double) bits.sum())::run)
                .withMessageContaining("[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0] is NaN");
        var thrown = new ArithmeticException();
        var failing = minimizing(genetic(), bits -> {
            if (bits.sum() == 1) {
                throw thrown;
            }
            return bits.dot(i -> 1);
        });
        assertThatThrownBy(failing.threads(3)::run).isSameAs(thrown);
    }

    @Test
    void aScorerForAnotherHeuristicIsCaught() {
        var other = Problem.of(ONES::initialState, bits -> 1, ONES.neighbors());
        assertThatIllegalStateException()
                .isThrownBy(
                        Search.of(other).using(genetic().over(ONES.encoding())).seed(1)::run)
                .withMessageContaining("but the problem gives cost 1 ");
    }

    @Test
    void aLocalStepImprovesEveryNewGenome() {
        var problem = Vectors.bits(60).maximize(Ints::sum).withGoalAt(60);
        var result = Search.of(problem)
                .using(genetic().improving(steepestDescent(), 10_000))
                .seed(1)
                .run();
        assertThat(result.isSolved()).isTrue();
        assertThat(result.steps()).isZero();

        var brief = Search.of(problem)
                .using(genetic().improving(steepestDescent(), 130))
                .seed(1);
        assertThat(brief.run().steps())
                .isBetween(1L, search(genetic(), problem).run().steps() / 2);
        assertThat(facts(brief.threads(2).run())).isEqualTo(facts(brief.run()));
        assertThat(brief.limitEvaluations(500).run().evaluations()).isLessThanOrEqualTo(500);
    }

    @Test
    void breedsStatesWithAUsersOperators() {
        var parabola = Problem.<Double>sampled(
                random -> random.nextDouble(-9, 9),
                x -> (x - 2) * (x - 2),
                (x, random) -> x + random.nextGaussian() / 9);
        var encoding =
                Encoding.<Double>ofStates((x, mates, random) -> (x + mates.get(0)) / 2, parabola.neighbors()::sample);
        var result = Search.of(parabola)
                .using(genetic().over(encoding))
                .seed(1)
                .limitSteps(200)
                .run();
        assertThat(result.best()).isBetween(1.999, 2.001);
    }

    @Test
    void aCrossoverMayHandBackAMate() {
        Crossover<int[]> takesTheMate = (child, mates, random) -> mates.get(0);
        var result = search(genetic().crossover(takesTheMate, 1), ORDERS)
                .limitSteps(200)
                .run();
        assertThat(result.best()).isEqualTo(IntVector.of(7, 6, 5, 4, 3, 2, 1, 0));
    }

    private static void assertRefused(Runnable action, String words) {
        assertThatIllegalArgumentException().isThrownBy(action::run).withMessageContaining(words);
    }

    @Test
    void refusesOperatorsThatWouldBreakAGenome() {
        assertRefused(search(classroom(), ORDERS)::run, "would break a permutation");
        assertRefused(search(genetic().crossover(Crossover.uniform(), 1), ORDERS)::run, "use Crossover.pmx()");
        assertRefused(
                search(genetic().mutation(Mutation.perGene(0.1), 1), ORDERS)::run, "per-gene mutation would break");
        assertRefused(search(genetic().crossover(Crossover.pmx(), 1), ONES)::run, "needs a permutation");
        assertRefused(search(classroom(), Vectors.subsets(5, 2).minimize(Ints::sum))::run, "subset of fixed size");
        var ranges = Vectors.integers(new int[2], new int[] {1, 9}).minimize(Ints::sum);
        assertRefused(search(genetic().mutation(Mutation.swap(), 1), ranges)::run, "one range for all genes");
        var calls = new AtomicInteger();
        Mutation<int[]> breaksLate = (genes, random) -> calls.incrementAndGet() == 1000 ? new int[8] : genes;
        assertRefused(search(genetic().mutation(breaksLate, 1), ORDERS)::run, "0 occurs twice");
    }

    @Test
    void refusesSettingsWhereTheyAreSet() {
        assertRefused(() -> genetic().population(1), "from 2 to 10000000");
        assertRefused(() -> genetic().mutationRate(1.5), "from 0 to 1");
        assertRefused(() -> Mutation.perGene(Double.NaN), "from 0 to 1");
        assertRefused(() -> Crossover.cutPoints(0), "from 1");
        assertRefused(() -> genetic().crossover(Crossover.cutPoints(21), 1), "from 1 to 20");
        assertRefused(() -> genetic().crossover(Crossover.cutPoints(9), 1).population(8), "from 1 to 8");
        assertRefused(() -> classroom().crossover(Crossover.cutPoints(6), 1), "from 1 to 5");
        assertRefused(() -> classroom().population(100).crossover(Crossover.cutPoints(9), 1), "lower the population");
        assertRefused(() -> genetic().elites(20), "from 0 to 19");
        assertRefused(() -> genetic().selection(Selection.bestOfSample(21)), "to 20");
        assertRefused(
                search(genetic().population(1_000_000), Vectors.bits(1_000_000).minimize(Ints::sum))::run, "-Xmx");
    }
}
