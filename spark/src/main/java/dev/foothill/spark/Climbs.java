package dev.foothill.spark;

import dev.foothill.Limit;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.io.Serializable;

/** Consecutive climbs of a restart, up to the first success: their work, and which of them wins. */
record Climbs(Winner winner, long count, long steps, long evaluations) implements Serializable {
    record Winner(long seed, boolean succeeded, double violation, double cost, long evaluations)
            implements Serializable {
        boolean beats(Winner other) {
            if (succeeded != other.succeeded) {
                return succeeded;
            }
            boolean forbidden = Math.max(cost, other.cost) == Double.POSITIVE_INFINITY;
            return (forbidden || violation == other.violation) ? cost < other.cost : violation < other.violation;
        }
    }

    static Climbs run(Search<?, ?> climb, long seed, long from, long to) {
        Climbs all = of(climb.seed(Search.seedOfClimb(seed, from)).run());
        for (long index = from + 1; index < to && !all.winner.succeeded; index++) {
            all = all.then(of(climb.seed(Search.seedOfClimb(seed, index)).run()));
        }
        return all;
    }

    private static Climbs of(SearchResult<?> result) {
        Limit limit = result.limit().orElse(null);
        if (result.wasCancelled()) {
            throw new IllegalStateException("A climb was cancelled, so the restart is not complete.");
        }
        if (limit == Limit.TIME || limit == Limit.MEMORY) {
            throw new IllegalStateException("A climb was ended by " + limit
                    + ", so its seed does not repeat it; limit the evaluations or the steps of a climb instead.");
        }
        boolean succeeded = result.isSolved() || limit == Limit.TARGET_COST;
        var winner = new Winner(result.seed(), succeeded, result.violation(), result.cost(), result.evaluations());
        return new Climbs(winner, 1, result.steps(), result.evaluations());
    }

    Climbs then(Climbs later) {
        if (winner.succeeded) {
            return this;
        }
        return new Climbs(
                later.winner.beats(winner) ? later.winner : winner,
                count + later.count,
                steps + later.steps,
                evaluations + later.evaluations);
    }

    <S> SearchResult<S> repeatWinner(Search<S, ?> climb) {
        SearchResult<S> result = climb.seed(winner.seed).run();
        if (!of(result).winner.equals(winner)) {
            throw new IllegalStateException("The climb with seed " + winner.seed + " ended at cost " + winner.cost
                    + " on the cluster, and at " + result.cost() + " when it was repeated; the recipe must build the"
                    + " same problem each time, and take all randomness from the search's generator.");
        }
        return result;
    }
}
