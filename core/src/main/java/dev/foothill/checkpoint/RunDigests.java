package dev.foothill.checkpoint;

import dev.foothill.Score;
import dev.foothill.structs.SeededRandom;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.LongUnaryOperator;

/**
 * How the first runs of a series ended, each as a hash. Lambdas cannot be compared, so a resumed series makes these runs
 * again to see whether its problem and strategy are still the same. It keeps only as many as take a moment to repeat.
 */
public final class RunDigests {
    /** Stands for a run that would not come out the same again, as one that the clock ended. */
    public static final long NONE = 0;

    private static final int MOST_RUNS = 1024;
    private static final long MOST_NANOS = 5_000_000_000L;

    private long[] digests = {};
    private boolean open = true;

    public static long of(Score score, long evaluations, long steps) {
        return SeededRandom.derive(SeededRandom.derive(score.hashCode(), evaluations), steps) | 1;
    }

    public boolean isOpen() {
        return open;
    }

    /** Adds the next run, which has brought the time of all runs to {@code nanos}. */
    public void add(long digest, long nanos) {
        open &= digests.length < MOST_RUNS && nanos <= MOST_NANOS;
        if (open) {
            digests = Arrays.copyOf(digests, digests.length + 1);
            digests[digests.length - 1] = digest;
        }
    }

    public RunDigests copy() {
        var copy = new RunDigests();
        copy.digests = digests;
        return copy;
    }

    /** Returns a copy that takes no more runs. */
    public RunDigests closed() {
        RunDigests copy = copy();
        copy.open = false;
        return copy;
    }

    /** Tells whether the runs come out as they did, as far as there is time to make them. */
    public boolean repeat(LongUnaryOperator digestOfRun, BooleanSupplier cutOff) {
        for (int i = 0; i < digests.length && !cutOff.getAsBoolean(); i++) {
            long again = digests[i] == NONE ? NONE : digestOfRun.applyAsLong(i);
            if (again != NONE && again != digests[i] && !cutOff.getAsBoolean()) {
                return false;
            }
        }
        return true;
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(digests.length);
        for (long digest : digests) {
            out.writeLong(digest);
        }
    }

    public static RunDigests read(DataInput in) throws IOException {
        var read = new RunDigests();
        for (int count = in.readInt(); count > 0; count--) {
            read.add(in.readLong(), 0);
        }
        return read;
    }
}
