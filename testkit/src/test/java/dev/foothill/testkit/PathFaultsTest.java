package dev.foothill.testkit;

import static dev.foothill.testkit.Verdicts.assertBreaks;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.Problem;
import dev.foothill.path.PathCursor;
import dev.foothill.path.PathProblem;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The whole numbers from 0 to the goal 100: a step up costs 1, and a step down 2. */
class PathFaultsTest {
    private static final int GOAL = 100;

    enum Planted {
        WRONG_ESTIMATE("estimateAfter of move 1"),
        WRONG_STEP_COST("with the stepCost 1.0"),
        WRONG_UNDO("Taking back move"),
        MISSING_MOVE("lists no move"),
        PRUNES_THE_WRONG_MOVE("does not undo the last move"),
        ENDLESS_LIST("twice"),
        PASSES_OVER_ALL("passes over a move below the limit"),
        PASSES_UNCOUNTED("do not follow the list"),
        NEVER_AT_GOAL("atGoal gives false"),
        WRONG_KEY_AFTER("keyAfter"),
        SHARED_KEYS("share the key"),
        WRONG_LOAD("load led to");

        final String words;

        Planted(String words) {
            this.words = words;
        }
    }

    @Test
    void theSoundCursorPasses() {
        assertThatCode(() -> ProblemCheck.verify(new Line(null))).doesNotThrowAnyException();
    }

    @ParameterizedTest
    @EnumSource
    void findsThePlantedFault(Planted fault) {
        assertBreaks(new Line(fault), Law.PATH_CURSOR, fault.words);
    }

    private static Problem<Integer> towardsGoal(Heuristic<Integer> estimate) {
        return Problem.from(0, estimate, x -> List.of(x - 1, x + 1)).withGoal(x -> x == GOAL);
    }

    @Test
    void findsTheOneStateThatIsOverestimated() {
        Heuristic<Integer> estimate = x -> Math.abs(GOAL - x) + (x == 70 ? 1 : 0);
        assertBreaks(towardsGoal(Heuristic.admissible(estimate)), Law.ADMISSIBILITY, "gives 31.0 for 70");
        assertThatCode(() -> ProblemCheck.verify(towardsGoal(estimate))).doesNotThrowAnyException();
    }

    @Test
    void findsAnInconsistentHeuristicUnlessThatIsMeant() {
        var problem = towardsGoal(Heuristic.admissible(x -> x == 70 ? 0 : Math.abs(GOAL - x)));
        assertBreaks(problem, Law.CONSISTENCY, "to 0.0 at 70");
        assertThatCode(ProblemCheck.of(problem).without(Law.CONSISTENCY)::verify)
                .doesNotThrowAnyException();
    }

    private record Line(Planted fault) implements PathProblem<Integer> {
        @Override
        public Integer initialState(RandomGenerator random) {
            return 0;
        }

        @Override
        public boolean isGoal(Integer state) {
            return state == GOAL;
        }

        @Override
        public Heuristic<Integer> heuristic() {
            return Heuristic.admissible(x -> Math.abs(GOAL - x));
        }

        @Override
        public NeighborGenerator<Integer> neighbors() {
            return NeighborGenerator.withCosts((x, to) -> {
                to.accept(x + 1, 1);
                to.accept(x - 1, 2);
            });
        }

        @Override
        public PathCursor<Integer> pathCursor(Integer state) {
            return new Walker(state, fault);
        }
    }

    private static final class Walker implements PathCursor.Packed<Integer> {
        private final Planted fault;
        private int at;

        Walker(int at, Planted fault) {
            this.at = at;
            this.fault = fault;
        }

        private static int step(int move) {
            return 1 - 2 * move;
        }

        @Override
        public boolean atGoal() {
            return at == GOAL && fault != Planted.NEVER_AT_GOAL;
        }

        @Override
        public int nextMoveBelow(int previous, int arrivedBy, double limit) {
            return fault == Planted.PASSES_OVER_ALL || fault == Planted.PASSES_UNCOUNTED
                    ? NONE
                    : nextMove(previous, arrivedBy);
        }

        @Override
        public int passedOver() {
            return fault == Planted.PASSES_OVER_ALL ? 2 : 0;
        }

        @Override
        public int nextMove(int previous, int arrivedBy) {
            int skipped = arrivedBy == NONE || fault == Planted.PRUNES_THE_WRONG_MOVE ? arrivedBy : 1 - arrivedBy;
            int next = previous + 1 == skipped ? previous + 2 : previous + 1;
            if (next > (fault == Planted.MISSING_MOVE ? 0 : 1)) {
                return fault == Planted.ENDLESS_LIST ? 0 : NONE;
            }
            return next;
        }

        @Override
        public double stepCost(int move) {
            return fault == Planted.WRONG_STEP_COST ? 1 : 1 + move;
        }

        @Override
        public double estimateAfter(int move) {
            return Math.abs(GOAL - at - (fault == Planted.WRONG_ESTIMATE ? 1 : step(move)));
        }

        @Override
        public void apply(int move) {
            at += step(move);
        }

        @Override
        public void undo(int move) {
            at -= fault == Planted.WRONG_UNDO ? 1 : step(move);
        }

        @Override
        public Integer snapshot() {
            return at;
        }

        private long keyOf(int state) {
            return fault == Planted.SHARED_KEYS ? Math.abs(state) : state;
        }

        @Override
        public long key() {
            return keyOf(at);
        }

        @Override
        public long keyAfter(int move) {
            return keyOf(fault == Planted.WRONG_KEY_AFTER ? at : at + step(move));
        }

        @Override
        public void load(long key) {
            at = (int) (fault == Planted.WRONG_LOAD ? key + 1 : key);
        }
    }
}
