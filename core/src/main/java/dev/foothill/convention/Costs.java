package dev.foothill.convention;

import dev.foothill.Cursor;

/** Which costs and violations are valid. */
public final class Costs {
    /** Up to here a double holds every whole number. */
    public static final long LARGEST_EXACT = 1L << 53;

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

    /** Returns the value after {@code move} if it is valid. */
    public static double requireValid(double value, Cursor<?> cursor, long move) {
        if (!isValid(value)) {
            throw invalid(
                    value, "the state after " + cursor.describe(move) + " from " + Words.state(cursor.snapshot()));
        }
        return value;
    }

    /** Ranks by violation, then by cost, with a forbidden state last. It is the order of scores, without making any. */
    public static int compare(double violation, double cost, double otherViolation, double otherCost) {
        boolean byCost = violation == otherViolation
                || (cost == Double.POSITIVE_INFINITY) != (otherCost == Double.POSITIVE_INFINITY);
        double one = byCost ? cost : violation;
        double other = byCost ? otherCost : otherViolation;
        return one < other ? -1 : one > other ? 1 : 0;
    }

    /** Maps the bits of a double to a number that sorts as it does, and back. */
    public static long sortable(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }
}
