package dev.foothill.examples.timetable;

import dev.foothill.model.Assignment;
import java.nio.file.Files;
import net.jqwik.api.ForAll;
import java.io.IOException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import dev.foothill.model.ModelProblem;
import java.nio.file.Path;
import net.jqwik.api.Property;
import dev.foothill.examples.Ran;
import java.util.Random;
import dev.foothill.Search;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class TimetableCommandTest {
    private static final String QUICKLY = " --seed 1 --evaluations 30000";

    @TempDir
    Path folder;

    @Property(tries = 10)
    void theModelAndTheCheckerAgreeOnAnyTimetable(@ForAll long seed) {
        var timetabling = new Timetabling(TermTest.read(GeneratedTerms.text(seed, 7, 4)));
        ModelProblem problem = timetabling.problem();
        Assignment found = Search.of(problem).seed(seed).limitEvaluations(3000).run().best();

        for (Assignment state : List.of(found, problem.initialState(new Random(seed)))) {
            Timetable checked = timetabling.timetable(state);
            assertThat(state.isFeasible()).isEqualTo(checked.faults().isEmpty());
            checked.costByRule().forEach((rule, cost) -> assertThat(state.costByRule()).containsEntry(rule, (double) cost));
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
        assertThat(Files.readAllLines(week)).hasSize(1 + lectures)
                .anyMatch(row -> row.startsWith(first.get("day") + "," + first.get("period") + ",Algebra1,") && row.contains(first.get("room").asText()));
    }

    @Test
    void aTermThatCannotBeTimetabledNamesWhatClashes() throws IOException {
        Path file = Files.writeString(folder.resolve("short.ctt"), GeneratedTerms.text(1, 4, 1).replace("Algebra1", "=Algebra1"));
        Path week = folder.resolve("week.csv");

        Ran ran = Ran.of("timetable " + file + " --csv " + week + QUICKLY);

        assertThat(ran.status()).isEqualTo(1);
        assertThat(ran.out()).contains("NOT FEASIBLE", "curriculum Class1 on day 0");
        assertThat(Files.readString(week)).contains(",'=Algebra1,").doesNotContain(",=Algebra1");
    }
}
