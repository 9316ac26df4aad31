package dev.foothill.pareto;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Score;
import dev.foothill.Search;
import dev.foothill.model.Assignment;
import dev.foothill.model.Choice;
import dev.foothill.model.Model;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WeightedSumsTest {
    private static final int JOBS = 150;
    private static final List<Integer> WORKERS = List.of(0, 1, 2, 3, 4, 5);
    private static final int[] PRICES = new Random(1).ints(JOBS * 6, 0, 100).toArray();
    private static final int[] RISKS = new Random(2).ints(JOBS * 6, 0, 100).toArray();

    private final Model model = new Model();
    private final Choice<Integer, Integer> worker =
            model.choose(IntStream.range(0, JOBS).boxed().toList(), WORKERS);

    private TradeOff<Assignment> aims() {
        model.minimize("price", worker.cost((job, who) -> PRICES[6 * job + who]));
        model.level(1).minimize("risk", worker.cost((job, who) -> RISKS[6 * job + who]));
        return TradeOff.of(model.problem(), "price", "risk");
    }

    /** The jobs are independent, so the best sum takes the best worker for each. */
    private static double leastSum(int forPrice, int forRisk) {
        return IntStream.range(0, JOBS)
                .map(job -> IntStream.range(6 * job, 6 * job + 6)
                        .map(at -> forPrice * PRICES[at] + forRisk * RISKS[at])
                        .min()
                        .orElseThrow())
                .sum();
    }

    private static double leastSum(Front<Assignment> front, int forPrice, int forRisk) {
        return front.points().stream()
                .mapToDouble(point -> forPrice * point.value(0) + forRisk * point.value(1))
                .min()
                .orElseThrow();
    }

    @Test
    void theFrontOfAModelHasItsTrueEndsAndComesCloseBetweenThem() {
        var aims = aims();
        var result = Search.of(aims).seed(1).limitEvaluations(60_000).run();
        Front<Assignment> front = aims.front(result);

        assertThat(result.evaluations()).isLessThanOrEqualTo(60_000);
        assertThat(leastSum(front, 1, 0)).isEqualTo(leastSum(1, 0));
        assertThat(leastSum(front, 0, 1)).isEqualTo(leastSum(0, 1));
        assertThat(leastSum(front, 1, 1)).isBetween(leastSum(1, 1), 1.03 * leastSum(1, 1));
        assertThat(front.points())
                .allSatisfy(point -> assertThat(point.state().score())
                        .isEqualTo(Score.of(0, new double[] {point.value(0), point.value(1)})));
    }

    @Test
    void eachKindOfLimitEndsItAndASeedGivesOneFrontOnAnyThreads() {
        var aims = aims();
        List<UnaryOperator<Search<Assignment, TradeOff<Assignment>>>> limits = List.of(
                search -> search.limitEvaluations(1),
                search -> search.limitEvaluations(7),
                search -> search.limitEvaluations(3000),
                search -> search.limitSteps(3));
        for (var limit : limits) {
            var search = limit.apply(Search.of(aims).seed(1));
            var alone = search.run();

            assertThat(aims.front(alone).points()).isNotEmpty();
            assertThat(search.threads(2).run().alternatives()).isEqualTo(alone.alternatives());
        }
    }

    @Test
    void aModelWithNoFeasibleStateGivesTheLeastViolation() {
        model.hard("few jobs", worker.counts().atMost(20));
        var result = Search.of(aims()).seed(1).limitEvaluations(10_000).run();

        assertThat(result.best().violation()).isEqualTo(JOBS - 20 * WORKERS.size());
    }
}
