package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** Compares what a cursor claims with what the problem says, and names the move at fault. */
final class Audit {
    private static final int MOVES_TO_TRY = 2000;
    private static final long NANOS_TO_TRY = TimeUnit.SECONDS.toNanos(1);

    private static final int MOVES_AT_AN_OPTIMUM = 8;
    private static final int OPTIMA_TO_CHECK = 256;
    private static final ClassValue<AtomicInteger> OPTIMA_CHECKED = new ClassValue<>() {
        @Override
        protected AtomicInteger computeValue(Class<?> cursorClass) {
            return new AtomicInteger();
        }
    };

    private Audit() {}

    static <S> double costOf(Landscape<S> problem, S state) {
        return Costs.requireValid(problem.heuristic().estimate(state), state);
    }

    static <S> double violationOf(Landscape<S> problem, S state) {
        var hardRules = problem.violation();
        return hardRules.isEmpty() ? 0 : Costs.requireViolation(hardRules.get().estimate(state), state);
    }

    /** Recomputes the cursor's cost and violation, and hunts for the move at fault if they are off. */
    static <S> void check(Landscape<S> problem, Cursor<S> cursor, double drift) {
        S state = cursor.snapshot();
        require(problem, state, "cost", cursor.cost(), costOf(problem, state), drift);
        require(problem, state, "violation", cursor.violation(), violationOf(problem, state), drift);
    }

    static <S> void require(Landscape<S> problem, S state, String what, double claimed, double actual, double drift) {
        if (Costs.agree(claimed, actual, drift)) {
            return;
        }
        Cursor<S> cursor = problem.cursor(state);
        if (!(cursor instanceof StateCursor)) {
            tryMoves(problem, cursor, MOVES_TO_TRY);
        }
        throw new IllegalStateException("The search held the " + what + " of " + Words.state(state) + " to be "
                + Words.number(claimed) + ", but it is " + Words.number(actual) + ". "
                + (cursor instanceof StateCursor
                        ? "Either the state was changed after it was scored, or its score varies between calls."
                        : "A delta is wrong, or a snapshot is not a copy; checkEveryMove() finds the first bad move."));
    }

    /**
     * Tries a few moves from a local optimum. A delta that is too high keeps its move from ever being made, so no other
     * check would see it. Only the first few searches with each class of cursor pay for this.
     */
    static <S> void checkLocalOptimum(Landscape<S> problem, S state, Class<?> cursorClass) {
        AtomicInteger checked = OPTIMA_CHECKED.get(cursorClass);
        if (checked.get() < OPTIMA_TO_CHECK) {
            tryMoves(problem, problem.cursor(state), MOVES_AT_AN_OPTIMUM);
            checked.incrementAndGet();
        }
    }

    private static <S> void tryMoves(Landscape<S> problem, Cursor<S> cursor, int moves) {
        checkStart(problem, cursor);
        var random = new SeededRandom(0);
        long began = System.nanoTime();
        for (int i = 0; i < moves && System.nanoTime() - began < NANOS_TO_TRY; i++) {
            long move = cursor.randomMove(random);
            if (move == Cursor.NONE) {
                return;
            }
            applyChecked(problem, cursor, move, Costs.drift(cursor.cost(), i));
        }
    }

    static <S> void checkStart(Landscape<S> problem, Cursor<S> cursor) {
        S state = cursor.snapshot();
        double actual = costOf(problem, state);
        if (!Costs.agree(cursor.cost(), actual, 0)) {
            throw new IllegalStateException("A new cursor on " + Words.state(state) + " has the cost "
                    + Words.number(cursor.cost()) + ", but the heuristic gives " + Words.number(actual)
                    + ". The two must compute the same cost.");
        }
    }

    /** Makes a move, and compares the cursor's forecast and its new cost with a full recomputation. */
    static <S> void applyChecked(Landscape<S> problem, Cursor<S> cursor, long move, double drift) {
        S before = cursor.snapshot();
        Supplier<String> name = () -> problem.cursor(before).describe(move) + " from " + Words.state(before);
        double forecast = cursor.costAfter(move);
        cursor.apply(move);
        S state = cursor.snapshot();
        double actual = costOf(problem, state);
        requireOfMove(name, "costAfter", forecast, actual, drift);
        requireOfMove(name, "cost", cursor.cost(), actual, drift);
        requireOfMove(name, "violation", cursor.violation(), violationOf(problem, state), drift);
    }

    private static void requireOfMove(
            Supplier<String> move, String method, double claimed, double actual, double drift) {
        if (!Costs.agree(claimed, actual, drift)) {
            throw new IllegalStateException("Wrong delta for " + move.get() + ": the cursor's " + method + " gives "
                    + Words.number(claimed) + ", but recomputing gives " + Words.number(actual) + ".");
        }
    }
}
