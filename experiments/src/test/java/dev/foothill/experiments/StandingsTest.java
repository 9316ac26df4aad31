package dev.foothill.experiments;

import static dev.foothill.experiments.Fixtures.descentAndRestart;
import static dev.foothill.experiments.Fixtures.valleys;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class StandingsTest {
    private static List<Object> column(Results results, String name) {
        var table = (Table) results.report().parts().get(0);
        int column = table.columns().indexOf(name);
        return table.rows().stream().<Object>map(row -> row.get(column)).toList();
    }

    /** Returns a search that ends where it starts. */
    private static Search<Integer, ?> endingAt(int state, Landscape<Integer> problem) {
        return Search.of(problem).startingFrom(state).limitSteps(0);
    }

    @Property(seed = "9", tries = 10)
    void theLargestInstanceCountsAsOneWhateverItsUnitOrConstant(
            @ForAll @IntRange(min = -15, max = 15) int exponent,
            @ForAll @IntRange(min = -1000, max = 1000) int constant) {
        var large = Problem.from(0, x -> (constant - x) * Math.pow(10, exponent), x -> List.of());
        var experiment = Experiment.on("large", large);
        for (int i = 0; i < 9; i++) {
            experiment = experiment.instance("small " + i, Problem.from(0, x -> x, x -> List.of()));
        }

        Results results = experiment
                .search("best on the large one", (name, problem) -> endingAt(2, problem))
                .search("best on the others", (name, problem) -> endingAt(1, problem))
                .runs(2)
                .run();

        assertThat(column(results, "mean rank")).containsExactly(1.9, 1.1);
        assertThat(column(results, "first on")).containsExactly(1L, 9L);
        assertThat(column(results, "clearly behind")).containsExactly("yes", "no");
        assertThat(((Table) results.report().parts().get(0)).columns()).noneMatch(name -> name.contains("cost"));
    }

    @Test
    void solvedComesBeforeFeasibleBeforeViolatingBeforeForbiddenWhateverTheCost() {
        var costs = Map.of(1, 9.0, 2, 7.0, 3, 8.0, 4, 2.0, 5, 1.0, 6, Double.POSITIVE_INFINITY);
        var problem = Problem.<Integer>from(1, costs::get, x -> List.of())
                .withViolation(x -> x == 4 || x == 5 ? x : 0)
                .withGoal(x -> x == 1);
        var experiment = Experiment.on("six states", problem).runs(1);
        for (int state : new int[] {6, 5, 4, 3, 2, 1}) {
            experiment = experiment.search("" + state, (name, it) -> endingAt(state, it));
        }

        assertThat(Ranking.of(experiment.run().summaries())).containsExactly(6, 5, 4, 3, 2, 1);
    }

    private static SearchStrategy<Integer, Object> findsAPath(double cost, int evaluations) {
        return (problem, context) -> {
            context.spend(evaluations);
            context.paths().offerPath(List.of(0, 1), cost);
        };
    }

    @Test
    void theCheaperPathWinsAndOfTwoThatDifferByRoundingTheQuicker() {
        var step =
                Problem.from(0, Heuristic.zero(), (Integer n) -> List.of(n + 1)).withGoal(n -> n == 1);

        Results results = Experiment.on("step", step)
                .strategy("greedy", findsAPath(0.4, 1))
                .strategy("slow", findsAPath(0.3, 90))
                .strategy("quick", findsAPath(0.1 + 0.2, 20))
                .strategy("as quick", findsAPath(0.3, 20))
                .runs(1)
                .run();

        assertThat(Ranking.of(results.summaries())).containsExactly(4, 3, 1.5, 1.5);
    }

    @Test
    void anInstanceOnWhichAStrategyHasNoRunIsNotRanked() {
        Results results = descentAndRestart()
                .instance("again", valleys())
                .instance("cut off", valleys())
                .runs(5)
                .runPart(0, 6);

        assertThat(results.report().toString()).contains("2 of 3 instances");
        assertThat(column(results, "runs")).containsExactly(2L, 2L);
    }

    @Test
    void friedmansTestGivesTheFiguresOfItsFormulas() {
        double[] usual = {1, 2, 3};
        var test = new Friedman(List.of(usual, usual, usual, new double[] {2, 1, 3}, new double[] {1.5, 1.5, 3}));

        // The rank sums are 6.5, 8.5 and 15, so the statistic is 2 * 39.5 / 9.5. With 2 degrees of freedom the tail of
        // chi-square is exp(-x / 2). The least difference is t(8) = 2.306 times the root of 2 * (47.5 - 39.5) / 8:
        // 3.26.
        assertThat(test.pValue()).isCloseTo(Math.exp(-39.5 / 9.5), within(1e-12));
        assertThat(List.of(test.isBehind(0), test.isBehind(1), test.isBehind(2)))
                .containsExactly(false, false, true);
        assertThat(new Friedman(List.of(new double[] {1.5, 1.5}, new double[] {1.5, 1.5})).pValue())
                .isEqualTo(1);
    }
}
