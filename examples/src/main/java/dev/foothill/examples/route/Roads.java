package dev.foothill.examples.route;

import dev.foothill.tsp.Metric;
import dev.foothill.tsp.Tsp;
import dev.foothill.tsp.TspFile;
import java.util.Arrays;
import java.util.Optional;

/** Where the stops are, and how far apart. Distances between points are computed when asked for, so memory is linear. */
public final class Roads {
    private final Tsp.Distance distance;
    private final double[][] positions;
    private final boolean direct;
    private final Rounding rounding;

    private Roads(Tsp.Distance distance, double[][] positions, boolean direct, Rounding rounding) {
        this.direct = direct;
        this.distance = distance;
        this.positions = positions;
        this.rounding = rounding;
    }

    /** Takes the coordinates of each stop. */
    static Roads ofPoints(double[][] points, Metric metric, Rounding rounding) {
        if (metric == Metric.EUCLIDEAN && points[0].length == 2) {
            double[] x = Arrays.stream(points).mapToDouble(point -> point[0]).toArray();
            double[] y = Arrays.stream(points).mapToDouble(point -> point[1]).toArray();
            return new Roads(
                    (a, b) -> Math.sqrt((x[a] - x[b]) * (x[a] - x[b]) + (y[a] - y[b]) * (y[a] - y[b])),
                    points,
                    true,
                    rounding);
        }
        TspFile cities = TspFile.of("stops", Tsp.of(points, metric));
        double[][] positions = new double[points.length][];
        Arrays.setAll(positions, city -> cities.position(city).orElseThrow());
        return new Roads(cities.problem()::distance, positions, true, rounding);
    }

    /** Takes the distance from each stop to each other, and where to draw each stop or no positions at all. */
    static Roads ofMatrix(double[][] matrix, double[][] positions, Rounding rounding) {
        return new Roads((a, b) -> matrix[a][b], positions, false, rounding);
    }

    /** Returns the same roads, measured in another way. */
    public Roads with(Rounding other) {
        return new Roads(distance, positions, direct, other);
    }

    /** Tells whether, rounding aside, no detour is shorter than the direct way. A matrix does not promise that. */
    boolean areDirect() {
        return direct;
    }

    /** Returns how distances are rounded. */
    public Rounding rounding() {
        return rounding;
    }

    /** Returns the distance from one stop to another, which may differ from the way back. */
    public double distance(Stop from, Stop to) {
        return rounding.apply(distance.between(from.index(), to.index()));
    }

    /** Returns where to draw a stop, with x to the right and y up, if the file says. */
    public Optional<double[]> position(Stop stop) {
        return positions.length == 0 ? Optional.empty() : Optional.of(positions[stop.index()].clone());
    }
}
