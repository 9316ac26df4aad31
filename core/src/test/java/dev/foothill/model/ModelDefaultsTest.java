package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.local.LocalSearch;
import dev.foothill.structs.SeededRandom;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelDefaultsTest {
    private final Model model = new Model();
    private final Random random = new Random(1);

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private SearchResult<Assignment> search(long evaluations) {
        return Search.of(model.problem()).seed(1).limitEvaluations(evaluations).run();
    }

    @Test
    void theStartTakesTheSetThatIsCheapestForEachNewElement() {
        Variables take = model.variables(11, 2);
        for (int element = 0; element < 10; element++) {
            model.hard("covered", take.select(element, 10), Rule.count(1).atLeast(1));
        }
        model.minimize("price", take, Rule.table((set, taken) -> taken * (set == 10 ? 5 : 1)));

        assertThat(model.problem().greedyStart(new SeededRandom(1)).cost()).isEqualTo(5);
    }

    /** The items are cut from twelve full bins. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void binsAreFilledHoweverTheirNumberIsSaid(boolean asDistinct) {
        int[] sizes = random.ints(12, 10, 40)
                .flatMap(size -> IntStream.of(size, 50 - size, size / 2, 50 - size / 2))
                .toArray();
        Choice<Integer, Integer> bin = model.choose(upTo(sizes.length), upTo(20));
        model.hard("capacity", bin.loads(item -> sizes[item]).atMost(100));
        model.minimize(
                "bins",
                asDistinct
                        ? bin.distinct()
                        : bin.counts().map(count -> count > 0 ? 1 : 0).sum());
        var result = search(200_000);

        assertThat(result.isFeasible()).isTrue();
        assertThat(result.cost()).isEqualTo(12);
    }

    @Test
    void depotsAreOpenedAsATrialOfEverySetOfThemWould() {
        int[] depots = random.ints(10, 0, 1000).toArray();
        int[] shops = random.ints(80, 0, 1000).toArray();
        Choice<Integer, Integer> depot = model.choose(upTo(shops.length), upTo(depots.length));
        model.minimize("way", depot.cost((shop, from) -> Math.abs(shops[shop] - depots[from])));
        model.minimize("rent", depot.counts().map(count -> count > 0 ? 1500 : 0));
        int optimum = IntStream.range(1, 1 << depots.length)
                .map(open -> 1500 * Integer.bitCount(open)
                        + IntStream.of(shops)
                                .map(shop -> IntStream.range(0, depots.length)
                                        .filter(d -> (open >> d & 1) == 1)
                                        .map(d -> Math.abs(shop - depots[d]))
                                        .min()
                                        .orElseThrow())
                                .sum())
                .min()
                .orElseThrow();

        assertThat(search(100_000).cost()).isEqualTo(optimum);
    }

    /** Each variable is torn between two rules, and the lighter must give way although the cost favours it. */
    @Test
    void withNoFeasibleStateTheDeclaredViolationIsLeast() {
        Variables all = model.variables(100, 2);
        for (int v = 0; v < 100; v++) {
            model.hard("heavy", all.select(v), Rule.count(1).atLeast(1).times(3));
            model.hard("light", all.select(v), Rule.count(1).atMost(0).times(2));
        }
        model.soft("ones", all, Rule.count(1).costing(ones -> (double) ones * (double) ones));
        ModelProblem problem = model.problem();

        var result = Search.of(problem)
                .startingFrom(problem.assignment(new int[100]))
                .seed(1)
                .limitEvaluations(100_000)
                .run();
        assertThat(result.violation()).isEqualTo(200);
    }

    /** Each person wishes for the days of a planted roster, which meets the demand. */
    @Test
    void largeCostsAreLeftToWeightsSoThatAnnealingStaysAtTheScaleOfTheSmall() {
        Variables grid = model.grid(8, 20, 2);
        for (int row : upTo(8)) {
            model.hard("days", grid.row(row), Rule.count(1).exactly(10));
            model.soft("wishes", grid.row(row), Rule.table((day, works) -> works == (day + row) % 2 ? 0 : 1));
        }
        for (int day : upTo(20)) {
            model.soft("demand", grid.column(day), Rule.count(1).atLeast(4).times(1000));
        }
        ModelProblem problem = model.problem();
        var result = Search.of(problem)
                .using(LocalSearch.annealing())
                .seed(1)
                .limitEvaluations(200_000)
                .run();

        assertThat(result.tuning()).startsWith("temperatures 1.00 to");
        assertThat(result.isFeasible()).isTrue();
        assertThat(result.cost()).isZero();
    }
}
