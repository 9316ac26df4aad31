package dev.foothill.testkit;

import java.util.Arrays;
import java.util.Objects;

/** A broken law, with the assertions that find one. */
final class Fault extends RuntimeException {
    private static final int LONGEST_NAME = 300;
    private static final double SURELY_WHOLE = 0x1p45;

    /** Takes a message in which each {@code {}} stands for the next of the values. */
    Fault(String message, Object... values) {
        super(fill(message, values));
    }

    private static String fill(String message, Object... values) {
        String[] pieces = message.split("\\{}", -1);
        var text = new StringBuilder(pieces[0]);
        for (int i = 1; i < pieces.length; i++) {
            text.append(name(values[i - 1])).append(pieces[i]);
        }
        return text.toString();
    }

    static String name(Object value) {
        String text = text(value);
        return text.length() > LONGEST_NAME ? text.substring(0, LONGEST_NAME) + "..." : text;
    }

    /** Returns the whole text of a value, with the contents of an array. */
    static String text(Object value) {
        String wrapped = Arrays.deepToString(new Object[] {value});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    /** Compares states, and arrays by their contents. */
    static boolean same(Object one, Object other) {
        return Objects.deepEquals(one, other);
    }

    static int hash(Object value) {
        return Arrays.deepHashCode(new Object[] {value});
    }

    static void unless(boolean holds, String message, Object... values) {
        if (!holds) {
            throw new Fault(message, values);
        }
    }

    /** Requires two numbers to agree, where {@code subject} names the first, such as "costAfter of move 3". */
    static void unlessClose(double claimed, double actual, double scale, String subject, Object... values) {
        if (!isClose(claimed, actual, scale)) {
            throw new Fault(subject + " gives " + claimed + ", but recomputing gives " + actual + ".", values);
        }
    }

    /** Whole numbers must be equal. Others may differ by the rounding of terms as large as {@code scale}. */
    static boolean isClose(double one, double other, double scale) {
        if (one == other || !Double.isFinite(one) || !Double.isFinite(other)) {
            return one == other;
        }
        boolean whole = one == Math.rint(one) && other == Math.rint(other) && Math.abs(other) < SURELY_WHOLE;
        double magnitude = Math.max(Math.abs(other), Double.isFinite(scale) ? Math.abs(scale) : 0);
        return !whole && Math.abs(one - other) <= 1e-7 * Math.max(1, magnitude);
    }
}
