package dev.foothill.tsp;

import java.util.Arrays;

/** Cities that are points. Distances are computed when asked for, so memory is linear. */
final class Coordinates implements Distances {
    static final int MOST_CITIES = 2_000_000;

    /** Keeps the length of any tour of whole distances exact. */
    static final double LARGEST = 1e9;

    private static final double TSPLIB_PI = 3.141592;
    private static final double TSPLIB_RADIUS = 6378.388;
    private static final double MEAN_RADIUS = 6371;
    private static final int CURVE_BITS = 20;
    private static final int CITY_BITS = 21;

    /** Turns the plane a little, so that a city's neighbours in a row and a column fall into four quadrants. */
    private static final double TILT = 1.0 / 1024;

    private final Metric metric;
    private final double[] x;
    private final double[] y;
    private final double[] z;
    private final boolean flat;

    /** Takes over the arrays; {@code z} is all 0 in the plane. */
    Coordinates(Metric metric, double[] x, double[] y, double[] z) {
        this.metric = metric;
        this.x = x;
        this.y = y;
        this.z = z;
        boolean level = true;
        for (double height : z) {
            level &= height == z[0];
        }
        flat = level;
    }

    @Override
    public int size() {
        return x.length;
    }

    @Override
    public double between(int a, int b) {
        double dx = x[a] - x[b];
        double dy = y[a] - y[b];
        // The usual case stays small enough to be inlined everywhere.
        return metric == Metric.EUC_2D ? round(Math.sqrt(dx * dx + dy * dy)) : measure(a, b, dx, dy);
    }

    private double measure(int a, int b, double dx, double dy) {
        double dz = flat ? 0 : z[a] - z[b];
        double square = dx * dx + dy * dy + dz * dz;
        return switch (metric) {
            case EUCLIDEAN -> Math.sqrt(square);
            case EUC_2D, EUC_3D -> round(Math.sqrt(square));
            case CEIL_2D -> Math.ceil(Math.sqrt(square));
            case ATT -> Math.ceil(Math.sqrt(square / 10));
            case MAN_2D, MAN_3D -> round(Math.abs(dx) + Math.abs(dy) + Math.abs(dz));
            case MAX_2D, MAX_3D -> round(greatest(dx, dy, dz));
            case GEO -> onGlobe(a, b);
            case GREAT_CIRCLE -> greatCircle(a, b);
            case XRAY1 -> round(100 * greatest(turn(dx), dy, dz));
            case XRAY2 -> round(100 * greatest(turn(dx) / 1.25, dy / 1.5, dz / 1.15));
        };
    }

    private static double round(double distance) {
        return Math.floor(distance + 0.5);
    }

    private static double greatest(double dx, double dy, double dz) {
        return Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz)));
    }

    private static double turn(double degrees) {
        return Math.min(Math.abs(degrees), Math.abs(Math.abs(degrees) - 360));
    }

    private double onGlobe(int a, int b) {
        double latitudeA = radians(x[a]);
        double latitudeB = radians(x[b]);
        double q1 = Math.cos(radians(y[a]) - radians(y[b]));
        double q2 = Math.cos(latitudeA - latitudeB);
        double q3 = Math.cos(latitudeA + latitudeB);
        double cosine = 0.5 * ((1 + q1) * q2 - (1 - q1) * q3);
        return Math.floor(TSPLIB_RADIUS * Math.acos(Math.max(-1, Math.min(1, cosine))) + 1);
    }

    /** The haversine formula, which keeps its precision for places that are close together. */
    private double greatCircle(int a, int b) {
        double north = Math.sin(radians(Math.abs(x[a] - x[b])) / 2);
        double east = Math.sin(radians(Math.abs(y[a] - y[b])) / 2);
        double haversine = north * north + Math.cos(radians(x[a])) * Math.cos(radians(x[b])) * (east * east);
        return 2 * MEAN_RADIUS * Math.asin(Math.sqrt(Math.min(1, haversine)));
    }

    private double radians(double angle) {
        if (metric == Metric.GREAT_CIRCLE) {
            return Math.toRadians(angle);
        }
        long degrees = (long) angle;
        return TSPLIB_PI * ((double) degrees + 5 * (angle - (double) degrees) / 3) / 180;
    }

    @Override
    public boolean isCostly() {
        return metric.isOnGlobe();
    }

    /** Returns where to draw a city, with x to the right and y up. */
    double[] position(int city) {
        return metric.isOnGlobe()
                ? new double[] {Math.toDegrees(radians(y[city])), Math.toDegrees(radians(x[city]))}
                : new double[] {x[city], y[city]};
    }

    @Override
    public Finder among(int[] members) {
        double[] points = new double[3 * members.length];
        for (int i = 0; i < members.length; i++) {
            int city = members[i];
            if (metric.isOnGlobe()) {
                double latitude = radians(x[city]);
                double longitude = radians(y[city]);
                points[3 * i] = Math.cos(latitude) * Math.cos(longitude);
                points[3 * i + 1] = Math.cos(latitude) * Math.sin(longitude);
                points[3 * i + 2] = Math.sin(latitude);
            } else {
                points[3 * i] = x[city] - TILT * y[city];
                points[3 * i + 1] = y[city] + TILT * x[city];
                points[3 * i + 2] = z[city];
            }
        }
        var shape = metric.isOnGlobe() ? KdTree.Shape.SPHERE : flat ? KdTree.Shape.PLANE : KdTree.Shape.SPACE;
        return new KdTree(members, points, shape);
    }

    /** Orders the cities along a Hilbert curve through x and y (Platzman and Bartholdi, 1989). */
    @Override
    public int[] roughOrder() {
        double left = x[0];
        double bottom = y[0];
        for (int city = 0; city < x.length; city++) {
            left = Math.min(left, x[city]);
            bottom = Math.min(bottom, y[city]);
        }
        double extent = 1e-300;
        for (int city = 0; city < x.length; city++) {
            extent = Math.max(extent, Math.max(x[city] - left, y[city] - bottom));
        }
        double scale = ((1 << CURVE_BITS) - 1) / extent;
        long[] keys = new long[x.length];
        for (int city = 0; city < x.length; city++) {
            long along = alongCurve((int) ((x[city] - left) * scale), (int) ((y[city] - bottom) * scale));
            keys[city] = along << CITY_BITS | city;
        }
        Arrays.sort(keys);
        int[] order = new int[x.length];
        for (int i = 0; i < order.length; i++) {
            order[i] = (int) keys[i] & ((1 << CITY_BITS) - 1);
        }
        return order;
    }

    private static long alongCurve(int column, int row) {
        long along = 0;
        for (int bit = CURVE_BITS - 1; bit >= 0; bit--) {
            int right = (column >> bit) & 1;
            int up = (row >> bit) & 1;
            along = along << 2 | ((3 * right) ^ up);
            // The lower quadrants are transposed, and the lower right one is mirrored too; masks spare the branches.
            int lower = up - 1;
            int change = ((column ^ row) ^ -right) & lower;
            column ^= change;
            row ^= change;
        }
        return along;
    }
}
