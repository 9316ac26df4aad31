package dev.foothill.examples.timetable;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.Search;
import dev.foothill.examples.Ran;
import dev.foothill.model.Assignment;
import dev.foothill.model.ModelProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimetableCommandTest {
    private static final String QUICKLY = " --seed 1 --evaluations 30000";

    @TempDir
    Path folder;

    @Property(tries = 10)
    void theModelAndTheCheckerAgreeOnAnyTimetable(@ForAll long seed) {
        var timetabling = new Timetabling(TermTest.read(GeneratedTerms.text(seed, 7, 4)));
        ModelProblem problem = timetabling.problem();
        Assignment found =
                Search.of(problem).seed(seed).limitEvaluations(3000).run().best();

        for (Assignment state : List.of(found, problem.initialState(new Random(seed)))) {
            Timetable checked = timetabling.timetable(state);
            assertThat(state.isFeasible()).isEqualTo(checked.faults().isEmpty());
            checked.costByRule()
                    .forEach((rule, cost) -> assertThat(state.costByRule()).containsEntry(rule, (double) cost));
        }
    }

    @Test
    void theSampleGetsAFeasibleTimetableInJsonAndCsv() throws IOException {
        Path week = folder.resolve("week.csv");

        Ran ran = Ran.of("timetable samples/term.ctt --json --csv " + week + QUICKLY);

        int lectures = TermTest.read(GeneratedTerms.sample()).lectures().size();
        JsonNode first = ran.json().get("solution").get(0);
        assertThat(ran.status()).isZero();
        assertThat(ran.json().get("solution")).hasSize(lectures);
        assertThat(Files.readAllLines(week))
                .hasSize(1 + lectures)
                .anyMatch(row -> row.startsWith(first.get("day") + "," + first.get("period") + ",Algebra1,")
                        && row.contains(first.get("room").asText()));
    }

    @Test
    void aTermThatCannotBeTimetabledNamesWhatClashes() throws IOException {
        Path file = Files.writeString(
                folder.resolve("short.ctt"), GeneratedTerms.text(1, 4, 1).replace("Algebra1", "=Algebra1"));
        Path week = folder.resolve("week.csv");

        Ran ran = Ran.of("timetable " + file + " --csv " + week + QUICKLY);

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("NOT FEASIBLE", "curriculum Class1 on day 0");
        assertThat(Files.readString(week)).contains(",'=Algebra1,").doesNotContain(",=Algebra1");
    }
}
