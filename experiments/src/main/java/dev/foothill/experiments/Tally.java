package dev.foothill.experiments;

import dev.foothill.Landscape;
import dev.foothill.Limit;
import dev.foothill.Outcome;
import dev.foothill.SearchResult;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The running counts of one strategy on one instance. Its size does not grow with the runs. */
@SuppressWarnings("EnumOrdinal") // The ordinals index arrays in memory.
final class Tally implements Serializable {
    private static final long serialVersionUID = 1;
    private static final Measure[] MEASURES = Measure.values();
    private static final int OUTCOMES = Outcome.values().length;
    private static final List<String> ENDINGS = Stream.concat(
                    Stream.of(Outcome.values()).map(Tally::words),
                    Stream.of(Limit.values()).map(limit -> "limit on " + words(limit)))
            .toList();

    /** Each run is in one group. */
    enum Group {
        SOLVED,
        UNSOLVED_BUT_FEASIBLE,
        INFEASIBLE
    }

    private final Histogram[] histograms = new Histogram[Group.values().length * MEASURES.length];
    private final long[] failures = new long[ENDINGS.size()];
    private final List<Curve> curves = new ArrayList<>();
    private boolean paths;

    Tally() {
        Arrays.setAll(histograms, i -> new Histogram());
    }

    <S> void add(SearchResult<S> result, Landscape<S> problem) {
        Limit limit = result.limit().orElse(null);
        // A local search may keep its path too, but its cost is the heuristic's.
        paths = paths
                || (!result.path().isEmpty()
                        && result.cost() != problem.heuristic().estimate(result.best()));
        Group group = Group.SOLVED;
        if (!result.isSolved() && limit != Limit.TARGET_COST) {
            group = result.isFeasible() ? Group.UNSOLVED_BUT_FEASIBLE : Group.INFEASIBLE;
            failures[limit == null ? result.outcome().ordinal() : OUTCOMES + limit.ordinal()]++;
        }
        for (Measure measure : MEASURES) {
            histogram(group, measure).add(measure.of(result));
        }
    }

    void add(Curve curve) {
        curves.add(curve);
    }

    void add(Tally other) {
        for (int i = 0; i < histograms.length; i++) {
            histograms[i].add(other.histograms[i].contents());
        }
        Arrays.setAll(failures, i -> failures[i] + other.failures[i]);
        curves.addAll(other.curves);
        paths |= other.paths;
    }

    void save(DataOutput out) throws IOException {
        for (Histogram histogram : histograms) {
            histogram.contents().write(out);
        }
        Map<String, Long> named = failures();
        out.writeInt(named.size());
        for (Map.Entry<String, Long> ending : named.entrySet()) {
            out.writeUTF(ending.getKey());
            out.writeLong(ending.getValue());
        }
        out.writeInt(curves.size());
        for (Curve curve : curves) {
            curve.write(out);
        }
        out.writeBoolean(paths);
    }

    void restore(DataInput in) throws IOException {
        for (Histogram histogram : histograms) {
            histogram.add(Histogram.Contents.read(in));
        }
        for (int left = in.readInt(); left > 0; left--) {
            failures[ENDINGS.indexOf(in.readUTF())] = in.readLong();
        }
        for (int left = in.readInt(); left > 0; left--) {
            curves.add(Curve.read(in));
        }
        paths = in.readBoolean();
    }

    /** Is serialized as in a checkpoint, which takes a fraction of the bytes that its many small objects would. */
    private Object writeReplace() throws IOException {
        var bytes = new ByteArrayOutputStream();
        save(new DataOutputStream(bytes));
        return new Serialized(bytes.toByteArray());
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Serialized(byte[] bytes) implements Serializable {
        private Object readResolve() throws IOException {
            var tally = new Tally();
            tally.restore(new DataInputStream(new ByteArrayInputStream(bytes)));
            return tally;
        }
    }

    long count(Group group) {
        return histogram(group, Measure.STEPS).total();
    }

    Distribution distribution(Measure measure, Group... groups) {
        var sum = new Histogram();
        for (Group group : groups) {
            sum.add(histogram(group, measure).contents());
        }
        return new Distribution(sum);
    }

    Map<String, Long> failures() {
        Map<String, Long> counts = new TreeMap<>();
        for (int i = 0; i < failures.length; i++) {
            if (failures[i] > 0) {
                counts.put(ENDINGS.get(i), failures[i]);
            }
        }
        return counts;
    }

    /** Tells whether the cost of a solved run is that of a path, which does not compare with a heuristic's value. */
    boolean hasPaths() {
        return paths;
    }

    List<Curve> curves() {
        return curves;
    }

    private Histogram histogram(Group group, Measure measure) {
        return histograms[group.ordinal() * MEASURES.length + measure.ordinal()];
    }

    private static String words(Enum<?> constant) {
        return constant == Limit.NO_IMPROVEMENT
                ? "stalling"
                : constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
