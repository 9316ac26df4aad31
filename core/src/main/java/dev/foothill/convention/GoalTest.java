package dev.foothill.convention;

import java.util.function.BooleanSupplier;

/**
 * Tells whether a problem's goal test is still the default one, which says that there is no goal. It goes by what a call
 * reaches, so a wrapper that forwards the test answers as the problem inside it does.
 */
public final class GoalTest {
    private static final ThreadLocal<boolean[]> DEFAULT_REACHED = ThreadLocal.withInitial(() -> new boolean[1]);

    private GoalTest() {}

    /** Is the goal test of a problem with no goal. */
    public static boolean none() {
        DEFAULT_REACHED.get()[0] = true;
        return false;
    }

    /** Calls a goal test once, and tells whether it is anything else than {@link #none}. */
    public static boolean isStated(BooleanSupplier test) {
        boolean[] reached = DEFAULT_REACHED.get();
        reached[0] = false;
        return test.getAsBoolean() || !reached[0];
    }
}
