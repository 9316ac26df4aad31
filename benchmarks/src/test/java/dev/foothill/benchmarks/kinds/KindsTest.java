package dev.foothill.benchmarks.kinds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Landscape;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class KindsTest {
    private static <S> SearchResult<S> solve(Landscape<S> problem) {
        return Search.of(problem).seed(1).limitEvaluations(70_000).run();
    }

    /** These are so small that the default scores every state. */
    @Property(seed = "1", tries = 3)
    void aPlantedCostIsTheOptimumAndNoGreedyPassBeatsIt(@ForAll long seed) {
        var random = new Random(seed);
        var knapsack = Knapsack.planted(11, 2, random);
        var cover = Cover.planted(14, 14, random);
        var agents = new Agents(6, 3, random);
        var spins = new SpinGlass(4, random);
        var changeovers = new Changeovers(5, random);
        for (Instance instance : List.of(
                knapsack.asVector(),
                knapsack.asModel(),
                cover.asVector(),
                cover.asModel(),
                agents.asVector(),
                agents.asModel(),
                spins.asVector(),
                changeovers.asMatching(),
                changeovers.asList(),
                changeovers.asVector(),
                new Machines(2, 3, random).asModel(),
                new IndependentSet(4, 3, random).asModel(),
                QuadraticAssignment.planted(2, random).asVector(),
                new GridTour(2, random).asVector(),
                new Bisection(4, random).asVector())) {
            SearchResult<?> result = solve(instance.problem());

            assertThat(result.isOptimal()).isTrue();
            assertThat(result.cost()).isEqualTo(instance.reference()).isLessThanOrEqualTo(instance.greedy());
        }
        Instance shop = new FlowShop(6, 3, random).asVector();
        assertThat(solve(shop.problem()).cost()).isBetween(shop.reference(), shop.greedy());
        Instance jobs = new JobShop(2, 3, random).asSchedule();
        assertThat(solve(jobs.problem()).cost()).isEqualTo(jobs.reference()).isLessThanOrEqualTo(jobs.greedy());
        Instance facilities = new Facilities(8, 12, random).asLambdas();
        assertThat(solve(facilities.problem()).cost()).isEqualTo(facilities.reference());
    }

    @Test
    void theCommandPrintsBothHalvesWithTheirMeans() {
        var out = new StringWriter();

        int status = new CommandLine(new Kinds())
                .setOut(new PrintWriter(out))
                .execute("tour-lambdas", "flow-shop-vector", "--seconds", "0.01", "--strategies", "default,iterated");

        assertThat(status).isZero();
        assertThat(out.toString())
                .containsSubsequence(
                        "| Tuned on | greedy | default | iterated |",
                        "| tour-lambdas |",
                        "| - |",
                        "| Mean |",
                        "| Held out |",
                        "| flow-shop-vector |",
                        "| Mean |");
    }
}
