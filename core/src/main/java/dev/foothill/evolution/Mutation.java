package dev.foothill.evolution;

import dev.foothill.convention.Ranges;
import java.util.random.RandomGenerator;

/**
 * Changes a child at random. Operators run on the search's own thread.
 *
 * @param <G> the type of a genome
 */
@FunctionalInterface
public interface Mutation<G> {
    /** Returns the mutant: {@code genes} changed in place, or a new genome. */
    G mutate(G genes, RandomGenerator random);

    /** Returns the operator that one run uses, which may hold working memory, or refuses {@code encoding}. */
    default Mutation<G> forRun(Encoding<?, G> encoding) {
        return this;
    }

    /**
     * Returns the mutation that redraws each gene, with this probability, uniformly from its range. It is for vectors,
     * and learns the ranges in {@link #forRun}.
     */
    static Mutation<int[]> perGene(double probability) {
        return new Mutations.PerGene(Ranges.probability("probability of redrawing a gene", probability), null);
    }

    /** Returns the mutation that exchanges the values of two genes. All genes must have the same range. */
    static Mutation<int[]> swap() {
        return new Mutations.Swap();
    }
}
