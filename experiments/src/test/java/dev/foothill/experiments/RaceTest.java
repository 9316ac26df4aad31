package dev.foothill.experiments;

import static dev.foothill.experiments.Fixtures.descentAndRestart;
import static dev.foothill.experiments.Fixtures.valleys;
import static dev.foothill.experiments.Fixtures.withoutTimes;
import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.Cancellation;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RaceTest {
    /** A state is its own cost, in the unit of the instance. */
    private static Problem<Double> line(double unit) {
        return Problem.from(1000.0, x -> x * unit, x -> List.of());
    }

    /** Twelve instances whose units run from 1e-15 to 1e18. */
    private static Experiment<Double, Problem<Double>> lines(long seed) {
        var experiment = Experiment.on("line 0", line(1e-15));
        for (int i = 1; i < 12; i++) {
            experiment = experiment.instance("line " + i, line(Math.pow(1000, i - 5)));
        }
        return experiment.runs(3).seed(seed);
    }

    /** Ends at {@code mean} plus noise, which is not the noise that another mean gets from the same seed. */
    private static SearchStrategy<Double, Object> endingNear(double mean, double noise) {
        return (problem, context) -> {
            var random = new SplittableRandom(context.random().nextLong() + Double.hashCode(mean));
            double state = mean + noise * random.nextGaussian();
            context.offer(state, context.costOf(state), 0);
        };
    }

    private static Experiment<Double, Problem<Double>> tenCandidates(long seed) {
        var experiment = lines(seed);
        for (int i = 0; i < 10; i++) {
            experiment = experiment.strategy("mean " + (i + 4) % 10, endingNear((i + 4) % 10, 1));
        }
        return experiment;
    }

    private static String withoutTheTimes(RaceResult result) {
        return result.report().parts().get(0) + withoutTimes(result.heldOut());
    }

    @Property(seed = "10", tries = 20)
    void thePlantedWinnerIsFoundThroughNoiseWithAFractionOfTheRuns(@ForAll long seed) {
        RaceResult result = Race.of(tenCandidates(seed)).run();

        assertThat(result.winner()).contains("mean 0");
        assertThat(result.runs()).isLessThan(200); // Of 500.
        assertThat(result.isComplete()).isTrue();
    }

    @Test
    void theWinnerOfTwoRangesIsTheCandidateNearestToThePlantedValues() {
        List<Double> distances = new ArrayList<>();
        var experiment = lines(1).strategies("bowl", 60, ranges -> {
            double distance = Math.hypot(
                    Math.log10(ranges.logarithmic("rate", 1e-4, 1) / 0.003),
                    (ranges.integer("size", 0, 100) - 70) / 25.0);
            distances.add(distance);
            return endingNear(distance, 0.01);
        });

        Map<String, Number> best = Race.of(experiment).run().parameters();

        assertThat(Math.hypot(
                        Math.log10(best.get("rate").doubleValue() / 0.003),
                        (best.get("size").intValue() - 70) / 25.0))
                .isEqualTo(Collections.min(distances))
                .isLessThan(0.5);
    }

    @Test
    void realStrategiesRaceToo() {
        var result = Race.of(descentAndRestart().instance("again", valleys()).runs(20))
                .run();

        assertThat(result.survivors()).containsExactly("restart");
        assertThat(result.heldOut().summaries()).extracting(Summary::strategy).containsExactly("restart", "descent");
        assertThat(result.report().toHtml()).contains("restart wins after");
    }

    @Test
    void theInstancesHeldOutHaveNoSayAndShowAWinnerThatDoesNotCarryOver() {
        RaceResult result = Race.of(lines(1).instance("reversed", line(-1))
                        .strategy("high", endingNear(2, 0))
                        .strategy("low", endingNear(1, 0)))
                .holdOut("reversed")
                .run();

        assertThat(result.winner()).contains("low");
        assertThat(result.runs()).isEqualTo(10);
        assertThat(result.heldOut().summaries())
                .extracting(summary -> summary.all(Measure.COST).mean())
                .containsExactly(-1.0, -2.0);
    }

    @Test
    void equalCandidatesShareTheirSeedsAndSurviveUntilTheRunsAreSpent() {
        List<String> runs = new ArrayList<>();
        var experiment = lines(1);
        for (String name : List.of("first", "second", "third")) {
            experiment = experiment.search(
                    name,
                    (instance, problem) -> Search.of(problem).using((it, context) -> {
                        runs.add(instance + "/" + context.random().nextLong());
                        endingNear(0, 1).search(it, context);
                    }));
        }

        RaceResult result = Race.of(experiment).limitRuns(100).run();

        assertThat(result.survivors()).containsExactly("first", "second", "third");
        assertThat(result.runs()).isEqualTo(99);
        assertThat(runs).hasSize(99 + 3 * 2 * 3); // Three instances are held out.
        assertThat(runs.stream().limit(99).distinct()).hasSize(33);
        assertThat(runs.stream().limit(99).map(run -> run.split("/", -1)[0]).distinct())
                .hasSize(9)
                .doesNotContainAnyElementsOf(result.heldOut().summaries().stream()
                        .map(Summary::instance)
                        .toList());
    }

    @Property(seed = "11", tries = 4)
    void aSeedGivesOneAnswerOnAnyNumberOfThreads(@ForAll long seed) {
        assertThat(withoutTheTimes(Race.of(tenCandidates(seed).threads(4)).run()))
                .isEqualTo(withoutTheTimes(Race.of(tenCandidates(seed)).run()));
    }

    private static Experiment<?, ?> cancelledAfter(long runs, Experiment<?, ?> experiment) {
        var cancellation = new Cancellation();
        return experiment.cancelWith(cancellation).onProgress(done -> {
            if (done == runs) {
                cancellation.cancel();
            }
        });
    }

    @Test
    void aCancelBeforeTheFirstTestNamesNoWinner() {
        RaceResult result = Race.of(cancelledAfter(1, tenCandidates(1))).run();

        assertThat(result.winner()).isEmpty();
        assertThat(result.toString()).contains("incomplete, no leader");
    }

    @Test
    void aCancelledRaceResumesWithTheSeedThatItDrewAndWithMoreRuns(@TempDir Path folder) {
        var unseeded = Experiment.on("a", valleys())
                .instance("b", valleys())
                .strategy("descent", steepestDescent())
                .strategy("the same", steepestDescent())
                .runs(2);
        RaceResult cancelled = Race.of(cancelledAfter(11, unseeded))
                .limitRuns(18)
                .checkpoint(folder)
                .run();
        List<Long> made = new ArrayList<>();

        RaceResult resumed = Race.of(unseeded.onProgress(made::add))
                .limitRuns(24)
                .checkpoint(folder)
                .run();

        assertThat(cancelled.isComplete()).isFalse();
        assertThat(made).allMatch(run -> run > 11).endsWith(28L);
        assertThat(withoutTheTimes(resumed))
                .isEqualTo(withoutTheTimes(
                        Race.of(unseeded.seed(cancelled.heldOut().seed()))
                                .limitRuns(24)
                                .run()));
    }

    private static List<String> variants(
            int count, Function<Parameters, SearchStrategy<? super Double, ? super Problem<Double>>> variant) {
        return lines(1).strategies("v", count, variant).strategyNames();
    }

    @Test
    void variantsSpanTheirRangesAndAreNamedForTheirValues() {
        assertThat(variants(10, ranges -> tabuSearch(ranges.integer("k", 1, 3))))
                .containsExactly("v (k=1)", "v (k=2)", "v (k=3)");
        assertThat(variants(4, ranges -> endingNear(ranges.real("x", 0.999, 1), 0)))
                .containsExactly("v (x=0.999)", "v (x=0.99933)", "v (x=0.99967)", "v (x=1)");
        assertThat(variants(4, ranges -> annealing().temperatures(ranges.logarithmic("t", 0.1, 100), 0.1)))
                .containsExactly("v (t=0.1)", "v (t=1)", "v (t=10)", "v (t=100)");
        assertThat(variants(9, ranges -> endingNear(ranges.integer("a", 0, 2), ranges.integer("b", 0, 2))))
                .hasSize(9);
    }

    @Test
    void badSettingsAreRefusedWhereTheyAreSet() {
        var race = Race.of(descentAndRestart().instance("again", valleys()));
        Map<String, ThrowingCallable> refusals = Map.of(
                "one to hold out", () -> Race.of(descentAndRestart()),
                "2 or more", () -> Race.of(lines(1)),
                "a folder", () -> Race.of(tenCandidates(1).checkpoint(Path.of("runs"))),
                "from 10 to", () -> race.limitRuns(9),
                "[valleys, again]", () -> race.holdOut("hills"),
                "held out is 2", () -> race.holdOut("valleys", "again"),
                "the lower one first", () -> variants(2, ranges -> tabuSearch(ranges.integer("k", 3, 1))),
                "above 0", () -> variants(2, ranges -> endingNear(ranges.logarithmic("x", 0, 1), 0)),
                "its own name",
                        () -> variants(2, ranges -> endingNear(ranges.real("x", 0, 1), ranges.real("x", 0, 1))));

        refusals.forEach((words, call) ->
                assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(words));
    }
}
