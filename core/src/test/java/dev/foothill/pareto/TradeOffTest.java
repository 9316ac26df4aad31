package dev.foothill.pareto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cancellation;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Selection;
import dev.foothill.local.LocalSearch;
import dev.foothill.model.Model;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Vectors;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Limits, seeds, threads, checkpoints, hard rules and mistakes, with several objectives. */
class TradeOffTest {
    private static final Knapsack KNAPSACK = Knapsack.random(60, 2);
    private static final TradeOff<IntVector> CHOICE = KNAPSACK.tradeOff();

    static List<SearchStrategy<Object, ? super TradeOff<?>>> strategies() {
        return List.of(
                Pareto.nsga2(),
                Pareto.nsga2().population(10).restartAfter(3).selection(Selection.proportional()),
                Pareto.localSearch(),
                Pareto.nsga2().<Object, TradeOff<?>>then(Pareto.localSearch()),
                LocalSearch.<Object, TradeOff<?>>randomRestart(Pareto.localSearch())
                        .limitClimbs(3));
    }

    private static void assertCovers(Front<?> better, Front<?> worse) {
        assertThat(worse.points())
                .isNotEmpty()
                .allMatch(old -> better.points().stream()
                        .anyMatch(point -> point.value(0) >= old.value(0) && point.value(1) >= old.value(1)));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void aSeedGivesOneFeasibleFrontOnAnyNumberOfThreads(SearchStrategy<Object, ? super TradeOff<?>> strategy) {
        var search = Search.of(CHOICE).using(strategy).seed(1).limitEvaluations(4000);
        var result = search.run();
        assertThat(result.evaluations()).isBetween(3998L, 4000L);
        assertThat(search.threads(3).run().alternatives()).isEqualTo(result.alternatives());
        assertThat(CHOICE.front(result).points()).hasSizeGreaterThan(1).allSatisfy(point -> {
            assertThat(point.state().dot(KNAPSACK.weights())).isLessThanOrEqualTo(KNAPSACK.capacity());
            assertThat(point.value(1)).isEqualTo((double) point.state().dot(KNAPSACK.joys()));
        });
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void aCheckpointKeepsTheWholeFront(SearchStrategy<Object, ? super TradeOff<?>> strategy, @TempDir Path folder) {
        var search = Search.of(CHOICE).using(strategy).seed(1).checkpoint(folder.resolve("front"));
        var first = CHOICE.front(search.limitEvaluations(3000).run());
        assertCovers(CHOICE.front(search.limitEvaluations(3000).run()), first);
        var resumed = search.limitEvaluations(3300).run();
        assertThat(resumed.evaluations()).isBetween(3001L, 3300L);
        assertCovers(CHOICE.front(resumed), first);
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void aFailureOrACancelMidwayLosesNoPoint(
            SearchStrategy<Object, ? super TradeOff<?>> strategy, @TempDir Path folder) {
        var calls = new AtomicInteger();
        var cancellation = new Cancellation();
        var fragile = TradeOff.of(KNAPSACK.problem(), "value").maximize("joy", items -> {
            if (calls.incrementAndGet() == 1500) {
                throw new IllegalStateException("out of joy");
            }
            return (double) items.dot(KNAPSACK.joys());
        });
        var search = Search.of(fragile).using(strategy).seed(1).limitEvaluations(9000);
        assertThatThrownBy(search.checkpoint(folder.resolve("front"))::run).hasMessage("out of joy");
        cancellation.cancel();
        var saved = search.checkpoint(folder.resolve("front"))
                .cancelWith(cancellation)
                .run();
        assertThat(saved.outcome()).isEqualTo(Outcome.CANCELLED);
        var early = search.on(Progress.Event.STEP, step -> {
                    if (step.evaluations() > 1200) {
                        Thread.currentThread().interrupt();
                    }
                })
                .run();
        assertThat(Thread.interrupted()).isTrue();
        assertCovers(fragile.front(saved), fragile.front(early));
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void knownStatesStartTheFront(SearchStrategy<Object, ? super TradeOff<?>> strategy) {
        var known =
                CHOICE.front(Search.of(CHOICE).seed(1).limitEvaluations(10_000).run());
        var states = known.points().stream().map(Front.Point::state).toList();
        var next = Search.of(CHOICE)
                .using(strategy)
                .startingFromAll(states)
                .seed(2)
                .limitEvaluations(400);
        assertCovers(CHOICE.front(next.run()), known);
    }

    @Test
    void aContinuousFrontIsThinnedEvenlyAndStalls() {
        var problem = KnownFrontsTest.zdt(2);
        var result = Search.of(problem)
                .seed(1)
                .keepBest(11)
                .limitStall(2000)
                .limitEvaluations(500_000)
                .run();
        assertThat(result.limit()).contains(Limit.NO_IMPROVEMENT);
        var points = problem.front(result).points();
        assertThat(points).hasSize(11);
        for (int i = 0; i < points.size(); i++) {
            assertThat(points.get(i).value(0)).isCloseTo(i / 10.0, within(i % 10 == 0 ? 0.001 : 0.2));
        }
    }

    @Test
    void plainLambdasWithAFixedStartAndAGoalGiveTheWholeFront() {
        var line = Problem.from(50, n -> n * n, (Integer n) -> List.of(n - 1, n + 1))
                .withGoal(n -> n == 3);
        var problem =
                TradeOff.of(line, "left").minimize("right", n -> n == 2 ? Double.POSITIVE_INFINITY : Math.abs(n - 5));
        var result = Search.of(problem).seed(1).limitEvaluations(30_000).run();
        assertThat(problem.front(result).points())
                .extracting(Front.Point::state)
                .containsSubsequence(3, 4, 5)
                .doesNotContain(2, 6);
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void theLevelsOfAModelBecomeObjectives(SearchStrategy<Object, ? super TradeOff<?>> strategy) {
        var model = new Model();
        var machine = model.choose(List.of(1, 2, 3, 4, 5, 6), List.of("cheap", "dear"));
        model.minimize("price", machine.cost((job, on) -> on.equals("dear") ? job : 0));
        model.level(1).minimize("finish", machine.loads(job -> job).max());
        var problem = TradeOff.of(model.problem(), "price", "finish");
        var result = Search.of(problem)
                .using(strategy)
                .seed(1)
                .limitEvaluations(3000)
                .run();
        assertThat(Knapsack.values(problem.front(result)))
                .isEqualTo(IntStream.rangeClosed(0, 10)
                        .mapToObj(moved -> List.of((double) moved, 21.0 - moved))
                        .toList());
    }

    @Test
    void withNoFeasibleStateTheFrontIsEmptyAndTheResultHoldsTheNearest() {
        var problem = TradeOff.of(
                        Vectors.bits(30).minimize(bits -> bits.get(0)).withAtLeast(31, bits -> (double) bits.sum()),
                        "first")
                .minimize("second", bits -> bits.get(1));
        var result = Search.of(problem).seed(1).limitEvaluations(5000).run();
        assertThat(result.violation()).isEqualTo(1);
        assertThat(problem.front(result)).hasToString("No feasible state was found");
        assertThat(problem.front(result).hypervolume(2, 2)).isZero();
        assertThat(problem.front(result).toSvg()).doesNotContain("NaN", "circle");
    }

    @Test
    void thePlotIsWellFormedAndKeepsNamesAndStatesAsText() throws Exception {
        String name = "<b>&'\"% é\u0001";
        var problem = TradeOff.of(
                        Problem.from("</title>", String::length, text -> List.of(text.substring(text.length() / 2))),
                        name)
                .maximize("length", String::length);
        String svg = problem.front(
                        Search.of(problem).seed(1).limitEvaluations(2000).run())
                .toSvg();
        var image = javax.xml.parsers.DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new java.io.ByteArrayInputStream(svg.getBytes(java.nio.charset.StandardCharsets.UTF_8)));
        assertThat(image.getElementsByTagName("circle").getLength()).isEqualTo(4);
        assertThat(image.getDocumentElement().getTextContent()).contains("<b>&'\"% é", "length 8: </title>");
    }

    @Test
    void mistakesAreNamedWithTheirRemedy() {
        var one = TradeOff.of(KNAPSACK.problem(), "value");
        assertThatThrownBy(() -> Search.of(one).run()).hasMessageContaining("add another");
        assertThatThrownBy(() -> TradeOff.of(KNAPSACK.problem(), "a", "b")).hasMessageContaining("has 1 cost");
        assertThatThrownBy(() -> one.minimize("value", items -> 0)).hasMessageContaining("name of its own");
        assertThatThrownBy(() ->
                        Search.of(one.maximize("luck", items -> Double.NaN)).run())
                .hasMessageContaining("\"luck\"");
        assertThatThrownBy(() ->
                        Search.of(KNAPSACK.problem()).using(Pareto.nsga2()).run())
                .hasMessageContaining("TradeOff.of");
        var other = Search.of(one.minimize("size", items -> (double) items.sum()))
                .limitEvaluations(10)
                .run();
        assertThatThrownBy(() -> CHOICE.front(other)).hasMessageContaining("not that of a search for");
        var front = CHOICE.front(Search.of(CHOICE).limitEvaluations(10).run());
        assertThatThrownBy(() -> front.hypervolume(0)).hasMessageContaining("[value, joy]");
        assertThatThrownBy(() -> front.toSvg("value", "fun")).hasMessageContaining("one of [value, joy]");
    }

    @Test
    void theLevelsOfAModelKeepTheirSignsAndTheirNames() {
        var model = new Model();
        var taken = model.choose(List.of(1, 2), List.of(0, 1));
        model.minimize("price", taken.cost((item, count) -> count));
        model.level(1).maximize("gain", taken.cost((item, count) -> 5 * count));
        var problem = TradeOff.of(model.problem(), "money", "gain");

        assertThat(Knapsack.values(problem.front(Search.of(problem).seed(1).run())))
                .containsExactly(List.of(0.0, 0.0), List.of(1.0, 5.0), List.of(2.0, 10.0));
        assertThatThrownBy(() -> TradeOff.of(model.problem(), "gain", "price"))
                .hasMessageContaining("\"gain\" is a rule of another level");
        assertThatThrownBy(
                        () -> problem.front(Search.of(model.problem()).seed(1).run()))
                .hasMessageContaining("pass the trade-off itself");
    }
}
