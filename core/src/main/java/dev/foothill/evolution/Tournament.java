package dev.foothill.evolution;

import java.util.random.RandomGenerator;

/** Takes each parent as the best of so many members. */
record Tournament(int size) implements Selection {
    @Override
    public void select(Pool pool, int[] parents, RandomGenerator random) {
        for (int i = 0; i < parents.length; i++) {
            parents[i] = pool.drawBestOf(size, random);
        }
    }

    @Override
    public String toString() {
        return "tournaments of " + size;
    }
}
