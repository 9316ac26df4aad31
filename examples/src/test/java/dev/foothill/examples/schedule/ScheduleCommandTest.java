package dev.foothill.examples.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.examples.Mangler;
import dev.foothill.examples.Ran;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.schedule.Plan.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleCommandTest {
    private static final String SHOP = "2 2\n0 3 1 2\n1 4 0 1\n";
    private static final String PROJECT = """
            PRECEDENCE RELATIONS:
            1 1 2 2 3
            2 1 1 4
            3 1 1 4
            4 1 0
            REQUESTS/DURATIONS:
            1 1 0 0
            2 1 3 2
            3 1 4 2
            4 1 0 0
            RESOURCEAVAILABILITIES:
            R 1
            3
            """;
    private static final Map<String, String> SAMPLES = Map.of(
            "workshop.txt", GeneratedWork.jobShop(1, 10, 10),
            "flexible.txt", GeneratedWork.flexibleShop(1, 10, 6),
            "project.sm", GeneratedWork.project(1, 32));

    @TempDir
    Path folder;

    private static Workload read(String text) {
        return Workload.read(InputFile.of("work.txt", text));
    }

    private Ran run(String text, String options) throws IOException {
        return Ran.of("schedule " + Files.writeString(folder.resolve("work.txt"), text) + " --seed 1 --evaluations 2000"
                + options);
    }

    @Test
    void theSamplesAreGeneratedAndTheirJsonIsAValidPlan() throws IOException {
        for (var sample : SAMPLES.entrySet()) {
            assertThat(Path.of("samples", sample.getKey())).content().isEqualToNormalizingNewlines(sample.getValue());
            Workload workload = read(sample.getValue());

            JsonNode json = run(sample.getValue(), " --json").json();

            Plan plan = new Plan(
                    workload,
                    workload.tasks().stream()
                            .map(task -> slotIn(json.get("solution"), task))
                            .toList());
            assertThat(plan.faults()).isEmpty();
            assertThat(plan.makespan()).isEqualTo(json.get("cost").asLong());
        }
    }

    private static Slot slotIn(JsonNode solution, Task task) {
        if (task.job() == 0) {
            return new Slot(task, Task.NO_MACHINE, solution.get(task.index()).asLong());
        }
        JsonNode step = solution.get(task.job() - 1).get(task.step() - 1);
        return new Slot(task, step.get("machine").asInt(), step.get("start").asLong());
    }

    @Test
    void aPlanIsPrintedAndWrittenAsCsv() throws IOException {
        Path csv = folder.resolve("plan.csv");

        assertThat(run(SHOP, " --csv " + csv).out()).contains("Machine 0: 1.1@0 2.2@4", "Makespan 6.");
        assertThat(Files.readAllLines(csv))
                .containsExactly("job,step,machine,start,end", "1,1,0,0,3", "1,2,1,4,6", "2,1,1,0,4", "2,2,0,4,5");
        assertThat(run(PROJECT, " --csv " + csv).out()).contains("At 7 start 4");
        assertThat(Files.readAllLines(csv)).contains("activity,start,end", "4,7,7");
    }

    @Test
    void theCheckFindsEachKindOfFault() {
        assertThat(plan(SHOP, 0, 2, 0, 4).faults())
                .containsExactly(
                        "job 1 step 2 starts before job 1 step 1 ends",
                        "job 2 step 1 and job 1 step 2 overlap on machine 1");
        assertThat(plan(PROJECT, 0, 0, 2, 6).faults()).containsExactly("resource 1 is overloaded at time 2");
        assertThat(plan(PROJECT, -1, 0, 3, 7).faults()).containsExactly("activity 1 starts before 0");
        assertThat(plan(PROJECT, 0, 0).faults()).containsExactly("the plan does not hold each task once");
    }

    private static Plan plan(String text, long... starts) {
        Workload workload = read(text);
        return new Plan(
                workload,
                workload.tasks().stream()
                        .limit(starts.length)
                        .map(task -> new Slot(task, task.durations().firstKey(), starts[task.index()]))
                        .toList());
    }

    @Test
    void machinesKeepTheNumbersOfTheFileAndOtherSpellingsReadTheSame() {
        assertThat(read("1 2\n1 5 2 6").machines()).containsExactly(1, 2);
        assertThat(read("1 2 1.5\n1 2 0 5 1 6").machines()).containsExactly(0, 1);
        assertThat(read("Shop 7, by Ann\r\n2;2;;\r\n# first\r\n0,3.0,1,2 -1 -1\r\n\r\n1\t4\t0\t1 # last"))
                .isEqualTo(read(SHOP));
    }

    @Test
    void aFileThatFitsBothShopsNeedsItsFormat() throws IOException {
        String both = "1 3\n1 2 1 3 2 4\n";

        assertThat(run(both, "").err()).contains("--format jobshop or --format flexible");
        assertThat(run(both, " --format jobshop").out()).contains("Makespan 9.");
        assertThat(run(both, " --format flexible").out()).contains("Makespan 3.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 2/0 3 1 2                  | line 2: the file ends before a machine of job 2
            2 2/0 3 1 2/1 4              | line 3: only this job has not 2 steps
            2 2/0 3 1 2/1 4 0            | line 3: the last machine of job 2 has no time
            1 2/0 3 1 2/1 4 0 1          | line 3: there are more than the 1 jobs
            2 2/0 3 1 2/2 4 0 1          | both machine 0 and machine 2
            2 2/0 3 1 2.5/1 4 0 1        | a time of job 1 is "2.5"
            1 2 1.5/1 2 1 5 1 6          | lists machine 1 twice
            jobs                         | no line gives the numbers of jobs and machines
            """)
    void aBadShopIsRefusedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('/', '\n'))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 1 1 4 | 2 1 1 1 | cycle: activity 1 before activity 2 before activity 1
            3 1 4 2 | 3 1 4 5 | activity 3 needs 5 of "resource 1", which has 3
            3 1 1 4 | 3 2 1 4 | line 4: the activity has several modes
            3 1 1 4 | 3 1 2 4 | announces 2 successors and lists 1
            3 1 4 2 | 3 1 4   | 0 demands for 1 resources
            """)
    void aBadProjectIsRefusedByName(String line, String replacement, String message) throws IOException {
        Ran ran = run(PROJECT.replace(line, replacement), "");

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.err()).contains(message);
    }

    @Property(tries = 300, seed = "1")
    void aDamagedFileIsReadOrRefusedInWords(@ForAll long seed) {
        for (String text : SAMPLES.values()) {
            try {
                assertThat(read(Mangler.mangle(text, seed)).tasks()).isNotEmpty();
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageStartingWith("work.txt");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"jobshop/la40.txt, 1222, 600000", "flexible/mk06.txt, 57, 1000000", "projects/j1201_1.sm, 105, 2000"})
    void aShortSearchComesNearThePublishedBest(String name, double best, long evaluations) throws IOException {
        Path file = Path.of("../../shared/data/scheduling", name);
        Assumptions.assumeTrue(Files.exists(file), "the public instances are absent");

        JsonNode json = Ran.of("schedule " + file + " --json --seed 1 --evaluations " + evaluations)
                .json();

        assertThat(json.get("cost").asDouble()).isBetween(best, 1.06 * best);
    }
}
