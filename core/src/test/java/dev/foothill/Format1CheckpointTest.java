package dev.foothill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Files that Foothill 0.1.0 wrote open whole: with their best state, their seed and the work that they have used. */
class Format1CheckpointTest {
    @ParameterizedTest
    @CsvFileSource(resources = "format-1/results.csv")
    void aSearchGoesOnWhereTheFileLeftIt(
            String name, double violation, double cost, long evaluations, @TempDir Path folder) throws IOException {
        Path file = folder.resolve(name);
        try (var fixture = getClass().getResourceAsStream("format-1/" + name + ".checkpoint")) {
            Files.copy(fixture, file);
        }
        Search<?, ?> search = Format1Searches.ALL.get(name).checkpoint(file);
        Score saved = Score.of(violation, cost);

        SearchResult<?> opened = search.limitEvaluations(evaluations).run();
        assertThat(opened.seed()).isEqualTo(7);
        assertThat(opened.evaluations()).isEqualTo(evaluations);
        assertThat(opened.score()).isLessThanOrEqualTo(saved);

        SearchResult<?> continued = search.limitEvaluations(evaluations + 500).run();
        assertThat(continued.seed()).isEqualTo(7);
        assertThat(continued.evaluations()).isBetween(evaluations + 1, evaluations + 500);
        assertThat(continued.score()).isLessThanOrEqualTo(saved);
    }
}
