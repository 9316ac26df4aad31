package dev.foothill.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.foothill.Heuristic;
import dev.foothill.Limit;
import dev.foothill.NeighborGenerator;
import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PathHardCasesTest {
    private static final String ALL = "dev.foothill.path.Strategies#all";
    private static final String OPTIMAL = "dev.foothill.path.Strategies#optimal";
    private static final String INFORMED = "dev.foothill.path.Strategies#informed";

    private record Point(int x, int y) {
        List<Point> around() {
            return List.of(new Point(x + 1, y), new Point(x, y + 1), new Point(x - 1, y), new Point(x, y - 1));
        }
    }

    private static <S> SearchResult<S> run(Problem<S> problem, PathStrategy strategy) {
        return Search.of(problem).using(strategy).run();
    }

    @ParameterizedTest
    @MethodSource(OPTIMAL)
    void anInconsistentHeuristicStillGivesTheCheapestPath(PathStrategy strategy) {
        // Vertex 2 is first expanded at cost 3, because the estimate of 1 hides the way that costs 2.
        var graph = Graph.of(new double[] {0, 4, 0, 0}, 0, 1, 1, 0, 2, 3, 1, 2, 1, 2, 3, 3);
        graph.plainAndTuned()
                .forEach(problem -> assertThat(run(problem, strategy).path()).containsExactly(0, 1, 2, 3));
    }

    @ParameterizedTest
    @MethodSource(INFORMED)
    void aHeuristicThatIsNotDeclaredAdmissibleProvesNothing(PathStrategy strategy) {
        var graph = Graph.of(new double[] {0, 50, 0}, 0, 1, 1, 1, 2, 1, 0, 2, 9);
        var result = run(
                Problem.from(0, v -> graph.estimates()[v], graph.neighbors()).withGoal(v -> v == 2), strategy);
        assertThat(result.isSolved()).isTrue();
        assertThat(result.isOptimal()).isFalse();
        assertThat(result.lowerBound()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource(INFORMED)
    void aDeclarationThatThePathDisprovesIsAnError(PathStrategy strategy) {
        for (Problem<Integer> problem :
                Graph.of(new double[] {2, 7, 0}, 0, 1, 1, 1, 2, 1).plainAndTuned()) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> run(problem, strategy))
                    .withMessageContaining("declared admissible, but it estimates 7.0 for 1");
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aNegativeStepIsNamed(PathStrategy strategy) {
        for (Problem<Integer> problem :
                Graph.of(new double[3], 0, 1, 1, 1, 0, -2, 1, 2, 5).plainAndTuned()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> run(problem, strategy))
                    .withMessageStartingWith("Step cost -2.0 from 1 to 0 is negative");
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void cyclesThatCostNothingEnd(PathStrategy strategy) {
        List<Graph.Edge> edges = new ArrayList<>();
        IntStream.range(0, 20 * 20).forEach(i -> edges.add(new Graph.Edge(i / 20, i % 20, 0)));
        edges.add(new Graph.Edge(19, 20, 1));
        for (Problem<Integer> problem : new Graph(edges, 20, new double[21]).plainAndTuned()) {
            assertThat(run(problem, strategy).cost()).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void aWalledOffGoalIsUnsolvable(PathStrategy strategy) {
        NeighborGenerator<Point> room = point -> point.around().stream()
                .filter(next -> Math.max(Math.abs(next.x), Math.abs(next.y)) < 6)
                .toList();
        var result = run(
                Problem.from(new Point(0, 0), Heuristic.admissible(p -> 9 - p.x), room)
                        .withGoal(p -> p.x == 9),
                strategy);
        assertThat(result.outcome()).isEqualTo(Outcome.UNSOLVABLE);
        assertThat(result.path()).isEmpty();
        assertThat(result.best().x).isEqualTo(5);
    }

    private static Problem<Integer> endlessLine() {
        return Problem.from(0, Heuristic.<Integer>zero(), n -> List.of(n + 1)).withGoal(n -> n < 0);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void anEndlessSpaceEndsAtTheMemoryLimitOrTheCutOff(PathStrategy strategy) {
        var full = run(endlessLine(), strategy.limitMemory(1 << 17));
        assertThat(full.limit()).contains(Limit.MEMORY);
        // Greedy search proves no more than the estimate of the start.
        assertThat(full.lowerBound().orElseThrow() >= 200)
                .isEqualTo(!strategy.toString().contains("greedy"));
        var cutOff = run(endlessLine(), strategy.limitCost(100));
        assertThat(cutOff.limit()).contains(Limit.COST_CUTOFF);
        assertThat(cutOff.lowerBound()).hasValue(101);
    }

    /** Runs in a JVM of its own, with states that are far larger than their nodes. */
    public static void main(String[] args) {
        for (PathStrategy strategy : List.of(PathSearch.aStar(), PathSearch.idaStar())) {
            String more = "a".repeat(Integer.parseInt(args[0]));
            NeighborGenerator<String> longer = word -> List.of(word + more);
            var result = run(Problem.from("", Heuristic.zero(), longer).withGoal("b"::equals), strategy);
            System.out.print(
                    result.limit().orElseThrow() + " " + (result.lowerBound().orElseThrow() > 20) + ";");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, -Xmx12m, -XX:+UseSerialGC, -XX:+ExitOnOutOfMemoryError",
        "2000, -Xmx12m, -XX:+UseSerialGC, -XX:+ExitOnOutOfMemoryError",
        "2000, -Xmx256m, -XX:+UseG1GC, -XX:-ExitOnOutOfMemoryError"
    })
    void aFullHeapIsALimitAndNoError(String lettersPerStep, String heap, String collector, String strictness)
            throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        heap,
                        collector,
                        strictness,
                        "-cp",
                        System.getProperty("java.class.path"),
                        getClass().getName(),
                        lettersPerStep)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo("MEMORY true;MEMORY true;");
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void statesThatAreNeverEqualAreRefused(PathStrategy strategy) {
        var arrays = Problem.from(new int[] {0}, Heuristic.<int[]>zero(), a -> List.of(new int[] {1 - a[0]}));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run(arrays.withGoal(a -> a[0] == 2), strategy))
                .withMessageContaining("Give int[] equals and hashCode");
        var objects = Problem.from(new Object(), Heuristic.zero(), o -> List.of(new Object()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> run(objects.withGoal(o -> false), strategy))
                .withMessageContaining("equals");
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void enumsAndNodesThatAreComparedByIdentityWork(PathStrategy strategy) {
        var week = Problem.from(DayOfWeek.MONDAY, Heuristic.<DayOfWeek>zero(), day -> List.of(day.plus(1)));
        assertThat(run(week.withGoal(DayOfWeek.FRIDAY::equals), strategy).cost())
                .isEqualTo(4);
        List<Object> ring = List.of(new Object(), new Object(), new Object());
        var nodes =
                Problem.from(ring.get(0), Heuristic.zero(), node -> List.of(ring.get((ring.indexOf(node) + 1) % 3)));
        assertThat(run(nodes.withGoal(ring.get(2)::equals), strategy).path()).isEqualTo(ring);
    }

    @Test
    void aPathOfAMillionStepsOverflowsNoStack() {
        int length = 1_000_000;
        var line = Problem.from(0, Heuristic.<Integer>admissible(n -> length - n), n -> List.of(n + 1))
                .withGoal(n -> n == length);
        // The other strategies run the loop of A*.
        for (PathStrategy strategy : List.of(PathSearch.aStar(), PathSearch.idaStar())) {
            assertThat(run(line, strategy).path().size()).isEqualTo(length + 1);
        }
    }

    @Test
    void idaStarWithNoEstimateTakesFewPassesAlongALine() {
        var result = run(
                Problem.from(0, Heuristic.<Integer>zero(), n -> List.of(n + 1)).withGoal(n -> n == 20_000),
                PathSearch.idaStar());
        assertThat(result.isOptimal()).isTrue();
        assertThat(result.evaluations()).isLessThan(30 * 20_000); // One pass for each bound would take 200 million.
    }

    @ParameterizedTest
    @MethodSource(OPTIMAL)
    void largeWholeCostsThatDifferByOneAreToldApart(PathStrategy strategy) {
        double huge = 0x1p52;
        var graph = Graph.of(new double[4], 0, 2, huge, 0, 3, huge + 1, 2, 3, 0);
        graph.plainAndTuned()
                .forEach(problem -> assertThat(run(problem, strategy).path()).containsExactly(0, 2, 3));
    }

    @Test
    void distancesRefuseToReturnHalfAnAnswer() {
        Thread.currentThread().interrupt();
        try {
            assertThatIllegalStateException().isThrownBy(() -> PathSearch.distances(endlessLine(), 0));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
