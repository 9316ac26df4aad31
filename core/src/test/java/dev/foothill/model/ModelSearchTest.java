package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Outcome;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import dev.foothill.model.Classics.Knapsack;
import dev.foothill.model.space.Move;
import dev.foothill.run.CursorWalk;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelSearchTest {
    private static final String CLUES =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    private static final String SOLUTION =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

    @Test
    void aKnapsackEndsAtTheOptimumOfDynamicProgramming() {
        Knapsack knapsack = Knapsack.random(1, 30);
        var result =
                Search.of(knapsack.problem()).seed(1).limitEvaluations(300_000).run();

        assertThat(result.isFeasible()).isTrue();
        assertThat(knapsack.problem().heuristic().isMaximizing()).isTrue();
        assertThat(result.best().costByRule()).containsExactly(entry("value", (double) -knapsack.optimum()));
    }

    /** Each product has the same value for its weight, but for the last, so the optimum fills the sack with that first. */
    @Test
    void amountsFromAWideRangeAreTunedToTheLastUnit() {
        int[] weights = new Random(1).ints(20, 10, 50).toArray();
        int[] values =
                IntStream.range(0, 20).map(i -> (i == 19 ? 3 : 2) * weights[i]).toArray();
        var model = new Model();
        Variables amounts = model.variables(20, 1001);
        model.hard("weight", amounts, Rule.weightedSum(weights).atMost(200_000));
        model.maximize("value", amounts, Rule.weightedSum(values).costing(sum -> sum));

        var result = Search.of(model.problem())
                .using(LocalSearch.annealing())
                .seed(1)
                .limitEvaluations(100_000)
                .run();

        assertThat(-result.cost()).isEqualTo(2 * 200_000 + 1000 * weights[19]);
    }

    /** The greedy start keeps the rule, so only moves that are refused can show how large its unit is. */
    @Test
    void theUnitOfAHardRuleDoesNotChangeASearch() {
        int[] wishes = new Random(1).ints(200 * 3, 0, 100).toArray();
        IntFunction<int[]> bestFor = unit -> {
            var model = new Model();
            Variables grid = model.grid(10, 20, 3);
            for (int row = 0; row < 10; row++) {
                model.hard(
                        "time",
                        grid.row(row),
                        Rule.sum(value -> (long) unit * value).atMost(12L * unit));
            }
            model.soft("wishes", grid, Rule.table((cell, value) -> wishes[3 * cell + value] + 100 - 50 * value));
            model.soft("rest", grid, Rule.successions((one, next) -> one > next ? 20 : 0));
            return Search.of(model.problem())
                    .seed(1)
                    .limitEvaluations(100_000)
                    .run()
                    .best()
                    .toArray();
        };

        assertThat(bestFor.apply(512)).isEqualTo(bestFor.apply(1));
    }

    /** Any order on one machine has the least makespan, and the shortest task first has the least sum of ends (Smith, 1956). */
    @Test
    void anOptimalMakespanLeavesTheNextLevelToBeSearched() {
        List<Integer> minutes = List.of(9, 4, 12, 1, 7, 3, 11, 6, 2, 10, 5, 8);
        var model = new Model();
        Schedule<Integer> plan = model.schedule(minutes, task -> task);
        Lists<String, Integer> order = model.lists(List.of("saw"), minutes);
        plan.oneAtATime(order);
        model.minimize("makespan", plan.makespan());
        model.level(1).minimize("waiting", plan.ends().sum());

        var result = Search.of(model.problem()).seed(1).limitEvaluations(20_000).run();

        assertThat(result.best().get(order, "saw")).hasSize(12).isSorted();
        assertThat(result.isOptimal()).isFalse();
    }

    /** No pair costs less than the prices of its two sides, and the planted pairs cost just that. */
    @Test
    void aLargeMatchingComesCloseToItsPlantedOptimum() {
        int size = 200;
        int[] prices = new Random(1).ints(2L * size, 0, 50).toArray();
        int[] extras = new Random(2).ints((long) size * size, 0, 200).toArray();
        List<Integer> all = IntStream.range(0, size).boxed().toList();
        var model = new Model();
        Choice<Integer, Integer> partner = model.choose(all, all);
        model.hard("once", partner.allDifferent());
        model.minimize(
                "cost",
                partner.cost((one, other) -> prices[one]
                        + prices[size + other]
                        + (other == (7 * one + 3) % size ? 0 : extras[size * one + other])));

        var result =
                Search.of(model.problem()).seed(1).limitEvaluations(10_000_000).run();

        assertThat(result.isFeasible()).isTrue();
        assertThat(result.cost() / IntStream.of(prices).sum()).isBetween(1.0, 1.01);
    }

    @Test
    void aPopulationHoldsAGreedyStart() {
        var model = new Model();
        model.minimize("cost", model.variables(300, 5), Rule.table((i, value) -> Math.abs(i % 5 - value)));

        assertThat(Search.of(model.problem())
                        .using(Genetic.genetic())
                        .seed(1)
                        .limitEvaluations(10_000)
                        .run()
                        .cost())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSudokuIsSolvedAroundItsClues(boolean rowsArePermutations) {
        var result =
                Search.of(Classics.sudoku(CLUES, rowsArePermutations)).seed(1).run();

        assertThat(result.outcome()).isEqualTo(Outcome.SOLVED);
        assertThat(IntStream.of(result.best().toArray())
                        .mapToObj(v -> "" + (v + 1))
                        .collect(Collectors.joining()))
                .isEqualTo(SOLUTION);
    }

    @Test
    void aTimetableMeetsEveryWishAsThePlantedOneDoes() {
        var result = Search.of(Classics.timetable(1, 12, 4, 0.2))
                .seed(1)
                .limitEvaluations(200_000)
                .targetCost(0)
                .run();

        assertThat(result.isFeasible()).isTrue();
        assertThat(result.cost()).isZero();
    }

    @Test
    void aTourGoesRoundTheCircle() {
        var result =
                Search.of(Classics.tour(25)).seed(1).limitEvaluations(60_000).run();

        assertThat(result.cost()).isCloseTo(25 * Classics.chord(1, 25), within(1e-9));
    }

    static List<SearchStrategy<Object, ? super ModelProblem>> strategies() {
        return List.of(
                LocalSearch.steepestDescent(),
                LocalSearch.annealing(),
                LocalSearch.tabuSearch(),
                LocalSearch.lateAcceptance(),
                LocalSearch.iteratedLocalSearch(),
                LocalSearch.minConflicts(),
                LocalSearch.swaps(),
                LocalSearch.beamSearch(2),
                Genetic.genetic());
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void everyStrategyKeepsToTheDomainsAndReportsTrueSums(SearchStrategy<Object, ? super ModelProblem> strategy) {
        for (int seed = 0; seed < 6; seed++) {
            var model = new RandomModels(seed);
            var result = Search.of(model.problem)
                    .using(strategy)
                    .seed(seed)
                    .limitEvaluations(2000)
                    .run();
            Assignment checked = model.problem.assignment(result.best().toArray());

            assertThat(result.cost()).isCloseTo(model.total(checked, false), within(1e-6));
            assertThat(result.violation()).isCloseTo(model.total(checked, true), within(1e-6));
        }
    }

    @ParameterizedTest
    @MethodSource("strategies")
    void aModelWithNoChoiceReturnsItsOnlyAssignment(SearchStrategy<Object, ? super ModelProblem> strategy) {
        var model = new Model();
        Variables pair = model.variables(2, 3);
        model.pin(pair, 2);
        model.hard("differ", pair, Rule.notEqual());
        var result =
                Search.of(model.problem()).using(strategy).limitEvaluations(500).run();

        assertThat(result.best().toArray()).containsExactly(2, 2);
        assertThat(result.isFeasible()).isFalse();
    }

    @Test
    void anEmptyModelIsSolvedAtOnce() {
        var result = Search.of(new Model().problem()).run();

        assertThat(result.isSolved()).isTrue();
        assertThat(result.steps()).isZero();
    }

    @Test
    void aResultSaysWhichHardRuleCouldNotBeKept() {
        var model = new Model();
        Variables three = model.variables(3, 2);
        model.hard("all different", three, Rule.allDifferent());
        model.soft("ones", three, Rule.count(1).atMost(0).times(2.5));
        var result = Search.of(model.problem()).seed(1).limitEvaluations(2000).run();

        assertThat(result.best().penalties())
                .containsExactly(
                        new Assignment.Penalty("all different", true, three, 1),
                        new Assignment.Penalty("ones", false, three, 2.5));
        assertThat(result.toString()).contains("NOT FEASIBLE: all different 1; cost: ones 2.5");
    }

    @Test
    void largeFractionalViolationsAreNotMistakenForWrongDeltas() {
        var model = new Model();
        Variables row = model.variables(20, 2);
        for (int i = 0; i < row.size(); i++) {
            double excess = 1e7 / 3 * (i + 1) + 0.1;
            model.hard("excess", row.select(i), value -> value.get(0) * excess);
        }
        model.soft("ones", row, Rule.count(1).atLeast(1));
        var result = Search.of(model.problem())
                .using(LocalSearch.steepestDescent())
                .seed(1)
                .run();

        assertThat(result.best().toArray()).containsOnly(0);
        assertThat(result.violation()).isZero();
    }

    @Test
    void aSeedGivesOneResult() {
        var search = Search.of(Classics.timetable(2, 9, 4, 0.3)).seed(7).limitEvaluations(20_000);
        var first = search.run();
        var second = search.run();

        assertThat(second.best()).isEqualTo(first.best());
        assertThat(second.steps()).isEqualTo(first.steps());
    }

    @Test
    void anEarlierAnswerIsAStartAfterANewPin() {
        var model = new Model();
        Variables order = model.permutation(4);
        model.soft("in order", order, Rule.table((position, value) -> position == value ? 0 : 1));
        Assignment earlier =
                Search.of(model.problem()).seed(1).targetCost(0).run().best();
        model.pin(order.select(0), 2);
        ModelProblem changed = model.problem();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Search.of(changed).startingFrom(earlier).run())
                .withMessageContainingAll("Variable 0 cannot be 0", "nearest");
        assertThat(Search.of(changed)
                        .startingFrom(changed.nearest(earlier.toArray()))
                        .limitSteps(0)
                        .run()
                        .best()
                        .toArray())
                .containsExactly(2, 1, 0, 3);
    }

    @Test
    void aLambdaIsNotCalledForAMoveThatCheaperRulesRuleOut() {
        var calls = new AtomicInteger();
        var model = new Model();
        Variables row = model.variables(5, 2);
        model.soft("lambda", row, values -> calls.incrementAndGet() * 0.0);
        model.hard("no ones", row, Rule.count(1).atMost(0));
        ModelProblem problem = model.problem();
        var cursor = problem.cursor(problem.assignment(0, 0, 0, 0, 0));
        calls.set(0);

        assertThat(cursor.valueAfter(cursor.randomMove(new Random(1)), 10, 5)).isGreaterThan(5);
        assertThat(calls).hasValue(0);
    }

    @Test
    void weightsOfSingleRulesChangeTheValueButNotTheViolation() {
        var model = new Model();
        Variables pair = model.variables(2, 2);
        model.hard("first", pair.select(0), Rule.count(1).atLeast(1));
        model.hard("second", pair.select(1), Rule.count(1).atLeast(1));
        ModelProblem problem = model.problem();
        var result = Search.of(problem)
                .startingFrom(problem.assignment(0, 1))
                .using((same, context) -> {
                    var walk = context.walk();
                    walk.setWeight(10);
                    assertThat(((CursorWalk<?>) walk).reweigh(3, 0.5)).isEqualTo(2);
                    assertThat(walk.value()).isEqualTo(30);
                    assertThat(walk.valueAfter(Move.of(Move.SWAP, 0, 1, 1))).isEqualTo(5);
                })
                .run();

        assertThat(result.violation()).isEqualTo(1);
    }
}
