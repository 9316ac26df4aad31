package dev.foothill.model.graph;

import dev.foothill.Score;
import dev.foothill.convention.Costs;
import dev.foothill.structs.CompensatedSum;
import dev.foothill.structs.IndexSet;
import java.util.Arrays;

/** The sums of the rules in one cursor: the exact score, and the two sums that guide a walk. */
public final class ScoreTotals {
    /** The rules, and the numbers of those hard and those other ones that do not come to 0. */
    public final Term[] rules;

    public final IndexSet broken;
    public final IndexSet costly;

    public double guidingCost;
    public double weightedViolation;

    /** While a move is scored, these are lower bounds that rise to the two sums after it. */
    public double trialCost;

    public double trialWeighted;

    private final int[] levels;
    private final CompensatedSum[] tiers;
    private final int[] nonZero;
    private final CompensatedSum guiding = new CompensatedSum();
    private final CompensatedSum weighted = new CompensatedSum();
    private int entered;

    ScoreTotals(int ruleCount, int[] levels) {
        this.levels = levels;
        rules = new Term[ruleCount];
        broken = new IndexSet(ruleCount);
        costly = new IndexSet(ruleCount);
        tiers = new CompensatedSum[1 + levels.length];
        nonZero = new int[tiers.length];
        Arrays.setAll(tiers, tier -> new CompensatedSum());
    }

    /** Returns 0 for a hard rule, and otherwise 1 plus the rank of its level among those in use. */
    public static int tierOf(Constraint rule, int[] levels) {
        return rule.isHard() ? 0 : 1 + Arrays.binarySearch(levels, rule.level());
    }

    /**
     * Returns the sum of a tier as it is ranked. A cost that outranks another keeps 14 digits unless it is exact, so that
     * 0.1 + 0.2 ties with 0.3 and the next level decides.
     */
    public static double ranked(double sum, int tier, int[] levels) {
        if (tier == 0 || tier == levels.length || (sum == Math.rint(sum) && Math.abs(sum) < 0x1p53)) {
            return sum;
        }
        double scale = Math.pow(10, 13 - Math.floor(Math.log10(Math.abs(sum))));
        // Where 14 digits do not reach the units, rounding could pass a whole number.
        return Double.isFinite(scale) && (scale >= 1 || Math.abs(sum) >= 0x1p53) ? Math.rint(sum * scale) / scale : sum;
    }

    /** Adds a rule. Until a walk says otherwise, the first level guides and each hard rule has its declared weight. */
    void enter(Term term, double value) {
        term.index = entered;
        rules[entered++] = term;
        term.tier = tierOf(term.rule, levels);
        term.hard = term.tier == 0 ? term.rule.factor() : 0;
        term.soft = term.tier == 1 && term.rule.role() != Constraint.Role.GUIDE ? term.rule.factor() : 0;
        term.pending = value;
        if (value != 0) {
            update(term);
        }
    }

    /** Makes the pending value of a rule its present one. Terms go in and out singly, so no error is left behind. */
    void update(Term term) {
        if (term.rule.role() != Constraint.Role.GUIDE) {
            exchange(tiers[term.tier], term, term.rule.factor());
            nonZero[term.tier] += (term.pending != 0 ? 1 : 0) - (term.value != 0 ? 1 : 0);
            (term.tier == 0 ? broken : costly).set(term.index, term.pending != 0);
            if (nonZero[term.tier] == 0) {
                tiers[term.tier].set(0);
            } else if (!Double.isFinite(tiers[term.tier].value())) {
                throw new Overflow().in(term.rule.name());
            }
        }
        exchange(term.soft != 0 ? guiding : weighted, term, term.soft + term.hard);
        term.value = term.pending;
    }

    private static void exchange(CompensatedSum sum, Term term, double weight) {
        sum.add(-term.value * weight);
        sum.add(term.pending * weight);
    }

    /** Ends a round of updates. */
    void close() {
        if (broken.size() == 0 && levels.length == 1) {
            weighted.set(0);
        }
        guidingCost = guiding.value();
        weightedViolation = weighted.value();
    }

    /** Adds up the guiding sums again, after the weights of {@code changed} rules, and no others, have changed. */
    void reweighed(Term[] changed, boolean softToo) {
        weighted.set(0);
        if (softToo) {
            guiding.set(0);
        }
        for (Term term : changed) {
            if (term.value != 0) {
                (term.soft != 0 ? guiding : weighted).add(term.value * (term.soft + term.hard));
            }
        }
        close();
    }

    public int levels() {
        return levels.length;
    }

    /** Returns the violation. Rounding must not make a broken state look feasible. */
    public double violation() {
        return broken.size() == 0 ? 0 : Math.max(Double.MIN_VALUE, tiers[0].value());
    }

    public double cost(int level) {
        return ranked(tiers[1 + level].value(), 1 + level, levels) + 0.0;
    }

    public Score score() {
        double[] costs = new double[levels.length];
        Arrays.setAll(costs, this::cost);
        return Score.of(violation(), costs);
    }

    /** Tells whether the score ranks before {@code other}, without making one. */
    public boolean beats(Score other) {
        int order = Costs.compare(violation(), cost(0), other.violation(), other.cost());
        for (int level = 1; order == 0 && level < levels.length; level++) {
            order = Costs.compare(0, cost(level), 0, other.cost(level));
        }
        return order < 0;
    }
}
