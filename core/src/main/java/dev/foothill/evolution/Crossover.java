package dev.foothill.evolution;

import dev.foothill.convention.Ranges;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Makes one child from several parents. Operators run on the search's own thread.
 *
 * @param <G> the type of a genome
 */
@FunctionalInterface
public interface Crossover<G> {
    /**
     * Returns the child: {@code child} changed in place, or a new genome.
     *
     * @param child a copy of the first parent
     * @param mates the other parents, which must not be changed or, if they are mutable, returned
     */
    G cross(G child, List<G> mates, RandomGenerator random);

    /** Returns the mixing number ρ: how many parents a child has; 2 by default. */
    default int parents() {
        return 2;
    }

    /** Returns the operator that one run uses, which may hold working memory, or refuses {@code encoding}. */
    default Crossover<G> forRun(Encoding<?, G> encoding) {
        return this;
    }

    /**
     * Returns the crossover that draws {@code parents - 1} cut points, sorts them, and takes each piece from the next
     * parent. It is for vectors.
     *
     * @param parents the mixing number ρ: 1 is asexual, 2 is one-point crossover
     */
    static Crossover<int[]> cutPoints(int parents) {
        return new Crossovers.CutPoints(Ranges.between(1, Genetic.LARGEST_POPULATION, "mixing number", parents));
    }

    /** Returns the crossover that takes each gene from either of two parents. It is for vectors. */
    static Crossover<int[]> uniform() {
        return new Crossovers.Uniform();
    }

    /** Returns partially mapped crossover (Goldberg and Lingle, 1985), which keeps the positions in a permutation. */
    static Crossover<int[]> pmx() {
        return new Crossovers.PartiallyMapped();
    }

    /** Returns order crossover (Davis, 1985), which keeps the relative order in a permutation. */
    static Crossover<int[]> order() {
        return new Crossovers.Order();
    }
}
