package dev.foothill.examples.watch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.foothill.examples.Ran;
import dev.foothill.queens.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WatchTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    private Path page() {
        return folder.resolve("page.html");
    }

    private JsonNode data() throws IOException {
        String html = Files.readString(page());
        int from = html.indexOf('>', html.indexOf("<script id=\"data\"")) + 1;
        return JSON.readTree(html.substring(from, html.indexOf('<', from)));
    }

    private static JsonNode last(JsonNode array) {
        return array.get(array.size() - 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "queens 1",
                "queens 3",
                "queens 12 --strategy restart --threads 2",
                "queens 12 --strategy genetic --evaluations 2000",
                "queens 12 --strategy annealing --evaluations 300",
                "puzzle 0,1,5,3,7,4,2,6,8",
                "tsp samples/towns200.tsp --evaluations 30",
                "roster samples/ward.txt --evaluations 20"
            })
    void watchingChangesNothingAndThePageEndsOnTheResult(String command) throws IOException {
        JsonNode plain = Ran.of(command + " --seed 2 --json").json();

        Ran watched = Ran.of(command + " --seed 2 --json --trace --html " + page());

        assertThat(watched.out()).hasLineCount(1);
        for (String field : List.of("solution", "cost", "steps", "evaluations")) {
            assertThat(watched.json().get(field)).as(field).isEqualTo(plain.get(field));
        }
        int costOfLastState =
                command.startsWith("puzzle") ? 0 : plain.get("cost").asInt();
        assertThat(last(data().get("frames")).get("cost").asInt()).isEqualTo(costOfLastState);
    }

    @Test
    void aLongRunIsThinnedAndEachFrameKeepsItsOwnCost() throws IOException {
        JsonNode result = Ran.of(
                        "queens 2000 --strategy annealing --evaluations 100000 --seed 1 --json --html " + page())
                .json();

        JsonNode frames = data().get("frames");
        assertThat(frames.size()).isBetween(50, result.get("steps").asInt() / 4);
        assertThat(Files.size(page())).isLessThan(4_000_000);
        assertThat(frames.get(0).get("kind").asText()).isEqualTo("start");
        assertThat(last(frames).get("state")).isEqualTo(result.get("solution"));
        for (JsonNode frame : frames) {
            Board board = Board.of(JSON.treeToValue(frame.get("state"), int[].class));
            assertThat(frame.get("cost").asLong()).isEqualTo(board.attackingPairs());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"50 --strategy restart", "200 --strategy annealing --evaluations 300000"})
    void eachFrameOfAThinnedRunKeepsItsOwnMove(String search) throws IOException {
        Ran.of("queens " + search + " --seed 4 --html " + page());

        JsonNode frames = data().get("frames");
        assertThat(frames.get(1).get("at").asInt()).isGreaterThan(1);
        for (JsonNode frame : frames) {
            if (List.of("start", "restart", "result").contains(frame.get("kind").asText())) {
                assertThat(frame.has("moved")).isFalse();
                continue;
            }
            assertThat(frame.get("moved").size()).isBetween(1, 2);
            int[] rows = JSON.treeToValue(frame.get("state"), int[].class);
            frame.get("moved")
                    .forEach(queen -> rows[queen.get(0).asInt()] = queen.get(1).asInt());
            assertThat(frame.get("costBefore").asLong())
                    .isEqualTo(Board.of(rows).attackingPairs());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            puzzle 0,1,5,3,7,4,2,6,8 | Solved in 12 moves, the fewest possible. | expanded nodes
            puzzle 1,0,2,3,4,5,6,7,8 --strategy steepest | Solved in 1 move; a shorter | 1 step,
            puzzle 0,2,1,3,4,5,6,7,8 | No solution exists. | 0 expanded nodes
            puzzle 0,1,5,3,7,4,2,6,8 --strategy steepest | No solution was found. The search ended where | 0 steps
            queens 30 --strategy genetic --evaluations 99 | No solution was found. The search used its budget | generations
            roster samples/ward.txt --evaluations 2 | Nothing was found that keeps all hard rules. | 2 evaluations
            tsp samples/towns200.tsp --evaluations 30 | Best found: length 1 | 30 evaluations
            """)
    void theHeadingTellsTheOutcomeInWordsAndNamesWhatItCounts(String command, String outcome, String work)
            throws IOException {
        Ran.of(command + " --seed 1 --html " + page());

        assertThat(data().get("outcome").asText()).startsWith(outcome).doesNotContain("limit");
        assertThat(data().get("work").asText()).contains(work);
    }

    @Test
    void aTitleNamesTheFileWithoutItsFolders() throws IOException {
        Path board = Files.writeString(folder.resolve("board.txt"), "1 0 2\n3 4 5\n6 7 8\n");
        Path ward = Files.copy(Path.of("samples/ward.txt"), folder.resolve("ward.txt"));

        Ran.of("puzzle --file " + board + " --html " + page());
        assertThat(data().get("title").asText()).isEqualTo("board.txt");
        Ran.of("roster " + ward + " --evaluations 2 --html " + page());
        assertThat(data().get("title").asText()).isEqualTo("ward.txt");
        assertThat(page()).content().doesNotContain(folder.toString());
    }

    @Test
    void eachFrameOfATourVisitsEveryCityOnce() throws IOException {
        Ran.of("tsp samples/towns200.tsp --evaluations 300 --seed 1 --html " + page());

        assertThat(data().get("frames")).hasSizeGreaterThan(1).allSatisfy(frame -> {
            int[] ends = JSON.treeToValue(frame.get("state"), int[].class);
            List<Integer> cities = new ArrayList<>();
            for (int i = 0; i < ends.length; i += 2) {
                IntStream.rangeClosed(Math.min(ends[i], ends[i + 1]), Math.max(ends[i], ends[i + 1]))
                        .forEach(cities::add);
            }
            assertThat(cities.stream().sorted().toList())
                    .isEqualTo(IntStream.range(0, 200).boxed().toList());
        });
    }

    @Test
    void aTraceGivesTheTableTheTiesAndTheMove() {
        String out = Ran.of("queens 4 --strategy steepest --start 0,0,0,0 --ties first --trace")
                .out();

        // All six pairs attack. A queen that leaves the row takes three away, and adds one for each diagonal it enters.
        assertThat(out.lines().limit(5))
                .containsExactly(
                        "   Q    Q    Q    Q",
                        "   4    5    5    4",
                        "   4    4    4    4",
                        "   4    3*   3*   4",
                        "step 0: h 6, best neighbour 3, ties 2; move column 1 from row 0 to 3");
    }

    @Test
    void aTraceOfSwapsTabulatesSwaps() {
        String out = Ran.of("queens 4 --strategy annealing --start 3,1,0,2 --evaluations 1 --trace")
                .out();

        // Swapping the rows of the first two columns gives 1,3,0,2, which is a solution.
        assertThat(out.lines().toList().get(1)).startsWith("   0*   Q");
        assertThat(out).contains("step 0: h 1, best neighbour 0, ties 1");
    }

    @Test
    void aTraceCountsANeighbourOnceHoweverOftenItIsListed() throws IOException {
        Path square = Files.writeString(
                folder.resolve("square.tsp"),
                "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 3 0\n3 3 4\n4 0 4\n");
        Path crossed = Files.writeString(folder.resolve("crossed.tour"), "TOUR_SECTION\n1 3 2 4\n");

        assertThat(Ran.of("tsp " + square + " --start " + crossed + " --strategy steepest --trace")
                        .out())
                .startsWith("step 0: h 18, best neighbour 14, ties 1; move to the edges 1-2, 3-4");
    }

    @Test
    void aTraceOfAPuzzleFollowsItsPath() {
        String out = Ran.of("puzzle 1,0,2,3,4,5,6,7,8 --trace").out();

        assertThat(out)
                .containsSubsequence("step 0: h 1, best neighbour 0, ties 1; move tile 1", "step 1: h 0", "goal");
    }

    @Test
    void whatCannotBeShownIsRefusedBeforeTheSearch() throws IOException {
        Path copy = Files.copy(Path.of("samples/ward.txt"), folder.resolve("ward.txt"));

        refused("queens 8 --runs 2 --html " + page(), "--runs");
        refused("queens 20000 --html " + page(), "10000 queens");
        refused("puzzle --file samples/boards.txt --html " + page(), "one instance");
        refused("queens 8 --html " + folder, "a folder");
        refused("roster " + copy + " --html " + copy, "another file");
        refused("tsp samples/towns200.tsp --tour " + page() + " --html " + page(), "another file");
    }

    private static void refused(String command, String cause) {
        Ran ran = Ran.of(command);

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.out()).isEmpty();
        assertThat(ran.err()).contains(cause);
    }
}
