package dev.foothill;

import dev.foothill.convention.Neighborhoods;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.UnitSteps;
import dev.foothill.structs.IndexedIterable;
import dev.foothill.structs.Listing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;
import java.util.random.RandomGenerator;

/**
 * Lists the states that are one move away.
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface NeighborGenerator<S> extends NeighborSampler<S> {
    /**
     * Returns the neighbours of {@code state}, in the same order each time, and without changing it. For a large
     * neighbourhood, return an {@code AbstractList} that builds each neighbour in {@code get}. A lazy {@code Iterable}
     * saves as much memory, but to draw from it a search must run through it, unless {@link #sample} is overridden.
     */
    Iterable<S> neighbors(S state);

    /** Hands each neighbour to {@code successor} with the cost of the step to it, which by default is 1. */
    default void successors(S state, ObjDoubleConsumer<S> successor) {
        UnitSteps.handOver(Neighborhoods.requireListed(neighbors(state), state), successor);
    }

    /** Draws a neighbour uniformly. */
    @Override
    @SuppressWarnings("FunctionalInterfaceMethodChanged") // The two lambdas differ in arity, so none is mistaken.
    default S sample(S state, RandomGenerator random) {
        Listing listing = random instanceof Listing ofACursor ? ofACursor : new Listing();
        IndexedIterable<S> neighbors = listing.kept(this, state);
        if (neighbors == null) {
            neighbors = listing.keep(this, state, Neighborhoods.requireListed(neighbors(state), state));
        }
        long count = listing.count(neighbors);
        return count == 0 ? state : neighbors.get(random.nextLong(count));
    }

    /**
     * Returns the neighbours of this generator followed by those of {@code other}. A strategy that draws moves takes
     * one of {@code other} with probability {@code share}.
     *
     * @param share above 0 and below 1
     */
    default NeighborGenerator<S> or(NeighborGenerator<S> other, double share) {
        return new NeighborUnion<>(this, other, Ranges.share(share));
    }

    /**
     * Returns a generator whose steps have their own costs, for path search:
     * {@code withCosts((town, to) -> roads.from(town).forEach(road -> to.accept(road.end(), road.length())))}.
     */
    static <S> NeighborGenerator<S> withCosts(BiConsumer<S, ObjDoubleConsumer<S>> steps) {
        return new NeighborGenerator<>() {
            @Override
            public Iterable<S> neighbors(S state) {
                List<S> all = new ArrayList<>();
                steps.accept(state, (neighbor, cost) -> all.add(neighbor));
                return all;
            }

            @Override
            public void successors(S state, ObjDoubleConsumer<S> successor) {
                steps.accept(state, successor);
            }
        };
    }
}
