package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.Walk;
import dev.foothill.budget.Meter;
import dev.foothill.local.ConflictProblem.ConflictCursor;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Run;
import java.util.random.RandomGenerator;

/** One attempt of Sosič and Gu's method: a greedy start, and swaps that lower the conflicts until they run dry. */
final class Swaps implements SearchStrategy<Object, ConflictProblem<?>> {
    private static final int TRIES_PER_POSITION = 16;
    private static final int MOST_FAILURES = 8000;

    @Override
    public void search(ConflictProblem<?> problem, SearchContext<Object> context) {

        ConflictCursor<Object> cursor = open(context);
        Walk<Object> walk = DefaultLimits.forDescent(context, context.walk(cursor));
        RandomGenerator random = context.random();
        long patience = Math.min(MOST_FAILURES, 32 + 16L * cursor.size());
        for (long failures = 0; failures < patience && context.isRunning(); ) {
            int position = cursor.conflictedPosition(random);
            if (position < 0) {
                return;
            }
            failures = improveAt(position, walk, cursor) ? 0 : failures + TRIES_PER_POSITION;
        }
    }

    private static boolean improveAt(int position, Walk<Object> walk, ConflictCursor<Object> cursor) {
        int partners = cursor.moveCountAt(position);
        for (int i = 0; i < TRIES_PER_POSITION && partners > 0; i++) {
            long swap = cursor.moveAt(position, walk.random().nextInt(partners));
            if (swap != Cursor.NONE && walk.spend(1) && FirstImprovement.applyIfBetter(walk, swap)) {
                return true;
            }
        }
        return false;
    }

    /** Opens a cursor on the given start, or else on a greedy one. */
    static <S> ConflictCursor<S> open(SearchContext<S> context) {
        var problem = (ConflictProblem<S>) context.problem();
        var start = context.givenStart();
        Meter meter = Run.of(context).meter();
        return start.isPresent()
                ? problem.cursor(start.get())
                : problem.greedyStart(context.random(), () -> !meter.isCutOff());
    }

    @Override
    public String toString() {
        return "Sosic-Gu swaps";
    }
}
