package dev.foothill.experiments;

import dev.foothill.Search;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * The settings of one candidate of {@link Experiment#strategies}. Ask for each by its name and range, both ends included.
 *
 * <p>The candidates form a Latin hypercube (McKay, Beckman and Conover, 1979): each range is cut into as many evenly
 * spaced values as there are candidates, and the values of different ranges are paired at random, the same each time.
 */
public final class Parameters {
    private final Map<String, Number> values = new LinkedHashMap<>();
    private final int draw;
    private final int count;

    /** Takes the number of a draw. Each {@code count} draws make one hypercube. */
    Parameters(int draw, int count) {
        this.draw = draw;
        this.count = count;
    }

    /** Returns a whole number from {@code least} to {@code most}. */
    public int integer(String name, int least, int most) {
        double share = share(name, least, most);
        int value = (int) Math.min(most, least + Math.floor(share * (most + 1.0 - least)));
        values.put(name, value);
        return value;
    }

    /** Returns a number from {@code least} to {@code most}. The candidates' values are evenly spaced. */
    public double real(String name, double least, double most) {
        return rounded(name, least, most, share -> (1 - share) * least + share * most);
    }

    /** As {@link #real}, but the values have equal ratios, as suits a temperature or a rate. The range is above 0. */
    public double logarithmic(String name, double least, double most) {
        if (!(least > 0)) {
            throw new IllegalArgumentException("The range of \"" + name + "\" begins at " + least
                    + "; a logarithmic range must be above 0, so raise it or use real(...).");
        }
        return rounded(name, least, most, share -> StrictMath.pow(least, 1 - share) * StrictMath.pow(most, share));
    }

    /** Keeps only the digits that set a value well apart from the next, so that its name gives it exactly. */
    private double rounded(String name, double least, double most, DoubleUnaryOperator valueAt) {
        double share = share(name, least, most);
        double value = Math.max(least, Math.min(most, valueAt.applyAsDouble(share)));
        double gap = value - valueAt.applyAsDouble(share - 0.5 / count);
        if (value > least && value < most && gap > 0) {
            int decimals = 1 - (int) Math.floor(StrictMath.log10(gap));
            value = BigDecimal.valueOf(value)
                    .setScale(decimals, RoundingMode.HALF_EVEN)
                    .doubleValue();
        }
        values.put(name, value);
        return value;
    }

    /** Returns this candidate's place in a range, from 0 to 1. */
    private double share(String name, double least, double most) {
        if (!(least <= most && Double.isFinite(most - least))) {
            throw new IllegalArgumentException("The range of \"" + name + "\" is from " + least + " to " + most
                    + "; give two finite numbers, the lower one first.");
        }
        if (values.containsKey(name)) {
            throw new IllegalArgumentException(
                    "Two parameters are named \"" + name + "\"; give each its own name, and ask for it once.");
        }
        List<Integer> places = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        if (!values.isEmpty()) { // The first parameter rises from one candidate to the next.
            Collections.shuffle(places, new Random(Search.seedOfRun(values.size(), draw / count)));
        }
        return count == 1 ? 0.5 : places.get(draw % count) / (count - 1.0);
    }

    Map<String, Number> values() {
        return Collections.unmodifiableMap(values);
    }

    /** Returns the values that have been asked for, such as {@code (first=2.5, last=0.01)}. */
    @Override
    public String toString() {
        var text = new StringJoiner(", ", "(", ")");
        values.forEach((name, value) -> text.add(name + "=" + value.toString().replaceFirst("\\.0$", "")));
        return text.toString();
    }
}
