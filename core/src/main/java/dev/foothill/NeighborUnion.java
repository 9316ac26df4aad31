package dev.foothill;

import dev.foothill.convention.Mixture;
import dev.foothill.convention.Neighborhoods;
import java.util.Iterator;
import java.util.function.ObjDoubleConsumer;
import java.util.random.RandomGenerator;

/** Two neighbourhoods as one: listed in turn, drawn by weight. */
record NeighborUnion<S>(NeighborGenerator<S> first, NeighborGenerator<S> second, double secondShare)
        implements NeighborGenerator<S>, Mixture<NeighborSampler<S>> {
    @Override
    public Iterable<S> neighbors(S state) {
        // Stream.concat would buffer a lazy neighbourhood behind its iterator.
        return () -> new Iterator<>() {
            private final Iterator<S> head =
                    Neighborhoods.requireListed(first.neighbors(state), state).iterator();
            private final Iterator<S> tail =
                    Neighborhoods.requireListed(second.neighbors(state), state).iterator();

            @Override
            public boolean hasNext() {
                return head.hasNext() || tail.hasNext();
            }

            @Override
            public S next() {
                return head.hasNext() ? head.next() : tail.next();
            }
        };
    }

    @Override
    public void successors(S state, ObjDoubleConsumer<S> successor) {
        first.successors(state, successor);
        second.successors(state, successor);
    }

    @Override
    public S sample(S state, RandomGenerator random) {
        boolean fromSecond = random.nextDouble() < secondShare;
        S drawn = (fromSecond ? second : first).sample(state, random);
        return state.equals(drawn) ? (fromSecond ? first : second).sample(state, random) : drawn;
    }
}
