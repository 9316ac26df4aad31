package dev.foothill.experiments;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Friedman's test of whether strategies differ, from their ranks in each of several blocks, such as instances. It allows
 * for ties, and compares single strategies with the leader by Conover's method.
 */
final class Friedman {
    private static final double LEVEL = 0.05;

    private final int blocks;
    private final double[] rankSums;
    private final double pValue;
    private final double leastDifference;

    /** Takes for each of one or more blocks the ranks of the same strategies. */
    Friedman(List<double[]> ranks) {
        blocks = ranks.size();
        int strategies = ranks.get(0).length;
        double middle = (strategies + 1) / 2.0;
        rankSums = new double[strategies];
        double total = 0; // The squared deviations of all ranks from the middle one.
        for (double[] block : ranks) {
            for (int i = 0; i < strategies; i++) {
                rankSums[i] += block[i];
                total += (block[i] - middle) * (block[i] - middle);
            }
        }
        double between = Arrays.stream(rankSums)
                .map(sum -> Math.pow(sum - blocks * middle, 2))
                .sum();
        pValue = total == 0 || blocks == 1
                ? 1
                : ChiSquaredDistribution.of(strategies - 1).survivalProbability((strategies - 1) * between / total);
        double freedom = (blocks - 1.0) * (strategies - 1);
        leastDifference = pValue < LEVEL
                ? TDistribution.of(freedom).inverseSurvivalProbability(LEVEL / 2)
                        * Math.sqrt(2 * (blocks * total - between) / freedom)
                : Double.POSITIVE_INFINITY;
    }

    double pValue() {
        return pValue;
    }

    double meanRank(int strategy) {
        return rankSums[strategy] / blocks;
    }

    /** Tells whether a strategy ranks worse than the leader by more than chance explains, at the level of 5%. */
    boolean isBehind(int strategy) {
        return rankSums[strategy] - Arrays.stream(rankSums).min().orElseThrow() > leastDifference;
    }
}
