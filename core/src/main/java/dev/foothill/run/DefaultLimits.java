package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.SearchContext;
import dev.foothill.Walk;

/** The limits of a search that was given none. They count work, so that a seed gives one answer on any machine. */
@SuppressWarnings("exports") // It is public only for the model.
public final class DefaultLimits {
    /** Ends a descent that would go down for ever. */
    private static final long DESCENT_STEPS = 50_000_000;

    /** The variables that all evaluations together may read: some tens of seconds' worth. */
    private static final double MOST_READS = 1e10;

    /** Ends a strategy that is limited only in steps, and has stopped accepting moves. */
    private static final long DRAWS_PER_STEP = 100;

    private DefaultLimits() {}

    public static long evaluations(Walk<?> walk) {
        Cursor<?> cursor = walk.cursor();
        return Math.min(Math.min(200_000_000, 1_000_000 + 20_000L * cursor.size()), affordable(cursor, MOST_READS));
    }

    private static long affordable(Cursor<?> cursor, double reads) {
        return Math.max(1000, (long) (reads / Math.max(1, cursor.effort())));
    }

    /** Limits a strategy that ends by itself, but may take very long to. Returns the walk. */
    public static <S> Walk<S> forDescent(SearchContext<S> context, Walk<S> walk) {
        Run.of(context).limitByDefault(affordable(walk.cursor(), 10 * MOST_READS), DESCENT_STEPS);
        return walk;
    }

    /** Limits a strategy that may refuse every move, and so never reach a limit on steps. */
    public static void forRandomMoves(Run<?> run, Walk<?> walk) {
        run.meter().coverSteps(evaluations(walk), DRAWS_PER_STEP);
        run.runOpenEnded(evaluations(walk));
    }
}
