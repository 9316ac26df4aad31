package dev.foothill.convention;

/** Which costs are valid, how they rank, and when two ways of computing one agree. */
public final class Costs {
    /** Up to here a double holds every whole number. */
    public static final long LARGEST_EXACT = 1L << 53;

    /** Below this, a sum that comes out whole is not whole by an accident of rounding. */
    private static final double SURELY_WHOLE = 0x1p45;

    private Costs() {}

    /** Tells whether {@code cost} is a number or positive infinity. */
    public static boolean isValid(double cost) {
        return cost > Double.NEGATIVE_INFINITY;
    }

    /** Returns the cost of {@code state} if it is valid. */
    public static double requireValid(double cost, Object state) {
        if (!isValid(cost)) {
            throw invalid(cost, state);
        }
        return cost;
    }

    /** Returns the violation of {@code state} if it is 0 or more. */
    public static double requireViolation(double amount, Object state) {
        if (!(amount >= 0)) {
            throw new IllegalArgumentException("The violation of " + Words.state(state) + " is " + amount
                    + "; a violation must be 0 or more. Use Math.max(0, ...) for a bound.");
        }
        return amount;
    }

    /** Returns the error for a cost that is not valid. */
    public static IllegalArgumentException invalid(double cost, Object state) {
        return new IllegalArgumentException("The cost of " + Words.state(state) + " is " + cost
                + "; return a number, or positive infinity for a forbidden state.");
    }

    /** Ranks by violation, then by cost. A forbidden state comes last whatever its violation. */
    public static boolean isBetter(double violation, double cost, double otherViolation, double otherCost) {
        boolean byCost = violation == otherViolation
                || cost == Double.POSITIVE_INFINITY
                || otherCost == Double.POSITIVE_INFINITY;
        return byCost ? cost < otherCost : violation < otherViolation;
    }

    /** Maps the bits of a double to a number that sorts as it does, and back. */
    public static long sortable(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }

    /** Returns how far rounding may carry a cost of about {@code scale} in so many steps, even with float terms. */
    public static double drift(double scale, long steps) {
        return 1e-7 * Math.sqrt((double) steps + 1) * (Double.isFinite(scale) ? Math.max(1, Math.abs(scale)) : 1);
    }

    /** Tells whether two costs differ by no more than {@code drift}, or than one step of rounding. */
    public static boolean agree(double claimed, double actual, double drift) {
        return claimed == actual || areWithin(claimed, actual, Math.max(drift, drift(actual, 0)));
    }

    /** Tells whether two costs differ by {@code slack} at most. Whole numbers get no slack. */
    public static boolean areWithin(double claimed, double actual, double slack) {
        boolean whole = claimed == Math.rint(claimed) && actual == Math.rint(actual) && Math.abs(actual) < SURELY_WHOLE;
        return claimed == actual || (!whole && Double.isFinite(actual) && Math.abs(claimed - actual) <= slack);
    }
}
