package dev.foothill.convention;

import static java.util.Objects.requireNonNull;

import java.time.Duration;

/** Refuses a setting where it is set, with the valid range. Each method returns the value that it has passed. */
public final class Ranges {
    private Ranges() {}

    /** Passes {@code least} or more. */
    public static long atLeast(long least, String what, long value) {
        if (value < least) {
            throw refusal(what, value, least + " or more");
        }
        return value;
    }

    /** Passes the numbers from {@code least} to {@code most}, both included. */
    public static int between(int least, int most, String what, int value) {
        if (value < least || value > most) {
            throw refusal(what, value, "from " + least + " to " + most);
        }
        return value;
    }

    /** Passes the numbers from 0 to 1. */
    public static double probability(String what, double value) {
        if (!(value >= 0 && value <= 1)) {
            throw refusal(what, value, "from 0 to 1");
        }
        return value;
    }

    /** Passes a share that leaves something for both sides. */
    public static double share(double value) {
        if (!(value > 0 && value < 1)) {
            throw refusal("share", value, "above 0 and below 1");
        }
        return value;
    }

    /** Passes all but NaN and the infinities. */
    public static double finite(String what, double value) {
        if (!Double.isFinite(value)) {
            throw refusal(what, value, "a finite number");
        }
        return value;
    }

    /** Passes a time of 0 or more, as nanoseconds. A century stands for anything longer. */
    public static long nanos(String what, Duration time) {
        if (requireNonNull(time, what).isNegative()) {
            throw refusal(what, time, "0 or more");
        }
        return (time.toDays() < 36_500 ? time : Duration.ofDays(36_500)).toNanos();
    }

    /** Returns the error for a value that is not within {@code range}, such as "0 or more". */
    public static IllegalArgumentException refusal(String what, Object value, String range) {
        return new IllegalArgumentException("The " + what + " is " + value + "; it must be " + range + ".");
    }
}
