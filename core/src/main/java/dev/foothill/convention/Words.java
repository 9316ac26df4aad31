package dev.foothill.convention;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How states, numbers and lists read in a message. */
public final class Words {
    private static final int LONGEST_STATE = 300;
    private static final int LONGEST_LIST = 40;

    private Words() {}

    /** Returns a state's text, cut short, with the contents of an array. */
    public static String state(Object state) {
        String wrapped = Arrays.deepToString(new Object[] {state});
        int end = wrapped.length() - 1;
        return end > LONGEST_STATE ? wrapped.substring(1, LONGEST_STATE) + "..." : wrapped.substring(1, end);
    }

    /** Returns a number with no decimals if it is whole. */
    public static String number(double amount) {
        boolean whole = amount == Math.rint(amount) && Math.abs(amount) <= (double) Costs.LARGEST_EXACT;
        return whole ? Long.toString((long) amount) : Double.toString(amount);
    }

    /** Returns the settings that a strategy's name leaves out, in braces; nothing for those that are empty. */
    public static String settings(String... settings) {
        String all = Arrays.stream(settings).filter(one -> !one.isEmpty()).collect(Collectors.joining(", "));
        return all.isEmpty() ? "" : " {" + all + "}";
    }

    /** Returns the first items of a list, without reading the others. */
    public static String list(int size, IntUnaryOperator item) {
        return IntStream.range(0, Math.min(size, LONGEST_LIST))
                .map(item)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(", ", "[", size > LONGEST_LIST ? ", ...]" : "]"));
    }
}
