package dev.foothill.testkit;

import static dev.foothill.testkit.Verdicts.assertBreaks;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import dev.foothill.NeighborGenerator;
import dev.foothill.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PlainFaultsTest {
    private static final NeighborGenerator<Integer> LINE = x -> List.of(x - 1, x + 1);

    private static List<Integer> digits(RandomGenerator random) {
        return new ArrayList<>(random.ints(4, 0, 10).boxed().toList());
    }

    private static List<List<Integer>> rotations(List<Integer> state) {
        var next = new ArrayList<>(state);
        Collections.rotate(next, 1);
        return List.of(next);
    }

    @Test
    void soundPlainAndSampledProblemsPass() {
        assertThatCode(() -> {
                    ProblemCheck.verify(Problem.of(PlainFaultsTest::digits, s -> s.get(0), PlainFaultsTest::rotations));
                    ProblemCheck.verify(
                            Problem.<Double>sampled(r -> r.nextDouble(), x -> x * x, (x, r) -> x + r.nextGaussian()));
                    ProblemCheck.verify(Problem.from("alone", s -> 0, s -> List.of()));
                    ProblemCheck.verify(Problem.<Integer>of(
                            r -> r.nextInt(9), x -> x % 3 == 0 ? Double.POSITIVE_INFINITY : -x, LINE));
                })
                .doesNotThrowAnyException();
    }

    @Property(seed = "1", tries = 2)
    void aCheckRunsInsideAJqwikProperty(@ForAll @IntRange(max = 9) int start) {
        assertBreaks(Problem.from(start, x -> Double.NaN, LINE), Law.COSTS, "NaN");
    }

    @Test
    void findsStatesThatCompareByIdentity() {
        var arrays = Problem.<int[]>of(r -> new int[] {r.nextInt(9)}, s -> s[0], s -> List.of(new int[] {s[0] + 1}));
        assertBreaks(arrays.withHeuristic(Heuristic.zero()), Law.EQUALITY, "Give int[] equals and hashCode");
        assertBreaks(
                Problem.<Object>of(r -> new Object(), s -> 0, s -> List.of()),
                Law.EQUALITY,
                "Give java.lang.Object equals");
    }

    @Test
    void arraysAreStatesEnoughForLocalSearch() {
        var listed = Problem.<int[]>of(r -> new int[] {r.nextInt(9)}, s -> s[0], s -> List.of(new int[] {s[0] + 1}));
        var reals = Problem.reals(2, -1, 1, x -> x[0] * x[1]);
        assertThatCode(() -> List.<Landscape<?>>of(listed, reals).forEach(ProblemCheck::verify))
                .doesNotThrowAnyException();
    }

    @Test
    @SuppressWarnings("InconsistentHashCode")
    void findsAHashCodeThatDisagreesWithEquals() {
        record Node(int at, int depth) {
            @Override
            public boolean equals(Object other) {
                return other instanceof Node node && node.at == at;
            }

            @Override
            public int hashCode() {
                return 31 * at + depth;
            }
        }
        NeighborGenerator<Node> moves = n -> List.of(new Node(n.at + 1, n.depth + 1), new Node(n.at - 1, n.depth + 1));
        assertBreaks(Problem.from(new Node(0, 0), Node::at, moves), Law.EQUALITY, "differ in hashCode");
    }

    @Test
    void findsAnEqualsThatLeavesOutAField() {
        record Point(int x, int y) {
            @Override
            public boolean equals(Object other) {
                return other instanceof Point point && point.x == x;
            }

            @Override
            public int hashCode() {
                return x;
            }
        }
        var problem = Problem.from(new Point(0, 0), Point::y, p -> List.of(new Point(p.x, p.y + 1)));
        assertBreaks(problem, Law.EQUALITY, "differ in cost");
    }

    @Test
    void findsAHeuristicThatSortsItsState() {
        Heuristic<List<Integer>> median = s -> {
            Collections.sort(s);
            return s.get(2);
        };
        assertBreaks(
                Problem.of(PlainFaultsTest::digits, median, PlainFaultsTest::rotations),
                Law.IMMUTABILITY,
                "The heuristic changed");
    }

    @Test
    void findsNeighboursThatAreMadeInPlace() {
        NeighborGenerator<List<Integer>> inPlace = s -> {
            Collections.rotate(s, 1);
            return List.of(s);
        };
        assertBreaks(Problem.of(PlainFaultsTest::digits, s -> s.get(0), inPlace), Law.IMMUTABILITY, "neighbour");
    }

    @Test
    void findsRandomnessFromElsewhere() {
        var calls = new AtomicInteger();
        assertBreaks(
                Problem.<Integer>of(r -> calls.incrementAndGet(), x -> x, LINE), Law.EQUALITY, "initialState twice");
        assertBreaks(Problem.from(0, x -> x + calls.incrementAndGet(), LINE), Law.COSTS, "varies between calls");
    }

    @Test
    void findsARunThatDependsOnEarlierRuns() {
        var cursors = new AtomicInteger();
        var sound = Problem.<Integer>of(r -> r.nextInt(9), x -> x, LINE);
        var drifting = sound.withCursor(x -> {
            var odd = cursors.incrementAndGet() % 2 == 0;
            return Problem.<Integer>from(x, y -> y, y -> odd ? List.of(y - 1) : List.of(y - 2))
                    .cursor(x);
        });
        var check = ProblemCheck.of(drifting).without(Law.CURSOR).without(Law.NEIGHBORS);
        assertBreaks(check, Law.SAME_SEED, "differ");
    }

    @Test
    void findsInvalidViolationsAndStepCosts() {
        assertBreaks(Problem.from(0, x -> 0, LINE).withViolation(x -> x), Law.COSTS, "violation of -1 is -1.0");
        var downhill = NeighborGenerator.<Integer>withCosts((x, to) -> to.accept(x + 1, x == 3 ? -2 : 1));
        assertBreaks(ProblemCheck.of(Problem.from(0, x -> 0, downhill)).steps(4), Law.COSTS, "from 3 to 4 costs -2.0");
    }

    @Test
    void shrinksTheWalkAndKeepsTheUsersException() {
        var thrown = new ArithmeticException("three");
        Heuristic<Integer> failsAtThree = x -> {
            if (x == 3) {
                throw thrown;
            }
            return x;
        };
        assertThatThrownBy(() -> ProblemCheck.verify(Problem.from(0, failsAtThree, LINE)))
                .hasMessageEndingWith("start at 0\n  go to 1\n  go to 2\n  go to 3")
                .cause()
                .isSameAs(thrown);
    }

    @Property(seed = "8", tries = 20)
    void shrinksAWalkOfHundredsOfStepsToTheShortest(@ForAll long seed) {
        var check = ProblemCheck.of(Problem.from(0, x -> x == 3 ? Double.NaN : 0, LINE));

        // The law also scores the neighbours of the walk's end.
        assertThatThrownBy(check.steps(500).seed(seed)::verify)
                .hasMessageEndingWith("start at 0\n  go to 1\n  go to 2");
    }

    @Test
    void startsFromTheGivenStates() {
        var problem = Problem.from(0, x -> x == 1000 ? Double.NaN : 0, LINE);
        ProblemCheck.of(problem).without(Law.SAME_SEED).verify();
        assertBreaks(ProblemCheck.of(problem).startingFrom(List.of(5, 1000)), Law.COSTS, "cost of 1000");
    }

    @Test
    void refusesACheckOfNothing() {
        var check = ProblemCheck.of(Problem.from(0, x -> 0, LINE));
        assertThatIllegalArgumentException().isThrownBy(() -> check.tries(0)).withMessageContaining("from 1");
        assertThatIllegalArgumentException().isThrownBy(() -> check.steps(0)).withMessageContaining("from 1");
        assertThatIllegalArgumentException().isThrownBy(() -> check.startingFrom(List.of()));
    }
}
