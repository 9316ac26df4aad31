package dev.foothill.tsp;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.BiFunction;

/** Refuses coordinates that were plainly not written for their metric, and would give a tour with no meaning. */
final class CoordinateCheck {
    /** TSPLIB's own ali535 has a few minutes of 60 or more. Decimal degrees show as two in five of them. */
    private static final int COORDINATES_PER_SLIP = 20;

    private final Metric metric;
    private final double[][] axes;
    private final BiFunction<Integer, String, IllegalArgumentException> error;

    private CoordinateCheck(
            Metric metric, double[][] axes, BiFunction<Integer, String, IllegalArgumentException> error) {
        this.metric = metric;
        this.axes = axes;
        this.error = error;
    }

    /**
     * Checks the x, y and z of all cities.
     *
     * @param error makes the exception from a city and a cause
     */
    static void require(Metric metric, double[][] axes, BiFunction<Integer, String, IllegalArgumentException> error) {
        var check = new CoordinateCheck(metric, axes, error);
        if (metric.isOnGlobe()) {
            check.requireOnGlobe();
        }
        if (metric == Metric.GEO) {
            check.requireMinutes();
        }
        if (metric.unit() > 0) {
            check.requireSpread();
        }
    }

    private void requireOnGlobe() {
        for (int city = 0; city < axes[0].length; city++) {
            if (Math.abs(axes[0][city]) > 90) {
                throw error.apply(
                        city,
                        "the latitude " + axes[0][city]
                                + " is beyond 90; write the latitude first, then the longitude.");
            }
            if (Math.abs(axes[1][city]) > 360) {
                throw error.apply(city, "the longitude " + axes[1][city] + " is beyond 360; write it in degrees.");
            }
        }
    }

    private void requireMinutes() {
        int slips = 0;
        for (int city = 0; city < axes[0].length; city++) {
            for (int axis = 0; axis < 2; axis++) {
                double value = axes[axis][city];
                if (Math.abs(value) % 1 > 0.6 - 1e-9 && ++slips > 2 * axes[0].length / COORDINATES_PER_SLIP) {
                    throw error.apply(
                            city,
                            "GEO reads " + value + " as degrees.minutes, but a degree has only 60 minutes. Give decimal"
                                    + " degrees as a CSV with the columns lat and lon, or with Metric.GREAT_CIRCLE.");
                }
            }
        }
    }

    /** Whole coordinates are passed: cities that they put close together are in the same place. */
    private void requireSpread() {
        double spacing = spacing();
        if (spacing > 0
                && spacing < metric.unit() / 2
                && Arrays.stream(axes).flatMapToDouble(Arrays::stream).anyMatch(value -> value != Math.rint(value))) {
            throw error.apply(
                    0,
                    "the cities lie about "
                            + BigDecimal.valueOf(spacing)
                                    .round(new MathContext(2))
                                    .toPlainString()
                            + " apart, so under " + metric + " their distances round to 0 or 1. Scale the coordinates"
                            + " up, or have them not rounded: as a CSV, or with Metric."
                            + (metric.isOnGlobe() ? Metric.GREAT_CIRCLE : Metric.EUCLIDEAN) + ".");
        }
    }

    /** Returns how far apart the cities would be if they filled the length, area or volume of their box evenly. */
    private double spacing() {
        double[] sides = Arrays.stream(axes)
                .mapToDouble(CoordinateCheck::extent)
                .sorted()
                .toArray();
        int n = axes[0].length;
        double area = sides[2] * sides[1];
        return Math.max(sides[2] / Math.max(1, n - 1), Math.max(Math.sqrt(area / n), Math.cbrt(area * sides[0] / n)));
    }

    private static double extent(double[] axis) {
        DoubleSummaryStatistics range = Arrays.stream(axis).summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
