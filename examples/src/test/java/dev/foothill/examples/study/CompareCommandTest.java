package dev.foothill.examples.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.examples.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompareCommandTest {
    private static final String QUEENS = "compare queens 8 --strategies steepest,SIDEWAYS --json ";

    private static String withoutTimes(Ran ran) {
        return ran.out().replaceAll("\"nanoseconds\":\\{[^}]*}", "");
    }

    @Test
    void aStrategyHasTheSameRunsAsUnderItsOwnCommand() throws IOException {
        var compared = Ran.of(QUEENS + "--runs 200 --seed 4 --evaluations 900").json();
        var alone = Ran.of("queens 8 --strategy sideways --json --runs 200 --seed 4 --evaluations 900")
                .json();

        assertThat(compared.at("/summaries/1/solved")).isEqualTo(alone.get("solved"));
        assertThat(compared.at("/comparisons/0/ahead").asText()).isEqualTo("sideways");
    }

    @Test
    void aCheckpointResumesOnOtherThreadsWithTheSameResults(@TempDir Path folder) throws IOException {
        String checkpoint = " --checkpoint " + folder.resolve("runs");
        long seed = Ran.of(QUEENS + "--runs 7" + checkpoint).json().get("seed").asLong();

        Ran resumed = Ran.of(QUEENS + "--runs 50 --threads 2" + checkpoint);

        assertThat(withoutTimes(resumed)).isEqualTo(withoutTimes(Ran.of(QUEENS + "--runs 50 --seed " + seed)));
    }

    @Test
    void theReportSaysWhenStrategiesGetDifferentFormsOfTheProblem(@TempDir Path folder) throws IOException {
        Ran ran = Ran.of("compare queens 8 --strategies steepest,swaps --csv " + folder.resolve("all.csv"));

        assertThat(ran.out()).contains("as a permutation for [swaps]");
        assertThat(Files.readAllLines(folder.resolve("all.csv"))).hasSize(1 + 2 * 4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            queens 8 --strategies steepest --evaluations 2000 --time 2m | 2,000 evaluations or 120 s
            queens 8 --strategies steepest                              | default limit
            """)
    void thePageStatesTheBudget(String line, String budget, @TempDir Path folder) {
        Ran.of("compare " + line + " --runs 2 --html " + folder.resolve("page.html"));

        assertThat(folder.resolve("page.html")).content().containsPattern("<h1>.*budget per run: .*" + budget);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--html", "--csv"})
    void aReportNeverOverwritesTheInput(String option, @TempDir Path folder) throws IOException {
        String graph = "p edge 2 1\ne 1 2\n";
        Path input = Files.writeString(folder.resolve("pair.col"), graph);

        Ran ran = Ran.of("compare color " + input + " --colors 2 --strategies tabu --runs 1 " + option + " " + input);

        assertThat(input).hasContent(graph);
        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(option + " is " + input);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--html", "--checkpoint"})
    void theSheetSharesItsFileWithNoOtherOutput(String option, @TempDir Path folder) {
        Path file = folder.resolve("both");

        Ran ran = Ran.of(QUEENS + "--runs 1 --csv " + file + " " + option + " " + file);

        assertThat(ran.err()).contains("also uses for something else");
        assertThat(file).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            compare queens 8                                       | --strategies
            compare --strategies tabu                              | The problem is missing
            compare study queens --strategies tabu                 | not a problem
            compare queens eight --strategies tabu                 | is not an int
            compare queens 8 --strategies tabu,magic               | magic
            compare queens 8 --strategies tabu,tabu                | its own name
            compare queens 8 --strategies ,                        | --strategies
            compare queens 8 --strategies steepest --sideways 3    | for a single search
            compare queens 8 --strategies tabu --html no/such.html | cannot be written
            compare tsp any.tsp --strategies tabu --tour best.tour | for a single search
            study queens --runs 1                                  | 10 or more
            """)
    void badInputGetsOneMessage(String line, String cause) {
        Ran ran = Ran.of(line);

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(cause).hasLineCount(1);
        assertThat(ran.out()).isEmpty();
    }
}
