package dev.foothill.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TilesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1 5 3 7 4 2 6 8",
                "_,1,5,3,7,4,2,6,8,",
                " 0 1 5 / 3 7 4 / 2 6 8 ",
                "\uFEFF_\t1\t5\r\n\r\n3\t7\t4\r\n2\u00A06 8\r\n",
                "[[0, 1, 5], [3, 7, 4], [2, 6, 8]]",
                "0;1;5;3;7;4;2;6;8",
                "0/1/5/3/7/4/2/6/8",
                "015374268",
                "0.0,1.0,5.0,3.0,7.0,4.0,2.0,6.0,8.0",
                "_15/374/268",
                "00 01 05 03 07 04 02 06 08"
            })
    void aBoardReadsTheSameHoweverItIsTyped(String text) {
        assertThat(Tiles.parse(text)).isEqualTo(Tiles.of(3, 0, 1, 5, 3, 7, 4, 2, 6, 8));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "0 1 1 3 > Tile 1 is repeated and tile 2 is missing",
                "0 _ 2 3 > The blank is repeated and tile 1 is missing",
                "1 2 3 4 > Tile 4 is out of range and the blank is missing",
                "0 1 2 -3 > Tile -3 is out of range",
                "1 2 3 4 5 6 7 8 > 8 tiles, which do not fill a square",
                "0 1 2/3 4/5 6 7 > Row 2 of the board has 2 tiles, but row 1 has 3",
                "0 1 x 3 > is not a tile",
                "0 1 2 99999999999 > is not a tile",
                "0 > each side must be from 2 to 32",
                "/ , > empty"
            })
    void aMalformedBoardNamesItsFault(String text, String fault) {
        assertThatIllegalArgumentException().isThrownBy(() -> Tiles.parse(text)).withMessageContaining(fault);
    }

    @Test
    void theWidthDecidesTheShapeAndMustAgreeWithTheRows() {
        assertThat(Tiles.parse("0 1 2 3 4 5", 2))
                .isEqualTo(Tiles.blankFirst(2, 3))
                .isNotEqualTo(Tiles.blankFirst(3, 2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tiles.parse("0 1 2/3 4 5", 2))
                .withMessageContaining("the width is 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Tiles.parse("0 1 2 3 4", 2))
                .withMessageContaining("rows of 2");
    }

    @Test
    void noArrayIsShared() {
        int[] given = {1, 2, 3, 0};
        Tiles board = Tiles.of(2, given);
        given[0] = 3;
        board.toArray()[1] = 3;
        assertThat(board).isEqualTo(Tiles.blankLast(2, 2));
    }

    @Property(seed = "1")
    void whatIsPrintedIsReadBack(@ForAll long seed) {
        var random = new Random(seed);
        Tiles board = Boards.any(2 + random.nextInt(11), 2 + random.nextInt(11), random);
        assertThat(Tiles.parse(board.toString())).isEqualTo(board);
        assertThat(Tiles.parse(board.diagram())).isEqualTo(board);
    }

    @Property(seed = "2", tries = 300)
    void mangledTextGivesABoardOrAClearError(@ForAll long seed) {
        var random = new Random(seed);
        var text =
                new StringBuilder(Boards.any(3, 2 + random.nextInt(3), random).toString());
        for (int i = random.nextInt(4); i >= 0; i--) {
            int at = random.nextInt(text.length() + 1);
            String noise = random.nextInt(5) == 0
                    ? Character.toString(random.nextInt(0x3000))
                    : "" + "0179_-/, \n[".charAt(random.nextInt(11));
            text.replace(at, at + random.nextInt(3), noise);
        }
        try {
            Tiles board = Tiles.parse(text.toString());
            assertThat(board.toArray())
                    .containsExactlyInAnyOrder(
                            Tiles.blankFirst(board.width(), board.height()).toArray());
        } catch (IllegalArgumentException fault) {
            assertThat(fault)
                    .isExactlyInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("; ");
        }
    }

    @Property(seed = "3", tries = 30)
    void parityDecidesWhatBreadthFirstSearchReaches(@ForAll long seed, @ForAll boolean wide) {
        var random = new Random(seed);
        Tiles goal = Boards.any(wide ? 3 : 2, wide ? 2 : 3, random);
        Set<Tiles> reached = Boards.distancesTo(goal).keySet();
        for (int i = 0; i < 20; i++) {
            Tiles board = Boards.any(goal.width(), goal.height(), random);
            assertThat(board.canReach(goal)).isEqualTo(reached.contains(board));
        }
    }

    @Property(seed = "4")
    void everyMoveKeepsTheParityOfInversionsAndThatDecidesSolvability(@ForAll long seed) {
        var random = new Random(seed);
        Tiles board = Boards.any(2 + random.nextInt(9), 2 + random.nextInt(9), random);
        Tiles goal = Boards.any(board.width(), board.height(), random);
        assertThat(board.neighbors()).allMatch(next -> parity(next) == parity(board));
        assertThat(board.canReach(goal)).isEqualTo(parity(board) == parity(goal));
    }

    private static int parity(Tiles board) {
        int count = board.width() % 2 == 0 ? board.blank() / board.width() : 0;
        for (int cell = 0; cell < board.size(); cell++) {
            for (int later = cell + 1; later < board.size(); later++) {
                count += board.tile(later) > 0 && board.tile(later) < board.tile(cell) ? 1 : 0;
            }
        }
        return count % 2;
    }

    @Test
    void shufflingIsUniformOverTheSolvableBoards() {
        Tiles goal = Tiles.blankLast(2, 2);
        var random = new Random(1);
        Map<Tiles, Integer> counts = new HashMap<>();
        for (int i = 0; i < 12_000; i++) {
            counts.merge(goal.shuffled(random), 1, Integer::sum);
        }
        assertThat(counts.keySet()).isEqualTo(Boards.distancesTo(goal).keySet());
        assertThat(counts.values()).allMatch(count -> Math.abs(count - 1000) < 4 * 31); // The deviation is 30.3.
    }
}
