package dev.foothill;

import dev.foothill.convention.Ranges;
import dev.foothill.run.Chain;

/**
 * An algorithm. It is an immutable value whose {@code toString} names it; all that changes belongs to one call.
 *
 * <p>A strategy that takes its states from the problem and never looks inside them declares {@code S} as
 * {@code Object}, and then fits a problem of any state type.
 *
 * @param <S> the type of the states that it can handle
 * @param <P> the type of the problems that it accepts, such as {@code Problem<?>} or {@code Restartable<?>}
 */
@FunctionalInterface
public interface SearchStrategy<S, P> {
    /**
     * Searches until {@code context} refuses more work. The context keeps the best state, the counters and the reason
     * for stopping. To return while it is still running is to report a local optimum.
     */
    void search(P problem, SearchContext<S> context);

    /** Returns this strategy followed by {@code next}, as {@link #then(SearchStrategy, double)} with a share of half. */
    default <T extends S, Q extends P> SearchStrategy<T, Q> then(SearchStrategy<? super T, ? super Q> next) {
        return then(next, 0.5);
    }

    /**
     * Returns this strategy followed by {@code next}, which starts from the best state so far and has all the budget
     * that is left.
     *
     * @param share the part of the budget for this strategy if it does not end by itself; above 0 and below 1
     */
    default <T extends S, Q extends P> SearchStrategy<T, Q> then(
            SearchStrategy<? super T, ? super Q> next, double share) {
        return new Chain<T, Q>(this, next, Ranges.share(share));
    }
}
