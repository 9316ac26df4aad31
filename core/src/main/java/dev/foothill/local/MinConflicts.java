package dev.foothill.local;

import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.TieBreaker;
import dev.foothill.Walk;
import dev.foothill.local.ConflictProblem.ConflictCursor;
import dev.foothill.run.DefaultLimits;
import java.util.random.RandomGenerator;

/** Repairs one conflicted position at a time. */
final class MinConflicts implements SearchStrategy<Object, ConflictProblem<?>> {
    private static final int RANDOM_MOVE_EVERY = 50;

    @Override
    public void search(ConflictProblem<?> problem, SearchContext<Object> context) {
        ConflictCursor<Object> cursor = Swaps.open(context);
        Walk<Object> walk = context.walk(cursor);
        context.runOpenEnded(DefaultLimits.evaluations(walk));
        RandomGenerator random = context.random();
        var best = new BestMoves<>(walk, TieBreaker.random());
        // Choosing a position is paid for, so that the run ends even if no position has a move.
        while (walk.spend(1)) {
            int position = cursor.conflictedPosition(random);
            if (position < 0 || cursor.moveCount() == 0) {
                return;
            }
            int count = cursor.moveCountAt(position);
            if (count > 0 && random.nextInt(RANDOM_MOVE_EVERY) == 0) {
                best.reset(Double.MAX_VALUE);
                best.score(cursor.moveAt(position, random.nextInt(count)));
            } else {
                best.reset(walk.level(walk.value()));
                for (int i = 0; i < count && best.score(cursor.moveAt(position, i)); ) {
                    i++;
                }
            }
            best.applyOne();
        }
    }

    @Override
    public String toString() {
        return "min-conflicts";
    }
}
