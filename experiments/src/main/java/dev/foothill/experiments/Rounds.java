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

    private final Search<S, ?> host;
    private final Design design;
    private final List<Cell<S>> cells;
    private final long from;
    private final boolean seeded;
    private final LongConsumer progress;
    private final Map<Long, Curve> curves = new ConcurrentHashMap<>();

    private long seed;
    private long next;

    /**
     * Takes a search that lends its threads and cancellation, and the cells that the runs visit in turn, beginning with
     * that of the run {@code from}.
     */
    Rounds(
            Search<S, ?> host,
            Design design,
            List<Cell<S>> cells,
            long from,
            @Nullable Long seed,
            LongConsumer progress) {
        this.host = host;
        this.design = design;
        this.cells = cells;
        this.from = from;
        this.next = from;
        this.seeded = seed != null;
        this.seed = seed != null ? seed : ThreadLocalRandom.current().nextLong(1L << 40);
        this.progress = progress;
    }

    /** Carries out the runs up to {@code to}. */
    Results run(long to, @Nullable Checkpoint checkpoint) {
        (checkpoint == null ? host : host.checkpoint(checkpoint)).runMany(from, to, this::search, this);
        return new Results(design, cells.stream().map(Cell::summary).toList(), seed, from, next);
    }

    private Cell<S> cellOf(long run) {
        return cells.get((int) ((run - from) % cells.size()));
    }

    private boolean hasCurve(long run) {
        return run / design.cells() < cellOf(run).curves;
    }

    private Search<S, ?> seeded(long run) {
        Cell<S> cell = cellOf(run);
        return cell.search.seed(Search.seedOfRun(seed, cell.firstSeed + run / design.cells()));
    }

    private Search<S, ?> search(long run) {
        // The summary needs it. Here all threads share that work, and a cancel ends it.
        var unused = cellOf(run).fingerprint();
        Search<S, ?> search = seeded(run);
        if (!hasCurve(run)) {
            return search;
        }
        var curve = new Curve();
        curves.put(run, curve);
        return search.on(Progress.Event.BEST, curve::improved);
    }

    @Override
    public void accept(SearchResult<S> result, long run) {
        if (run != next || result.wasCancelled()) {
            return;
        }
        Cell<S> cell = cellOf(run);
        cell.tally.add(result, cell.search.problem());

        Curve curve = hasCurve(run) ? curves.remove(run) : null;
        if (curve != null) {
            curve.end(result.evaluations(), result.isFeasible() ? result.cost() : Double.POSITIVE_INFINITY);
            cell.tally.add(curve);
        }
        progress.accept(++next);
    }

    @Override
    public void save(DataOutput out) throws IOException {
        out.writeInt(LAYOUT);
        out.writeLong(seed);
        out.writeLong(next);
        for (Cell<S> cell : cells) {
            cell.tally.save(out);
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
        for (Cell<S> cell : cells) {
            cell.tally.restore(in);
        }
    }

    /** Names the experiment in a checkpoint: its first search in words, and all of them in a checksum. */
    @Override
    public String toString() {
        var all = new CRC32();
        long followed = cells.get(0).curves * cells.size();
        for (Cell<S> cell : cells) {
            all.update(List.of(cell.instance, cell.strategy, cell.fingerprint(), followed)
                    .toString()
                    .getBytes(UTF_8));
        }
        return "an experiment of " + cells.size() + " searches with checksum " + Long.toHexString(all.getValue())
                + ", the first of them " + cells.get(0).fingerprint();
    }
}
