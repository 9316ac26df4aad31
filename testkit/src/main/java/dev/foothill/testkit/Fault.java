package dev.foothill.testkit;

import dev.foothill.convention.Rounding;
import dev.foothill.convention.States;
import java.util.Arrays;
import java.util.Objects;

/** A broken law, with the assertions that find one. */
final class Fault extends RuntimeException {
    private static final int LONGEST_NAME = 300;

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
        return States.hash(value);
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
        return Rounding.agree(
                one,
                other,
                new Rounding(Math.max(Math.abs(other), Double.isFinite(scale) ? Math.abs(scale) : 0)).drift());
    }
}
