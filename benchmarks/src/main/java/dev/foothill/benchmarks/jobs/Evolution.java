package dev.foothill.benchmarks.jobs;

import dev.foothill.benchmarks.rows.Tally;

/** The settings of the genetic row, and the checks of its answers. A run ends at a solved board or at the cap. */
public final class Evolution {
    public static final int QUEENS = 64;
    public static final int POPULATION = 100;
    public static final double CROSSOVER_RATE = 0.3;
    public static final double MUTATION_RATE = 0.8;
    public static final int TOURNAMENT = 5;
    public static final int ELITES = 1;
    public static final int MOST_GENERATIONS = 300;

    /** The queens on each diagonal. Masking by the length, a power of 2, lets the JIT drop its checks. */
    private final int[] counts;

    private long evaluations;

    /** Makes the peers' scorer for boards of one size. */
    public Evolution(int size) {
        counts = new int[2 * Integer.highestOneBit(4 * size - 1)];
    }

    /** Returns the attacking pairs of a permutation, by the same technique as Foothill's scorer. */
    public int conflicts(int[] rows) {
        evaluations++;
        int[] onLine = counts;
        int mask = onLine.length - 1;
        for (int column = 0; column < rows.length; column++) {
            int row = rows[column];
            onLine[(row + column) & mask]++;
            onLine[(3 * rows.length + row - column) & mask]++;
        }
        int squares = 0;
        for (int i = 0; i < onLine.length; i++) {
            squares += onLine[i] * onLine[i];
            onLine[i] = 0;
        }
        return squares / 2 - rows.length;
    }

    /** Returns the boards that were scored. */
    public long evaluations() {
        return evaluations;
    }

    /**
     * Checks the best board of a run. The sides must agree on the evaluations in a generation, but only roughly: one
     * library skips a child that equals its parent, and another scores a child after crossover and again after mutation.
     */
    public static Tally tally(int[] rows, double cost, long generations, long evaluations) {
        Checks.requirePermutation(rows, rows.length);
        Checks.requireEqual("the cost", (double) QueensJobs.conflicts(rows), cost);
        Checks.require(cost == 0 || generations == MOST_GENERATIONS, "the run went on to a solution or to the cap");
        Checks.require(cost <= rows.length / 8.0, "the population has evolved");
        return new Tally((double) generations, (double) evaluations / (double) generations);
    }
}
