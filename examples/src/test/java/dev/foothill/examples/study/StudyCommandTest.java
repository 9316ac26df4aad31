package dev.foothill.examples.study;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.Cancellation;
import dev.foothill.examples.Ran;
import dev.foothill.experiments.Distribution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StudyCommandTest {
    /** Returns the judged figures, having checked that the notes count all figures and explain the others. */
    private static List<JsonNode> figures(String arguments) throws IOException {
        Ran ran = Ran.of("study " + arguments + " --seed 1 --json");
        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(ran.json().get("charts")).isNotEmpty();
        List<JsonNode> all = ran.json().findParents("match");
        Map<Boolean, List<JsonNode>> judged = all.stream()
                .collect(Collectors.partitioningBy(
                        figure -> !figure.get("match").asText().equals("-")));
        List<String> notes = new ArrayList<>();
        ran.json().get("notes").forEach(note -> notes.add(note.asText()));
        for (JsonNode figure : judged.get(false)) {
            assertThat(notes)
                    .anyMatch(note -> note.startsWith("Not judged: ")
                            && note.contains(figure.get("figure").toString()));
        }
        assertThat(notes.get(notes.size() - 1)).startsWith("Published figures: " + all.size() + ".");
        return judged.get(true);
    }

    private static boolean matches(JsonNode figure) {
        return figure.get("match").asText().equals("yes");
    }

    @Test
    void theQueensStudyMatchesEveryFigure() throws IOException {
        assertThat(figures("queens --runs 1000")).hasSize(64).allMatch(StudyCommandTest::matches);
    }

    @Test
    void thePuzzleStudyMatchesEveryFigure() throws IOException {
        assertThat(figures("puzzle --runs 50")).hasSize(96).allMatch(StudyCommandTest::matches);
    }

    @Test
    void theGeneticStudyMatchesEveryExactFigureAndKeepsGenesAsText() throws IOException {
        assertThat(figures("genetic --runs 10"))
                .filteredOn(figure -> figure.get("allowed").asText().equals("exact"))
                .hasSize(6)
                .allMatch(StudyCommandTest::matches)
                .extracting(figure -> figure.get("measured").textValue())
                .contains("1278", "5634");
    }

    @Test
    void figuresThatAreOffDoNotMatch() {
        Distribution digits = Distribution.of(IntStream.range(0, 10_000).mapToDouble(i -> i % 10));
        var figures = new Figures("wrong");

        figures.exact("a count", "92", 93);
        figures.exact("a mean", "14.43", 14.436);
        figures.percent("a rate", "14.02", 30_000, 15_100, 100_000);
        figures.mean("a mean of 4.5", "4.70", 10_000, digits);
        figures.meanAtMost("a mean of 4.5", "4.30", 10_000, digits);
        figures.median("a median of 4.5", "6", 10_000, digits);
        figures.between("a range", 200, 400, 401);
        figures.exact("genes", "0123", "123");

        assertThat(Figures.tally(figures.parts())).isEqualTo("Published figures: 8. Matching: 0. Not matching: 8.");
    }

    @Test
    void aSampleTooSmallToJudgeIsCountedAndExplained() {
        var figures = new Figures("small");

        figures.exact("a count", "92", 92);
        figures.mean("a mean of one run", "4", 1000, Distribution.of(DoubleStream.of(4)));

        assertThat(Figures.tally(figures.parts()))
                .startsWith("Published figures: 2. Matching: 1.")
                .endsWith("table: 1.");
        assertThat(figures.parts().get(1).toString()).contains("a mean of one run", "Too few runs");
    }

    @Test
    void aCancelledStudySaysSo() {
        var cancellation = new Cancellation();
        cancellation.cancel();

        Ran ran = Ran.of("study queens", cancellation);

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("cancelled");
    }
}
