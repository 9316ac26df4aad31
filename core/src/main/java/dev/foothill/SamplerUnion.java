package dev.foothill;

import dev.foothill.convention.Mixture;
import java.util.random.RandomGenerator;

/** Two ways to draw a neighbour as one. */
record SamplerUnion<S>(NeighborSampler<S> first, NeighborSampler<S> second, double secondShare)
        implements NeighborSampler<S>, Mixture<NeighborSampler<S>> {
    @Override
    public S sample(S state, RandomGenerator random) {
        return (random.nextDouble() < secondShare ? second : first).sample(state, random);
    }
}
