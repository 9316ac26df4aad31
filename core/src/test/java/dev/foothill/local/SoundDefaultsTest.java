package dev.foothill.local;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cancellation;
import dev.foothill.GeneralStrategy;
import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.NeighborSampler;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Move;
import dev.foothill.vector.VectorProblem;
import dev.foothill.vector.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What strategies learn as they go: the weights of hard rules, and which moves to draw. */
class SoundDefaultsTest {
    static List<SearchStrategy<Object, ? super VectorProblem>> weighing() {
        return List.of(annealing(), lateAcceptance(), tabuSearch(), iteratedLocalSearch());
    }

    /** Under a strict weight no single flip improves a cover with no spare item, however dear its items are. */
    @ParameterizedTest
    @MethodSource("weighing")
    void aWalkBreaksARuleOnItsWayToACheaperCover(SearchStrategy<Object, ? super VectorProblem> strategy) {
        int groups = 12;
        int size = 6;
        var cover = Vectors.bits(groups * size)
                .minimize(items -> items.dot(item -> 10 + 10 * (item % size)))
                .withViolation(items -> groups
                        - IntStream.of(items.chosen())
                                .map(item -> item / size)
                                .distinct()
                                .count());
        var dearest = IntVector.of(IntStream.range(0, groups * size)
                .map(item -> item % size == size - 1 ? 1 : 0)
                .toArray());

        var result = Search.of(cover)
                .using(strategy)
                .startingFrom(dearest)
                .seed(1)
                .limitEvaluations(40_000)
                .run();

        assertThat(result.isFeasible()).isTrue();
        assertThat(result.cost()).as("from 720, where the optimum is 120").isLessThanOrEqualTo(150);
    }

    private static double shareOfAUselessMove(GeneralStrategy strategy, double share) {
        var useless = new AtomicInteger();
        NeighborSampler<Integer> step = (n, random) -> n + random.nextInt(-3, 4);
        NeighborSampler<Integer> leap = (n, random) -> {
            useless.incrementAndGet();
            return 1_000_000;
        };
        var problem = Problem.<Integer>sampled(
                random -> 0,
                n -> n < 1_000_000 ? Math.floorMod(n * 7, 13) : Double.POSITIVE_INFINITY,
                step.or(leap, share));
        Search.of(problem).using(strategy).seed(1).limitEvaluations(500_000).run();
        return useless.get() / 500_000.0;
    }

    @Test
    void annealingDrawsAUselessKindOfNeighborLessOften() {
        assertThat(shareOfAUselessMove(annealing(), 0.6)).isLessThan(0.3);
        assertThat(shareOfAUselessMove(annealing().temperatures(2, 1), 0.6)).isCloseTo(0.6, within(0.01));
        assertThat(shareOfAUselessMove(annealing(), 0.02)).as("a rare one").isCloseTo(0.02, within(0.002));
    }

    /** The cost falls only along a path on which no single change is allowed. */
    @Test
    void annealingAlsoSwapsTheValuesOfAVectorUnlessItsMovesAreSet() {
        ToDoubleFunction<Ints> cost = x -> x.sum() == 10 ? x.dot(i -> i) : Double.POSITIVE_INFINITY;
        var last = IntVector.of(IntStream.range(0, 40).map(i -> i / 30).toArray());
        Function<Vectors, Double> reached = vectors -> Search.of(vectors.minimize(cost))
                .startingFrom(last)
                .seed(1)
                .limitEvaluations(50_000)
                .run()
                .cost();

        assertThat(reached.apply(Vectors.bits(40))).isEqualTo(45);
        assertThat(reached.apply(Vectors.bits(40).withMoves(Move.CHANGE))).isEqualTo(345);
    }

    /** The walk is soon frozen, so that most draws are recalled ones. */
    @Test
    void recalledMovesKeepEveryShapeOfVector() {
        int[] highest = IntStream.range(0, 30).map(i -> i % 4).toArray();
        for (Vectors vectors :
                List.of(Vectors.permutations(30), Vectors.subsets(30, 7), Vectors.integers(new int[30], highest))) {
            var problem = vectors.minimize(x -> x.dot(i -> Math.sin(i * i)));
            var codec = problem.codec().orElseThrow();
            var result = Search.of(problem)
                    .using(annealing())
                    .seed(1)
                    .limitEvaluations(150_000)
                    .on(Progress.Event.STEP, now -> codec.encode(now.state()))
                    .run();

            assertThat(result.cost())
                    .isCloseTo(
                            Search.of(problem)
                                    .using(LocalSearch.steepestDescent())
                                    .seed(1)
                                    .run()
                                    .cost(),
                            within(1e-9));
        }
    }

    @Test
    void aGreedyStartLearnsOfACancel() {
        var cancellation = new Cancellation();
        var inner = Vectors.bits(9).minimize(Ints::sum).withConflicts(Ints::isSet);
        List<Boolean> answers = new ArrayList<>();
        ConflictProblem<IntVector> slow = new ConflictProblem<>() {
            @Override
            public ConflictCursor<IntVector> greedyStart(RandomGenerator random, BooleanSupplier running) {
                answers.add(running.getAsBoolean());
                cancellation.cancel();
                answers.add(running.getAsBoolean());
                return greedyStart(random);
            }

            @Override
            public ConflictCursor<IntVector> cursor(IntVector state) {
                return inner.cursor(state);
            }

            @Override
            public IntVector initialState(RandomGenerator random) {
                return inner.initialState(random);
            }

            @Override
            public Heuristic<IntVector> heuristic() {
                return inner.heuristic();
            }

            @Override
            public NeighborGenerator<IntVector> neighbors() {
                return inner.neighbors();
            }
        };

        Search.of(slow)
                .using(LocalSearch.minConflicts())
                .cancelWith(cancellation)
                .run();

        assertThat(answers).containsExactly(true, false);
    }
}
