package dev.foothill.experiments;

import static dev.foothill.experiments.Fixtures.descentAndRestart;
import static dev.foothill.experiments.Fixtures.valleys;
import static dev.foothill.experiments.Fixtures.withoutTimes;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.foothill.Cancellation;
import dev.foothill.Heuristic;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.SearchStrategy;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ExperimentTest {
    @Test
    void theStatisticsAreThoseOfTheSameSearchesRunOneByOne() {
        List<SearchResult<Integer>> runs = new ArrayList<>();
        Search.of(valleys()).using(steepestDescent()).seed(1).runMany(0, 300, (result, index) -> runs.add(result));

        Summary summary = descentAndRestart().runs(300).run().summary("valleys", "descent");

        assertThat(summary.solved(Measure.STEPS))
                .isEqualTo(Distribution.of(
                        runs.stream().filter(SearchResult::isSolved).mapToDouble(run -> (double) run.steps())));
        assertThat(summary.failed(Measure.COST))
                .isEqualTo(Distribution.of(
                        runs.stream().filter(run -> !run.isSolved()).mapToDouble(SearchResult::cost)));
        assertThat(summary.failures()).isEqualTo(Map.of("local optimum", 300 - summary.solvedRuns()));
        assertThat(0.25).isBetween(summary.successRateLow(), summary.successRateHigh());
    }

    @Property(seed = "3", tries = 6, edgeCases = EdgeCasesMode.NONE)
    void resultsAreEqualOnOneTwoAndEightThreads(@ForAll long seed, @ForAll @IntRange(min = 1, max = 150) int runs) {
        var experiment = descentAndRestart()
                .instance("no goal", valleys().withGoal(x -> false))
                .budget(search -> search.limitEvaluations(90))
                .runs(runs)
                .seed(seed);
        String alone = withoutTimes(experiment.run());

        assertThat(withoutTimes(experiment.threads(2).run())).isEqualTo(alone);
        assertThat(withoutTimes(experiment.threads(8).run())).isEqualTo(alone);
    }

    @Property(seed = "4", tries = 4, edgeCases = EdgeCasesMode.NONE)
    void partsAddUpToTheWhole(@ForAll @IntRange(min = 1, max = 90) int parts) {
        var experiment = descentAndRestart().instance("again", valleys()).runs(19);

        Results sum = IntStream.range(0, parts)
                .mapToObj(part -> experiment.runPart(part, parts))
                .reduce(Results::plus)
                .orElseThrow();

        assertThat(withoutTimes(sum)).isEqualTo(withoutTimes(experiment.run()));
    }

    @Test
    void theSizeOfAPartFollowsItsRunsAndNotTheInstances() throws IOException {
        var few = descentAndRestart().curves(0).runs(1);
        var many = few;
        for (int i = 1; i < 1000; i++) {
            few = i < 10 ? few.instance("valleys " + i, valleys()) : few;
            many = many.instance("valleys " + i, valleys());
        }

        assertThat(serializedSize(many.runPart(0, 100))).isCloseTo(serializedSize(few.run()), withinPercentage(5));
    }

    private static int serializedSize(Results results) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(results);
        }
        return bytes.size();
    }

    @Test
    void partsThatRanDifferentSearchesUnderOneNameDoNotAddUp() {
        Results first = descentAndRestart().runPart(0, 2);
        Results second =
                descentAndRestart().budget(search -> search.limitSteps(2)).runPart(1, 2);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> first.plus(second))
                .withMessageContaining("2 steps");
    }

    @Test
    void aPartCannotBeCountedTwice() {
        Results part = descentAndRestart().runPart(0, 2);

        assertThat(part.isComplete()).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> part.plus(part)).withMessageContaining("in order");
    }

    @Test
    void instancesWithOneRunEachShareTheThreads() {
        var meeting = new CyclicBarrier(2);
        Problem<Integer> waiting = Problem.of(
                random -> {
                    try {
                        return meeting.await(20, TimeUnit.SECONDS);
                    } catch (Exception e) {
                        throw new IllegalStateException("No other thread came", e);
                    }
                },
                x -> 0,
                x -> List.of());

        Results results = Experiment.on("a", waiting)
                .instance("b", waiting)
                .strategy("descent", steepestDescent())
                .runs(1)
                .threads(2)
                .run();

        assertThat(results.isComplete()).isTrue();
    }

    @Test
    void cutOffRunsStayInTheStatisticsAndATargetCostCountsAsSolved() {
        Summary cut =
                descentAndRestart().budget(search -> search.limitSteps(2)).run().summary("valleys", "descent");
        Summary target = descentAndRestart()
                .budget(search -> search.targetCost(0.5))
                .run()
                .summary("valleys", "descent");

        assertThat(cut.runs()).isEqualTo(100);
        assertThat(cut.failures().get("limit on steps")).isGreaterThan(50);
        assertThat(target.successRate()).isEqualTo(1);
    }

    @Test
    void aCancelKeepsTheFinishedRunsAndSaysSo() {
        var cancellation = new Cancellation();

        Results results = descentAndRestart()
                .cancelWith(cancellation)
                .onProgress(done -> {
                    if (done == 1) {
                        cancellation.cancel();
                    }
                })
                .run();

        assertThat(results.summaries()).extracting(Summary::runs).containsExactly(1L, 0L);
        assertThat(results.report().toString()).contains("incomplete, 1 of 200 runs");
        assertThat(results.toJson()).contains("\"complete\":false");
    }

    @Test
    void aRunThatWasCancelledWithAPathInHandIsNotFinished() {
        var cancellation = new Cancellation();
        SearchStrategy<Integer, Object> cutShort = (problem, context) -> {
            context.paths().offerPath(List.of(0, 1), 1);
            cancellation.cancel();
            context.spend(1);
        };
        var step =
                Problem.from(0, Heuristic.zero(), (Integer n) -> List.of(n + 1)).withGoal(n -> n == 1);

        Results results = Experiment.on("step", step)
                .strategy("anytime", cutShort)
                .runs(1)
                .cancelWith(cancellation)
                .run();

        assertThat(results.isComplete()).isFalse();
    }

    @Test
    void theRestartAnalysisPredictsWhatRestartsMeasure() {
        Results results = descentAndRestart().runs(4000).run();
        RestartAnalysis predicted = results.summary("valleys", "descent").restarts();
        Summary measured = results.summary("valleys", "restart");

        // The standard error of each mean is below 3%.
        assertThat(predicted.expectedClimbs()).isCloseTo(4, withinPercentage(10));
        assertThat(predicted.expected(Measure.STEPS))
                .isCloseTo(measured.all(Measure.STEPS).mean(), withinPercentage(10));
        assertThat(predicted.climbsFor(0.5)).isEqualTo(3); // 0.75^2 > 0.5 > 0.75^3
        assertThat(predicted.beside(measured).rows())
                .filteredOn(row -> row.get(0).toString().startsWith("%"))
                .hasSize(5)
                .allSatisfy(row -> assertThat((double) row.get(1)).isCloseTo((double) row.get(2), within(4.0)));
    }

    @Test
    void theConvergenceCurveFollowsTheBestCost() {
        Results results = Experiment.on("slope", Problem.from(9, x -> x, x -> x == 0 ? List.of() : List.of(x - 1)))
                .strategy("descent", steepestDescent())
                .run();

        var points = ((Chart) results.report().parts().get(1)).lines().get(0).points();

        assertThat(points)
                .hasSize(10)
                .allSatisfy((evaluations, cost) -> assertThat(cost).isEqualTo(10 - evaluations));
    }

    @Test
    void anExceptionFromUserCodeReachesTheCaller() {
        var fault = new ArithmeticException();
        var experiment = descentAndRestart().strategy("faulty", (problem, context) -> {
            throw fault;
        });

        assertThatThrownBy(experiment.threads(2)::run).isSameAs(fault);
    }

    @Test
    void badSettingsAreRefusedWhereTheyAreSet() {
        var experiment = descentAndRestart();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> experiment.runs(0))
                .withMessageContaining("from 1 to");
        assertThatIllegalArgumentException().isThrownBy(() -> experiment.threads(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> experiment.instance("valleys", valleys()))
                .withMessageContaining("its own name");
        assertThatIllegalStateException()
                .isThrownBy(Experiment.on("valleys", valleys())::run)
                .withMessageContaining("no strategy");
    }
}
