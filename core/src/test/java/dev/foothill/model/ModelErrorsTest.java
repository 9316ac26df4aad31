package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Search;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelErrorsTest {
    private final Model model = new Model();
    private final Variables row = model.variables(4, 2);

    /** Starts where all is well, so that it is a move that meets the fault. */
    private void search() {
        ModelProblem problem = model.problem();
        Search.of(problem)
                .startingFrom(problem.assignment(0, 0, 0, 0))
                .seed(1)
                .limitEvaluations(5000)
                .run();
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1})
    void aPenaltyThatIsNotValidNamesTheRuleOfAnyKind(double bad) {
        for (Rule rule : List.<Rule>of(
                values -> values.get(2) == 1 ? bad : 0,
                Rule.table((position, value) -> value == 1 ? bad : 0),
                Rule.successions((value, next) -> next == 1 ? bad : 0),
                Rule.count(1).costing(count -> count > 0 ? bad : 0),
                Rule.sum(value -> value).costing(sum -> sum > 0 ? bad : 0))) {
            var test = new ModelErrorsTest();
            test.model.hard("odd one", test.row, rule);
            test.model.maximize("ones", test.row, Rule.table((position, value) -> value));

            assertThatIllegalArgumentException()
                    .isThrownBy(test::search)
                    .withMessageContainingAll("\"odd one\"", "variables [0, 1, 2, 3]");
        }
    }

    @Test
    void aNegativeSoftRulePointsToMinimize() {
        model.soft("profit", row, values -> (double) -values.sum());

        assertThatIllegalArgumentException()
                .isThrownBy(this::search)
                .withMessageContainingAll("\"profit\"", "minimize");
    }

    @Test
    void rulesThatAddUpPastExactNumbersAreRefused() {
        // Beside two of the large terms, the small one would be lost.
        model.maximize("small", row.select(3), values -> values.get(0));
        IntStream.range(0, 3).forEach(i -> model.maximize("huge", row.select(i), values -> values.get(0) * 0x1p52));

        assertThatThrownBy(this::search)
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContainingAll("\"huge\"", "2^53");
        assertThatThrownBy(model.problem().assignment(1, 1, 0, 1)::cost).hasMessageContaining("\"huge\"");
    }

    @Test
    void aWeightedSumPastExactNumbersIsRefused() {
        long[] weights = {Long.MAX_VALUE, 1, 1, 1};
        model.soft("load", row, Rule.weightedSum(weights, value -> value).atLeast(3));

        assertThatThrownBy(this::search).isInstanceOf(ArithmeticException.class).hasMessageContaining("\"load\"");
    }

    @Test
    void aRuleCannotReadBeyondItsVariables() {
        model.soft("nosy", row.select(0, 1), values -> values.get(2));

        assertThatIndexOutOfBoundsException().isThrownBy(this::search);
    }

    @Test
    void badDeclarationsAreRefusedWhereTheyAreMade() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.hard("load", row, Rule.weightedSum(1, 2).atMost(1)))
                .withMessageContaining("\"load\" has 2 weights for 4 variables");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Model().hard("stray", row, Rule.allDifferent()))
                .withMessageContaining("Another model made variables");
        assertThatIllegalArgumentException().isThrownBy(() -> model.pin(row, 2)).withMessageContaining("it has [0, 1]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.variables(1, 0))
                .withMessageContaining("no values");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.grid(100_000, 100_000, 2))
                .withMessageContaining("1048576");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.variables(1, Integer.MAX_VALUE))
                .withMessageContaining("too many");
        assertThatIllegalArgumentException().isThrownBy(() -> Rule.count(0).between(2, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rule.allDifferent().times(-1));
        assertThatIndexOutOfBoundsException().isThrownBy(() -> row.cell(0, 4)).withMessageContaining("no column 4");
    }

    @Test
    void aPermutationCannotHoldAValueTwice() {
        Variables order = model.permutation(3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.problem().assignment(0, 0, 0, 0, 1, 1, 2))
                .withMessageContaining("its permutation holds that already");
        model.pin(order.select(0, 1), 1);
        assertThatIllegalArgumentException().isThrownBy(model::problem).withMessageContaining("both pinned to 1");
    }

    @Test
    void aProblemDoesNotChangeWithItsModelOrTheArraysThatItWasGiven() {
        int[] weights = {1, 1, 1, 1};
        int[] values = {1, 1, 0, 0};
        model.soft("load", row, Rule.weightedSum(weights).atMost(0));
        Assignment state = model.problem().assignment(values);
        weights[0] = 50;
        values[2] = 1;
        model.soft("later", row, any -> 1);

        assertThat(state.cost()).isEqualTo(2);
    }
}
