package dev.foothill.examples.watch;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** Writes places for a page's map. */
public final class Points {
    private static final int GRID = 99_999;

    private Points() {}

    /** Writes the field {@code points}: each x and y in turn, as whole numbers from the top left corner. */
    public static void write(double[][] points, JsonGenerator json) throws IOException {
        DoubleSummaryStatistics x =
                Arrays.stream(points).mapToDouble(point -> point[0]).summaryStatistics();
        DoubleSummaryStatistics y =
                Arrays.stream(points).mapToDouble(point -> point[1]).summaryStatistics();
        double extent = Math.max(Double.MIN_NORMAL, Math.max(x.getMax() - x.getMin(), y.getMax() - y.getMin()));
        json.writeArrayFieldStart("points");
        for (double[] point : points) {
            json.writeNumber(Math.round((point[0] - x.getMin()) / extent * GRID));
            json.writeNumber(Math.round((y.getMax() - point[1]) / extent * GRID));
        }
        json.writeEndArray();
    }
}
