package dev.foothill.path;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Heuristic;
import dev.foothill.Limit;
import dev.foothill.Problem;
import dev.foothill.Search;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PathMemoryTest {
    private static final List<byte[]> cache = new ArrayList<>();

    @ParameterizedTest
    @MethodSource("dev.foothill.path.Strategies#all")
    void aMemoryLimitCountsEveryStateThatIsHeld(PathStrategy strategy) {
        int limit = 1 << 17;
        var last = new AtomicInteger();
        var star = Problem.from(
                        0,
                        Heuristic.<Integer>zero(),
                        n -> () -> Stream.iterate(1, next -> next + 1)
                                .peek(last::set)
                                .iterator())
                .withGoal(n -> n < 0);
        assertThat(Search.of(star).using(strategy.limitMemory(limit)).run().limit())
                .contains(Limit.MEMORY);
        // A state needs 16 bytes for its reference, its cost and its parent. The first few are held for free.
        assertThat(last.get()).isBetween(limit / 200, limit / 16 + 64);
    }

    /** Runs in a JVM of its own, whose heap fills with garbage again and again. */
    public static void main(String[] args) {
        byte[][] scrap = new byte[1][];
        var line = Problem.from(0, Heuristic.<Integer>zero(), n -> {
                    scrap[0] = new byte[4000];
                    return List.of(n + 1);
                })
                .withGoal(n -> n == 20_000);
        if (args.length > 0) {

            while (args[0].equals("cache")
                    && cache.size() < Runtime.getRuntime().maxMemory() * 0.88 / 10_000) {
                cache.add(new byte[10_000]);
            }
            var endless = Problem.from(
                    List.of(0),
                    Heuristic.<List<Integer>>zero(),
                    s -> List.of(new ArrayList<>(Collections.nCopies(100, s.get(0) + 1))));
            System.out.print(
                    Search.of(endless.withGoal(s -> false)).run().limit().orElseThrow() + " ");
            System.out.print(Search.of(line).run().outcome());

        } else {
            System.out.print(Search.of(line).run().outcome());
        }
    }

    private String outputOf(String options, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(("-Xms64m -Xmx64m -XX:TieredStopAtLevel=1 " + options).split(" ")));
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), getClass().getName()));
        command.addAll(List.of(arguments));
        return new String(
                new ProcessBuilder(command)
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    @ParameterizedTest
    @CsvSource({"Serial, none", "Serial, cache", "G1, none", "G1, cache"})
    @Tag("forks")
    void aSearchIsStoppedOnlyForItsOwnUseOfMemory(String collector, String beside) throws IOException {
        assertThat(outputOf("-XX:+DisableExplicitGC -XX:+Use" + collector + "GC", beside))
                .isEqualTo("MEMORY SOLVED");
    }

    @Test
    @Tag("forks")
    void garbageIsNotTakenForAFullHeap() throws IOException {
        // With nearly all of the heap in Eden, no collection comes before the heap looks full.
        assertThat(outputOf("-Xmn60m -XX:SurvivorRatio=60 -XX:+UseSerialGC")).isEqualTo("SOLVED");
    }
}
