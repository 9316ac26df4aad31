package dev.foothill.path;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Rounding;

/**
 * The range of the step costs that a search has met. It tells real differences between path costs from those that come
 * of adding the same steps in another order: a sum is off by about one unit in its last place for each step in it.
 */
final class StepCosts {
    private static final int MOST_NOISY_BITS = 12;

    private double cheapest = Double.POSITIVE_INFINITY;
    private double dearest;
    private int dearestExponent = Double.MIN_EXPONENT;

    /** Returns a cut-off with room for the rounding of a path that meets it exactly. */
    static double cutoff(double cost) {
        return cost + Rounding.noise(cost, 64 * Rounding.FEW_ULPS);
    }

    void note(double step) {
        if ((step > dearest || step < cheapest) && step > 0 && step < Double.POSITIVE_INFINITY) {
            cheapest = Math.min(cheapest, step);
            dearest = Math.max(dearest, step);
            dearestExponent = Math.getExponent(dearest);
        }
    }

    /** A path has at least as many steps as its cost holds of the dearest. */
    private int noisyBits(double cost) {
        return Math.max(2, Math.min(MOST_NOISY_BITS, Math.getExponent(cost) - dearestExponent + 3));
    }

    private double noise(double cost) {
        return Rounding.noise(cost, 0x1p-52 * (1 << noisyBits(cost)));
    }

    /** Returns the greatest cost that equals {@code cost} but for noise. */
    double level(double cost) {
        return cost + noise(cost);
    }

    /** Returns the greatest cost that is below {@code cost} by more than noise. */
    double below(double cost) {
        return Rounding.below(cost, noise(cost));
    }

    /** Rounds off the noise, so that equal priorities tie. */
    double coarse(double cost) {
        int bits = noisyBits(cost);
        long rounded = (Double.doubleToRawLongBits(cost) + (1L << (bits - 1))) & (-1L << bits);
        return Math.abs(cost) < 0x1p38 ? Double.longBitsToDouble(rounded) : cost;
    }

    /** Tells whether a sum as large as {@code cost} may have swallowed a step. */
    boolean areLostIn(double cost) {
        return cheapest <= 4 * noise(cost) && !(cheapest == Math.rint(cheapest) && cost < (double) Costs.LARGEST_EXACT);
    }

    /** Refuses to go on if a sum of so many steps may have overflowed, and so have passed for a forbidden step. */
    void requireFiniteSums(long steps) {
        if (dearest * (double) steps == Double.POSITIVE_INFINITY) {
            throw new ArithmeticException(
                    "Steps that cost " + dearest + " add up to more than a double holds, so the search"
                            + " cannot tell whether there is a path. Scale the costs down, or forbid a step with infinity.");
        }
    }
}
