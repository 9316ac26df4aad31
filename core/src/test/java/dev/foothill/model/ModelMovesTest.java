package dev.foothill.model;

import static dev.foothill.local.LocalSearch.firstImprovement;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cursor;
import dev.foothill.Search;
import dev.foothill.model.search.ModelCursor;
import dev.foothill.model.space.Move;
import dev.foothill.vector.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What each kind of move does, and what a descent and a genetic algorithm need besides deltas. */
class ModelMovesTest {
    private static ModelProblem digits() {
        var model = new Model();
        model.variables(10, 10);
        return model.problem();
    }

    private static void assertMove(long move, String after, String words) {
        ModelProblem problem = digits();
        var cursor = problem.cursor(problem.assignment(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
        assertThat(cursor.describe(move)).isEqualTo(words);
        cursor.apply(move);
        assertThat(cursor.snapshot().toString().replaceAll("\\D", "")).isEqualTo(after);
    }

    @Test
    void eachKindOfMoveDoesWhatItSays() {
        assertMove(Move.of(Move.FILL, 2, 7, 3), "0177756789", "setting 3 from variable 2 to 7");
        assertMove(Move.of(Move.SWAP, 1, 6, 2), "0673451289", "swapping within 2 from variable 1 and variable 6");
        assertMove(Move.of(Move.COPY, 1, 6, 3), "0678456789", "copying 3 from variable 6 to variable 1");
        assertMove(
                Move.of(Move.COPY, 1, 6, 2 | (4 + 1) << 4),
                "0673454489",
                "copying 2 from variable 6 to variable 1 and filling in 4");
        assertMove(Move.of(Move.TRANSFER, 1, 6, 3), "0423453789", "transferring 3 from variable 6 to variable 1");
        assertMove(Move.of(Move.REARRANGE, 2, 6, 2), "0134562789", "rotating variable 2 to variable 6");
        assertMove(Move.of(Move.REARRANGE, 3, 7, 0), "0127654389", "reversing variable 3 to variable 7");
    }

    @Test
    void aKempeChainExchangesTwoValuesAsFarAsTheyAreLinked() {
        var model = new Model();
        Variables path = model.variables(6, 3);
        for (int i = 1; i < 6; i++) {
            model.hard("differ", path.select(i - 1, i), Rule.notEqual());
        }
        ModelProblem problem = model.problem();
        var cursor = problem.cursor(problem.assignment(0, 1, 0, 2, 0, 1));
        cursor.apply(Move.of(Move.CHAIN, 0, 1, 0));
        assertThat(cursor.snapshot().toArray()).containsExactly(1, 0, 1, 2, 0, 1);
    }

    @Test
    void aValueInAGapOfALargeDomainIsRefused() {
        var model = new Model();
        Variables pair = model.variables(2, 200);
        model.restrict(pair.select(0), value -> value % 3 != 1);
        ModelProblem problem = model.problem();
        for (int value = 0; value < 200; value++) {
            int wanted = value;
            assertThat(problem.nearest(value, 0).toArray()[0]).isEqualTo(value % 3 == 1 ? 0 : value);
            if (value % 3 == 1) {
                assertThatIllegalArgumentException()
                        .isThrownBy(
                                () -> problem.cursor(problem.assignment(0, 0)).apply(Move.change(0, wanted)))
                        .withMessageContaining("not allowed");
            }
        }
    }

    @Test
    void theMoveThatUndoesAnotherGainsWhatThatOneLost() {
        ModelProblem problem = digits();
        for (long[] thereAndBack : new long[][] {
            {Move.change(3, 8), Move.change(3, 3)}, {Move.of(Move.SWAP, 2, 5, 1), Move.of(Move.SWAP, 2, 5, 1)}
        }) {
            var cursor = problem.cursor(problem.assignment(0, 1, 2, 3, 4, 5, 6, 7, 8, 9));
            long lost = cursor.loses(thereAndBack[0]);
            cursor.apply(thereAndBack[0]);
            assertThat(cursor.gains(thereAndBack[1])).isEqualTo(lost);
            assertThat(cursor.gains(Move.change(3, 4))).isNotEqualTo(lost);
            assertThat(cursor.gains(Move.of(Move.SWAP, 2, 6, 1))).isNotEqualTo(lost);
        }
    }

    @Test
    void aPermutationHoldsAnyValuesOnce() {
        var model = new Model();
        Variables row = model.permutation(IntStream.of(7, -2, 30));
        model.pin(model.permutations(2, IntStream.rangeClosed(1, 3)).cell(1, 0), 3);
        model.minimize("weighted", row, Rule.table((position, value) -> position * value));
        int[] best = Search.of(model.problem())
                .seed(1)
                .limitEvaluations(500)
                .run()
                .best()
                .toArray();
        assertThat(best).startsWith(30, 7, -2);
        assertThat(Arrays.copyOfRange(best, 3, 6)).containsExactlyInAnyOrder(1, 2, 3);
        assertThat(Arrays.copyOfRange(best, 6, 9)).startsWith(3).containsExactlyInAnyOrder(1, 2, 3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.permutation(IntStream.of(1, 2, 1)))
                .withMessageContaining("[1, 2, 1] hold one twice");
    }

    @Property(seed = "1", tries = 40)
    void aRewindRestoresTheMarkedStateAndItsSums(@ForAll long seed) {
        var model = new RandomModels(seed);
        var random = new Random(seed);
        var cursor = (ModelCursor<Assignment>) model.problem.cursor(model.problem.initialState(random));
        Assignment marked = cursor.snapshot();
        for (int round = 0; round < 8; round++) {
            if (round % 3 == 0) {
                cursor.mark();
                marked = cursor.snapshot();
            }
            for (int moves = random.nextInt(12); moves > 0; moves--) {
                cursor.apply(cursor.randomMove(random));
            }
            if (round % 3 != 2) {
                cursor.valueAfter(cursor.randomMove(random), 1, 0);
                cursor.rewind();
                assertThat(cursor.snapshot()).isEqualTo(marked);
                assertThat(new double[] {cursor.cost(), cursor.violation()})
                        .containsExactly(
                                new double[] {model.total(marked, false), model.total(marked, true)}, within(1e-6));
            }
        }
    }

    @Property(seed = "2", tries = 25)
    void whenTheAgendaRunsEmptyNoListedMoveImproves(@ForAll long seed) {
        ModelProblem problem = new RandomModels(seed).problem;
        var random = new Random(seed);
        var cursor = (ModelCursor<Assignment>) problem.cursor(problem.initialState(random));
        for (int round = 0; round < 6; round++) {
            cursor.mark();
            cursor.apply(cursor.randomMove(random));
            descend(cursor);
            if (round % 2 == 0) {
                cursor.rewind();
                descend(cursor);
            }
            assertThat(LongStream.range(0, cursor.moveCount())
                            .map(cursor::move)
                            .filter(move -> move != Cursor.NONE && improves(cursor, move)))
                    .isEmpty();
        }
    }

    @Test
    void iteratedLocalSearchKicksHarderWhereOneMoveLeadsNowhere() {
        var model = new Model();
        // Every step away from all zeros costs more, until all six are ones. No rule suggests moving blocks.
        model.minimize("trap", model.variables(6, 2), Rule.count(1).costing(ones -> ones == 6 ? -1 : (double) ones));
        ModelProblem problem = model.problem();
        var search =
                Search.of(problem).startingFrom(problem.assignment(new int[6])).using(iteratedLocalSearch());
        assertThat(search.targetCost(-1).seed(1).run().cost()).isEqualTo(-1);
    }

    @Test
    void aGainThatABrokenRuleDwarfedIsTakenOnceTheRuleHolds() {
        var model = new Model();
        Variables row = model.variables(400, 2);
        for (int v = 0; v < 200; v++) {
            model.soft("small", row.select(v), values -> 0.1 * values.get(0));
            model.hard("large", row.select(200 + v), values -> 1000 * values.get(0));
        }
        int[] ones = new int[400];
        Arrays.fill(ones, 1);
        ModelProblem problem = model.problem();
        var search = Search.of(problem).startingFrom(problem.assignment(ones)).seed(1);
        assertThat(search.using(firstImprovement()).run().cost()).isZero();
        assertThat(search.using(iteratedLocalSearch())
                        .limitEvaluations(1500)
                        .run()
                        .cost())
                .isZero();
    }

    private static void descend(ModelCursor<Assignment> cursor) {
        for (long move = cursor.nextOnAgenda(); move != Cursor.NONE; move = cursor.nextOnAgenda()) {
            if (improves(cursor, move)) {
                cursor.apply(move);
            }
        }
    }

    private static boolean improves(ModelCursor<Assignment> cursor, long move) {
        return cursor.valueAfter(move, 5, Double.POSITIVE_INFINITY) < cursor.cost() + 5 * cursor.violation() - 1e-4;
    }

    @Test
    void aChangePutsOnlyWhatSharesARuleWithItOnTheAgenda() {
        var model = new Model();
        Variables row = model.variables(100, 2);
        model.hard("edge", row.select(50, 7), Rule.notEqual());
        model.soft("sum", row.select(50, 20, 21), Ints::sum);
        model.soft("elsewhere", row.select(60, 61), Ints::sum);
        ModelProblem problem = model.problem();
        var cursor = (ModelCursor<Assignment>) problem.cursor(problem.assignment(new int[100]));
        assertThat(agenda(cursor)).hasSize(100);
        cursor.apply(Move.change(50, 1));
        assertThat(agenda(cursor)).containsExactlyInAnyOrder(7, 20, 21, 50);
    }

    private static List<Integer> agenda(ModelCursor<Assignment> cursor) {
        return LongStream.generate(cursor::nextOnAgenda)
                .takeWhile(move -> move != Cursor.NONE)
                .mapToObj(Move::first)
                .toList();
    }

    @Property(seed = "3", tries = 40)
    void aGenomeScoresAsItsAssignmentWhateverWasScoredBefore(@ForAll long seed) {
        ModelProblem problem = new RandomModels(seed).problem;
        var random = new Random(seed);
        var encoding = problem.encoding();
        var scorer = encoding.newScorer().orElseThrow();
        int[] genes = encoding.encode(problem.initialState(random));
        for (int i = 0; i < 20; i++) {
            int gene = random.nextInt(genes.length);
            genes[gene] = random.nextInt(encoding.highest(gene) + 1); // This may break a permutation.
            Assignment state = problem.assignment(encoding.decode(genes).toArray());
            double cost = scorer.cost(genes);
            assertThat(new double[] {cost, scorer.violation(genes)})
                    .containsExactly(new double[] {state.cost(), state.violation()}, within(1e-9));
            assertThat(scorer.isGoal(genes, cost, scorer.violation(genes))).isEqualTo(problem.isGoal(state));
        }
    }
}
