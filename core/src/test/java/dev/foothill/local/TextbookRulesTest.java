package dev.foothill.local;

import static dev.foothill.local.LocalSearch.beamSearch;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.minConflicts;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.model.Model;
import dev.foothill.model.Rule;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows each strategy step by step beside a plain statement of its rule. */
class TextbookRulesTest {
    private static List<Integer> around(int vertex) {
        return IntStream.of(1, 2, 5, 11, 19, 25, 28, 29)
                .mapToObj(jump -> (vertex + jump) % 30)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 7})
    void tabuSearchTakesTheBestNeighbourThatItHasNotJustLeft(int tenure) {
        double[] costs = new SplittableRandom(tenure).doubles(30).toArray();
        List<Integer> expected = new ArrayList<>(List.of(0));
        for (int step = 0; step < 60; step++) {
            List<Integer> open = new ArrayList<>(around(expected.get(step)));
            open.removeAll(expected.subList(Math.max(0, step - tenure), step));
            expected.add(Collections.min(open, comparingDouble(vertex -> costs[vertex])));
        }
        var search = Search.of(Problem.from(0, vertex -> costs[vertex], TextbookRulesTest::around));
        assertThat(search.using(tabuSearch(tenure))
                        .seed(1)
                        .limitSteps(60)
                        .keepPath()
                        .run()
                        .path())
                .isEqualTo(expected);
    }

    @Test
    void tabuSearchKnowsAnArrayByItsContents() {
        var slope = Problem.from(
                new int[] {0}, x -> Math.abs(x[0]), x -> List.of(new int[] {x[0] - 1}, new int[] {x[0] + 1}));
        var result = Search.of(slope)
                .using(tabuSearch(1))
                .seed(1)
                .limitSteps(4)
                .keepPath()
                .run();
        assertThat(result.path()).map(x -> Math.abs(x[0])).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aTabuMoveIsMadeIfItLeadsToANewBest() {
        // At 1110 only setting the last bit is allowed, unless 0110 beats every state before it.
        for (double cost : new double[] {1, 6.5}) {
            List<Double> table = List.of(9.0, 8.0, 20.0, 7.0, 20.0, 20.0, cost, 6.0, 30.0, 30.0, 30.0, 30.0);
            ToDoubleFunction<Ints> lookUp = bits -> table.get(Math.min(11, (int) bits.dot(new int[] {1, 2, 4, 8})));
            var result = Search.of(Vectors.bits(4).minimize(lookUp))
                    .using(tabuSearch(4))
                    .startingFrom(IntVector.of(0, 0, 0, 0))
                    .seed(1)
                    .limitSteps(4)
                    .keepPath()
                    .run();
            assertThat(result.path().subList(3, 5))
                    .containsExactly(
                            IntVector.of(1, 1, 1, 0), cost == 1 ? IntVector.of(0, 1, 1, 0) : IntVector.of(1, 1, 1, 1));
        }
    }

    @Test
    void tabuSearchAmongConflictsNeverUndoesItsLastMove() {
        var model = new Model();
        var clique = model.variables(20, 5);
        for (int one = 0; one < 20; one++) {
            for (int other = 0; other < one; other++) {
                model.hard("edge", clique.select(one, other), Rule.notEqual());
            }
        }
        var result = Search.of(model.problem())
                .using(tabuSearch())
                .seed(1)
                .limitSteps(300)
                .keepPath()
                .run();
        assertThat(result.violation())
                .as("five classes of four have 6 edges each")
                .isEqualTo(30);
        assertThat(result.path()).hasSize(301);
        assertThat(IntStream.range(2, 301))
                .noneMatch(i -> result.path().get(i).equals(result.path().get(i - 2)));
    }

    @Test
    void minConflictsTakesTheBestValueExceptOnceInFifty() {
        var rounds = new AtomicInteger();
        var problem =
                Vectors.integers(1, 0, 9).minimize(Ints::sum).withConflicts((x, i) -> rounds.incrementAndGet() > 0);
        List<IntVector> path = Search.of(problem)
                .using(minConflicts())
                .seed(1)
                .limitEvaluations(150_000)
                .keepPath()
                .run()
                .path();
        double aboveZero = (double) path.stream().filter(x -> x.get(0) > 0).count();
        // Nine of the ten entries that a random move draws from lead away from 0.
        assertThat(aboveZero / rounds.get()).isCloseTo(0.9 / 50, within(0.004));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 20})
    void lateAcceptanceTakesAMoveThatIsNoWorseThanNowOrBetterThanThen(int length) {
        List<Integer> scored = new ArrayList<>();
        var problem = Problem.<Integer>sampled(random -> 0, x -> x, (x, random) -> {
            scored.add(x + random.nextInt(-4, 7));
            return scored.get(scored.size() - 1);
        });
        var result = Search.of(problem)
                .using(lateAcceptance(length))
                .seed(1)
                .limitEvaluations(400)
                .keepPath()
                .run();

        int[] history = new int[length];
        List<Integer> expected = new ArrayList<>(List.of(0));
        for (int i = 0, now = 0; i < 399; i++) {
            int candidate = scored.get(i);
            if (candidate <= now || candidate < history[i % length]) {
                now = candidate;
                expected.add(now);
            }
            history[i % length] = Math.min(history[i % length], now);
        }
        assertThat(result.path()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void aBeamHoldsTheBestNeighboursOfTheBeamBefore(int width) {
        for (int seed = 0; seed < 10; seed++) {
            // A tree with three children to a vertex, in which costs tend to fall with depth.
            double[] costs = new SplittableRandom(seed).doubles(1093).toArray();
            Arrays.setAll(costs, vertex -> costs[vertex] - 0.3 * Math.log1p(vertex));
            var tree = Problem.from(
                    0,
                    vertex -> costs[vertex],
                    (Integer v) -> v < 364 ? List.of(3 * v + 1, 3 * v + 2, 3 * v + 3) : List.<Integer>of());
            List<Integer> beam = List.of(0);
            while (true) {
                List<Integer> next = new ArrayList<>();
                beam.forEach(vertex -> tree.neighbors().neighbors(vertex).forEach(next::add));
                next.sort(comparingDouble(vertex -> costs[vertex]));
                if (next.isEmpty() || costs[next.get(0)] >= costs[beam.get(0)]) {
                    break;
                }
                beam = next.subList(0, Math.min(width, next.size()));
            }
            assertThat(Search.of(tree).using(beamSearch(width)).seed(1).run().best())
                    .isEqualTo(beam.get(0));
        }
    }

    private static List<Integer> kickedAlong(double slope) {
        return Search.of(Problem.from(0, x -> slope * x, (Integer x) -> List.of(x + 1)))
                .using(iteratedLocalSearch(3))
                .seed(1)
                .limitSteps(7)
                .keepPath()
                .run()
                .path();
    }

    @Test
    void iteratedLocalSearchGoesBackOnlyIfItsKicksEndWorse() {
        assertThat(kickedAlong(1)).containsExactly(0, 1, 2, 3, 1, 2, 3, 1);
        assertThat(kickedAlong(0)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
    }
}
