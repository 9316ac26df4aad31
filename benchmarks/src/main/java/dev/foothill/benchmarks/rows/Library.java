package dev.foothill.benchmarks.rows;

import java.util.List;

/** A source of entries: Foothill, or one of its peers. */
public interface Library {
    /** Returns what it enters. This must be quick: each entry prepares its input only when it is run. */
    List<Entry> entries();

    /** Returns its solvers for {@code benchmarks/run quality}. */
    default List<Solver> solvers() {
        return List.of();
    }

    /**
     * Runs several different small problems through the algorithms that the entries use. It is called again and again
     * before a measurement, so that the JIT cannot take the measured problem for the only one.
     */
    void exercise(long seed);
}
