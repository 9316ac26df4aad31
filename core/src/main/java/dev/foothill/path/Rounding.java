package dev.foothill.path;

import dev.foothill.convention.Costs;

/** Tells real differences between path costs from those that come of adding the same steps in another order. */
final class Rounding {
    private static final double NOISE = 1e-12;
    private static final int NOISY_BITS = 12;

    private Rounding() {}

    /** Returns the greatest cost that equals {@code cost} but for noise. Whole numbers always differ. */
    static double level(double cost) {
        return cost + noise(cost);
    }

    /** Returns the greatest cost that is below {@code cost} by more than noise. */
    static double below(double cost) {
        return Math.nextDown(cost - noise(cost));
    }

    static double noise(double cost) {
        double noise = Math.abs(cost) * NOISE;
        return noise < 0.25 ? noise : 0.25;
    }

    /** Rounds off the noise, so that equal priorities tie. */
    static double coarse(double cost) {
        long rounded = (Double.doubleToRawLongBits(cost) + (1L << (NOISY_BITS - 1))) & (-1L << NOISY_BITS);
        return Math.abs(cost) < 0x1p38 ? Double.longBitsToDouble(rounded) : cost;
    }

    /** Tells whether one way of computing a cost gives more than another, even allowing for {@code float} terms. */
    static boolean exceeds(double cost, double other) {
        return cost > other && !agree(cost, other);
    }

    static boolean agree(double cost, double other) {
        return Costs.areWithin(cost, other, 1e-6 * Math.abs(other) + 1e-9);
    }
}
