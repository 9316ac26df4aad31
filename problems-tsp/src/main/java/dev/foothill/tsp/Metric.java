package dev.foothill.tsp;

/**
 * A way to measure the distance between coordinates. All but {@link #EUCLIDEAN} and {@link #GREAT_CIRCLE} are those of
 * TSPLIB (Reinelt, 1991) and give whole numbers, with halves rounded up.
 */
public enum Metric {
    /** The straight line in two or three dimensions, not rounded. */
    EUCLIDEAN(0),
    /** The straight line in the plane, rounded. */
    EUC_2D(2),
    /** The straight line in space, rounded. */
    EUC_3D(3),
    /** The straight line in the plane, rounded up. */
    CEIL_2D(2),
    /** The sum of the differences in x and y, rounded. */
    MAN_2D(2),
    /** The sum of the differences in x, y and z, rounded. */
    MAN_3D(3),
    /** The greater of the differences in x and y, rounded. */
    MAX_2D(2),
    /** The greatest of the differences in x, y and z, rounded. */
    MAX_3D(3),
    /** The straight line divided by the square root of 10, rounded up. */
    ATT(2),
    /** Kilometres on the globe, between latitudes and longitudes written as degrees.minutes: 38.24 is 38°24'. */
    GEO(2),
    /** The time that a diffractometer's three motors take, at equal speeds; the first angle wraps at 360. */
    XRAY1(3),
    /** As {@link #XRAY1}, with the speeds 1.25, 1.5 and 1.15. */
    XRAY2(3),
    /** Kilometres on a sphere with a radius of 6,371, between latitudes and longitudes in decimal degrees; not rounded. */
    GREAT_CIRCLE(2);

    private final int dimensions;

    Metric(int dimensions) {
        this.dimensions = dimensions;
    }

    /** Returns the number of coordinates of a city, or 0 if both 2 and 3 will do. */
    int dimensions() {
        return dimensions;
    }

    boolean isOnGlobe() {
        return this == GEO || this == GREAT_CIRCLE;
    }

    /** Returns about the difference in coordinates that makes a distance of 1, or 0 if distances are not rounded. */
    double unit() {
        return switch (this) {
            case EUCLIDEAN, GREAT_CIRCLE -> 0;
            case ATT -> Math.sqrt(10);
            case GEO -> 0.005;
            case XRAY1, XRAY2 -> 0.01;
            default -> 1;
        };
    }
}
