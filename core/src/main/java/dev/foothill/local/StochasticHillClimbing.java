package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Problem;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.Walk;
import dev.foothill.run.DefaultLimits;
import java.util.random.RandomGenerator;

/** Takes a random better neighbour until there is none. */
final class StochasticHillClimbing implements SearchStrategy<Object, Problem<?>> {
    @Override
    public void search(Problem<?> problem, SearchContext<Object> context) {
        Walk<Object> walk = DefaultLimits.forDescent(context, context.walk());
        while (context.isRunning()) {
            var better = new AnyBetterMove(walk);
            walk.cursor().scan(better);
            if (better.seen == 0) {
                return;
            }
            walk.apply(better.chosen, better.chosenValue);
        }
    }

    /** Keeps one of the improving moves, each with the same chance. */
    private static final class AnyBetterMove extends Cursor.Scan {
        private final RandomGenerator random;
        private long seen;
        private long chosen;
        private double chosenValue;

        AnyBetterMove(Walk<?> walk) {
            super(walk);
            random = walk.random();
            setBound(walk.below(walk.value()));
        }

        @Override
        protected void consider(long move, double value) {
            if (random.nextLong(++seen) == 0) {
                chosen = move;
                chosenValue = value;
            }
        }
    }

    @Override
    public String toString() {
        return "stochastic hill climbing";
    }
}
