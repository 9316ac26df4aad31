package dev.foothill.experiments;

import java.util.Arrays;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.descriptive.Quantile;
import org.jspecify.annotations.Nullable;

/**
 * The values of one measure, such as the steps of all solved runs. The statistics of no values are NaN.
 *
 * <p>The count, the mean and the extremes are always exact. The rest is exact up to 4,096 different values, and beyond
 * that comes from values that are cut to fit so many: by less than 1% unless they span more than nine powers of ten.
 */
public final class Distribution {
    private static final Quantile QUANTILE = Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);

    private final Histogram.Contents contents;
    private final long[] countUpTo;
    private final long count;

    Distribution(Histogram histogram) {
        contents = histogram.contents();
        count = histogram.total();
        countUpTo = contents.counts().clone();
        Arrays.parallelPrefix(countUpTo, Long::sum);
    }

    /** Returns the distribution of {@code values}, which are numbers or positive infinity. */
    public static Distribution of(DoubleStream values) {
        var histogram = new Histogram();
        values.forEachOrdered(value -> {
            if (!(value > Double.NEGATIVE_INFINITY)) {
                throw new IllegalArgumentException("A value is " + value + "; give numbers or positive infinity.");
            }
            histogram.add(value);
        });
        return new Distribution(histogram);
    }

    /** Returns the number of values. */
    public long count() {
        return count;
    }

    /** Returns the mean. */
    public double mean() {
        return count == 0 ? Double.NaN : Histogram.mean(contents, count);
    }

    /** Returns the standard deviation of the sample, with n - 1 as the divisor. */
    public double standardDeviation() {
        double mean = mean();
        double squares = 0;
        for (int i = 0; i < countUpTo.length; i++) {
            squares += (double) contents.counts()[i] * (value(i) - mean) * (value(i) - mean);
        }
        return count < 2 ? Double.NaN : Math.sqrt(squares / (double) (count - 1));
    }

    /** Returns the least value. */
    public double min() {
        return count == 0 ? Double.NaN : contents.min();
    }

    /** Returns the greatest value. */
    public double max() {
        return count == 0 ? Double.NaN : contents.max();
    }

    /** Returns the median. */
    public double median() {
        return quantile(0.5);
    }

    /** Returns the quantile for {@code share}, from 0 to 1, interpolated between ranks as R and spreadsheets do. */
    public double quantile(double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException(
                    "The share is " + share + "; it must be from 0 to 1, such as 0.9 for the 90th percentile.");
        }
        return QUANTILE.evaluate(Math.toIntExact(count), this::atRank, share);
    }

    /** Returns each value with the number of times that it occurred. */
    public NavigableMap<Double, Long> counts() {
        NavigableMap<Double, Long> counts = new TreeMap<>();
        for (int i = 0; i < countUpTo.length; i++) {
            counts.merge(value(i), contents.counts()[i], Long::sum);
        }
        return Collections.unmodifiableNavigableMap(counts);
    }

    /** Returns the number of values that are {@code limit} or less. */
    public long countAtMost(double limit) {
        int next = 0;
        while (next < countUpTo.length && value(next) <= limit) {
            next++;
        }
        return next == 0 ? 0 : countUpTo[next - 1];
    }

    /** Returns the value that has {@code rank} values before it, or positive infinity after the last. */
    double atRank(long rank) {
        if (rank >= count - 1) {
            return rank < count ? contents.max() : Double.POSITIVE_INFINITY;
        }
        int found = Arrays.binarySearch(countUpTo, rank + 1);
        return rank == 0 ? contents.min() : value(found >= 0 ? found : -found - 1);
    }

    private double value(int index) {
        return Math.max(contents.min(), Math.min(contents.max(), contents.values()[index]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Distribution that
                && contents.sum().equals(that.contents.sum())
                && Double.compare(min(), that.min()) == 0
                && Double.compare(max(), that.max()) == 0
                && counts().equals(that.counts());
    }

    @Override
    public int hashCode() {
        return Objects.hash(count, contents.sum());
    }

    @Override
    public String toString() {
        return count == 0
                ? "no values"
                : count + " values, mean " + Table.number(mean()) + ", median " + Table.number(median()) + ", from "
                        + Table.number(min()) + " to " + Table.number(max());
    }
}
