package dev.foothill.examples.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.Search;
import dev.foothill.examples.Ran;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.testkit.ProblemCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridCommandTest {
    private static final Path DATA = Path.of("../../shared/data/grids");
    private static final String MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.@.@.\n..G@W\n";
    private static final String QUERY = "0 a.map 5 3 0 0 2 2 4";

    @TempDir
    Path folder;

    private Ran grid(String map, String scenarios, String options) throws IOException {
        return Ran.of("grid " + Files.writeString(folder.resolve("a.map"), map) + " "
                + Files.writeString(folder.resolve("a.scen"), scenarios) + " " + options);
    }

    private static List<Scenario> read(Path map) {
        return Scenario.read(InputFile.read(Path.of(map + ".scen")), GridMap.read(InputFile.read(map)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version 1\n" + QUERY,
                "\uFEFFVersion 1.0\r\n\r\n0\tmy maps/a.map\t5\t3\t0\t0\t2\t2\t4.000\t\r\n",
                "version,1,,\n0,a.map,5,3,0,0,2,2,4.0\n,,,",
                "# f\uFFFDr\n#N/A a.map 5 3 0 0 2 2 4",
                "0, a.map, 5, 3, 0, 0, 2, 2, 4",
                "# exported\n\"0\";\"a.map\";5;3;0;0;2;2;4,0"
            })
    void aPathCutsNoCornerHoweverTheScenarioIsSaved(String scenarios) throws IOException {
        JsonNode result = grid(MAP, scenarios, "--json").json();
        assertThat(result.get("solution").toString())
                .isIn("[[0,0],[1,0],[2,0],[2,1],[2,2]]", "[[0,0],[0,1],[0,2],[1,2],[2,2]]");
        assertThat(result.get("cost").asDouble())
                .isEqualTo(result.get("listedLength").asDouble())
                .isEqualTo(4);
        assertThat(result.get("optimal").asBoolean()).isTrue();
    }

    @Test
    void wallsAndShoresCannotBeCrossed() throws IOException {
        Ran ran = grid(MAP, "0 a 5 3 0 0 4 0 0\n0 a 5 3 4 0 4 2 0\n0 a 5 3 4 2 4 2 0", "");
        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).containsSubsequence("there is no path", "there is no path", "length 0.00000");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "5 3 0 0 2 > 5 3 1 1 2 > a.scen, line 2: the start (1, 1) is on a wall",
                "2 2 4 > 2 3 4 > a.scen, line 2: the goal (2, 3) is outside the map",
                "map 5 3 > map 3 5 > a.scen, line 2: the scenario is for a map 3 wide and 5 high",
                "2 2 4 > 2 2 > a.scen, line 2: a scenario has 9 fields",
                "2 2 4 > 2 2 NaN > a.scen, line 2: the last field",
                "height 3 > height 4 > a.map, line 7: the map has 3 rows, but the height is 4",
                "width 5 > width 30000 > a.map, line 5: the row has 5 cells",
                "width 5 > depth 5 > a.map, line 4: the lines",
                "G > ? > a.map, line 7: the character at x = 2",
                "octile > hex > a.map, line 1: the type"
            })
    void aFaultIsNamedWithItsFileAndLine(String right, String wrong, String message) throws IOException {
        Ran ran = grid(MAP.replace(right, wrong), "version 1\n" + QUERY.replace(right, wrong), "");
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(message);
    }

    @Test
    void aCheckpointGivesBackItsPathButNotOnAnotherMap() throws IOException {
        String options = "--json --checkpoint " + folder.resolve("saved");
        JsonNode path = grid(MAP, QUERY, options).json().get("solution");
        assertThat(grid(MAP, QUERY, options + " --evaluations 1").json().get("solution"))
                .isEqualTo(path)
                .hasSize(5);
        assertThat(grid(MAP.replace(".@.@", "...@"), QUERY, options).status()).isEqualTo(2);
    }

    @Test
    void theSampleKeepsTheLawsAndItsListedLengths() {
        List<Scenario> scenarios = read(Path.of("samples/caves.map"));
        ProblemCheck.of(scenarios.get(0).route()).tries(5).verify();
        assertThat(scenarios).hasSize(3).allSatisfy(scenario -> assertListedLength(scenario, 1e-7));
    }

    @ParameterizedTest
    @CsvSource({"arena, 1e-3, 8", "Berlin_0_256, 1e-5, 200", "den520d, 1e-3, 200", "AR0011SR, 1e-2, 400"})
    void publishedScenariosHaveTheirListedLengths(String map, double tolerance, int every) {
        assumeTrue(Files.isDirectory(DATA), "The public maps are not there.");
        List<Scenario> scenarios = read(DATA.resolve(map + ".map"));
        for (int i = 0; i < scenarios.size(); i += every) {
            assertListedLength(scenarios.get(i), tolerance);
        }
    }

    private static void assertListedLength(Scenario scenario, double tolerance) {
        assertThat(Search.of(scenario.route()).run().cost()).isCloseTo(scenario.listedLength(), within(tolerance));
    }

    @Property(seed = "1", tries = 300)
    void mangledFilesGiveRoutesOrAnErrorThatNamesTheFile(@ForAll long seed) {
        var random = new Random(seed);
        StringBuilder[] texts = {new StringBuilder(MAP), new StringBuilder(QUERY)};
        for (int i = random.nextInt(3); i >= 0; i--) {
            StringBuilder text = texts[random.nextInt(2)];
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(3),
                    random.nextBoolean() ? "9".repeat(random.nextInt(12)) : Character.toString(random.nextInt(130)));
        }
        try {
            GridMap map = GridMap.read(InputFile.of("file", texts[0].toString()));
            assertThat(Scenario.read(InputFile.of("file", texts[1].toString()), map))
                    .allMatch(scenario ->
                            Search.of(scenario.route()).run().limit().isEmpty());
        } catch (IllegalArgumentException fault) {
            assertThat(fault).hasMessageStartingWith("file");
        }
    }
}
