package dev.foothill;

import dev.foothill.convention.Ranges;
import java.util.random.RandomGenerator;

/**
 * Draws one neighbour of a state.
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface NeighborSampler<S> {
    /** Returns a new state near {@code state}, or {@code state} if it has no neighbour. It must not change it. */
    S sample(S state, RandomGenerator random);

    /**
     * Returns a sampler that draws from {@code other} with probability {@code share}, and otherwise from this one.
     * Annealing that finds its own temperatures also adapts the shares, unless one of them is a tenth or less.
     *
     * @param share above 0 and below 1
     */
    default NeighborSampler<S> or(NeighborSampler<S> other, double share) {
        return new SamplerUnion<>(this, other, Ranges.share(share));
    }
}
