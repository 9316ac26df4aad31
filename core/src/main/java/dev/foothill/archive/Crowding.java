package dev.foothill.archive;

import dev.foothill.Score;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;

/**
 * The crowding distances on a front (Deb and others, 2002): for each point, the gap between its two neighbours as a
 * part of the front's range, summed over the objectives. The ends of the front have an infinite one.
 */
public final class Crowding {
    /** The distance of a point that has been dropped. */
    public static final double DROPPED = -1;

    private static final int NONE = -1;

    // By objective and then by point.
    private final double[][] values;
    private final int[][] below;
    private final int[][] above;
    private final double[] ranges;

    private record Waiting(int point, double distance) implements Comparable<Waiting> {
        @Override
        public int compareTo(Waiting other) {
            return distance != other.distance ? Double.compare(distance, other.distance) : other.point - point;
        }
    }

    private Crowding(List<Score> front) {
        int objectives = front.get(0).levels();
        values = new double[objectives][front.size()];
        below = new int[objectives][front.size()];
        above = new int[objectives][front.size()];
        ranges = new double[objectives];
        Integer[] order = new Integer[front.size()];
        Arrays.setAll(order, point -> point);
        for (int objective = 0; objective < objectives; objective++) {
            double[] value = values[objective];
            for (int point = 0; point < order.length; point++) {
                value[point] = Math.min(Double.MAX_VALUE, front.get(point).cost(objective)) / 2; // No gap overflows.
            }
            Arrays.sort(order, (one, other) -> Double.compare(value[one], value[other]));
            for (int i = 0; i < order.length; i++) {
                below[objective][order[i]] = i == 0 ? NONE : order[i - 1];
                above[objective][order[i]] = i == order.length - 1 ? NONE : order[i + 1];
            }
            ranges[objective] = value[order[order.length - 1]] - value[order[0]];
        }
    }

    /**
     * Drops the most crowded point until at most {@code keep} are left, and returns the distance of each. Updating the
     * distances after each drop (Kukkonen and Deb, 2006) spreads the rest more evenly than dropping all at once.
     */
    public static double[] afterThinning(List<Score> front, int keep) {
        double[] distances = new double[front.size()];
        if (!front.isEmpty()) {
            var crowding = new Crowding(front);
            if (distances.length > keep) {
                crowding.thin(distances, keep);
            }
            Arrays.setAll(distances, point -> distances[point] == DROPPED ? DROPPED : crowding.distance(point));
        }
        return distances;
    }

    /** A distance only ever grows, so it is brought up to date when its point comes first in the queue. */
    private void thin(double[] distances, int keep) {
        var queue = new PriorityQueue<Waiting>(distances.length);
        for (int point = 0; point < distances.length; point++) {
            queue.add(new Waiting(point, distance(point)));
        }
        while (queue.size() > keep) {
            Waiting first = queue.remove();
            double distance = distance(first.point);
            if (distance > first.distance) {
                queue.add(new Waiting(first.point, distance));
            } else {
                distances[first.point] = DROPPED;
                unlink(first.point);
            }
        }
    }

    private double distance(int point) {
        double sum = 0;
        for (int objective = 0; objective < values.length; objective++) {
            int lower = below[objective][point];
            int higher = above[objective][point];
            if (ranges[objective] > 0) {
                sum += lower == NONE || higher == NONE
                        ? Double.POSITIVE_INFINITY
                        : (values[objective][higher] - values[objective][lower]) / ranges[objective];
            }
        }
        return sum;
    }

    private void unlink(int point) {
        for (int objective = 0; objective < values.length; objective++) {
            int lower = below[objective][point];
            int higher = above[objective][point];
            if (lower != NONE) {
                above[objective][lower] = higher;
            }
            if (higher != NONE) {
                below[objective][higher] = lower;
            }
        }
    }
}
