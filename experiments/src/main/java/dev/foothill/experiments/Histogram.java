package dev.foothill.experiments;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/**
 * Counts values in bounded memory. What it holds depends on the values alone and not on their order, so parts that were
 * counted apart add up to exactly the whole.
 *
 * <p>It is exact up to {@link #MOST_VALUES} different values. Beyond, it drops as few of their last binary digits as will
 * make them fit. The sum and the extremes stay exact.
 */
final class Histogram {
    static final int MOST_VALUES = 4096;
    private static final long LARGEST_WHOLE = 1L << 61;

    /** All that a histogram holds, with the values in ascending order. */
    @SuppressWarnings("ArrayRecordComponent")
    record Contents(double[] values, long[] counts, int droppedBits, double min, double max, BigDecimal sum) {
        void write(DataOutput out) throws IOException {
            out.writeInt(values.length);
            for (int i = 0; i < values.length; i++) {
                out.writeDouble(values[i]);
                out.writeLong(counts[i]);
            }
            out.writeByte(droppedBits);
            out.writeDouble(min);
            out.writeDouble(max);
            out.writeUTF(sum.toString());
        }

        static Contents read(DataInput in) throws IOException {
            double[] values = new double[in.readInt()];
            long[] counts = new long[values.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = in.readDouble();
                counts[i] = in.readLong();
            }
            return new Contents(
                    values, counts, in.readByte(), in.readDouble(), in.readDouble(), new BigDecimal(in.readUTF()));
        }
    }

    // An open-addressed table from the bits of a value to its count. A count of 0 marks a free slot.
    private long[] keys = new long[4];
    private long[] counts = new long[4];
    private int size;
    private int droppedBits;
    private long total;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;
    private long wholeSum;
    private BigDecimal otherSum = BigDecimal.ZERO;

    void add(double value) {
        count(Double.doubleToRawLongBits(value + 0.0), 1);
        total++;
        min = Math.min(min, value);
        max = Math.max(max, value);
        long whole = (long) value;
        if ((double) whole == value && Math.abs(value) < (double) LARGEST_WHOLE && Math.abs(wholeSum) < LARGEST_WHOLE) {
            wholeSum += whole;
        } else if (Double.isFinite(value)) {
            otherSum = otherSum.add(new BigDecimal(value));
        }
    }

    void add(Contents other) {
        if (other.droppedBits > droppedBits) {
            rebuild(keys.length, other.droppedBits);
        }
        for (int i = 0; i < other.values.length; i++) {
            count(Double.doubleToRawLongBits(other.values[i]), other.counts[i]);
            total += other.counts[i];
        }
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
        otherSum = otherSum.add(other.sum);
    }

    long total() {
        return total;
    }

    Contents contents() {
        double[] values = new double[size];
        for (int slot = 0, next = 0; slot < keys.length; slot++) {
            if (counts[slot] != 0) {
                values[next++] = Double.longBitsToDouble(keys[slot]);
            }
        }
        Arrays.sort(values);
        long[] inOrder = new long[size];
        Arrays.setAll(inOrder, i -> counts[slotOf(Double.doubleToRawLongBits(values[i]))]);
        BigDecimal sum = otherSum.add(BigDecimal.valueOf(wholeSum)).stripTrailingZeros();
        return new Contents(values, inOrder, droppedBits, min, max, sum);
    }

    static double mean(Contents contents, long total) {
        return contents.max == Double.POSITIVE_INFINITY
                ? contents.max
                : contents.sum
                        .divide(BigDecimal.valueOf(total), MathContext.DECIMAL128)
                        .doubleValue();
    }

    private void count(long bits, long times) {
        put(bits, times);
        while (size > MOST_VALUES) {
            rebuild(keys.length, droppedBits + 1);
        }
        if (2 * size > keys.length) {
            rebuild(2 * keys.length, droppedBits);
        }
    }

    private void put(long bits, long times) {
        long key = bits & (-1L << droppedBits);
        int slot = slotOf(key);
        if (counts[slot] == 0) {
            keys[slot] = key;
            size++;
        }
        counts[slot] += times;
    }

    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) (((key ^ (key >>> 32)) * 0x9E3779B97F4A7C15L) >>> 40) & mask;
        while (counts[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void rebuild(int slots, int bitsToDrop) {
        long[] oldKeys = keys;
        long[] oldCounts = counts;
        keys = new long[slots];
        counts = new long[slots];
        size = 0;
        droppedBits = bitsToDrop;
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldCounts[slot] != 0) {
                put(oldKeys[slot], oldCounts[slot]);
            }
        }
    }
}
