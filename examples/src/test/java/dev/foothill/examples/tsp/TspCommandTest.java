package dev.foothill.examples.tsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.examples.Ran;
import dev.foothill.tsp.Tsp;
import dev.foothill.tsp.TspFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TspCommandTest {
    private static final String SAMPLE = "samples/towns200.tsp";

    @TempDir
    Path folder;

    @Test
    void theReportedCostIsTheLengthOfTheReportedTour() throws IOException {
        Ran ran = Ran.of("tsp " + SAMPLE + " --seed 1 --evaluations 3000 --json");

        List<String> lines = Files.readAllLines(Path.of(SAMPLE));
        int header = lines.indexOf("NODE_COORD_SECTION");
        JsonNode tour = ran.json().get("solution");
        long length = 0;
        for (int i = 0; i < 200; i++) {
            String[] from = lines.get(header + tour.get(i).asInt()).split(" ", -1);
            String[] to = lines.get(header + tour.get((i + 1) % 200).asInt()).split(" ", -1);
            length += Math.round(Math.hypot(
                    Double.parseDouble(from[1]) - Double.parseDouble(to[1]),
                    Double.parseDouble(from[2]) - Double.parseDouble(to[2])));
        }
        assertThat(tour).hasSize(200).doesNotHaveDuplicates();
        assertThat(ran.status()).isZero();
        assertThat(ran.json().get("cost").asLong()).isEqualTo(length);
    }

    @Test
    void aWrittenTourServesAsAStart() throws IOException {
        Path tour = folder.resolve("best.tour");
        Ran first = Ran.of("tsp " + SAMPLE + " --evaluations 2000 --moves or-opt --json --tour " + tour);

        Ran second = Ran.of("tsp " + SAMPLE + " --evaluations 1 --json --start " + tour);

        assertThat(second.json().get("solution")).isEqualTo(first.json().get("solution"));
    }

    private Ran table(String text, String options) throws IOException {
        return Ran.of("tsp " + Files.writeString(folder.resolve("a.csv"), text) + " --json " + options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,0\n1.5,2\n1.5,0\n0,2",
                "# corners\n0;0\n1,5;2\n1,5;0\n0;2",
                "\uFEFFMy \"corners\r\n\r\nY (m),note,X (m),,\r\n0,,0\r\n2,,1.5\r\n,,\r\n0,,1.5\r\n2,,0,,",
                "\tx\ty\n7\t0\t0\n8\t1.5\t2\n\t1.5\t0\n9\t0\t2",
                "name,x,y\n#1 Store,0,0\n# f\uFFFDr\n\"a,\nb\",\"1,5\",2\nc,\"1,5\",0\nd,0,2",
                "x,y,z\n0,0,0\n1.5,0,2\n1.5,0,0\n0,0,2"
            })
    void aTableOfPointsIsReadAsPeopleSaveIt(String text) throws IOException {
        JsonNode result = table(text, "").json();

        assertThat(result.get("solution")).hasToString("[1,3,2,4]");
        assertThat(result.get("cost").asDouble()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            1,0,0\\n2,3,4                  > 1 > no header
            a,b\\n0,0                      > 1 > no header
            x,why\\n0,0                    > 1 > no column y
            x,y,x\\n0,0,0                  > 1 > two columns
            x,y,lat,lon\\n0,0,0,0          > 1 > keep one pair
            x,y                           > 1 > no place
            x,y\\n0,0\\n#N/A,1              > 3 > "#N/A" is not a number
            0,0\\n#N/A,1                   > 2 > "#N/A" is not a number
            #N/A,1\\n0,0                   > 1 > no header
            x,y\\n0,5,1                    > 2 > has 3 cells
            x,y\\n"1,234",1                > 2 > two ways
            x;y\\n1,5;1\\n1.234;1           > 3 > two ways
            x,y,name\\n0,0,"a\\n1,1,b       > 2 > quote
            x,y,name\\n0,0,"a\\nb"\\n1,,c    > 4 > the y "" is not a number
            name,x,y\\nZ\uFFFDrich,0,0      > 2 > not UTF-8
            name,x,y\\na,1,1\\nTotal,1,1    > 3 > row of sums
            lat,lon\\n-122.4,37.8          > 2 > from -90 to 90
            """)
    void aFaultInATableIsNamedWithItsLine(String text, int line, String cause) throws IOException {
        assertThat(table(text.translateEscapes(), "").err()).contains("a.csv, line " + line + ": ", cause);
    }

    @Test
    void placesOnTheGlobeKeepTheirNamesAsText() throws IOException {
        Path plan = folder.resolve("plan.csv");

        JsonNode result = table("Name,Longitude,Latitude\n=Pole,0,90\n\"A, B\",0,0\nEast,90,0", "--csv " + plan)
                .json();

        // Three quarters of a great circle.
        assertThat(result.get("cost").asDouble()).isCloseTo(1.5 * Math.PI * 6371, within(1e-6));
        assertThat(result.get("names")).hasToString("[\"=Pole\",\"A, B\",\"East\"]");
        assertThat(plan).content().hasLineCount(5).contains("1,1,'=Pole,0,0", "2,2,\"A, B\",10007.5", ",30022.6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            --open           > [2,1,4,3] > 9
            --from d         > [4,3,1,2] > 11
            --to 2           > [3,4,1,2] > 9
            --from a --to d  > [1,2,3,4] > 16
            """)
    void theEndsAreOpenOrGivenByNameOrNumber(String options, String solution, int cost) throws IOException {
        JsonNode result = table("name,x,y\na,5,0\nb,0,0\nc,9,0\nd,7,0", options).json();

        assertThat(result.get("solution")).hasToString(solution);
        assertThat(result.get("cost").asInt()).isEqualTo(cost);
    }

    @Test
    void theTraceOfAnOpenTourNamesNoEdgeBetweenItsEnds() {
        var cities = TspFile.of(
                "line", Tsp.of(new double[][] {{0, 0}, {1, 0}, {2, 0}, {3, 0}}).withOpenEnds());
        Tsp open = cities.problem();

        assertThat(new TourScene(cities).move(open.tour(0, 1, 2, 3), open.tour(1, 0, 3, 2)))
                .isEqualTo("to the edges 1-4");
        assertThat(new TourScene(cities).move(open.tour(0, 1, 2, 3), open.tour(1, 0, 2, 3)))
                .isEqualTo("to the edges 1-3");
    }

    @Test
    void anEndThatIsNotOneCityIsRefused() throws IOException {
        assertThat(table("name,x,y\na,5,0\na,0,0", "--from a").err()).contains("--from is a, which fits 2 cities");
        assertThat(table("x,y\n5,0", "--to 0").err()).contains("--to is 0, which fits 0 cities");
    }

    @Test
    void theInstanceIsNeverOverwritten() throws IOException {
        Path copy = Files.copy(Path.of(SAMPLE), folder.resolve("towns.tsp"));

        assertThat(Ran.of("tsp " + copy + " --tour " + folder.resolve("./towns.tsp"))
                        .status())
                .isEqualTo(2);

        assertThat(copy).hasSameTextualContentAs(Path.of(SAMPLE));
    }

    @Test
    void aMissingFileOrFolderIsNamedBeforeTheSearch() {
        Ran noFolder = Ran.of("tsp " + SAMPLE + " --tour nowhere/best.tour");

        assertThat(Ran.of("tsp nowhere.tsp").err()).contains("nowhere.tsp: there is no such file");
        assertThat(noFolder.err()).contains("cannot be written");
        assertThat(noFolder.out()).isEmpty();
    }

    @Test
    void theTourMayReplaceTheStartButNotTheCheckpoint() {
        Path tour = folder.resolve("best.tour");
        String command = "tsp " + SAMPLE + " --evaluations 10 --tour " + tour;

        assertThat(Ran.of(command + " --checkpoint " + tour).err()).contains("also uses for something else");
        assertThat(Ran.of(command).status()).isZero();
        assertThat(Ran.of(command + " --start " + tour).status()).isZero();
    }
}
