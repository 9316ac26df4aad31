package dev.foothill.check;

import dev.foothill.Cursor;
import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import dev.foothill.Score;
import dev.foothill.SelfCheckException;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Rounding;
import dev.foothill.convention.Words;
import dev.foothill.structs.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Compares what a search or a cursor claims with what the problem says, and names the move or method at fault. */
public final class Audit {
    private static final int MOVES_TO_FIND_A_FAULT = 2000;
    private static final long NANOS_TO_FIND_A_FAULT = 1_000_000_000;

    private Audit() {}

    public static <S> double costOf(Landscape<S> problem, S state) {
        return Costs.requireValid(problem.heuristic().estimate(state), state);
    }

    public static <S> double violationOf(Landscape<S> problem, S state) {
        var hardRules = problem.violation();
        return hardRules.isEmpty() ? 0 : Costs.requireViolation(hardRules.get().estimate(state), state);
    }

    public static <S> Score scoreOf(Landscape<S> problem, S state) {
        return scoreOf(problem, state, costOf(problem, state), violationOf(problem, state));
    }

    /** Returns the score of a state whose first cost and violation are known. */
    public static <S> Score scoreOf(Landscape<S> problem, S state, double cost, double violation) {
        List<Heuristic<S>> further = problem.furtherCosts();
        if (further.isEmpty()) {
            return Score.of(violation, cost);
        }
        double[] costs = new double[1 + further.size()];
        Arrays.setAll(
                costs,
                i -> i == 0 ? cost : Costs.requireValid(further.get(i - 1).estimate(state), state));
        return Score.of(violation, costs);
    }

    /** Lets the problem refuse a state that is none of its own. */
    public static <S> S requireState(Landscape<S> problem, S state) {
        diagnosing(problem).ifPresent(own -> own.requireState(state));
        return state;
    }

    @SuppressWarnings("unchecked") // The moves of a problem have its type of state.
    private static <S> Optional<Diagnosing<S>> diagnosing(Landscape<S> problem) {
        return problem.neighbors() instanceof Diagnosing<?> own ? Optional.of((Diagnosing<S>) own) : Optional.empty();
    }

    public static boolean agree(Score claimed, Score actual, double drift) {
        boolean agree = Rounding.agree(claimed.violation(), actual.violation(), actual.violation() == 0 ? 0 : drift);
        for (int level = 0; level < claimed.levels(); level++) {
            agree &= Rounding.agree(claimed.cost(level), actual.cost(level), drift);
        }
        return agree;
    }

    /** Recomputes and returns the score of a state. If it is not the one claimed, it looks for the cause and throws. */
    public static <S> Score verify(Landscape<S> problem, S state, Score claimed, double drift) {
        Score actual = scoreOf(problem, state);
        if (agree(claimed, actual, drift)) {
            return actual;
        }
        requireSteady(problem, state);
        long deadline = System.nanoTime() + NANOS_TO_FIND_A_FAULT;
        Cursor<S> fresh = problem.cursor(state);
        checkStart(problem, fresh);
        probe(
                problem,
                fresh,
                MOVES_TO_FIND_A_FAULT,
                new SeededRandom(0),
                drift,
                () -> System.nanoTime() - deadline < 0);
        throw fault("The search held " + Words.state(state) + " to have " + claimed + ", but it has " + actual
                + ". Either the state was changed after it was scored, or its score varies between calls, or a rare delta"
                + " is wrong; checkEveryMove() finds the first bad move.");
    }

    /** Scores a state a few times over, since a cost that varies would otherwise be blamed on a delta. */
    public static <S> void requireSteady(Landscape<S> problem, S state) {
        String what = diagnosing(problem)
                .flatMap(own -> own.varyingRule(state))
                .map(rule -> "The rule \"" + rule + "\"")
                .orElse(null);
        Score first = scoreOf(problem, state);
        for (int i = 0; i < 4 && what == null; i++) {
            Score again = scoreOf(problem, state);
            if (!agree(first, again, 0)) {
                what = first.violation() == again.violation() ? "The cost" : "The violation";
            }
        }
        if (what != null) {
            throw fault(
                    what + " of " + Words.state(state) + " varies between calls. It must depend on the state alone:"
                            + " draw any noise from a generator with a fixed seed, and keep nothing from one call to the next.");
        }
    }

    /** Compares a cursor that has made no move with the problem. */
    public static <S> void checkStart(Landscape<S> problem, Cursor<S> cursor) {
        S state = cursor.snapshot();
        Score actual = Score.of(violationOf(problem, state), costOf(problem, state));
        Score claimed = Score.of(cursor.violation(), cursor.cost());
        if (!agree(claimed, actual, new Rounding(actual.cost()).drift())) {
            requireSteady(problem, state);
            throw fault("A new cursor on " + Words.state(state) + " has " + claimed
                    + ", but the heuristic and the hard rules give " + actual
                    + ". The cursor's cost() and violation() must compute the same.");
        }
    }

    /**
     * Makes random moves on a cursor that the search can spare, and checks each. A delta that is too high keeps its move
     * from ever being made, so no other check would see it.
     */
    public static <S> void probe(
            Landscape<S> problem,
            Cursor<S> cursor,
            int moves,
            RandomGenerator random,
            double drift,
            BooleanSupplier inTime) {
        var rounding = new Rounding(cursor.cost());
        for (int i = 0; i < moves && inTime.getAsBoolean(); i++) {
            long move = cursor.randomMove(random);
            if (move == Cursor.NONE) {
                return;
            }
            double before = cursor.cost();
            applyChecked(problem, cursor, move, drift + rounding.drift());
            rounding.added(cursor.cost() - before);
        }
    }

    /** Makes a move, and compares the cursor's forecast and all that it says afterwards with the problem. */
    public static <S> void applyChecked(Landscape<S> problem, Cursor<S> cursor, long move, double driftSoFar) {
        S before = cursor.snapshot();
        double forecast = cursor.costAfter(move);
        double drift = driftSoFar + Rounding.errorOf(forecast - cursor.cost());
        cursor.apply(move);
        S state = cursor.snapshot();
        double cost = costOf(problem, state);
        double violation = violationOf(problem, state);
        String wrong = !Rounding.agree(forecast, cost, drift)
                ? mismatch("costAfter", forecast, cost)
                : !Rounding.agree(cursor.cost(), cost, drift)
                        ? mismatch("cost", cursor.cost(), cost)
                        : !Rounding.agree(cursor.violation(), violation, drift)
                                ? mismatch("violation", cursor.violation(), violation)
                                : null;
        if (wrong != null) {
            requireSteady(problem, state);
            checkStart(problem, problem.cursor(before));
            throw fault("Wrong delta for " + problem.cursor(before).describe(move) + " from " + Words.state(before)
                    + ": " + wrong + ".");
        }
        if (cursor.atGoal()) {
            requireGoal(problem, state);
        }
    }

    private static String mismatch(String method, double claimed, double actual) {
        return "the cursor's " + method + " gives " + Words.number(claimed) + ", but recomputing gives "
                + Words.number(actual);
    }

    public static <S> void requireGoal(Landscape<S> problem, S state) {
        if (!problem.isGoal(state)) {
            throw fault("The search took " + Words.state(state)
                    + " for a goal, but isGoal says that it is not. A cursor's atGoal must agree with isGoal.");
        }
    }

    public static SelfCheckException fault(String message) {
        return new SelfCheckException(message, null);
    }
}
