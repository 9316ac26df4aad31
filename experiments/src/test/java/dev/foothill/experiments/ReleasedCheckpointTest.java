package dev.foothill.experiments;

import static dev.foothill.evolution.Genetic.genetic;
import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Cancellation;
import dev.foothill.Landscape;
import dev.foothill.Search;
import dev.foothill.model.Model;
import dev.foothill.model.Rule;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Vectors;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Version 0.1.0 ran {@link #experiment()} with the seed 7 and was cancelled after 20 runs. The fixtures are the
 * checkpoint that it left and the CSV of its results. They cannot be written again, so the experiment must stay as it is.
 */
class ReleasedCheckpointTest {
    private Path file;

    /** Each search has a problem of its own, so that one file covers lambdas, vectors and models. */
    private static Experiment<Object, Landscape<Object>> experiment() {
        var ring = Fixtures.valleys();
        var ones = Vectors.bits(40).maximize(Ints::sum);
        var model = new Model();
        var shifts = model.variables(30, 3);
        model.hard("rest", shifts, Rule.count(0).atLeast(20));
        model.soft("cover", shifts, Rule.count(1).atLeast(15));
        var roster = model.problem();
        return Experiment.<Object, Landscape<Object>>on(
                        "mixed", untyped(Search.of(ring)).problem())
                .search("descent", (name, it) -> untyped(Search.of(ring).using(steepestDescent())))
                .search("restart", (name, it) -> untyped(Search.of(ring).using(randomRestart(steepestDescent()))))
                .search(
                        "annealing",
                        (name, it) -> untyped(Search.of(ones).using(annealing().temperatures(2, 0.1))))
                .search(
                        "genetic",
                        (name, it) -> untyped(Search.of(ones).using(genetic().population(10))))
                .search("tabu", (name, it) -> untyped(Search.of(roster).using(tabuSearch(3))))
                .search("default", (name, it) -> untyped(Search.of(roster)))
                .budget(search -> search.limitEvaluations(100))
                .curves(1)
                .runs(5);
    }

    @SuppressWarnings("unchecked")
    private static Search<Object, ?> untyped(Search<?, ?> search) {
        return (Search<Object, ?>) search;
    }

    private static byte[] fixture(String name) throws IOException {
        try (InputStream in = ReleasedCheckpointTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    @BeforeEach
    void copyTheCheckpoint(@TempDir Path folder) throws IOException {
        file = Files.write(folder.resolve("runs"), fixture("0.1.0.checkpoint"));
    }

    @Test
    void itOpensWithItsSeedStatisticsAndCurves() throws IOException {
        var cancelled = new Cancellation();
        cancelled.cancel();

        Results saved = experiment().checkpoint(file).cancelWith(cancelled).run();

        assertThat(saved.seed()).isEqualTo(7);
        assertThat(saved.toCsv()).isEqualToNormalizingNewlines(new String(fixture("0.1.0.csv"), UTF_8));
        assertThat(saved.summaries())
                .allSatisfy(summary -> assertThat(summary.tally.curves()).hasSize(1));
        assertThat(saved.summary("mixed", "annealing").failures()).containsEntry("limit on evaluations", 3L);
    }

    @Test
    void itGoesOnAfterItsLastRunAndThenOpensAgain() {
        var counted = new ArrayList<Long>();

        Results finished =
                experiment().checkpoint(file).onProgress(counted::add).run();

        assertThat(counted).hasSize(10).startsWith(21L);
        assertThat(finished.summaries()).extracting(Summary::runs).containsOnly(5L);
        assertThat(experiment().checkpoint(file).run().toCsv()).isEqualTo(finished.toCsv());
    }
}
