package dev.foothill.experiments;

import dev.foothill.Search;
import org.jspecify.annotations.Nullable;

/** One strategy on one instance while an experiment runs: its search, and the tally of its runs. */
final class Cell<S> {
    /** The place among all cells of the experiment, which go by instance and then by strategy. */
    final int index;

    final String instance;
    final String strategy;
    final Search<S, ?> search;

    /** The index from which the seeds of the runs are derived; 0 except in a race. */
    final long firstSeed;

    /** The number of first runs whose convergence curves are kept. */
    final long curves;

    final Tally tally = new Tally();
    private volatile @Nullable String fingerprint;

    Cell(int index, String instance, String strategy, Search<S, ?> search, long firstSeed, long curves) {
        this.index = index;
        this.instance = instance;
        this.strategy = strategy;
        this.search = search;
        this.firstSeed = firstSeed;
        this.curves = curves;
    }

    /** Returns the search's fingerprint. That scores a state, so it is worked out only when first needed. */
    String fingerprint() {
        String known = fingerprint;
        if (known == null) {
            known = search.fingerprint();
            fingerprint = known;
        }
        return known;
    }

    Summary summary() {
        String known = fingerprint;
        return new Summary(index, instance, strategy, known == null ? "" : known, tally);
    }
}
