package dev.foothill.benchmarks.rows;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.function.DoubleFunction;

/**
 * What a row shows. The value behind it is always better when lower: a rate is held as seconds a unit.
 *
 * @param timed whether the value is the time a unit, and not the trial's own reading
 */
public record Figure(boolean timed, DoubleFunction<String> format) {
    /** The seconds that a unit takes. */
    public static final Figure TIME = new Figure(true, Figure::duration);

    /** Seconds as the trial reports them. */
    public static final Figure OWN_TIME = new Figure(false, Figure::duration);

    /** The cost of an answer, which is infinite if that is not feasible. */
    public static final Figure COST =
            new Figure(false, cost -> Double.isFinite(cost) ? "cost " + digits(cost) : "not feasible");

    /** Returns the figure of so many {@code units} a second. */
    public static Figure rate(String units) {
        return new Figure(true, seconds -> count(1 / seconds) + " " + units + "/s");
    }

    /** Returns the figure that a trial reports, with {@code suffix} after it. */
    public static Figure reading(String suffix) {
        return new Figure(false, value -> digits(value) + suffix);
    }

    /** Returns {@code value} to three digits, or whole if it has more. */
    public static String digits(double value) {
        return Math.abs(value) >= 1000
                ? String.format(Locale.ROOT, "%,.0f", value)
                : rounded(value).stripTrailingZeros().toPlainString();
    }

    /** Returns {@code seconds} in the unit that suits them. */
    public static String duration(double seconds) {
        String[] units = {" s", " ms", " us", " ns"};
        int unit = 0;
        double value = seconds;
        for (; Math.abs(value) < 1 && unit < units.length - 1; unit++) {
            value *= 1000;
        }
        return digits(value) + units[unit];
    }

    private static String count(double value) {
        return value >= 1e6
                ? digits(value / 1e6) + " million"
                : digits(rounded(value).doubleValue());
    }

    private static BigDecimal rounded(double value) {
        return BigDecimal.valueOf(value).round(new MathContext(3));
    }
}
