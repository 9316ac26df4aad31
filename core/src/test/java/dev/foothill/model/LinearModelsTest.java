package dev.foothill.model;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Search;
import dev.foothill.local.LocalSearch;
import dev.foothill.model.rule.Inequalities;
import dev.foothill.structs.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LinearModelsTest {
    private static final int SIZE = 6;

    /** Linear rules on six variables, said in each of the ways that are read as a program. */
    private static ModelProblem linear(long seed) {
        var random = new Random(seed);
        int values = 2 + random.nextInt(2);
        var model = new Model();
        Choice<Integer, Integer> choice = model.choose(upTo(SIZE), upTo(values));
        Variables all = choice.variables();
        int[] weights = random.ints(SIZE, -5, 10).toArray();
        model.hard("some", all, Rule.count(1).between(1, SIZE - 1));
        Variables three = all.select(random.ints(0, SIZE).distinct().limit(3).toArray());
        switch (random.nextInt(5)) {
            case 0 ->
                model.hard(
                        "sum",
                        all,
                        Rule.weightedSum(weights, v -> v == 0 ? 2 : 0).between(0, 12));
            case 1 -> model.hard("loads", choice.loads(i -> weights[i] / 4.0).atMost(1.5));
            case 2 -> model.hard("lambda", three, v -> v.get(0) + v.get(1) == v.get(2) ? 3 : 0);
            case 3 -> model.hard("differ", three.select(0, 1), Rule.notEqual());
            default -> model.hard("barred", three, Rule.table((i, value) -> i == value ? 1 : 0));
        }
        model.minimize("sum", all, Rule.weightedSum(weights).costing(sum -> 3.0 * (double) sum - 7));
        model.maximize(
                "table",
                choice.cost((i, value) -> i * value % 3)
                        .times(2)
                        .minus(choice.counts().get(0)));
        return model.problem();
    }

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @Property(tries = 60, seed = "1")
    void theProgramAllowsTheSameStatesAtTheSameCostsButForAConstant(@ForAll long seed) {
        ModelProblem problem = linear(seed);
        Inequalities program = requireNonNull(Inequalities.of(problem.model.space, problem.model.declared));
        var random = new SeededRandom(seed);
        double constant = Double.NaN;
        for (int i = 0; i < 40; i++) {
            Assignment state = problem.initialState(random);
            int[] values = state.toArray();
            var held = IntStream.range(0, SIZE)
                    .mapToObj(v -> program.firstLiteral[v] + values[v])
                    .toList();
            boolean keepsRows = program.rows.stream()
                    .allMatch(row -> IntStream.range(0, row.literals().length)
                                    .filter(entry -> held.contains(row.literals()[entry]))
                                    .mapToDouble(entry -> row.coefficients()[entry])
                                    .sum()
                            <= row.bound() + 1e-9);
            var score = problem.model.score(state.state);
            double rest = score.cost()
                    - held.stream()
                            .mapToDouble(literal -> program.costs[literal])
                            .sum();
            constant = i == 0 ? rest : constant;

            assertThat(keepsRows).isEqualTo(score.isFeasible());
            assertThat(rest).isCloseTo(constant, within(1e-9));
        }
    }

    @Test
    void aCostThatBendsIsNotTakenForLinear() {
        var model = new Model();
        Variables take = model.variables(100, 2);
        model.hard("some", take, Rule.count(1).atLeast(5));
        model.soft("overtime", take, Rule.count(1).costing(count -> Math.max(0, count - 90)));
        ModelProblem problem = model.problem();

        assertThat(Inequalities.of(problem.model.space, problem.model.declared)).isNull();
    }

    /** No set costs less than 10 for each element, and the planted ones, which do not overlap, cost just that. */
    @Test
    void aPlantedCoverIsFoundAmongManyDearerSets() {
        var random = new Random(1);
        int elements = 60;
        int[][] sets = new int[1200][];
        int[] prices = new int[sets.length];
        for (int set = 0; set < sets.length; set++) {
            boolean planted = set < elements / 5;
            sets[set] = planted
                    ? IntStream.range(5 * set, 5 * set + 5).toArray()
                    : random.ints(0, elements)
                            .distinct()
                            .limit(3 + random.nextInt(5))
                            .toArray();
            prices[set] = 10 * sets[set].length + (planted || set % 9 == 0 ? 0 : 1 + random.nextInt(30));
        }
        var model = new Model();
        Variables take = model.variables(sets.length, 2);
        for (int element : upTo(elements)) {
            int[] holders = IntStream.range(0, sets.length)
                    .filter(set -> Arrays.stream(sets[set]).anyMatch(e -> e == element))
                    .toArray();
            model.hard("covered", take.select(holders), Rule.count(1).atLeast(1));
        }
        model.minimize("price", take, Rule.weightedSum(prices).costing(sum -> (double) sum));
        var result = Search.of(model.problem())
                .seed(1)
                .limitEvaluations(1_000_000)
                .targetCost(10 * elements)
                .run();

        assertThat(result.strategy()).startsWith("race of row weighting");
        assertThat(result.isFeasible()).isTrue();
        assertThat(result.cost()).isEqualTo(10 * elements);
    }

    @Test
    void withNoLimitARaceTakesNoMoreThanAnnealingAlone() {
        var search = Search.of(Classics.Knapsack.random(1, 30).problem()).seed(1);

        assertThat(search.run().evaluations())
                .isLessThanOrEqualTo(search.using(LocalSearch.annealing()).run().evaluations());
    }

    @Test
    void aLimitOnStepsOrEvaluationsIsKept() {
        ModelProblem problem = Classics.Knapsack.random(1, 200).problem();

        assertThat(Search.of(problem).seed(1).limitSteps(500).run().steps()).isLessThanOrEqualTo(500);
        assertThat(Search.of(problem).seed(1).limitEvaluations(20_000).run().evaluations())
                .isEqualTo(20_000);
    }
}
