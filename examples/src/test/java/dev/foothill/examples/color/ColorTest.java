package dev.foothill.examples.color;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.examples.Mangler;
import dev.foothill.examples.Ran;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.color.Graph.Edge;
import dev.foothill.testkit.ProblemCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColorTest {
    private static final Path SAMPLE = Path.of("samples/planted.col");
    private static final String PATH = "c a path\np edge 4 2\ne 1 2\ne 3 2\n";

    private static Graph read(String text) {
        return GraphReader.read(InputFile.of("graph.col", text));
    }

    /** Counts the edges with equal ends straight from a clean file, sharing no code with the reader or the model. */
    static long clashes(Path file, JsonNode colorOf, int colors) throws IOException {
        colorOf.forEach(color -> assertThat(color.asInt()).isBetween(0, colors - 1));
        return Files.readAllLines(file).stream()
                .filter(line -> line.startsWith("e "))
                .map(line -> line.split(" +", -1))
                .filter(f -> !f[1].equals(f[2]))
                .filter(f -> colorOf.get(Integer.parseInt(f[1]) - 1).equals(colorOf.get(Integer.parseInt(f[2]) - 1)))
                .count();
    }

    @Test
    void theSampleIsWhatItsGeneratorWrites() throws IOException {
        assertThat(Files.readString(SAMPLE)).isEqualToNormalizingNewlines(GeneratedGraphs.sample());
    }

    @ParameterizedTest
    @CsvSource({"6, 0, solved", "2000000000, 0, solved", "5, 1, limit-reached", "1, 1, local-optimum"})
    void theSampleTakesSixColorsAndNoFewer(int colors, int status, String outcome) throws IOException {
        Ran ran = Ran.of("color " + SAMPLE + " --json --seed 1 --evaluations 50000 --colors " + colors);
        long clashes = clashes(SAMPLE, ran.json().get("solution"), colors);

        assertThat(ran.status()).isEqualTo(status);
        assertThat(ran.json().get("outcome").asText()).isEqualTo(outcome);
        assertThat(ran.json().get("cost").asLong()).isEqualTo(clashes);
        assertThat(ran.json().get("feasible").asBoolean())
                .isEqualTo(clashes == 0)
                .isEqualTo(status == 0);
    }

    @ParameterizedTest
    @CsvSource({"homer, 13", "queen8_8, 9", "DSJC125.5, 18"})
    void publicGraphsAreColoredWithinTheDefaultLimit(String name, int colors) throws IOException {
        Path file = Path.of("../../shared/data/coloring", name + ".col");
        assumeTrue(Files.exists(file), "the public instances are absent");
        Ran ran = Ran.of("color " + file + " --json --seed 1 --colors " + colors);

        assertThat(clashes(file, ran.json().get("solution"), colors)).isZero();
        assertThat(ran.err().contains("dropped 1 self loop")).isEqualTo(name.equals("homer"));
    }

    @Test
    void theProblemKeepsTheLawsOfTheTestKit() {
        ProblemCheck.of(Coloring.problem(read(GeneratedGraphs.text(2, 9, 3, 0.5)), 3))
                .tries(10)
                .verify();
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        for (String text : List.of(
                PATH,
                "\uFEFF" + PATH.replace("\n", " \r\n\r\n").toUpperCase(Locale.ROOT),
                PATH.replace(" ", "\t").replace("edge", "col"),
                PATH.replace("edge 4 2", "edge 4 4"),
                PATH.replaceAll("\\w+", "\"$0\"").replace(" ", ","),
                PATH.replace("a path", "f\uFFFDr"),
                PATH + "e 2 1\ne 2 3\n",
                PATH.replace("edge 4 2", "edges 4 4") + "e 2 1\ne 2 3\n")) {
            assertThat(read(text)).isEqualTo(new Graph(4, List.of(new Edge(0, 1), new Edge(1, 2)), 0));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4 2, 4 3, 4, cut short",
        "4 2, 4000000000 2, 2, the number of vertices",
        "4 2, 4 2000000000, 2, the number of edges",
        "e 1, e 0, 3, the first vertex is 0",
        "e 3 2, e 3, 4, an edge must read",
        "p edge, c edge, 3, before the header",
        "c a path, A path, 1, must start with c"
    })
    void aFaultIsReportedWithItsLineAndCause(String good, String bad, int line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(PATH.replace(good, bad)))
                .withMessageContainingAll("graph.col, line " + line + ":", cause);
    }

    @Property(seed = "1", tries = 500)
    void anyMangledFileGivesAGraphOrAClearError(@ForAll long seed) {
        try {
            Graph graph = read(Mangler.mangle(PATH, seed));
            assertThat(graph.edges()).allMatch(e -> 0 <= e.from() && e.from() < e.to() && e.to() < graph.vertices());
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageMatching("graph.col(, line \\d+)?: .+");
        }
    }
}
