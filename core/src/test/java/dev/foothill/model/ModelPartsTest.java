package dev.foothill.model;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.foothill.Search;
import dev.foothill.vector.IntVector;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parts of a model that a user reads, and those that only some strategies use. */
class ModelPartsTest {
    private final Model model = new Model();
    private final Random random = new Random(1);

    @Test
    void partsOfAGridAreTheCellsThatTheyName() {
        model.variables(2, 2);
        Variables grid = model.grid(3, 4, 2);
        assertThat(Stream.of(grid.row(1), grid.column(3), grid.cell(2, 1), grid.block(1, 2, 2, 2), grid.select(5, 0))
                        .map(part -> part.rows() + " by " + part.columns() + " " + part))
                .containsExactly(
                        "1 by 4 variables [6, 7, 8, 9]",
                        "1 by 3 variables [5, 9, 13]",
                        "1 by 1 variables [11]",
                        "2 by 2 variables [8, 9, 12, 13]",
                        "1 by 2 variables [7, 2]");
        assertThat(grid.row(0).and(grid.block(1, 0, 2, 4))).isEqualTo(grid).hasSameHashCodeAs(grid);
        assertThat(grid.row(0)).isNotEqualTo(grid.row(1)).doesNotHaveSameHashCodeAs(grid.row(1));
        assertThat(new Model().variables(1, 2)).isNotEqualTo(new Model().variables(1, 2));
        assertThat(model.variables(99, 2).toString()).endsWith("52, 53, ...]");
        for (Runnable outside : List.<Runnable>of(
                () -> grid.row(3),
                () -> grid.column(-1),
                () -> grid.select(12),
                () -> grid.block(1, 0, 3, 1),
                () -> grid.block(0, 3, 1, 2),
                () -> grid.block(0, 0, -1, 1))) {
            assertThatIndexOutOfBoundsException().isThrownBy(outside::run).withMessageMatching("(There|A block).*");
        }
    }

