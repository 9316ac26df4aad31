package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cursor;
import dev.foothill.Problem;
import dev.foothill.Score;
import dev.foothill.Search;
import dev.foothill.SearchContext;
import dev.foothill.Walk;
import dev.foothill.model.search.ModelCursor;
import dev.foothill.model.space.Move;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Who is to blame for a broken rule, and the graph that not-equal rules become. */
class ModelConflictsTest {
    private static final int VERTICES = 12;
    private static final int COLORS = 4;

    private final Model model = new Model();

    private static ModelProblem coloring(List<int[]> edges, int colors) {
        var graph = new Model();
        Variables color = graph.variables(VERTICES, colors);
        edges.forEach(edge -> graph.hard("edge", color.select(edge), Rule.notEqual()));
        return graph.problem();
    }

    private static List<int[]> randomEdges(Random random) {
        return Stream.generate(
                        () -> random.ints(0, VERTICES).distinct().limit(2).toArray())
                .limit(25)
                .toList();
    }

    @Property(seed = "1", tries = 30)
    void aScanOfConflictsOffersEachChangeOfAClashingVariableWithinItsBound(@ForAll long seed) {
        var random = new Random(seed);
        List<int[]> edges = randomEdges(random);
        ModelProblem problem = coloring(edges, COLORS);
        var cursor = problem.cursor(problem.initialState(random));
        for (int i = 0; i < 20; i++) {
            cursor.apply(cursor.randomMove(random));
        }
        int[] colors = cursor.snapshot().toArray();
        int[] clashing = edges.stream()
                .filter(edge -> colors[edge[0]] == colors[edge[1]])
                .flatMapToInt(Arrays::stream)
                .distinct()
                .toArray();
        double bound = 3 * (cursor.violation() - random.nextInt(2));
        Map<Long, Double> expected = new HashMap<>();
        for (int vertex : clashing) {
            for (int color = 0; color < COLORS; color++) {
                int[] changed = colors.clone();
                changed[vertex] = color;
                double value = 3 * problem.assignment(changed).violation();
                if (color != colors[vertex] && value <= bound) {
                    expected.put(Move.change(vertex, color), value);
                }
            }
        }
        Map<Long, Double> offered = new HashMap<>();
        var result = Search.of(Problem.from(0, any -> 0, any -> List.of()))
                .using((Object any, SearchContext<Integer> context) -> {
                    Walk<Integer> walk = context.walk();
                    walk.setWeight(3);
                    ((ModelCursor<Assignment>) cursor).scanConflicts(new Cursor.Scan(walk) {
                        {
                            setBound(bound);
                        }

                        @Override
                        protected void consider(long move, double value) {
                            offered.put(move, value);
                        }
                    });
                })
                .run();
        assertThat(((ModelCursor<Assignment>) cursor).conflictCount()).isEqualTo(clashing.length);
        assertThat(offered).isEqualTo(expected);
        assertThat(result.evaluations()).isEqualTo(1 + clashing.length * (COLORS - 1L));
    }

    @Property(seed = "2", tries = 30)
    void aGreedyStartColorsAGraphThatHasAColorToSpareForEachVertex(@ForAll long seed) {
        var random = new Random(seed);

        assertThat(coloring(randomEdges(random), VERTICES).greedyStart(random).violation())
                .isZero();
    }

    @Test
    void edgesTooHeavyForTheTableStillCount() {
        Variables pair = model.variables(2, 2);
        model.soft("edge", pair, Rule.notEqual().times(3e9));
        ModelProblem problem = model.problem();
        assertThat(problem.cursor(problem.assignment(1, 1)).cost()).isEqualTo(3e9);
    }

    private static List<Integer> blamed(Rule rule, int... values) {
        var one = new Model();
        one.hard("rule", one.variables(values.length, 20), rule);
        ModelProblem problem = one.problem();
        var cursor = problem.cursor(problem.assignment(values));
        var random = new Random(1);
        return IntStream.range(0, 200)
                .map(i -> cursor.conflictedPosition(random))
                .distinct()
                .boxed()
                .toList();
    }

    @Test
    void aBuiltInRuleBlamesThePositionsThatBreakIt() {
        assertThat(blamed(Rule.table((position, value) -> value == 7 ? 1 : 0), 0, 0, 7, 0, 7, 0))
                .containsExactlyInAnyOrder(2, 4);
        assertThat(blamed(Rule.successions((value, next) -> value > next ? 1 : 0), 0, 1, 5, 2, 3, 4))
                .containsExactlyInAnyOrder(2, 3);
        assertThat(blamed(Rule.count(7).atMost(1), 0, 7, 0, 0, 7, 0)).containsExactlyInAnyOrder(1, 4);
        assertThat(blamed(Rule.allDifferent(), 0, 1, 2, 9, 4, 5, 6, 7, 8, 9, 10, 11))
                .containsExactlyInAnyOrder(3, 9);
        assertThat(blamed(Rule.runs(value -> value > 0).atMost(2), 0, 1, 0, 0, 1, 1, 1, 0, 0, 0))
                .containsExactlyInAnyOrder(4, 5, 6);
    }

    @Test
    void hardRulesInDifferentUnitsStartAtEqualWeights() {
        Variables pair = model.variables(2, 2);
        model.hard("days", pair.select(0), Ints::sum);
        model.hard("minutes", pair.select(1), values -> 480 * values.get(0));
        ModelProblem problem = model.problem();
        var cursor = problem.cursor(problem.assignment(1, 1));
        cursor.costAfter(Move.change(0, 0));
        cursor.costAfter(Move.change(1, 0));
        assertThat(((ModelCursor<Assignment>) cursor).reweigh(1, 1, Score.of(0, 0)))
                .isEqualTo(2);
        assertThat(((ModelCursor<Assignment>) cursor).weightedViolation()).isCloseTo(2, within(1e-9));
        assertThat(cursor.violation()).isEqualTo(481);
    }

    @Test
    void aRuleGivesItsPenaltyOutsideAModelToo() {
        assertThat(Rule.weightedSum(2, 5).atMost(4).times(1.5).penalty(IntVector.of(1, 2)))
                .isEqualTo(12);
        // The run at the start may be longer than it looks, and 3 would cost nothing; the one inside is 1 long.
        Rule threes = Rule.openRuns(value -> value > 0).costing(length -> (double) Math.abs(length - 3));
        assertThat(threes.penalty(IntVector.of(1, 0, 1, 0, 0))).isEqualTo(2);
    }

    @Test
    void onlyAnAssignmentThatKeepsTheHardRulesIsAGoal() {
        model.hard("differ", model.variables(2, 2), Rule.notEqual());
        ModelProblem problem = model.problem();
        assertThat(Stream.of(problem.assignment(0, 0), problem.assignment(0, 1)).map(problem::isGoal))
                .containsExactly(false, true);
    }

    @Test
    void aModelMaximizesOnlyIfAllOfItsCostDoes() {
        Variables pair = model.variables(2, 2);
        model.maximize("ones", pair, Ints::sum);
        assertThat(model.problem().heuristic().isMaximizing()).isTrue();
        model.soft("price", pair, Ints::sum);
        assertThat(model.problem().heuristic().isMaximizing()).isFalse();
    }
}
