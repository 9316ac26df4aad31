package dev.foothill.examples.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.Cancellation;
import dev.foothill.examples.Ran;
import dev.foothill.puzzle.Tiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleCommandTest {
    private static final String WORKED = "0,1,5,3,7,4,2,6,8";

    @TempDir
    Path folder;

    private static Tiles afterSolution(Tiles start, JsonNode result) {
        Tiles board = start;
        for (JsonNode tile : result.get("solution")) {
            board = board.slide(tile.asInt());
        }
        assertThat(result.get("cost").asInt()).isEqualTo(result.get("solution").size());
        return board;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "--strategy idastar --heuristic misplaced",
                "--heuristic pattern-db",
                "--strategy breadth-first"
            })
    void theWorkedBoardTakesTwelveMoves(String options) throws IOException {
        JsonNode result = Ran.of("puzzle " + WORKED + " --json --cache " + folder + " " + options)
                .json();
        assertThat(afterSolution(Tiles.parse(WORKED), result)).isEqualTo(Tiles.blankFirst(3, 3));
        assertThat(result.get("solution")).hasSize(12);
        assertThat(result.get("optimal").asBoolean()).isTrue();
    }

    @Test
    void descentGivesItsMovesOrElseNoSolution() throws IOException {
        assertThat(Ran.of("puzzle 1 2 _ 3 4 5 --width 3 --strategy steepest").out())
                .contains("slide: 2 1", "may not be the shortest");
        Ran stuck = Ran.of("puzzle " + WORKED + " --strategy steepest --json");
        assertThat(stuck.status()).isEqualTo(1);
        assertThat(stuck.out()).contains("\"outcome\":\"local-optimum\"", "\"solution\":null", "\"estimate\":8");
    }

    @Test
    void theWrongParityPointsToTheGoalThatFits() {
        Ran first = Ran.of("puzzle 1,2/_,3");
        assertThat(first.status()).isEqualTo(1);
        assertThat(first.out()).contains("wrong parity", "--goal last");
        assertThat(Ran.of("puzzle 1,2/_,3 --goal LAST").out()).contains("slide: 3", "the fewest possible");
        assertThat(Ran.of("puzzle 1,2/_,3 --goal _,2,1,3").out()).contains("slide: 1");
    }

    @Test
    void aLargeBoardGetsAPathThatMayNotBeTheShortest() throws IOException {
        Tiles start = Tiles.blankFirst(5, 5).shuffled(new Random(1));
        JsonNode result =
                Ran.of("puzzle " + start + " --evaluations 40000 --json").json();
        assertThat(afterSolution(start, result)).isEqualTo(Tiles.blankFirst(5, 5));
        assertThat(result.get("optimal").asBoolean()).isFalse();
    }

    @Test
    void aCancelStopsTheBuildingOfTablesAndLeavesNoFile() {
        var cancellation = new Cancellation();
        cancellation.cancel();
        Ran ran = Ran.of("puzzle " + Tiles.blankFirst(4, 4).slide(1) + " --cache " + folder, cancellation);
        assertThat(ran.out()).contains("cancelled");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFileHoldsABoardALineOrOneBoardInRows() throws IOException {
        assertThat(Ran.of("puzzle --file samples/boards.txt").out())
                .containsSubsequence("12 moves", "26 moves", "21 moves");
        Path file = Files.writeString(folder.resolve("boards.txt"), "\uFEFF_ 1 5\r\n3 7 4\r\n\r\n2 6 8\r\n");
        assertThat(Ran.of("puzzle --file " + file).out()).contains("12 moves");
        Files.writeString(file, WORKED + "\n\n0 1 1 3\n");
        Ran bad = Ran.of("puzzle --file " + file);
        assertThat(bad.err()).contains("boards.txt, line 3: Tile 1 is repeated");
        assertThat(bad.out()).isEmpty();
    }

    @Test
    void aSpreadsheetsErrorIsRefusedAndNotTakenForAComment() throws IOException {
        Path file = Files.writeString(folder.resolve("boards.csv"), "# Boards\n#N/A,1,2,3\n1,0,2,3\n");

        assertThat(Ran.of("puzzle --file " + file).err()).contains("line 2: '#N/A' is not a tile");
    }

    @ParameterizedTest
    @CsvSource({
        "--json, Give either a board",
        "0 1 2, 3 tiles",
        "0 1 2 3 --goal middle, --goal must be",
        "0 1 2 3 --goal 01/23/45, --goal has 6 tiles",
        "0 1 2 3 --width 1, The width is 1",
        "0 1 2 3 --strategy restart, does not fit",
        "0 1 2 3 --strategy beam, gives no path",
        "0 1 2 3 --strategy tabu --checkpoint unused, does not keep the moves"
    })
    void badInputGetsOneMessage(String arguments, String cause) {
        Ran ran = Ran.of("puzzle " + arguments);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(cause).hasLineCount(1);
    }

    @Property(seed = "1", tries = 20)
    void aMangledFileIsSolvedOrRefusedWithItsLine(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        byte[] bytes = Files.readAllBytes(Path.of("samples/boards.txt"));
        bytes[bytes.length - 1 - random.nextInt(50)] = (byte) (1 + random.nextInt(random.nextBoolean() ? 60 : 255));
        Path file = Files.write(Files.createTempFile("boards", ".txt"), bytes);
        try {
            Ran ran = Ran.of("puzzle --file " + file);
            assertThat(ran.status() == 2 ? ran.err() : ran.out()).contains(ran.status() == 2 ? ", line " : " steps, ");
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void boardsThatACancelLeavesUntriedHaveNoAnswer() throws IOException {
        Path boards = Files.writeString(folder.resolve("boards.txt"), "0,1,2,3,4,5,6,7,8\n" + WORKED);
        var cancellation = new Cancellation();
        cancellation.cancel();

        Ran ran = Ran.of("puzzle --json --file " + boards, cancellation);

        assertThat(ran.out()).hasLineCount(1);
        assertThat(ran.json().get("outcome").asText()).isEqualTo("solved");
        assertThat(ran.status()).isEqualTo(1);
    }
}
