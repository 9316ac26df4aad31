package dev.foothill.model.graph;

import dev.foothill.Score;
import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * The weights of the hard rules, and of the levels of cost above the one that guides. One weight for all would have to
 * suit the rule that is most tempting to break, and would wall the search in behind all the others.
 *
 * <p>Rules come in their own units, such as days and minutes. So each starts at the inverse of the mean step by which
 * the rules of its name changed in the first moves that were scored. The rules of a level share one weight.
 */
public final class RuleWeights {
    private static final int MOVES_TO_WATCH = 1000;
    private static final double RANGE = 1e6;

    /** How much a tier outweighs the next before the weights adapt, and at their first step. */
    private static final double STRICT_RATIO = 4096;

    private static final double FIRST_RATIO = 4;

    /** Costs that are this many times the size of the others count as large. */
    private static final double LEAST_GAP = 20;

    private final Scorer scorer;
    private final ScoreTotals totals;
    private final Map<Object, DoubleSummaryStatistics> steps = new HashMap<>();
    private int guidingTier = 1;
    private boolean guidesByFirstCost = true;
    private int watched;
    private Term[] terms = {};
    private Scope[] scopes = {};
    private double[] usual = {};
    private int count;

    /** The soft rules whose weights adapt, and the least part of its declared weight that one may have. */
    private Term[] softened = {};

    private double softest;

    public RuleWeights(Scorer scorer) {
        this.scorer = scorer;
        totals = scorer.totals;
    }

    /** Lets a level guide, and sets all weights to what was declared, a higher tier far above a lower one. */
    public void guideBy(int level) {
        guidingTier = 1 + level;
        terms = new Term[0];
        softened = terms;
        guidesByFirstCost =
                level == 0 && Arrays.stream(totals.rules).noneMatch(term -> term.rule.role() == Constraint.Role.GUIDE);
        double[] units = units();
        for (Term term : totals.rules) {
            double factor = term.rule.factor();
            boolean outranks = term.tier < guidingTier && term.rule.role() != Constraint.Role.GUIDE;
            term.soft = term.tier == guidingTier ? factor : 0;
            term.hard = outranks ? factor / units[term.tier] * ratio(STRICT_RATIO, term) : 0;
        }
        update(scorer.scopes, totals.rules, true);
    }

    /** Returns for each tier the least weight of a rule, so that even its lightest rule outweighs the next tier. */
    private double[] units() {
        double[] units = new double[guidingTier];
        Arrays.fill(units, Double.MAX_VALUE);
        for (Term term : totals.rules) {
            if (term.tier < guidingTier && term.rule.role() != Constraint.Role.GUIDE) {
                units[term.tier] = Math.min(units[term.tier], Math.abs(term.rule.factor()));
            }
        }
        return units;
    }

    public int guidingLevel() {
        return guidingTier - 1;
    }

    /** Tells whether the guiding cost is the first cost and nothing else. */
    public boolean guidesByFirstCost() {
        return guidesByFirstCost;
    }

    private double ratio(double betweenTiers, Term term) {
        return Math.min(1e100, Math.pow(betweenTiers, guidingTier - 1 - term.tier));
    }

    private void update(Scope[] ofScopes, Term[] ofTerms, boolean softToo) {
        for (Scope scope : ofScopes) {
            scope.reweighed();
        }
        totals.reweighed(ofTerms, softToo);
        scorer.invalidate();
    }

    /**
     * Lets the weights of {@link LargeCosts} start low and adapt as those of hard rules do, up to what was declared. Each
     * then settles at a price for which its rule is just kept, and a cold walk can trade one for another. Returns the usual
     * size of the other costs, or 0 if there is no such gap.
     */
    public double soften(RandomGenerator random) {
        var large = new LargeCosts(totals.rules);
        Space space = scorer.index.space;
        if (large.terms.length == 0 || space.hasPermutations || space.families.length > 0) {
            return 0;
        }
        scale(large.terms, 0);
        double small = LargeCosts.meanStep(scorer, random);
        if (small == 0 || large.size < LEAST_GAP * small) {
            scale(large.terms, 1);
            return 0;
        }
        softened = large.terms;
        softest = small / large.size;
        guidesByFirstCost = false;
        scale(softened, FIRST_RATIO * softest);
        return small;
    }

    private void scale(Term[] soft, double part) {
        for (Term term : soft) {
            term.soft = part * term.rule.factor();
        }
        update(scorer.scopes, totals.rules, true);
    }

    /**
     * Notes the steps in the move that was scored last, if more are wanted. It must have been scored with no limit: the
     * moves that pass a limit break no rule, and so would not show the size of a breach.
     */
    public void watch() {
        if (watched >= MOVES_TO_WATCH) {
            return;
        }
        watched++;
        for (int i = 0; i < scorer.touches(); i++) {
            for (Part part : scorer.scopes[scorer.touched(i)].parts) {
                Term term = part.single();
                if (term != null && term.hard != 0 && term.pending != term.value) {
                    steps.computeIfAbsent(unitOf(term), unit -> new DoubleSummaryStatistics())
                            .accept(Math.abs((term.pending - term.value) * (term.tier == 0 ? 1 : term.rule.factor())));
                }
            }
        }
    }

    private static Object unitOf(Term term) {
        return term.tier == 0 ? term.rule.name() : term.tier;
    }

    /** Multiplies each weight by one of two factors, and returns how many weights there are. */
    public int multiply(double ifBroken, double ifKept, Score best) {
        if (terms.length == 0) {
            start();
        }
        int worseTier = Integer.MAX_VALUE;
        for (int tier = guidingTier - 1; tier > 0; tier--) {
            worseTier = totals.cost(tier - 1) > best.cost(tier - 1) && best.isFeasible() ? tier : worseTier;
        }
        for (int i = 0; i < terms.length; i++) {
            Term term = terms[i];
            double relative = term.hard
                    / usual[i]
                    * ((term.tier == 0 ? term.value > 0 : term.tier == worseTier) ? ifBroken : ifKept);
            term.hard = usual[i] * Math.max(term.tier == 0 ? 1 / RANGE : 1, Math.min(relative, RANGE));
        }
        for (Term term : softened) {
            double soft = term.soft * (term.value > 0 ? ifBroken : ifKept);
            term.soft = Math.max(softest * term.rule.factor(), Math.min(soft, term.rule.factor()));
        }
        if (softened.length > 0) {
            update(scorer.scopes, totals.rules, true);
        } else {
            update(scopes, terms, false);
        }
        return count;
    }

    private void start() {
        watched = MOVES_TO_WATCH;
        terms = Arrays.stream(totals.rules).filter(term -> term.hard != 0).toArray(Term[]::new);
        scopes = Arrays.stream(scorer.scopes)
                .filter(scope -> Arrays.stream(scope.terms).anyMatch(term -> term.hard != 0))
                .toArray(Scope[]::new);
        usual = new double[terms.length];
        count = Math.max(0, guidingTier - 1) + softened.length;
        for (int i = 0; i < terms.length; i++) {
            Term term = terms[i];
            DoubleSummaryStatistics seen = steps.get(unitOf(term));
            double perUnit = term.tier == 0 ? 1 : seen == null ? Math.signum(term.rule.factor()) : term.rule.factor();
            usual[i] = ratio(FIRST_RATIO, term) * perUnit / (seen == null ? 1 : seen.getAverage());
            term.hard = usual[i];
            count += term.tier == 0 ? 1 : 0;
        }
    }
}
