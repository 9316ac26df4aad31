package dev.foothill.queens;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.TieBreaker;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class QueensTest {
    /** Counts pair by pair. */
    private static long bruteForcePairs(Board board) {
        long pairs = 0;
        for (int a = 0; a < board.size(); a++) {
            for (int b = 0; b < a; b++) {
                int rise = Math.abs(board.row(a) - board.row(b));
                pairs += rise == 0 || rise == a - b ? 1 : 0;
            }
        }
        return pairs;
    }

    private static Queens queens(boolean permutation, int size) {
        return permutation ? Queens.permutation(size) : Queens.byColumn(size);
    }

    @Property(seed = "1")
    void eachDeltaEqualsAFullRecomputation(
            @ForAll long seed,
            @ForAll boolean permutation,
            @ForAll @IntRange(min = 2, max = 140) int size,
            @ForAll boolean oneDiagonal) {
        var random = new SplittableRandom(seed);
        Queens problem = queens(permutation, size);
        Board start = oneDiagonal ? Board.of(IntStream.range(0, size).toArray()) : problem.initialState(random);
        int[] startRows = start.toArray();
        var cursor = problem.cursor(start);

        for (int i = 0; i < 20; i++) {
            long move = cursor.randomMove(random);
            double forecast = cursor.costAfter(move);
            cursor.apply(move);
            assertThat(List.of(
                            forecast, cursor.cost(), (double) cursor.snapshot().attackingPairs()))
                    .containsOnly((double) bruteForcePairs(cursor.snapshot()));
        }
        assertThat(start.toArray()).isEqualTo(startRows);
    }

    @Property(seed = "2", tries = 60)
    void theTunedCursorDescendsAsThePlainNeighboursDo(
            @ForAll long seed, @ForAll boolean permutation, @ForAll @IntRange(min = 4, max = 70) int size) {
        Queens tuned = queens(permutation, size);
        var plain = Problem.of(tuned::initialState, tuned.heuristic(), tuned.neighbors())
                .withGoal(tuned::isGoal);
        var descent = steepestDescent().sideways(3).ties(TieBreaker.first());
        long steps = size < 30 ? 100 : 4;

        var fast = Search.of(tuned)
                .using(descent)
                .seed(seed)
                .limitSteps(steps)
                .keepPath()
                .run();
        var slow = Search.of(plain)
                .using(descent)
                .seed(seed)
                .limitSteps(steps)
                .keepPath()
                .run();

        assertThat(fast.path()).isEqualTo(slow.path());
        assertThat(fast.evaluations()).isEqualTo(slow.evaluations());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theDefaultSolvesEverySizeUpTo200ButTwoAndThree(boolean permutation) {
        for (int size = 1; size <= 200; size++) {
            var result = Search.of(queens(permutation, size)).seed(size).run();
            if (size == 2 || size == 3) {
                assertThat(result.outcome()).isEqualTo(Outcome.UNSOLVABLE);
                assertThat(result.evaluations()).isEqualTo(1);
            } else {
                assertThat(bruteForcePairs(result.solution().orElseThrow())).isZero();
            }
        }
    }

    @Test
    void aMillionQueensAreSolved() {
        Board board = Search.of(Queens.permutation(1_000_000))
                .seed(1)
                .run()
                .solution()
                .orElseThrow();

        for (int slope = -1; slope <= 1; slope++) {
            int s = slope;
            int[] lines = IntStream.range(0, board.size())
                    .map(column -> board.row(column) + s * column)
                    .sorted()
                    .toArray();
            assertThat(IntStream.range(1, lines.length).noneMatch(i -> lines[i] == lines[i - 1]))
                    .isTrue();
        }
    }

    @Test
    void aMillionQueensOnOneDiagonalAreCountedExactly() {
        int size = 1_000_000;
        Board diagonal = Board.of(IntStream.range(0, size).toArray());

        var result = Search.of(Queens.permutation(size))
                .startingFrom(diagonal)
                .seed(1)
                .limitSteps(1)
                .run();

        assertThat(diagonal.attackingPairs()).isEqualTo(499_999_500_000L);
        assertThat(diagonal.nonAttackingPairs()).isZero();
        // The two swapped queens leave the diagonal, and attack each other.
        assertThat(result.cost()).isEqualTo(999_998.0 * 999_997 / 2 + 1);
    }

    static List<SearchStrategy<Object, ? super Queens>> wanderers() {
        return List.of(annealing().temperatures(0.5, 0.3), lateAcceptance(50), iteratedLocalSearch(), tabuSearch());
    }

    @ParameterizedTest
    @MethodSource("wanderers")
    void theBestStateOfALargeBoardIsRetracedExactly(SearchStrategy<Object, Object> strategy) {
        List<Board> records = new ArrayList<>();
        var search = Search.of(Queens.permutation(600)).using(strategy).seed(1);

        for (long evaluations = 1000; evaluations < 400_000; evaluations *= 3) {
            search.limitEvaluations(evaluations)
                    .on(Progress.Event.BEST, now -> records.add(now.state()))
                    .run();
            assertThat(search.limitEvaluations(evaluations).run().best()).isEqualTo(records.get(records.size() - 1));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,3,0,2",
                " 1 3  0 2 ",
                "1/3/0/2",
                "\"1\",\"3\",\"0\",\"2\"",
                "[1, 3, 0, 2]",
                "1\r\n3\r\n\r\n0\r\n2\r\n",
                "\uFEFF1;3;0;2;",
                ". . Q .\nQ . . .\n. . . Q\n. Q . .",
                "..q./q.../...q/.q.."
            })
    void boardsMayBeTypedInManyWays(String text) {
        assertThat(Board.parse(text)).isEqualTo(Board.of(1, 3, 0, 2));
    }

    @Property(seed = "3")
    void whatIsPrintedCanBeRead(@ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int size) {
        Board board = Queens.byColumn(size).initialState(new SplittableRandom(seed));

        assertThat(List.of(Board.parse(board.toString()), Board.parse(board.diagram())))
                .containsOnly(board);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,4,0,2|Row 4 of column 1 is out of range",
                "1,-1|Row -1 of column 1",
                "1,x,0|\"x\" in column 1",
                "','|empty",
                "Q./Q.|Column 0 of the diagram has 2",
                "Q..|not square"
            })
    void aMalformedBoardHasItsFaultNamed(String text, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> Board.parse(text)).withMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(ints = {150_000, 150_001})
    void aStartThatIsCutShortIsStillAPermutation(int size) {
        Queens queens = Queens.permutation(size);
        Board whole = queens.initialState(new SplittableRandom(1));

        Board cut = queens.initialState(new SplittableRandom(1), () -> false);

        assertThat(queens.initialState(new SplittableRandom(1), () -> true)).isEqualTo(whole);
        assertThat(cut).isNotEqualTo(whole);
        assertThat(Arrays.stream(cut.toArray())
                        .distinct()
                        .filter(row -> row < size)
                        .count())
                .isEqualTo(size);
    }

    @Test
    void aStartThatDoesNotFitIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(Queens.byColumn(5)).startingFrom(Board.of(0, 1))::run)
                .withMessageContaining("has 2 columns, but the problem has 5");
        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(Queens.permutation(4)).startingFrom(Board.of(0, 1, 1, 2))::run)
                .withMessageContaining("Row 1 is used twice");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Queens.byColumn(0))
                .withMessageContaining("from 1 to");
    }

    @Test
    void aBoardSharesNoArrayWithItsCaller() {
        int[] rows = {1, 0};
        Board board = Board.of(rows);
        rows[0] = 0;
        board.toArray()[1] = 1;

        assertThat(board).isEqualTo(Board.of(1, 0));
    }
}
