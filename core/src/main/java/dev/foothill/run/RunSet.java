package dev.foothill.run;

import dev.foothill.Checkpoint;
import dev.foothill.Limit;
import dev.foothill.SearchResult;
import dev.foothill.checkpoint.CheckpointFile;
import dev.foothill.checkpoint.RunDigests;
import dev.foothill.convention.Ranges;
import dev.foothill.parallel.Signal;
import dev.foothill.parallel.Workers;
import dev.foothill.structs.SeededRandom;
import java.io.DataInput;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A set of independent searches, on threads and with a checkpoint if the settings have them. */
public final class RunSet<S> {
    private static final long SAVE_POLL_MILLIS = 50;

    private record Finished<S>(Execution<S> search, SearchResult<S> result) {}

    private final Settings<?> settings;
    private final LongFunction<Execution<S>> searches;
    private final boolean derivesSeeds;
    private final long from;
    private final long to;
    private long seed;
    private long next;

    // With a checkpoint, these and the tally are guarded by this object.
    private RunDigests digests = new RunDigests();
    private final Set<List<Integer>> digested = new HashSet<>();
    private boolean unsaved;
    private boolean tallyIsWhole = true;

    /**
     * Prepares the searches {@code from} up to but not including {@code to}.
     *
     * @param derivesSeeds whether their seeds follow from that of the set, instead of being their own
     */
    public RunSet(Settings<?> settings, long from, long to, LongFunction<Execution<S>> searches, boolean derivesSeeds) {
        this.settings = settings;
        this.searches = searches;
        this.derivesSeeds = derivesSeeds;
        this.from = Ranges.atLeast(0, "first run", from);
        this.to = Ranges.atLeast(from, "end of the runs", to);
        seed = settings.seedOrRandom();
        next = from;
    }

    /** Runs the searches, and returns the seed of the set. Its name is needed only for a checkpoint. */
    public long run(Supplier<String> name, ObjLongConsumer<? super SearchResult<S>> results) {
        try (Signal signal = Signal.withClock(settings.cancellation)) {
            if (settings.checkpoint == null) {
                runAll(signal, (run, index) -> results.accept(run.result, index));
            } else if (results instanceof Checkpoint.Tally<? super SearchResult<S>> tally) {
                try (var file = new CheckpointFile(settings.checkpoint, "runs from " + from + " of " + name.get())) {
                    file.load((in, version) -> read(in, version, tally, signal));
                    runAndSave(file, tally, signal);
                }
            } else {
                throw new IllegalArgumentException(
                        "With a checkpoint, the results must go to a Checkpoint.Tally, so that they can be saved.");
            }
        }
        return seed;
    }

    private void runAll(Signal signal, ObjLongConsumer<Finished<S>> results) {
        try (var workers = new Workers(settings.threads, settings.executor)) {
            workers.<Finished<S>>inOrder(
                    next,
                    to,
                    signal,
                    () -> false,
                    (index, batch) -> runOne(searches.apply(index), index, batch),
                    (result, index) -> {
                        results.accept(result, index);
                        return true;
                    });
        }
    }

    /** Repeats of one search need not all be checked early, but searches that may differ must. */
    private Finished<S> runOne(Execution<S> search, long index, Signal signal) {
        long itsSeed = derivesSeeds ? SeededRandom.derive(seed, index) : search.seedOrRandom();
        return new Finished<>(search, search.runInSet(itsSeed, signal, derivesSeeds ? index - from : 0));
    }

    private void read(DataInput in, int version, Checkpoint.Tally<?> tally, Signal signal) throws IOException {
        long savedSeed = in.readLong();
        if (settings.seeded && savedSeed != seed) {
            throw new IOException("its seed is " + savedSeed);
        }
        seed = savedSeed;
        next = in.readLong();
        if (next > to) {
            throw new IOException("it holds " + (next - from) + " runs, more than were asked for");
        }
        RunDigests saved = version == 1 ? new RunDigests() : RunDigests.read(in);
        tally.restore(in); // The searches may take their seeds from it.
        LongUnaryOperator again = i -> digestOf(runOne(searches.apply(from + i).unobserved(), from + i, signal));
        if (!saved.repeat(
                again, () -> signal.isCancelled() || Thread.currentThread().isInterrupted())) {
            throw new IOException("one of its runs ends differently here");
        }
        digests = next == from ? saved : saved.closed();
    }

    private long digestOf(Finished<S> run) {
        SearchResult<S> result = run.result;
        boolean repeats = !run.search.isTimed()
                && (derivesSeeds || run.search.isSeeded())
                && result.limit().orElse(null) != Limit.MEMORY;
        return repeats ? RunDigests.of(result.score(), result.evaluations(), result.steps()) : RunDigests.NONE;
    }

    /** Only finished runs reach the tally: none that a cancel cut short. Saves go on while all threads are in long runs. */
    private void runAndSave(CheckpointFile file, Checkpoint.Tally<? super SearchResult<S>> tally, Signal signal) {
        long began = System.nanoTime();
        var saver = Workers.every(SAVE_POLL_MILLIS, "foothill-checkpoint", () -> save(file, tally, false));
        try (saver) {
            runAll(signal, (result, index) -> add(result, index, tally, System.nanoTime() - began));
        } finally {
            save(file, tally, true);
        }
    }

    private synchronized void add(
            Finished<S> run, long index, Checkpoint.Tally<? super SearchResult<S>> tally, long nanos) {
        if (index == next && !run.result.wasCancelled()) {
            tallyIsWhole = false;
            tally.accept(run.result, index);
            tallyIsWhole = true;
            unsaved = true;
            next++;
            if (digests.isOpen()) { // One run of each problem and strategy will do.
                digests = digested.add(run.search.subject()) ? digests : digests.closed();
                digests.add(digestOf(run), nanos);
            }
        }
    }

    private synchronized void save(CheckpointFile file, Checkpoint.Tally<?> tally, boolean last) {
        if (tallyIsWhole && (last || (unsaved && file.isDue()))) {
            unsaved = false;
            file.save(out -> {
                out.writeLong(seed);
                out.writeLong(next);
                digests.write(out);
                tally.save(out);
            });
        }
    }
}
