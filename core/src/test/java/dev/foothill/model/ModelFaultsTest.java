package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Cancellation;
import dev.foothill.Search;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Models on which a search could go silently wrong, or never end. */
class ModelFaultsTest {
    private final Model model = new Model();

    @ParameterizedTest
    @CsvSource({"1e-13, 0", "1e-200, 0", "0.01, 1e10", "1e300, 0"})
    void theAnswerDependsNeitherOnTheUnitNorOnAFixedCost(double unit, double fixed) {
        Variables row = model.variables(30, 4);
        model.minimize("fixed", row.select(0), values -> fixed);
        model.soft("price", row, Rule.table((position, value) -> value).times(unit));
        model.hard("some", row, Rule.count(0).atMost(27));
        var result = Search.of(model.problem()).seed(1).limitEvaluations(30_000).run();

        assertThat(result.isFeasible()).isTrue();
        assertThat(result.best().get(row).sum()).isEqualTo(3);
    }

    @Test
    void aHeavyRuleBesideALightOneIsNotTakenForAWrongDelta() {
        Variables row = model.variables(40, 3);
        for (int i = 1; i < row.size(); i++) {
            model.soft("heavy", row.select(i - 1, i), Rule.notEqual().times(1e9));
            model.soft("light", row.select(i), Rule.count(2).atMost(0).times(0.1));
        }
        var result = Search.of(model.problem())
                .seed(1)
                .checkEveryMove()
                .limitEvaluations(5000)
                .run();

        assertThat(result.best().costByRule()).containsEntry("heavy", 0.0);
    }

    @Property(seed = "1", tries = 10)
    void exactChangeIsFoundAmongTenCoins(@ForAll long seed) {
        int[] coins = new Random(seed).ints(10, 1, 1000).toArray();
        var purse = new Model();
        Variables take = purse.variables(10, 2);
        purse.hard(
                "exact",
                take,
                Rule.weightedSum(coins).exactly(IntStream.of(coins).limit(5).sum()));
        purse.minimize("coins", take, Rule.table((coin, taken) -> taken));
        var result = Search.of(purse.problem()).run();

        assertThat(result.isOptimal()).isTrue();
        assertThat(result.cost()).isLessThanOrEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"3", "30"})
    void aRuleThatVariesIsNamed(int size) {
        var outside = new Random(1);
        Variables row = model.variables(size, 4);
        model.soft("steady", row, Rule.count(1).atLeast(3));
        model.soft("wobbly", row.select(0, 1, 2), three -> (double) (three.sum() + outside.nextInt(3)));

        assertThatThrownBy(Search.of(model.problem()).seed(1).limitEvaluations(5000)::run)
                .hasMessageContaining("wobbly");
    }

    @Test
    void theDefaultLimitCountsTheWorkOfALambdaOverManyVariables() {
        var read = new AtomicLong();
        model.soft("all", model.variables(100_000, 2), values -> {
            assertThat(read.addAndGet(values.size()))
                    .as("values that the lambda could have read")
                    .isLessThan(50_000_000_000L);
            return values.get(0);
        });

        assertThat(Search.of(model.problem()).seed(1).run().cost()).isZero();
    }

    @Test
    void aCancelEndsTheSetUpOfALargeModelAndTheStartIsTheAnswer() {
        var cancellation = new Cancellation();
        var calls = new AtomicLong();
        Variables row = model.variables(50_000, 2);
        for (int i = 0; i < row.size(); i++) {
            model.soft("one", row.select(i), values -> {
                calls.incrementAndGet();
                cancellation.cancel();
                return values.get(0);
            });
        }
        var result = Search.of(model.problem()).seed(1).cancelWith(cancellation).run();

        assertThat(calls).as("two evaluations, and not a third for the cursor").hasValueLessThan(110_000);
        assertThat(result.wasCancelled()).isTrue();
        assertThat(result.cost()).isEqualTo((double) result.best().get(row).sum());
    }

    @Test
    void halfOfALongPermutationCanBePinned() {
        Variables order = model.permutation(100_000);
        IntStream.range(0, 50_000).forEach(i -> model.pin(order.select(i), i));

        assertThat(model.problem().initialState(new Random(1)).toArray())
                .startsWith(IntStream.range(0, 50_000).toArray());
    }
}
