package dev.foothill;

import static dev.foothill.local.LocalSearch.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.evolution.Genetic;
import dev.foothill.evolution.Selection;
import dev.foothill.path.PathSearch;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Vectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A checkpoint must never answer another question than the one that is asked, nor lose what it was given. */
@Timeout(60)
class ChangedCheckpointTest {
    private static final Codec<Integer> NUMBERS = Codec.ofInts("numbers", n -> new int[] {n}, values -> values[0]);

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("search");
    }

    private static NeighborGenerator<Integer> stairs(int stride) {
        return n -> n >= 12 ? List.of() : List.of(n + 1, Math.min(12, n + stride));
    }

    @Test
    void aPathIsProvedAgainOnTheRoadsOfToday() {
        IntFunction<Search<Integer, ?>> climb =
                stride -> Search.of(Problem.from(0, Heuristic.<Integer>zero(), stairs(stride))
                                .withGoal(n -> n == 12)
                                .withCodec(NUMBERS))
                        .checkpoint(file());
        climb.apply(1).run();

        assertThat(climb.apply(4).limitEvaluations(2).run()).matches(cut -> cut.cost() == 12 && !cut.isOptimal());
        assertThat(climb.apply(4).run()).matches(whole -> whole.cost() == 3 && whole.isOptimal());
    }

    @Test
    void aPathFromAnotherStartIsRefusedAndARandomStartIsKept() {
        var search = Search.of(Problem.of(random -> random.nextInt(12), Heuristic.<Integer>zero(), stairs(1))
                        .withGoal(n -> n == 12)
                        .withCodec(NUMBERS))
                .using(PathSearch.aStar())
                .checkpoint(file());
        search.startingFrom(9).run();

        assertThatIllegalArgumentException()
                .isThrownBy(search.startingFrom(3)::run)
                .withMessageContaining("starts from 9");
        assertThat(search.run().path()).containsExactly(9, 10, 11, 12);
    }

    @Test
    void aLooserRuleIsSearchedOn() {
        IntFunction<Search<IntVector, ?>> atMost =
                most -> Search.of(Vectors.bits(40).maximize(Ints::sum).withAtMost(most, Ints::sum))
                        .seed(1)
                        .limitEvaluations(20_000)
                        .checkpoint(file());
        atMost.apply(33).run();

        assertThat(atMost.apply(36).run().cost()).isEqualTo(-36);
    }

    @Test
    void otherSettingsOfAStrategyGetABudgetOfTheirOwn() {
        var search = Search.of(Vectors.bits(40).minimize(Ints::sum))
                .seed(1)
                .limitEvaluations(2000)
                .checkpoint(file());

        assertThat(search.using(annealing().temperatures(99, 99)).run().cost()).isPositive();
        assertThat(search.using(annealing().temperatures(0.1, 0.1)).run().cost())
                .isZero();
        assertThat(Stream.of(
                                Genetic.genetic(),
                                Genetic.genetic().crossoverRate(1),
                                Genetic.genetic().selection(Selection.tournament(3)),
                                tabuSearch(),
                                tabuSearch(3))
                        .map(Object::toString))
                .doesNotHaveDuplicates();
    }

    @Test
    void aBetterStartOutranksTheFile() {
        var search = Search.of(Vectors.bits(40).minimize(Ints::sum))
                .seed(1)
                .limitEvaluations(5)
                .checkpoint(file());
        search.run();

        assertThat(search.startingFrom(IntVector.of(new int[40])).run().cost()).isZero();
    }

    @Test
    void finishedRunsOfAnotherProblemAreNotCounted() {
        Function<Boolean, Search<Integer, ?>> climb = quick -> Search.of(Problem.<Integer>of(
                                random -> 5000 + random.nextInt(9),
                                n -> Math.abs(n),
                                n -> List.of(n - (quick && n > 4000 ? 2 : 1), n + 1))
                        .withCodec(NUMBERS))
                .seed(1)
                .using(steepestDescent());
        climb.apply(false).checkpoint(file()).runMany(0, 3, new CheckpointTest.Costs());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> climb.apply(true).checkpoint(file()).runMany(0, 6, new CheckpointTest.Costs()))
                .withMessageContaining("ends differently");
    }

    @Test
    void aSecondWriterIsRefusedAndTheFirstLeavesOnlyItsFile() throws IOException {
        var search = Search.of(Dials.rugged(3)).using(steepestDescent()).checkpoint(file());
        search.on(
                        Progress.Event.START,
                        now -> assertThatIllegalStateException()
                                .isThrownBy(search::run)
                                .withMessageContaining("in use"))
                .run();

        try (var files = Files.list(folder)) {
            assertThat(files).containsExactly(file());
        }
    }

    @Test
    void theFirstGenerationIsSavedWhileItIsScored() {
        var stop = new Cancellation();
        var calls = new AtomicInteger();
        var slow = Problem.reals(30, -1, 1, x -> {
            LockSupport.parkNanos(40_000_000);
            if (Files.exists(file()) || calls.incrementAndGet() > 50) {
                stop.cancel();
            }
            return x[0];
        });
        Search.of(slow).checkpoint(file()).cancelWith(stop).run();

        assertThat(calls.get()).isLessThan(50);
    }

    @Test
    void aSearchThatThrowsHasSavedItsBest() {
        var search = Search.of(Dials.of(5, Dials::sum))
                .using(steepestDescent())
                .seed(1)
                .checkpoint(file());
        double[] reached = {0};
        assertThatThrownBy(search.on(Progress.Event.STEP, now -> {
                    reached[0] = now.cost();
                    Objects.checkIndex(now.steps(), 4);
                })::run)
                .isInstanceOf(IndexOutOfBoundsException.class);

        assertThat(search.limitEvaluations(1).run().cost()).isEqualTo(reached[0]);
    }

    @Test
    void aSaveKeepsThePermissionsOfTheFileAndALinkToIt() throws IOException {
        org.junit.jupiter.api.Assumptions.assumeTrue(
                folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        var shared = PosixFilePermissions.fromString("rw-rw-r--");
        Files.setPosixFilePermissions(Files.createFile(file()), shared);
        Path link = Files.createSymbolicLink(folder.resolve("link"), file());
        Search.of(Dials.rugged(3)).using(steepestDescent()).checkpoint(link).run();

        assertThat(Files.getPosixFilePermissions(file())).isEqualTo(shared);
        assertThat(link).isSymbolicLink().isNotEmptyFile();
    }
}
