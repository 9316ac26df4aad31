package dev.foothill.convention;

/**
 * Tells real differences in cost from rounding errors. All margins are relative to the numbers that were added, so the
 * unit of a cost makes no difference.
 *
 * <p>An instance follows one running sum, such as a cursor's cost, and remembers how large its terms were.
 */
public final class Rounding {
    /** The relative error of a few additions. */
    public static final double FEW_ULPS = 0x1p-50;

    /** Below this, a sum that comes out whole is not whole by an accident of rounding. */
    private static final double SURELY_WHOLE = 0x1p45;

    // What two ways of computing a cost may differ by: users' terms may be floats, and their sums long.
    private static final double PER_TERM = 1e-5;
    private static final double PER_SUM = 1e-12;
    private static final double PER_FLOAT_SUM = 1e-6;

    private double largestTerm;
    private double largestSum;
    private long additions;

    /** Starts to follow a sum that stands at {@code start}. */
    public Rounding(double start) {
        largestSum = start == 0 ? 1 : magnitude(start);
    }

    /** Notes that the sum has changed by {@code term}. */
    public void added(double term) {
        additions++;
        if (Math.abs(term) > largestTerm) {
            largestTerm = Math.max(largestTerm, magnitude(term));
        }
    }

    /** Returns the largest finite change so far. */
    public double largestTerm() {
        return largestTerm;
    }

    /** Returns how far the sum may have drifted from the value that a recomputation gives. */
    public double drift() {
        if (largestTerm == 0) {
            return PER_FLOAT_SUM * largestSum; // Nothing is known of the terms yet.
        }
        double count = (double) additions + 1;
        return errorOf(largestTerm) * Math.sqrt(count) + PER_SUM * largestSum * count;
    }

    /** Tells whether two ways of computing a cost differ by no more than {@code drift} and their own rounding. */
    public static boolean agree(double claimed, double actual, double drift) {
        if (claimed == actual || !Double.isFinite(claimed - actual)) {
            return claimed == actual;
        }
        boolean whole = claimed == Math.rint(claimed) && actual == Math.rint(actual);
        if (whole && Math.abs(actual) < SURELY_WHOLE && drift < PER_TERM * SURELY_WHOLE) {
            return false; // Whole numbers add up exactly, unless some were huge.
        }
        boolean ofFloats = actual == (float) actual || claimed == (float) claimed;
        double scale = actual == 0 ? 0.1 : Math.abs(actual); // 0 has no size to judge by.
        return Math.abs(claimed - actual) <= drift + (ofFloats ? PER_FLOAT_SUM : PER_SUM) * scale;
    }

    /** Returns the error that a user's way of computing {@code term} may have. */
    public static double errorOf(double term) {
        return PER_TERM * magnitude(term);
    }

    /** Returns the change in {@code value} that is noise at a relative {@code tolerance}. Whole numbers always differ. */
    public static double noise(double value, double tolerance) {
        double noise = Math.abs(value) * tolerance;
        return noise < 0.25 || (noise < Double.POSITIVE_INFINITY && Math.abs(value) > Costs.LARGEST_EXACT)
                ? noise
                : 0.25;
    }

    /** Returns the size of a term that is below 0, and otherwise 0. */
    public static double negativePart(double term) {
        return term < 0 ? -term : 0;
    }

    /**
     * Returns a sum whose terms have nearly cancelled as the short decimal that it is but for their rounding, if there is
     * one: 0.1 + 0.2 - 0.3 is 0, and 1000.1 - 1000 is 0.1. Any other sum stays as it is.
     *
     * @param negative the sum of the {@linkplain #negativePart negative parts} of the terms
     */
    public static double afterCancelling(double sum, double negative) {
        if (!(negative > 16 * Math.abs(sum)) || (sum == Math.rint(sum) && negative < (double) Costs.LARGEST_EXACT)) {
            return sum;
        }
        double scale = Math.pow(10, 12 - Math.floor(Math.log10(negative)));
        double decimal = Math.rint(sum * scale) / scale + 0.0;
        return Math.abs(decimal - sum) <= noise(negative, FEW_ULPS) ? decimal : sum;
    }

    /** Returns the greatest number that is below {@code value} by more than {@code noise}. */
    public static double below(double value, double noise) {
        return Math.nextDown(value - noise);
    }

    private static double magnitude(double value) {
        return Double.isFinite(value) ? Math.abs(value) : 0;
    }
}
