package dev.foothill.model.list;

import java.util.stream.IntStream;

/** The highest load along a list. A summary holds what is delivered from the start, what is collected, and the peak. */
public final class PeakLoad implements Summary<double[]> {
    private static final int DELIVERED = 0;
    private static final int COLLECTED = 1;
    private static final int PEAK = 2;

    private final double[][] items;

    public PeakLoad(double[] delivered, double[] collected) {
        items = IntStream.range(0, delivered.length)
                .mapToObj(item ->
                        new double[] {delivered[item], collected[item], Math.max(delivered[item], collected[item])})
                .toArray(double[][]::new);
    }

    @Override
    public double[] blank() {
        return new double[3];
    }

    @Override
    public double[] ofItem(int item) {
        return items[item];
    }

    @Override
    public void join(double[] left, double[] right, double[] into) {
        into[PEAK] = Math.max(left[PEAK] + right[DELIVERED], left[COLLECTED] + right[PEAK]);
        into[DELIVERED] = left[DELIVERED] + right[DELIVERED];
        into[COLLECTED] = left[COLLECTED] + right[COLLECTED];
    }

    @Override
    public double value(double[] whole) {
        return whole[PEAK];
    }
}
