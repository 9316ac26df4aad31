package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cursor;
import dev.foothill.Score;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import dev.foothill.model.RandomGraph.Kind;
import dev.foothill.model.RandomGraph.Plan;
import dev.foothill.model.search.ModelCursor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.assertj.core.data.Offset;

/** Random graphs of expressions over choices and lists, held to plain code that shares nothing with the model. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class GraphPropertiesTest {
    private static final Offset<Double> ROUNDING = within(1e-8);
    private static final double WEIGHT = 7;
    private static final double NO_LIMIT = Double.POSITIVE_INFINITY;

    static final List<SearchStrategy<? super Assignment, ? super ModelProblem>> STRATEGIES = List.of(
            LocalSearch.steepestDescent().sideways(3),
            LocalSearch.firstImprovement(),
            LocalSearch.stochasticHillClimbing(),
            LocalSearch.randomRestart(LocalSearch.steepestDescent()),
            LocalSearch.annealing(),
            LocalSearch.lateAcceptance(),
            LocalSearch.tabuSearch(),
            LocalSearch.iteratedLocalSearch(),
            LocalSearch.minConflicts(),
            LocalSearch.swaps(),
            LocalSearch.beamSearch(2),
            LocalSearch.stochasticBeamSearch(2),
            LocalSearch.largeNeighborhoodSearch(),
            LocalSearch.portfolio(LocalSearch.tabuSearch(), LocalSearch.largeNeighborhoodSearch()),
            Genetic.genetic().population(8));

    private static double[] numbers(Score score) {
        return IntStream.rangeClosed(0, score.levels())
                .mapToDouble(tier -> tier == 0 ? score.violation() : score.cost(tier - 1))
                .toArray();
    }

    private static void assertTrueScore(RandomGraph graph, Assignment state, Score claimed) {
        double[] meant = graph.scoreOf(graph.planOf(state));
        assertThat(numbers(claimed)).containsExactly(meant, ROUNDING);
        assertThat(claimed.isFeasible()).as("feasible: %s", state).isEqualTo(state.isFeasible());
        if (graph.exact) {
            assertThat(claimed.isFeasible()).isEqualTo(meant[0] == 0);
        }
    }

    @Property(seed = "1", tries = 60)
    void anAnswerReadsWhatPlainCodeComputes(@ForAll long seed, @ForAll Kind kind) {
        var graph = new RandomGraph(seed, kind, 8);
        Assignment state = graph.problem.initialState(graph.random);
        Plan plan = graph.planOf(state);
        graph.pool.forEach(one -> assertThat(state.get(one.expression())).isCloseTo(one.of(plan), ROUNDING));
        assertTrueScore(graph, state, state.score());
        assertThat(graph.problem.assignment(plan.toArray())).isEqualTo(state);
        assertThat(state.penalties().stream()
                        .mapToDouble(Assignment.Penalty::amount)
                        .sum())
                .isCloseTo(Arrays.stream(graph.scoreOf(plan)).sum(), ROUNDING);
    }

    @Property(seed = "2", tries = 45)
    void everyForecastCommitRewindAndRebuildEqualsARecomputation(@ForAll long seed, @ForAll Kind kind) {
        var graph = new RandomGraph(seed, kind, seed % 3 == 0 ? 30 : 8);
        Random random = graph.random;
        var cursor = (ModelCursor<Assignment>) graph.problem.cursor(graph.problem.initialState(random));
        Assignment marked = cursor.snapshot();
        cursor.mark();
        for (int step = 0; step < 40; step++) {
            Assignment before = cursor.snapshot();
            double limit = random.nextBoolean() ? NO_LIMIT : valueOf(cursor) + random.nextGaussian();
            int action = random.nextInt(16);
            if (action == 0) {
                cursor.rewind();
                assertThat(cursor.snapshot()).isEqualTo(marked);
            } else if (action == 1) {
                cursor.mark();
                marked = before;
            } else if (action == 2) {
                cursor.guideBy(random.nextInt(cursor.score().levels()));
            } else if (action == 3) {
                cursor.reweigh(1.3, 0.9, cursor.score());
            } else if (action < 9) {
                double forecast = cursor.rebuild(random, WEIGHT, limit);
                assertThat(cursor.snapshot()).isEqualTo(before);
                if (forecast <= limit && forecast < NO_LIMIT && random.nextInt(4) > 0) {
                    cursor.acceptRebuild();
                    assertComesTrue(forecast, cursor);
                }
            } else {
                move(cursor, limit, random);
            }
            assertTrueScore(graph, cursor.snapshot(), cursor.score());
        }
    }

    private static void move(ModelCursor<Assignment> cursor, double limit, Random random) {
        long move = random.nextBoolean() || cursor.moveCount() == 0
                ? cursor.randomMove(random)
                : cursor.move(random.nextLong(cursor.moveCount()));
        if (move == Cursor.NONE) {
            return;
        }
        double bounded = cursor.valueAfter(move, WEIGHT, limit);
        double forecast = cursor.valueAfter(move, WEIGHT, NO_LIMIT);
        assertThat(Math.min(bounded, limit)).isCloseTo(Math.min(forecast, limit), within(errorOf(forecast)));
        double cost = cursor.costAfter(move);
        long other = random.nextBoolean() ? cursor.randomMove(random) : Cursor.NONE;
        if (other != Cursor.NONE) {
            cursor.valueAfter(other, WEIGHT, limit);
        }
        cursor.apply(move);
        assertComesTrue(forecast, cursor);
        assertThat(cursor.cost()).isCloseTo(cost, ROUNDING);
    }

    private static double valueOf(ModelCursor<Assignment> cursor) {
        return cursor.guidingCost() + WEIGHT * cursor.weightedViolation();
    }

    /** The weights of rules that outrank the guiding cost are in the billions, and magnify rounding. */
    private static double errorOf(double value) {
        return 1e-4 + 1e-9 * Math.abs(value);
    }

    private static void assertComesTrue(double forecast, ModelCursor<Assignment> cursor) {
        assertThat(valueOf(cursor)).isCloseTo(forecast, within(errorOf(forecast)));
    }

    @Property(seed = "3", tries = 12)
    void everyStrategyEndsWithALegalAnswerAndItsTrueScore(@ForAll long seed, @ForAll Kind kind) {
        var graph = new RandomGraph(seed, kind, seed % 3 == 0 ? 2 : 9);
        var search = Search.of(graph.problem).seed(seed).limitEvaluations(300);
        var byDefault = search.limitSteps(1000).limitEvaluations(3000).run();
        assertTrueScore(graph, byDefault.best(), byDefault.score());
        for (var strategy : STRATEGIES) {
            var result = (seed % 5 == 0 ? search.checkEveryMove() : search)
                    .using(strategy)
                    .run();
            assertTrueScore(graph, result.best(), result.score());
        }
    }

    /** The random graphs have one family of short lists. Long lists, and many, are searched in other ways. */
    @Example
    void twoFamiliesOfLongAndOfManyListsShareARule() {
        var model = new Model();
        List<Integer> items = IntStream.range(0, 160).boxed().toList();
        List<Expression> longest = new ArrayList<>();
        for (int owners : new int[] {1, 40}) {
            var lists = model.lists(items.subList(0, owners), items)
                    .pin(0, List.of(3, 4))
                    .pair(4, 90)
                    .pair(7, 8);
            var travel = lists.travel(owner -> 0, item -> item, (a, b) -> 0.1 * (a * 31 % 97 + Math.abs(a - b)));
            model.hard("load", lists.count().atMost(200.0 / owners));
            model.minimize("way", travel.length());
            longest.add(travel.timeline(item -> 1)
                    .windows(item -> item, item -> 1e6)
                    .duration()
                    .max());
        }
        model.minimize("longest", Expression.sum(longest));
        var result = Search.of(model.problem())
                .seed(1)
                .checkEveryMove()
                .limitEvaluations(2000)
                .run();

        assertThat(result.isFeasible()).isTrue();
        assertThat(model.problem().assignment(result.best().toArray()).cost()).isCloseTo(result.cost(), ROUNDING);
    }

    @Property(seed = "4", tries = 6)
    void aUsersOwnRuinAndRepairWorksOnAnswers(@ForAll long seed, @ForAll Kind kind) {
        var graph = new RandomGraph(seed, kind, 6);
        ModelProblem problem = graph.problem;
        Assignment start = problem.initialState(graph.random);
        var result = Search.of(problem)
                .using(LocalSearch.<Assignment, int[]>largeNeighborhoodSearch(
                        (state, random) -> problem.initialState(random).toArray(),
                        (numbers, random) -> problem.nearest(numbers)))
                .startingFrom(start)
                .seed(seed)
                .limitEvaluations(1000)
                .run();

        assertTrueScore(graph, result.best(), result.score());
        assertThat(result.score()).isLessThanOrEqualTo(start.score());
    }

    @Property(seed = "5", tries = 6)
    void threadsDoNotChangeTheAnswer(@ForAll long seed, @ForAll Kind kind) {
        var search =
                Search.of(new RandomGraph(seed, kind, 12).problem).seed(seed).limitEvaluations(1000);
        for (var each : List.of(search, search.using(STRATEGIES.get(13)), search.using(STRATEGIES.get(14)))) {
            assertThat(each.threads(3).run().best()).isEqualTo(each.run().best());
        }
    }

    @Property(seed = "6", tries = 6)
    void aCheckpointHandsBackItsAnswerToTheSameModelMadeAgain(@ForAll long seed, @ForAll Kind kind) throws IOException {
        Path folder = Files.createTempDirectory("model");
        var search = Search.of(new RandomGraph(seed, kind, 12).problem).seed(1).limitEvaluations(500);
        Assignment saved = search.checkpoint(folder.resolve("saved")).run().best();
        var again = new RandomGraph(seed, kind, 12);
        var resumed = Search.of(again.problem)
                .seed(1)
                .limitEvaluations(1)
                .checkpoint(folder.resolve("saved"))
                .run();

        assertTrueScore(again, resumed.best(), resumed.score());
        assertThat(resumed.score()).isLessThanOrEqualTo(saved.score());
        try (var files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
    }

    @Property(seed = "7", tries = 30)
    void theDefaultFindsTheOptimumWhateverTheUnitAndTheConstant(@ForAll long seed, @ForAll Kind kind) {
        var random = new Random(seed);
        double unit = Math.pow(10, random.nextInt(-15, 16));
        double constant = random.nextBoolean() ? 0 : 1e9;
        var graph = new RandomGraph(seed, kind, kind == Kind.BOTH ? 3 : 4, true, unit, constant);
        var result = Search.of(graph.problem).seed(1).run();
        double[] optimum = graph.optimum();

        assertThat(result.isOptimal() || result.isSolved()).isEqualTo(optimum[0] == 0);
        assertThat(graph.scoreOf(graph.planOf(result.best()))).containsExactly(optimum, within(1e-9));
    }
}
