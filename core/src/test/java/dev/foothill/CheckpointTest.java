package dev.foothill;

import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.evolution.Genetic;
import dev.foothill.vector.Vectors;
import java.io.BufferedReader;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class CheckpointTest {
    private static final Dials DIALS = Dials.rugged(10);
    private static final Search<List<Integer>, Dials> RESTARTS = Search.of(DIALS)
            .using(randomRestart(steepestDescent()).limitClimbs(50))
            .seed(7);

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("run.checkpoint");
    }

    /** Remembers the cost of each run. */
    static class Costs implements Checkpoint.Tally<SearchResult<?>> {
        final List<Double> all = new ArrayList<>();
        int restored;

        @Override
        public void accept(SearchResult<?> result, long index) {
            all.add(result.cost());
        }

        @Override
        public void save(DataOutput out) throws IOException {
            out.writeInt(all.size());
            for (double cost : all) {
                out.writeDouble(cost);
            }
        }

        @Override
        public void restore(DataInput in) throws IOException {
            restored = in.readInt();
            for (int i = 0; i < restored; i++) {
                all.add(in.readDouble());
            }
        }
    }

    private static <S> Search<S, ?> cancelledAtStep(Search<S, ?> search, int step) {
        var cancellation = new Cancellation();
        var steps = new AtomicInteger();
        return search.cancelWith(cancellation).on(Progress.Event.STEP, now -> {
            if (steps.incrementAndGet() == step) {
                cancellation.cancel();
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "100, 1", "100, 4", "250, 2"})
    void resumedRestartsEqualUninterruptedOnesAndRepeatNoFinishedClimb(int step, int threads) {
        for (var search : List.of(
                RESTARTS,
                RESTARTS.limitEvaluations(8000),
                RESTARTS.targetCost(RESTARTS.run().cost()))) {
            var saving = search.threads(threads)
                    .checkpoint(folder.resolve("restarts" + search.fingerprint().hashCode()));
            var cut = cancelledAtStep(saving, step).run();
            List<Long> climbs = new ArrayList<>();

            var resumed = saving.on(Progress.Event.START, now -> climbs.add(now.run()))
                    .run();

            assertThat(Contender.essence(resumed)).isEqualTo(Contender.essence(search.run()));
            assertThat(Contender.essence(saving.run())).isEqualTo(Contender.essence(resumed));
            if (threads == 1) {
                assertThat(climbs).allMatch(climb -> climb >= cut.runs() - 1);
            }
        }
    }

    @Test
    void aResumedSearchGoesOnFromItsBestWithWhatIsLeftOfTheBudget() {
        var search = Search.of(DIALS).using(tabuSearch()).limitEvaluations(5000).checkpoint(file());
        var cut = cancelledAtStep(search, 100).run();
        List<List<Integer>> starts = new ArrayList<>();

        var resumed =
                search.on(Progress.Event.START, now -> starts.add(now.state())).run();

        assertThat(starts).containsExactly(cut.best());
        assertThat(resumed.seed()).isEqualTo(cut.seed());
        assertThat(resumed.evaluations()).isEqualTo(5000);
        assertThat(resumed.cost()).isLessThanOrEqualTo(cut.cost());
        assertThat(Contender.essence(search.run())).isEqualTo(Contender.essence(resumed));
    }

    @Test
    void aResumedPopulationHoldsTheBestState() {
        var sorting = Vectors.permutations(30).minimize(order -> order.dot(position -> position));
        var search = Search.of(sorting)
                .using(Genetic.genetic())
                .limitEvaluations(5000)
                .checkpoint(file());
        var cut = cancelledAtStep(search, 10).run();
        List<Object> starts = new ArrayList<>();

        var resumed =
                search.on(Progress.Event.START, now -> starts.add(now.state())).run();

        assertThat(starts).containsExactly(cut.best());
        assertThat(resumed.steps()).isGreaterThan(cut.steps());
        assertThat(resumed.evaluations()).isEqualTo(5000);
    }

    @Test
    void anotherStrategyInheritsTheBestState() {
        double best = RESTARTS.checkpoint(file()).run().cost();

        assertThat(Search.of(DIALS).limitEvaluations(3).checkpoint(file()).run().cost())
                .isEqualTo(best);
    }

    @Test
    void aResumedSetOfRunsEqualsAnUninterruptedOne() {
        var search = Search.of(DIALS).using(steepestDescent()).threads(2);
        var resumed = new Costs();
        var whole = new Costs();

        var cut = new Costs();

        long seed = cancelledAtStep(search.threads(1), 300).checkpoint(file()).runMany(0, 100, cut);
        search.checkpoint(file()).runMany(0, 100, resumed);
        search.seed(seed).runMany(0, 100, whole);

        assertThat(resumed.all).isEqualTo(whole.all);
        assertThat(resumed.restored).isEqualTo(cut.all.size()).isBetween(1, 99);
    }

    private void assertRefused(Runnable attempt, String cause) throws IOException {
        byte[] before = Files.readAllBytes(file());
        assertThatIllegalArgumentException()
                .isThrownBy(attempt::run)
                .withMessageContaining(file().toString())
                .withMessageContaining(cause);
        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void aFileOfAnotherProblemOrSetIsRefusedAndLeftAlone() throws IOException {
        RESTARTS.checkpoint(file()).run();
        assertRefused(Search.of(Dials.rugged(11)).checkpoint(file())::run, "belongs to a search of 10 dials");
        assertRefused(Search.of(Dials.of(10, Dials::sum)).checkpoint(file())::run, "another problem");
        assertRefused(() -> RESTARTS.checkpoint(file()).runMany(0, 2, new Costs()), "belongs to a search");

        Files.delete(file());
        RESTARTS.checkpoint(file()).runMany(0, 2, new Costs());
        assertRefused(() -> RESTARTS.seed(8).checkpoint(file()).runMany(0, 2, new Costs()), "its seed is 7");
        assertRefused(() -> RESTARTS.limitSteps(9).checkpoint(file()).runMany(0, 2, new Costs()), "9 steps");
        assertRefused(() -> RESTARTS.checkpoint(file()).runMany(0, 1, new Costs()), "holds 2 runs");
    }

    @Test
    void anyDamageIsRefusedAndLeftAlone() throws IOException {
        var search = RESTARTS.checkpoint(file());
        search.run();
        byte[] whole = Files.readAllBytes(file());
        for (int at = 1; at < whole.length; at += 5) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 0x10;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
                Files.write(file(), damaged);
                assertRefused(search::run, "is damaged");
            }
        }
    }

    @Test
    void aLaterFormatIsRefusedByItsVersion() throws IOException {
        RESTARTS.checkpoint(file()).run();
        var bytes = ByteBuffer.wrap(Files.readAllBytes(file())).putInt(8, 3);
        var checksum = new CRC32();
        checksum.update(bytes.array(), 0, bytes.capacity() - 4);
        Files.write(
                file(),
                bytes.putInt(bytes.capacity() - 4, (int) checksum.getValue()).array());

        assertRefused(RESTARTS.checkpoint(file())::run, "format version 3");
    }

    @Test
    void aVersionOneFileStillResumes() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("version-1.checkpoint")) {
            Files.copy(fixture, file());
        }

        var result = RESTARTS.checkpoint(file())
                .on(Progress.Event.START, now -> {
                    throw new AssertionError("All 50 climbs are in the file.");
                })
                .run();

        assertThat(result.runs()).isEqualTo(50);
        assertThat(result.cost()).isEqualTo(20);
    }

    @Test
    void aFailedSaveIsReportedAndCostsNoResult() throws IOException {
        Path vanishing = Files.createDirectory(folder.resolve("gone"));
        List<UncheckedIOException> failures = new ArrayList<>();
        var checkpoint = Checkpoint.at(vanishing.resolve("run")).onFailure(failures::add);

        var result = RESTARTS.checkpoint(checkpoint)
                .on(
                        Progress.Event.START,
                        now -> vanishing
                                .toFile()
                                .renameTo(folder.resolve("moved").toFile()))
                .run();

        assertThat(Contender.essence(result)).isEqualTo(Contender.essence(RESTARTS.run()));
        assertThat(failures).singleElement().asString().contains("could not be saved");
        assertThatIllegalArgumentException()
                .isThrownBy(RESTARTS.checkpoint(checkpoint)::run)
                .withMessageContaining("there is no folder");
    }

    @Test
    void aProblemWithoutACodecIsToldHowToGetOne() {
        var words = Problem.from(
                "hill", String::length, (String word) -> word.isEmpty() ? List.of() : List.of(word.substring(1)));
        var search = Search.of(words.withCodec(Codec.ofText("words", word -> word, text -> text)))
                .using(steepestDescent())
                .limitSteps(2)
                .checkpoint(file());

        assertThatIllegalArgumentException()
                .isThrownBy(Search.of(words).checkpoint(file())::run)
                .withMessageContaining("withCodec");
        assertThat(search.run().best()).isEqualTo("ll");
        assertThat(search.limitSteps(3).run().best()).isEqualTo("l");
    }

    /** The process that is killed. It prints how many runs each save holds just before it writes them. */
    public static final class Victim {
        static final Search<List<Integer>, Dials> SEARCH =
                Search.of(DIALS).using(steepestDescent()).seed(3).threads(2);

        private Victim() {}

        public static void main(String[] args) {
            var checkpoint = Checkpoint.at(Path.of(args[0])).every(Duration.ZERO);
            SEARCH.checkpoint(checkpoint).runMany(0, Long.MAX_VALUE, new Costs() {
                @Override
                public void accept(SearchResult<?> result, long index) {
                    super.accept(result, index);
                    LockSupport.parkNanos(1_000_000);
                }

                @Override
                public void save(DataOutput out) throws IOException {
                    System.out.println(all.size());
                    super.save(out);
                }
            });
        }
    }

    @Test
    @Tag("forks")
    void aProcessKilledAtAnyMomentLosesNothingThatWasSaved() throws Exception {
        var random = new SplittableRandom(1);
        var stopAtOnce = new Cancellation();
        stopAtOnce.cancel();
        var found = new Costs();
        for (int kill = 0; kill < 6; kill++) {
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            Process victim = new ProcessBuilder(
                            java,
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Victim.class.getName(),
                            file().toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            int surelySaved;
            try (BufferedReader saves = victim.inputReader()) {
                surelySaved = Integer.parseInt(saves.readLine());
                saves.readLine();
                // Every other kill falls into the save that has just begun.
                LockSupport.parkNanos(random.nextLong(kill % 2 == 0 ? 500_000 : 80_000_000));
            } finally {
                victim.destroyForcibly().waitFor();
            }
            assertThat(surelySaved).isGreaterThan(found.restored);

            found = new Costs();
            Victim.SEARCH.cancelWith(stopAtOnce).checkpoint(file()).runMany(0, Long.MAX_VALUE, found);
            assertThat(found.restored).isGreaterThanOrEqualTo(surelySaved);
        }
        var whole = new Costs();
        Victim.SEARCH.runMany(0, found.restored, whole);
        assertThat(found.all).isEqualTo(whole.all);
    }
}
