package dev.foothill.experiments;

import static dev.foothill.experiments.Fixtures.descentAndRestart;
import static dev.foothill.experiments.Fixtures.valleys;
import static dev.foothill.experiments.Fixtures.withoutTimes;
import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.Cancellation;
import dev.foothill.Checkpoint;
import dev.foothill.Problem;
import dev.foothill.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentCheckpointTest {
    private static long runsIn(Results results) {
        return results.summaries().stream().mapToLong(Summary::runs).sum();
    }

    @Property(seed = "5", tries = 6, edgeCases = EdgeCasesMode.NONE)
    void aResumedExperimentEqualsAnUninterruptedOneAndShowsNoFinishedRunAgain(
            @ForAll @IntRange(min = 1, max = 119) int stopAt, @ForAll @IntRange(min = 1, max = 8) int threads)
            throws IOException {
        Path file = Files.createTempFile("experiment", ".checkpoint");
        try {
            var started = new AtomicLong();
            var experiment = descentAndRestart()
                    .budget(search -> search.on(Progress.Event.START, at -> started.addAndGet(at.run() == 0 ? 1 : 0)))
                    .runs(60);
            var cancellation = new Cancellation();
            Results first = experiment
                    .checkpoint(file)
                    .threads(threads)
                    .cancelWith(cancellation)
                    .onProgress(done -> {
                        if (done == stopAt) {
                            cancellation.cancel();
                        }
                    })
                    .run();
            started.set(0);

            Results resumed = experiment.checkpoint(file).threads(9 - threads).run();

            assertThat(runsIn(first)).isGreaterThanOrEqualTo(stopAt);
            assertThat(started).hasValue(120 - runsIn(first));
            assertThat(withoutTimes(resumed)).isEqualTo(withoutTimes(experiment.run()));
        } finally {
            Files.delete(file);
        }
    }

    @Test
    void theFileIsSavedWhileTheRunsGoOn(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("runs");
        Path copy = folder.resolve("as at a crash");
        var experiment = Experiment.on("valleys", valleys())
                .strategy("descent", steepestDescent())
                .seed(1);
        var starts = new AtomicLong();

        experiment
                .budget(search -> search.on(Progress.Event.START, at -> {
                    if (starts.incrementAndGet() == 90) {
                        copyOnceItExists(file, copy);
                    }
                }))
                .checkpoint(Checkpoint.at(file).every(Duration.ofMillis(1)))
                .run();

        assertThat(withoutTimes(experiment.checkpoint(copy).run())).isEqualTo(withoutTimes(experiment.run()));
    }

    private static void copyOnceItExists(Path file, Path copy) {
        for (int waits = 0; !Files.exists(file) && waits < 6000; waits++) {
            LockSupport.parkNanos(10_000_000);
        }
        try {
            Files.copy(file, copy);
        } catch (IOException e) {
            throw new AssertionError("Nothing was saved within a minute", e);
        }
    }

    @Test
    void moreRunsContinueAFinishedExperimentWithTheSeedThatItDrew(@TempDir Path folder) {
        var experiment = Experiment.on("valleys", valleys()).strategy("descent", steepestDescent());
        long seed = experiment.runs(10).checkpoint(folder.resolve("runs")).run().seed();

        Results more = experiment.runs(40).checkpoint(folder.resolve("runs")).run();

        assertThat(withoutTimes(more))
                .isEqualTo(withoutTimes(experiment.runs(40).seed(seed).run()));
    }

    @Test
    void theFileOfAnotherExperimentIsRefusedByNameAndLeftAsItIs(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("runs");
        var experiment = descentAndRestart().runs(5).checkpoint(file);
        experiment.run();
        byte[] saved = Files.readAllBytes(file);

        for (var other : List.of(
                experiment.seed(2),
                experiment.runs(4),
                experiment.budget(search -> search.limitEvaluations(9)),
                experiment.instance("more", valleys()),
                experiment.strategy("more", steepestDescent()))) {
            assertThatIllegalArgumentException().isThrownBy(other::run).withMessageContaining(file.toString());
        }
        assertThat(file).hasBinaryContent(saved);
    }

    /** The second instance and the second strategy hide their settings in lambdas. */
    private static Experiment<?, ?> withLambdas(double costOfAFloor, double temperature) {
        var changing = valleys().withHeuristic(x -> x % 25 == 12 ? costOfAFloor : Math.abs(x % 25 - 12));
        return Experiment.<Integer, Problem<Integer>>on("fixed", valleys())
                .instance("changing", changing)
                .strategy("descent", steepestDescent())
                .strategy("annealing", annealing().schedule(progress -> temperature))
                .budget(search -> search.limitEvaluations(200))
                .runs(12)
                .seed(1);
    }

    @Test
    void aChangeInsideALambdaOfAnyInstanceOrStrategyIsRefused(@TempDir Path folder) {
        Path file = folder.resolve("runs");
        Results saved = withLambdas(0, 1).checkpoint(file).run();

        assertThatIllegalArgumentException()
                .isThrownBy(withLambdas(0.5, 1).checkpoint(file)::run)
                .withMessageContaining("ends differently");
        assertThatIllegalArgumentException()
                .isThrownBy(withLambdas(0, 50).checkpoint(file)::run)
                .withMessageContaining("belongs to");
        assertThat(withLambdas(0, 1).checkpoint(file).run().toCsv()).isEqualTo(saved.toCsv());
    }

    @Test
    void runsUnderATimeLimitNeedNotRepeat(@TempDir Path folder) {
        var calls = new AtomicLong();
        var experiment = Experiment.on("valleys", valleys())
                .strategy("paced by the clock", (problem, context) -> {
                    context.walk();
                    context.spend(calls.incrementAndGet());
                })
                .budget(search -> search.limit(Duration.ofMinutes(5)))
                .checkpoint(folder.resolve("runs"));
        experiment.runs(3).run();

        assertThat(experiment.runs(5).run().isComplete()).isTrue();
        assertThat(calls).hasValue(5);
    }

    @Property(seed = "6", tries = 10, edgeCases = EdgeCasesMode.NONE)
    void aMangledFileIsRefusedByName(@ForAll @IntRange(min = 1, max = 100_000) int place, @ForAll boolean cut)
            throws IOException {
        Path file = Files.createTempFile("experiment", ".checkpoint");
        try {
            var experiment = descentAndRestart().runs(3).checkpoint(file);
            experiment.run();
            byte[] bytes = Files.readAllBytes(file);
            int at = 1 + place % (bytes.length - 1);
            bytes[at] ^= 0x10;
            Files.write(file, cut ? Arrays.copyOf(bytes, at) : bytes);

            assertThatIllegalArgumentException()
                    .isThrownBy(experiment::run)
                    .withMessageContaining(file + " is damaged");
        } finally {
            Files.delete(file);
        }
    }
}
