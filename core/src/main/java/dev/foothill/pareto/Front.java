package dev.foothill.pareto;

import dev.foothill.Scored;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.plot.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * Feasible states of which none dominates another, in the order of the first objective from best to worst. It is empty
 * if the search met no feasible state. It is an immutable value.
 *
 * @param <S> the type of a state
 */
public final class Front<S> {
    private static final int LONGEST_TABLE = 50;

    private final List<String> objectives;
    private final double[] signs;
    private final List<Point<S>> points;

    /**
     * A state on a front.
     *
     * @param values its objectives, in order and as their functions give them: a maximised one is not negated
     * @param <S> the type of a state
     */
    public record Point<S>(S state, List<Double> values) {
        /** Returns the value of one objective, counted from 0. */
        public double value(int objective) {
            return values.get(objective);
        }
    }

    /** Takes a sign of 1 for each objective that is minimised, and -1 for each that is maximised. */
    Front(List<String> objectives, double[] signs, List<Scored<S>> found) {
        this.objectives = objectives;
        this.signs = signs;
        points = found.stream()
                .filter(one -> one.score().isFeasible())
                .map(one -> new Point<>(
                        one.state(),
                        IntStream.range(0, signs.length)
                                .mapToObj(i -> signs[i] * one.score().cost(i) + 0.0)
                                .toList()))
                .filter(point -> point.values.stream().allMatch(Double::isFinite))
                .toList();
    }

    /** Returns the names of the objectives. */
    public List<String> objectives() {
        return objectives;
    }

    /** Returns the states with their values. */
    public List<Point<S>> points() {
        return points;
    }

    /**
     * Returns the volume that the points dominate, up to a reference point: the more, the better the front. It is
     * exact, and its time grows steeply with the number of objectives beyond five.
     *
     * @param reference for each objective, the worst value of interest; a point that is no better in one adds nothing
     */
    public double hypervolume(double... reference) {
        if (reference.length != signs.length) {
            throw new IllegalArgumentException("The reference point is " + Arrays.toString(reference)
                    + "; give one value for each of " + objectives + ".");
        }
        Arrays.stream(reference).forEach(value -> Ranges.finite("reference value", value));
        List<double[]> boxes = new ArrayList<>();
        for (Point<S> point : points) {
            double[] sides = new double[signs.length];
            Arrays.setAll(sides, i -> Math.max(0, signs[i] * (reference[i] - point.value(i))));
            boxes.add(sides);
        }
        return Hypervolume.of(boxes, signs.length);
    }

    /** Returns a plot of the first two objectives, as {@link #toSvg(String, String)} does. */
    public String toSvg() {
        return toSvg(objectives.get(0), objectives.get(1));
    }

    /**
     * Returns a plot of two objectives as an SVG image, which needs no network and can be saved or put into a page.
     * Pointing at a dot shows its values and its state.
     */
    public String toSvg(String across, String up) {
        int x = indexOf(across);
        int y = indexOf(up);
        return new Plot(headline(), label(x), valuesOf(x), label(y), valuesOf(y)).dots(i -> describe(points().get(i)));
    }

    private double[] valuesOf(int objective) {
        return points().stream().mapToDouble(point -> point.value(objective)).toArray();
    }

    private int indexOf(String objective) {
        if (!objectives.contains(objective)) {
            throw Ranges.refusal("objective", objective, "one of " + objectives);
        }
        return objectives.indexOf(objective);
    }

    /** Returns the name of an objective, and which way is better. */
    private String label(int objective) {
        return objectives.get(objective) + (signs[objective] > 0 ? " (lower is better)" : " (higher is better)");
    }

    private String describe(Point<S> point) {
        var values = new StringJoiner(", ", "", ": " + Words.state(point.state));
        for (int i = 0; i < signs.length; i++) {
            values.add(objectives.get(i) + " " + Words.number(point.value(i)));
        }
        return values.toString();
    }

    private String headline() {
        return points.isEmpty()
                ? "No feasible state was found"
                : points.size() + " non-dominated state" + (points.size() == 1 ? "" : "s");
    }

    /** Returns a line for each point, or for 50 of them from end to end. */
    @Override
    public String toString() {
        int shown = Math.min(LONGEST_TABLE, points.size());
        var lines = new StringJoiner("\n").add(headline() + (shown < points.size() ? ", among them" : ""));
        for (long i = 0; i < shown; i++) {
            lines.add(describe(points.get((int) (i * (points.size() - 1) / Math.max(1, shown - 1)))));
        }
        return lines.toString();
    }
}