    @Test
    void anAssignmentIsAValueThatAddsUpItsRulesByName() {
        Variables pair = model.variables(2, IntStream.of(-3, 10));
        model.hard("sum", pair, Rule.sum(value -> value).exactly(20));
        model.hard("differ", pair, Rule.notEqual());
        model.soft("tens", pair.select(0), Rule.count(10).atMost(0).times(0.25));
        model.soft("tens", pair, Rule.count(10).atMost(0));
        Assignment state = model.problem().assignment(10, -3);

        assertThat(state.get(pair.select(1, 0))).isEqualTo(IntVector.of(-3, 10));
        assertThat(state.violationByRule()).containsExactly(entry("sum", 13.0), entry("differ", 0.0));
        assertThat(state.costByRule()).containsExactly(entry("tens", 1.25));
        assertThat(state).hasToString("NOT FEASIBLE: sum 13; cost: tens 1.25; [10, -3]");
        Assignment twin = model.problem().assignment(10, -3);
        Assignment other = model.problem().assignment(-3, 10);
        assertThat(state)
                .isEqualTo(twin)
                .hasSameHashCodeAs(twin)
                .isNotEqualTo(other)
                .doesNotHaveSameHashCodeAs(other);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.problem().assignment(10))
                .withMessageContaining("1 values for 2 variables");
    }

    @Test
    void theDefaultStrategyFollowsFromTheRules() {
        Variables row = model.variables(30, 3);
        model.hard("differ", row.select(0, 1), Rule.notEqual());
        assertThat(Search.of(model.problem()).seed(1).run().strategy()).isEqualTo("tabu search");
        model.hard("a one", row, Rule.count(1).atLeast(1));
        assertThat(Search.of(model.problem()).seed(1).run().strategy())
                .isEqualTo("race of row weighting against random restart of simulated annealing");
        model.soft("no two", row, Rule.count(2).atMost(0));
        assertThat(Search.of(model.problem()).limitSteps(0).run().strategy())
                .isEqualTo("race of row weighting against simulated annealing");
        model.soft("few ones", row, Rule.count(1).atMost(5));
        assertThat(Search.of(model.problem()).limitSteps(0).run().strategy()).isEqualTo("simulated annealing");
    }

    @Test
    void aSmallSpaceIsEnumeratedWhichProvesTheAnswerOptimal() {
        model.minimize("ones", model.variables(6, 2), Rule.count(1).costing(ones -> ones == 6 ? -1 : (double) ones));
        var result = Search.of(model.problem()).run();

        assertThat(result.cost()).isEqualTo(-1);
        assertThat(result.isOptimal()).isTrue();
    }

    @Test
    void aCheckpointResumesItsOwnModelAndNoOtherOfTheSameSize(@TempDir Path folder) {
        Path file = folder.resolve("saved");
        Assignment best = Search.of(costing(1))
                .seed(1)
                .limitEvaluations(300)
                .checkpoint(file)
                .run()
                .best();
        assertThat(Search.of(costing(1))
                        .limitEvaluations(1)
                        .checkpoint(file)
                        .run()
                        .best())
                .isEqualTo(best);
        assertThat(Search.of(costing(2))
                        .limitEvaluations(200)
                        .checkpoint(file)
                        .run()
                        .evaluations())
                .as("a new search")
                .isEqualTo(200);
    }

    /** The models differ only away from their common optimum. */
    private static ModelProblem costing(int price) {
        var priced = new Model();
        priced.soft("ones", priced.variables(40, 2), Rule.count(1).atMost(0).times(price));
        return priced.problem();
    }

    @Test
    void mutationsReachEveryAssignmentAndNeedNoRepair() {
        model.pin(model.permutation(4).select(1), 2);
        model.variables(1, IntStream.of(5, 7, 9));
        ModelProblem problem = model.problem();
        var encoding = problem.encoding();
        int[] genes = encoding.encode(problem.initialState(random));
        Set<Assignment> reached = new HashSet<>();
        for (int i = 0; i < 600; i++) {
            genes = encoding.mutation().mutate(genes, random);
            assertThat(encoding.encode(encoding.decode(genes))).isEqualTo(genes);
            reached.add(encoding.decode(genes));
        }
        assertThat(reached).hasSize(6 * 3);
    }

    private Set<String> children(int[] first, int[] second) {
        ModelProblem problem = model.problem();
        var encoding = problem.encoding();
        List<int[]> mate = List.of(encoding.encode(problem.assignment(second)));
        Set<String> children = new HashSet<>();
        for (int i = 0; i < 300; i++) {
            int[] child = encoding.crossover().cross(encoding.encode(problem.assignment(first)), mate, random);
            assertThat(encoding.encode(encoding.decode(child))).isEqualTo(child);
            children.add(encoding.decode(child).toString().replaceAll("\\D", ""));
        }
        return children;
    }

    @Test
    void aChildTakesWholeRowsOfAGridAndSingleVariablesFromEitherParent() {
        model.grid(2, 2, 2);
        model.variables(1, 2);
        assertThat(children(new int[5], new int[] {1, 1, 1, 1, 1}))
                .containsExactlyInAnyOrder("00000", "00001", "00110", "00111", "11000", "11001", "11110", "11111");
    }

    @Test
    void aChildTakesAStretchOfItsMatesPermutation() {
        model.permutation(3);
        // One position costs one swap; any two give the whole mate.
        assertThat(children(new int[] {0, 1, 2}, new int[] {1, 2, 0}))
                .containsExactlyInAnyOrder("102", "021", "210", "120");
    }

    @Test
    void theBlameFallsOnFreeVariablesOfBrokenRulesBeforeThoseOfCostlyOnes() {
        Variables row = model.variables(6, 2);
        model.hard("differ", row.select(1, 2), Rule.notEqual());
        model.soft("no one", row.select(3, 4), Rule.count(1).atMost(0));
        ModelProblem problem = model.problem();
        assertThat(blamed(problem, 0, 1, 1, 0, 1, 0)).containsExactlyInAnyOrder(1, 2);
        assertThat(blamed(problem, 0, 0, 1, 1, 1, 0)).containsExactlyInAnyOrder(3, 4);
        assertThat(blamed(problem, 0, 0, 1, 0, 0, 0)).containsExactly(-1);
    }

    private List<Integer> blamed(ModelProblem problem, int... values) {
        var cursor = problem.cursor(problem.assignment(values));
        return IntStream.range(0, 50)
                .map(i -> cursor.conflictedPosition(random))
                .distinct()
                .boxed()
                .toList();
    }
}
