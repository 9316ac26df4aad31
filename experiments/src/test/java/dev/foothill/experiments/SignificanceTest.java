package dev.foothill.experiments;

import static dev.foothill.experiments.Fixtures.descentAndRestart;
import static dev.foothill.experiments.Fixtures.valleys;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Problem;
import dev.foothill.SearchStrategy;
import dev.foothill.experiments.Comparison.Criterion;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SignificanceTest {
    private static SearchStrategy<Integer, Object> answering(int state) {
        return (problem, context) -> context.offer(state, context.costOf(state), context.violationOf(state));
    }

    @Test
    void restartsAreFoundToSucceedMoreOftenThanOneDescentInSmallAndLargeSamples() {
        for (int runs : new int[] {30, 12_000}) {
            assertThat(descentAndRestart().runs(runs).run().comparisons())
                    .filteredOn(test -> test.criterion() != Criterion.EFFORT)
                    .hasSize(2)
                    .allSatisfy(test -> assertThat(test.winner()).contains("restart"));
        }
    }

    @Test
    void equalStrategiesAreSeldomSaidToDiffer() {
        var experiment = Experiment.on("valleys", valleys())
                .strategy("descent", steepestDescent())
                .strategy(
                        "descent on other starts",
                        randomRestart(steepestDescent()).limitClimbs(1))
                .curves(0)
                .runs(30);

        long falseAlarms = LongStream.range(0, 100)
                .filter(seed -> experiment.seed(seed).run().comparisons().stream()
                        .anyMatch(test -> test.winner().isPresent()))
                .count();

        assertThat(falseAlarms).isLessThanOrEqualTo(10); // At most 5 are expected.
    }

    @Test
    void fourOfFourAgainstNoneOfFourHasFishersPValue() {
        Results results = Experiment.on("valleys", valleys())
                .strategy("never", answering(0))
                .strategy("always", answering(12))
                .runs(4)
                .run();
        Comparison success = results.comparisons().get(0);

        // Fisher gives 2 / C(8, 4). The two rank tests give less, and Holm's method lifts all to three times theirs.
        assertThat(success.ahead()).isEqualTo("always");
        assertThat(success.pValue()).isBetween(2.0 / 70, 3 * 2.0 / 70);
        assertThat(results.summary("valleys", "always").successRateLow()).isCloseTo(4 / (4 + 3.8415), within(1e-4));
    }

    @Test
    void aCheapInfeasibleStateRanksBehindACostlyFeasibleOne() {
        var problem = Problem.from(0, x -> x, x -> List.<Integer>of()).withViolation(x -> x < 5 ? 1 : 0);

        Results results = Experiment.on("rules", problem)
                .strategy("cheat", answering(1))
                .strategy("honest", answering(9))
                .run();

        assertThat(results.comparisons())
                .extracting(Comparison::criterion)
                .containsExactly(Criterion.VIOLATION, Criterion.COST);
        assertThat(results.comparisons())
                .allSatisfy(test -> assertThat(test.winner()).contains("honest"));
        assertThat(results.summary("rules", "cheat").feasibleRuns()).isZero();
    }

    @Test
    void theCostOfAPathIsNotComparedWithAHeuristicsValue() {
        SearchStrategy<Integer, Object> path =
                (problem, context) -> context.paths().offerPath(List.of(11, 12), 1);
        Results results = Experiment.on("valleys", valleys())
                .strategy("local", answering(12))
                .strategy("path", path)
                .budget(search -> search.keepPath())
                .run();

        assertThat(results.comparisons()).noneMatch(test -> test.criterion() == Criterion.COST);
        assertThat(results.toString()).contains("best cost", "best path");
    }

    @Test
    void holmsMethodMultipliesByTheTestsLeftAndKeepsTheOrder() {
        List<Comparison> tests = DoubleStream.of(0.25, 0.0625, 0.375, 0.125)
                .mapToObj(p -> new Comparison("i", Criterion.COST, "a", "b", p))
                .toList();

        assertThat(Significance.holm(tests)).extracting(Comparison::pValue).containsExactly(0.5, 0.25, 0.5, 0.375);
    }
}
