package dev.foothill.evolution;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Draws each parent from the roulette wheel. */
record Proportional() implements Selection {
    @Override
    public void select(Pool pool, int[] parents, RandomGenerator random) {
        Arrays.setAll(parents, i -> pool.drawByFitness(random));
    }

    @Override
    public String toString() {
        return "proportional selection";
    }
}
