package dev.foothill.experiments;

import dev.foothill.experiments.Tally.Group;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** Ranks the strategies on one instance. Ranks have no unit, so those of small and large instances can be added up. */
final class Ranking {
    private static final MathContext PATH_DIGITS = new MathContext(13);

    private Ranking() {}

    /** Returns the rank of each summary, from 1 for the best. Those that tie share the mean of their ranks. */
    static double[] of(List<Summary> ofOneInstance) {
        return ofKeys(ofOneInstance.stream().map(Ranking::key).toList());
    }

    /** Returns the ranks that the strategies at some places have among themselves. */
    static double[] among(double[] ranks, List<Integer> places) {
        return ofKeys(places.stream().map(place -> new double[] {ranks[place]}).toList());
    }

    private static double[] ofKeys(List<double[]> keys) {
        return keys.stream()
                .mapToDouble(own -> (keys.size()
                                + 1
                                + keys.stream()
                                        .mapToInt(other -> Integer.signum(Arrays.compare(own, other)))
                                        .sum())
                        / 2.0)
                .toArray();
    }

    /** Returns the figures that decide, the weightiest first. Less is better in each. */
    private static double[] key(Summary summary) {
        double runs = (double) summary.runs();
        Distribution cost = summary.all(Measure.COST);
        return DoubleStream.of(
                        (runs - (double) summary.solvedRuns()) / runs,
                        (runs - (double) summary.feasibleRuns()) / runs,
                        (runs - (double) cost.countAtMost(Double.MAX_VALUE)) / runs, // The share of forbidden states.
                        summary.all(Measure.VIOLATION).mean(),
                        summary.tally.hasPaths()
                                ? withoutNoise(summary.solved(Measure.COST).mean())
                                : Double.NaN,
                        summary.tally
                                .distribution(Measure.COST, Group.UNSOLVED_BUT_FEASIBLE)
                                .mean(),
                        summary.tally
                                .distribution(Measure.COST, Group.INFEASIBLE)
                                .mean(),
                        summary.solved(Measure.EVALUATIONS).mean())
                .map(figure -> Double.isNaN(figure) ? Double.POSITIVE_INFINITY : figure)
                .toArray();
    }

    /** Equally cheap paths add up their steps in different orders, and the last digits must not hide who was quicker. */
    private static double withoutNoise(double pathCost) {
        return pathCost == Math.rint(pathCost)
                ? pathCost
                : new BigDecimal(pathCost).round(PATH_DIGITS).doubleValue();
    }
}
