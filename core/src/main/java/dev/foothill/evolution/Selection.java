package dev.foothill.evolution;

import dev.foothill.convention.Ranges;
import java.util.random.RandomGenerator;

/** Chooses the parents of a child. */
@FunctionalInterface
public interface Selection {
    /** Fills {@code parents} with the indices of members of {@code pool}; one may occur more than once. */
    void select(Pool pool, int[] parents, RandomGenerator random);

    /** Returns the selection that takes each parent as the best of so many members, drawn with replacement. */
    static Selection tournament(int size) {
        return new Tournament(Ranges.between(1, Genetic.LARGEST_POPULATION, "tournament size", size));
    }

    /** Returns roulette-wheel selection, as {@link Pool#drawByFitness} describes it. */
    static Selection proportional() {
        return new Proportional();
    }

    /**
     * Returns the selection that draws so many different members, and takes the best of them as all the parents of one
     * child. The size must be from the mixing number to the population.
     */
    static Selection bestOfSample(int size) {
        return new BestOfSample(Ranges.between(1, Genetic.LARGEST_POPULATION, "sample size", size));
    }

    /** The members of a generation, in no particular order. */
    interface Pool {
        /** Returns the number of members. */
        int size();

        /** Returns a member's cost, which may be negative or positive infinity. */
        double cost(int member);

        /** Tells whether a member ranks above another: by violation, then by cost, and a forbidden state last. */
        boolean isBetter(int member, int other);

        /** Draws so many members uniformly, with replacement, and returns the best, or the first drawn among equals. */
        int drawBestOf(int draws, RandomGenerator random);

        /** Draws a sample without replacement, when it is called with {@code drawn} as 0, 1, 2 and so on. */
        int drawAnother(int drawn, RandomGenerator random);

        /**
         * Draws a member with a chance in proportion to its fitness, in logarithmic time. Fitness is how far the cost
         * lies below the encoding's {@linkplain Encoding#zeroFitnessCost() zero}, or else below a point just above the
         * generation's worst cost. If the members differ in violation, it is their rank from the bottom. A forbidden
         * state has none.
         */
        int drawByFitness(RandomGenerator random);
    }
}
