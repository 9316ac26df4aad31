package dev.foothill.model.search;

import dev.foothill.model.graph.ScoreTotals;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * Builds a start for any rules. Each variable begins at its first value, which mostly means "not chosen". Then the changes
 * that mend the most for their cost are made first, and after them those that save the most. That is the usual greedy
 * method of many problems: the cheapest set for each new element of a cover, the largest item first for bins, and the
 * vertex with the most neighbours first for colours.
 */
final class GreedyStart {
    /** So many values of a variable are tried, but fewer where a pass over all variables would read too much. */
    private static final int MOST_TRIED = 256;

    private static final int FEWEST_TRIED = 8;
    private static final double MOST_READS_PER_PASS = 2e7;

    /** A change is made if its merit is at least this part of the best that is left, which spares most of the scoring. */
    private static final double NEARLY = 0.8;

    private static final int MOST_PASSES = 100;

    private final Scorer scorer;
    private final ScoreTotals totals;
    private final Space space;
    private final int[] order;
    private final RandomGenerator random;
    private final LongPredicate spend;
    private final int mostTried;
    private int bestCode;
    private double usualCost;

    GreedyStart(Scorer scorer, int[] order, RandomGenerator random, LongPredicate spend) {
        this.scorer = scorer;
        this.order = order;
        this.random = random;
        this.spend = spend;
        totals = scorer.totals;
        space = scorer.index.space;
        double affordable = MOST_READS_PER_PASS / order.length / scorer.index.effort;
        mostTried = (int) Math.max(FEWEST_TRIED, Math.min(affordable, MOST_TRIED));
    }

    void build(double weight) {
        scorer.newMove();
        for (int v : order) {
            scorer.pending.set(v, space.domains[v][0]);
        }
        scorer.commit();
        if (totals.weightedViolation > 0 && !improve(weight, true)) {
            return;
        }
        improve(weight, false);
    }

    /** Lazy greedy with a falling threshold: a variable is scored again only when its last merit would be enough. */
    private boolean improve(double weight, boolean mending) {
        double[] merits = new double[order.length];
        Arrays.fill(merits, Double.POSITIVE_INFINITY);
        double threshold = Double.POSITIVE_INFINITY;
        for (int pass = 0; pass < MOST_PASSES && threshold > 0; pass++) {
            double highest = 0;
            for (int i = 0; i < order.length; i++) {
                if (mending && totals.weightedViolation == 0) {
                    return true;
                }
                if (merits[i] >= threshold) {
                    if (!spend.test(Math.min(mostTried, space.domains[order[i]].length))) {
                        return false;
                    }
                    merits[i] = meritOf(order[i], weight, mending);
                    if (merits[i] >= threshold) {
                        scorer.newMove().set(order[i], bestCode);
                        scorer.commit();
                        merits[i] = 0;
                    }
                }
                highest = Math.max(highest, merits[i]);
            }
            threshold = NEARLY * highest;
        }
        return true;
    }

    /** Finds the best other value of a variable, and returns its merit, or 0 if it is no better. */
    private double meritOf(int v, double weight, boolean mending) {
        int[] domain = space.domains[v];
        double cost = totals.guidingCost;
        double violation = totals.weightedViolation;
        double lowestCost = cost;
        double lowestViolation = violation;
        int from = domain.length > mostTried ? random.nextInt(domain.length) : 0;
        for (int i = 0; i < Math.min(domain.length, mostTried); i++) {
            int code = domain[(from + i) % domain.length];
            if (code != scorer.pending.codes[v]) {
                scorer.newMove().set(v, code);
                double limit = lowestCost + weight * lowestViolation;
                if (scorer.score(weight, limit) <= limit
                        && (totals.trialWeighted < lowestViolation || totals.trialCost < lowestCost)) {
                    lowestCost = totals.trialCost;
                    lowestViolation = totals.trialWeighted;
                    bestCode = code;
                }
            }
        }
        scorer.newMove();
        double rise = lowestCost - cost;
        if (!mending) {
            return Math.max(0, weight * (violation - lowestViolation) - rise);
        }
        // A change that costs nothing is taken to cost a little, so that the amount that it mends still counts.
        usualCost = usualCost > 0 ? usualCost : Math.max(0, rise);
        return Math.max(0, violation - lowestViolation) / Math.max(rise, usualCost > 0 ? usualCost / 1024 : 1);
    }
}
