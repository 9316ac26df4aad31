package dev.foothill.experiments;

import dev.foothill.Limit;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongFunction;

/**
 * One finished run of each cell, which a resumed experiment repeats from its seed. A lambda has no fingerprint, so only
 * a run that comes out differently shows that a cost, a rule or a schedule has changed since the checkpoint was saved.
 */
final class SampleRuns {
    private static final double LEAST_NANOS_TO_SPEND = 2e9;
    private static final double SHARE_TO_SPEND = 0.1;

    private record Sample(long run, long nanos, String ending) {}

    private final List<Sample> samples = new ArrayList<>();
    private final BitSet cellsSeen = new BitSet();

    /** Keeps the first run of a cell, if its seed repeats it. */
    void offer(Cell<?> cell, long run, SearchResult<?> result) {
        if (!cellsSeen.get(cell.index)) {
            cellsSeen.set(cell.index);
            if (isRepeatable(result) && !Budget.of(cell.fingerprint()).isTimed()) {
                samples.add(new Sample(run, result.elapsed().toNanos(), endingOf(result)));
            }
        }
    }

    private static boolean isRepeatable(SearchResult<?> result) {
        Limit limit = result.limit().orElse(null);
        return !result.wasCancelled() && limit != Limit.TIME && limit != Limit.MEMORY;
    }

    /** Hexadecimal numbers are exact, and read the same in every version of Java. */
    private static String endingOf(SearchResult<?> result) {
        return result.isSolved() + " " + result.steps() + " " + result.evaluations() + " "
                + Double.toHexString(result.cost()) + " " + Double.toHexString(result.violation());
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(samples.size());
        for (Sample sample : samples) {
            out.writeLong(sample.run);
            out.writeLong(sample.nanos);
            out.writeUTF(sample.ending);
        }
    }

    void restore(DataInput in, int cells) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            var sample = new Sample(in.readLong(), in.readLong(), in.readUTF());
            samples.add(sample);
            cellsSeen.set((int) (sample.run % cells));
        }
    }

    /**
     * Repeats as many of the samples as fit in a tenth of the time that the saved runs took, or in 2 seconds.
     *
     * @return the runs that ended otherwise than they had
     */
    <S> List<Long> repeat(Search<S, ?> host, LongFunction<Search<S, ?>> searchOfRun, double roundsSaved) {
        double nanosOfARound =
                samples.stream().mapToDouble(sample -> (double) sample.nanos).sum();
        double nanosLeft = Math.max(LEAST_NANOS_TO_SPEND, SHARE_TO_SPEND * roundsSaved * nanosOfARound);
        List<Sample> chosen = new ArrayList<>();
        for (Sample sample : samples) {
            if ((double) sample.nanos <= nanosLeft) {
                nanosLeft -= (double) sample.nanos;
                chosen.add(sample);
            }
        }
        List<Long> changed = new ArrayList<>();
        host.runMany(0, chosen.size(), i -> searchOfRun.apply(chosen.get((int) i).run), (result, i) -> {
            Sample sample = chosen.get((int) i);
            if (isRepeatable(result) && !endingOf(result).equals(sample.ending)) {
                changed.add(sample.run);
            }
        });
        return changed;
    }
}
