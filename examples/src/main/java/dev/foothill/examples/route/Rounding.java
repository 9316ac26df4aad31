package dev.foothill.examples.route;

import java.util.Locale;

/** What becomes of the fraction of a distance. Published results differ in this. */
public enum Rounding {
    ROUND("rounded to whole numbers"),
    TENTHS("truncated to tenths"),
    EXACT("exact");

    /** Keeps a distance such as 0.3, which a double may hold as a little less, from losing a tenth. */
    private static final double NUDGE = 1e-9;

    final String inWords;

    Rounding(String inWords) {
        this.inWords = inWords;
    }

    double apply(double distance) {
        return switch (this) {
            case ROUND -> Math.floor(distance + 0.5);
            case TENTHS -> Math.floor(10 * distance + NUDGE) / 10;
            case EXACT -> distance;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
