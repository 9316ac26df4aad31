package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Problem;
import dev.foothill.Score;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.Walk;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Migrating;
import dev.foothill.run.Run;

/** Kicks a local optimum, descends, and keeps the new one unless it is worse. */
record IteratedLocalSearch(int kicks) implements SearchStrategy<Object, Problem<?>>, Migrating {
    static final int FITTED = 0;
    private static final int FAILURES_PER_VARIABLE = 16;

    @Override
    public void search(Problem<?> problem, SearchContext<Object> context) {
        CursorWalk<Object> walk = Run.of(context).walk();
        context.runOpenEnded(DefaultLimits.evaluations(walk));
        var penalties = new MeasuredPenalties(walk, Run.of(context));
        descend(walk, isInfeasible(walk));
        long failures = 0;
        while (context.isRunning()) {
            walk.migrate();
            penalties.adapt();
            Score before = walk.score();
            double valueBefore = walk.value();
            double weightBefore = walk.weight();
            boolean wasInfeasible = !penalties.haveBegun() && isInfeasible(walk);
            walk.mark();
            if (!kick(walk, strength(walk, failures))) {
                return;
            }
            descend(walk, wasInfeasible);
            // Values allow for rounding, but cannot be compared across a change of weight.
            boolean byValue = walk.weight() == weightBefore && before.levels() == 1;
            failures = (byValue
                            ? walk.value() <= walk.below(valueBefore)
                            : walk.score().beats(before))
                    ? 0
                    : failures + 1;
            if ((byValue ? walk.value() > walk.level(valueBefore) : before.beats(walk.score()))
                    && context.isRunning()) {
                walk.rewind();
            }
        }
    }

    /**
     * A cursor with an agenda works round its kick, so one will do until kicks have failed all over the state. Elsewhere
     * a single move is undone at once.
     */
    private int strength(Walk<?> walk, long failures) {
        if (kicks != FITTED) {
            return kicks;
        }
        if (walk.cursor() instanceof Cursor.Focused) {
            long sweeps =
                    failures / (FAILURES_PER_VARIABLE * (1L + walk.cursor().size()));
            return sweeps == 0 ? 1 : 1 + walk.random().nextInt(1 + (int) Math.sqrt((double) sweeps));
        }
        return 2 + walk.random().nextInt(2 + (int) Math.sqrt((double) failures));
    }

    /**
     * Beside a rule at its strict weight, a small gain is lost in rounding and drops off an agenda; so the first feasible state gets
     * a full round.
     */
    private static void descend(Walk<?> walk, boolean wasInfeasible) {
        FirstImprovement.descend(walk);
        if (wasInfeasible && !isInfeasible(walk) && walk.cursor() instanceof Cursor.Focused) {
            FirstImprovement.goRound(walk);
        }
    }

    private static boolean isInfeasible(Walk<?> walk) {
        return walk.isConstrained() && walk.cursor().violation() > 0;
    }

    private static boolean kick(Walk<?> walk, int times) {
        for (int i = 0; i < times; i++) {
            long move = walk.cursor().kick(walk.random());
            if (move == Cursor.NONE || !walk.spend(1)) {
                return false;
            }
            walk.apply(move, walk.valueAfter(move));
        }
        return true;
    }

    @Override
    public String toString() {
        return "iterated local search" + (kicks == FITTED ? "" : " with " + kicks + " kicks");
    }
}
