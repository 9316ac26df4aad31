package dev.foothill;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.path.PathSearch.aStar;
import static dev.foothill.path.PathSearch.idaStar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.foothill.vector.Ints;
import dev.foothill.vector.Vectors;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a newcomer writes gives the right result, or an error that names the remedy. */
@Timeout(60)
class MistakesTest {
    private static final NeighborGenerator<Integer> UP_TO_NINE = n -> n < 9 ? List.of(n + 1) : List.of();

    private record Counting(ToIntFunction<RandomGenerator> start) implements Problem<Integer> {
        @Override
        public Integer initialState(RandomGenerator random) {
            return start.applyAsInt(random);
        }

        @Override
        public Heuristic<Integer> heuristic() {
            return n -> 9 - n;
        }

        @Override
        public NeighborGenerator<Integer> neighbors() {
            return UP_TO_NINE;
        }

        @Override
        public boolean isGoal(Integer n) {
            return n == 9;
        }
    }

    @Test
    void aClassWithAGoalGetsPathSearchOnlyIfItsStartIsFixed() {
        assertThat(Search.of(new Counting(random -> 7)).run().path()).containsExactly(7, 8, 9);
        assertThat(Search.of(new Counting(random -> random.nextInt(2))).run().strategy())
                .contains("annealing");
    }

    @Test
    void pathSearchWithNoGoalIsRefusedAndNotCalledUnsolvable() {
        var search = Search.of(Problem.from(0, Heuristic.zero(), UP_TO_NINE));

        assertThatIllegalArgumentException().isThrownBy(search::run).withMessageContaining("withGoal");
        assertThatIllegalArgumentException()
                .isThrownBy(search.using(aStar())::run)
                .withMessageContaining("withGoal");
    }

    @Test
    void aValueIsNotTakenForATargetCost() {
        var lambdas = Search.of(Problem.from(0, Heuristic.maximizing(n -> n), UP_TO_NINE));
        var vector = Search.of(Vectors.bits(9).maximize(Ints::sum));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> lambdas.targetCost(5))
                .withMessageContaining("targetValue");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> vector.targetCost(5))
                .withMessageContaining("targetValue");
        assertThat(lambdas.targetValue(5).run().best()).isEqualTo(5);
        assertThat(vector.targetValue(9).seed(1).run().limit()).contains(Limit.TARGET_COST);
    }

    @Test
    void aResultInWordsDoesNotPassAnEstimateOrANegatedValueForACost() {
        assertThat(Search.of(Problem.from(0, Heuristic.admissible(n -> 12 - n), UP_TO_NINE)
                                .withGoal(n -> n == 12))
                        .run()
                        .toString())
                .startsWith("unsolvable: no path, lowest estimate 3 after");
        assertThat(Search.of(Problem.from(0, Heuristic.maximizing(n -> n), UP_TO_NINE))
                        .using(steepestDescent())
                        .run()
                        .toString())
                .startsWith("local optimum: cost -9 (value 9) after");
    }

    @Test
    void aStartOfTheWrongLengthIsCalledThat() {
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(Problem.reals(4, -1, 1, x -> x[0])).startingFrom(new double[2])::run)
                .withMessageContaining("has 2 numbers; the problem has 4 dimensions");
    }

    @Test
    void aStateThatBreaksAHardRuleIsNoGoal() {
        var problem = Problem.from(0, n -> -n, UP_TO_NINE)
                .withGoal(n -> n < 2 || n == 5)
                .withViolation(n -> Math.max(0, 3 - n));

        assertThat(Search.of(problem).using(steepestDescent()).run().solution()).contains(5);
    }

    @Test
    void movesThatAreMadeOnTheStateItselfAreRefusedAtOnce() {
        var undone = Problem.from(new int[1], x -> -x[0], x -> List.of(x, x));
        var shallow = Problem.sampled(random -> new int[1][1], x -> x[0][0], (x, random) -> {
            int[][] copy = x.clone();
            copy[0][0]++;
            return copy;
        });

        assertThatIllegalStateException()
                .isThrownBy(Search.of(undone).using(steepestDescent())::run)
                .withMessageContaining("All 2 neighbours of [0] are that very object");
        assertThatIllegalStateException()
                .isThrownBy(Search.of(shallow)::run)
                .withMessageContaining("neighbour of [[0]] changed that state to [[1]]");
    }

    @Test
    @SuppressWarnings("NullAway")
    void aNullStateIsNamed() {
        assertThatNullPointerException()
                .isThrownBy(Search.of(Problem.<Integer>of(random -> null, n -> n, UP_TO_NINE))::run)
                .withMessageContaining("initial state is null");
        assertThatNullPointerException()
                .isThrownBy(Search.of(Problem.sampled(random -> new int[1], x -> x[0], (x, random) -> null))::run)
                .withMessageContaining("neighbour of [0] is null");
        NeighborGenerator<Integer> noList = n -> n < 3 ? List.of(n + 1) : null;
        NeighborGenerator<Integer> noState = n -> Collections.singletonList(n < 3 ? n + 1 : null);
        Map.of(noList, "neighbours of 3 are null", noState, "neighbour of 3 is null")
                .forEach((moves, words) -> {
                    var search = Search.of(Problem.from(0, n -> 9 - n, moves).withGoal(n -> n == 9));
                    for (var each : List.of(
                            search.using(steepestDescent()),
                            search.using(annealing()),
                            search.using(aStar()),
                            search.using(idaStar()))) {
                        assertThatNullPointerException().isThrownBy(each::run).withMessageContaining(words);
                    }
                });
    }
}
