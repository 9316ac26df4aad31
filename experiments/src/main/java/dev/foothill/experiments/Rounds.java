package dev.foothill.experiments;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.foothill.Checkpoint;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongConsumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the runs of an experiment in rounds, each with one seed and one run of every search. So all threads have
 * work even if there is one round, the JIT and a busy machine favour no strategy, and a cancel leaves a fair comparison.
 */
final class Rounds<S> implements Checkpoint.Tally<SearchResult<S>> {
    private static final int LAYOUT = 1;

    private final List<? extends Search<S, ?>> searches;
    private final List<Summary> summaries;
    private final boolean seeded;
    private final long followed;
    private final LongConsumer progress;
    private final Map<Long, Curve> curves = new ConcurrentHashMap<>();
    private long seed;
    private long next;

    /** Takes a search and an empty summary for each strategy on each instance. */
    Rounds(
            List<? extends Search<S, ?>> searches,
            List<Summary> summaries,
            @Nullable Long seed,
            long roundsWithCurves,
            LongConsumer progress) {
        this.searches = searches;
        this.summaries = summaries;
        this.seeded = seed != null;
        this.seed = seed != null ? seed : ThreadLocalRandom.current().nextLong(1L << 40);
        this.followed = roundsWithCurves * searches.size();
        this.progress = progress;
    }

    /** Carries out the runs {@code from} up to {@code to} of so many rounds, on the threads of {@code host}. */
    Results run(Search<S, ?> host, long rounds, long from, long to) {
        next = from;
        host.runMany(from, to, this::search, this);
        return new Results(summaries, seed, rounds, from, next);
    }

    private Search<S, ?> search(long index) {
        Search<S, ?> search =
                searches.get((int) (index % searches.size())).seed(Search.seedOfRun(seed, index / searches.size()));
        if (index >= followed) {
            return search;
        }
        var curve = new Curve();
        curves.put(index, curve);
        return search.on(Progress.Event.BEST, curve::improved);
    }

    @Override
    public void accept(SearchResult<S> result, long index) {
        if (index != next || result.wasCancelled()) {
            return;
        }
        int cell = (int) (index % searches.size());
        Tally tally = summaries.get(cell).tally;
        tally.add(result, searches.get(cell).problem());
        Curve curve = index < followed ? curves.remove(index) : null;
        if (curve != null) {
            curve.end(result.evaluations(), result.isFeasible() ? result.cost() : Double.POSITIVE_INFINITY);
            tally.add(curve);
        }
        progress.accept(++next);
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeInt(LAYOUT);
        out.writeLong(seed);
        out.writeLong(next);
        for (Summary summary : summaries) {
            summary.tally.save(out);
        }
    }

    @Override
    public void restore(DataInput in) throws IOException {
        int layout = in.readInt();
        if (layout != LAYOUT) {
            throw new IOException("its statistics have layout " + layout + ", and this Foothill reads " + LAYOUT);
        }
        long saved = in.readLong();
        if (seeded && saved != seed) {
            throw new IOException("its seed is " + saved);
        }
        seed = saved;
        next = in.readLong();
        for (Summary summary : summaries) {
            summary.tally.restore(in);
        }
    }

    /** Names the experiment in a checkpoint: its first search in words, and all of them in a checksum. */
    @Override
    public String toString() {
        var all = new CRC32();
        for (int i = 0; i < searches.size(); i++) {
            Summary summary = summaries.get(i);
            all.update(List.of(
                            summary.instance(),
                            summary.strategy(),
                            searches.get(i).fingerprint(),
                            followed)
                    .toString()
                    .getBytes(UTF_8));
        }
        return "an experiment of " + searches.size() + " searches with checksum " + Long.toHexString(all.getValue())
                + ", the first of them " + searches.get(0).fingerprint();
    }
}
