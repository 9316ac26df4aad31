package dev.foothill.benchmarks.quality;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.benchmarks.rows.Inputs;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class QualityTest {
    /** Its cost is 100 plus the seed, except that it finds nothing for the seed 9. */
    private static final Solver BY_SEED = new Solver(
            "Foothill",
            Set.of("plain", "pairs"),
            (file, limit, seed) -> seed == 9 ? Outcome.NONE : new Outcome(100 + (double) seed, 5));

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheBestValues() throws IOException {
        Files.writeString(
                folder.resolve("best.tsv"),
                "file\tbest\nplain/a.txt\t100\nplain/b.txt\t50\npairs/c.txt\t4 vehicles, 101.0\n");
    }

    @AfterEach
    void forgetTheInputs() {
        System.clearProperty(Inputs.FOLDER);
    }

    private String run(String line) {
        var output = new StringWriter();
        var writer = new PrintWriter(output, true);
        new CommandLine(new Quality(() -> List.of(BY_SEED)))
                .setOut(writer)
                .setErr(writer)
                .execute((line + " --inputs " + folder).split(" "));
        return output.toString();
    }

    @Test
    void gapsAreAveragedOverSeedsAndFilesAndCostsAreSummed() {
        assertThat(run("plain --seeds 1,3"))
                .contains(
                        "| a.txt | Foothill | 100.0 | 102.0 | 2.00% | 2 of 2 |",
                        "| **plain**, in all | Foothill | 150.0 | 204.0 | 53.00% | 4 of 4 |");
        assertThat(run("pairs")).contains("| 5.0 vehicles, 101.0 | 25.0% vehicles, 0.00% |");
    }

    @Test
    void aRunThatIsNotFeasibleLeavesNoMean() {
        assertThat(run("plain --only a --seeds 1,9"))
                .contains("| - | - | 1 of 2 |")
                .doesNotContain("b.txt");
    }

    @Test
    void anUnknownSolverIsNamedBesideTheKnownOnes() {
        assertThat(run("plain --solvers Foothill,Other"))
                .contains("the solvers for a folder named plain are [Foothill]");
    }
}
