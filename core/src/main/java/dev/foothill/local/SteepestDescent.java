package dev.foothill.local;

import dev.foothill.Problem;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.TieBreaker;
import dev.foothill.Walk;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.run.DefaultLimits;
import java.util.Objects;

/**
 * Moves to the best neighbour until none is better (Russell and Norvig, section 4.1.1). A step scores the whole
 * neighbourhood. With no limit given, it stops after 50 million steps.
 *
 * @param <S> the type of state that the tie breaker reads
 */
public final class SteepestDescent<S> implements SearchStrategy<S, Problem<?>> {
    private final long sideways;
    private final TieBreaker<S> ties;

    SteepestDescent(long sideways, TieBreaker<S> ties) {
        this.sideways = sideways;
        this.ties = ties;
    }

    /** Allows so many equal moves in a row; each strict improvement renews the allowance. The default is 0. */
    public SteepestDescent<S> sideways(long moves) {
        return new SteepestDescent<>(Ranges.atLeast(0, "number of sideways moves", moves), ties);
    }

    /** Sets the choice among the best neighbours. The default is {@link TieBreaker#random()}. */
    public <T> SteepestDescent<T> ties(TieBreaker<T> ties) {
        return new SteepestDescent<>(sideways, Objects.requireNonNull(ties, "ties"));
    }

    @Override
    public void search(Problem<?> problem, SearchContext<S> context) {
        Walk<S> walk = DefaultLimits.forDescent(context, context.walk());
        var best = new BestMoves<>(walk, ties) {
            @Override
            public boolean wantsOnlyLowest() {
                return true;
            }
        };
        long sidewaysLeft = sideways;
        while (context.isRunning()) {
            double improving = walk.below(walk.value());
            best.reset(sidewaysLeft > 0 ? walk.level(walk.value()) : improving);
            walk.cursor().scan(best);
            if (!best.applyOne()) {
                return;
            }
            sidewaysLeft = best.lowest() <= improving ? sideways : sidewaysLeft - 1;
        }
    }

    @Override
    public String toString() {
        return "steepest descent" + (sideways == 0 ? "" : " with " + sideways + " sideways moves")
                + (ties == TieBreaker.first()
                        ? " (first ties)"
                        : Words.settings(ties == TieBreaker.random() ? "" : "custom ties"));
    }
}
