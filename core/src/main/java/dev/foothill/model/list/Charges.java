package dev.foothill.model.list;

import dev.foothill.convention.Rounding;
import dev.foothill.model.graph.Term;
import dev.foothill.model.rule.Price;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the rules that read a measure directly charge for it, in a form that insertion can consult quickly. */
final class Charges {
    static final double FORBIDDEN = Double.POSITIVE_INFINITY;

    final Measure.Running measure;
    /** For each owner, the most that the hard rules allow. */
    final double[] most;
    // For each owner, what a unit adds to the guiding cost and to the weighted violation, by the rules that are linear.
    private final double[] softSlope;
    private final double[] hardSlope;
    /** For each owner, all rules, and those that neither the bound nor the slopes stand for. */
    private final Term[][] rules;

    private final Term[][] others;

    Charges(Measure.Running measure, List<Term> terms) {
        this.measure = measure;
        int owners = measure.measure.owners;
        most = new double[owners];
        softSlope = new double[owners];
        hardSlope = new double[owners];
        Map<Integer, List<Term>> byOwner =
                terms.stream().collect(Collectors.groupingBy(term -> term.scope.inputs[0] - measure.index));
        rules = IntStream.range(0, owners)
                .mapToObj(owner -> byOwner.getOrDefault(owner, List.of()).toArray(Term[]::new))
                .toArray(Term[][]::new);
        others = new Term[owners][];
        for (int owner = 0; owner < owners; owner++) {
            double bound = Arrays.stream(rules[owner])
                    .mapToDouble(Charges::boundOf)
                    .min()
                    .orElse(FORBIDDEN);
            most[owner] = bound + Rounding.noise(bound == FORBIDDEN ? 0 : bound, 8 * Rounding.FEW_ULPS);
            others[owner] = Arrays.stream(rules[owner])
                    .filter(term -> !isLinear(term) && !isOnlyABound(term))
                    .toArray(Term[]::new);
        }
    }

    private static DoubleUnaryOperator priceOf(Term term) {
        return ((Price) term.operator).function();
    }

    private static boolean isLinear(Term term) {
        return term.operator.equals(Price.IDENTITY) && term.tier > 0;
    }

    private static boolean isOnlyABound(Term term) {
        return boundOf(term) < FORBIDDEN
                && !(priceOf(term) instanceof Price.Outside bounds && bounds.least() > -FORBIDDEN);
    }

    private static double boundOf(Term term) {
        return term.tier > 0
                ? FORBIDDEN
                : term.operator.equals(Price.IDENTITY)
                        ? 0
                        : priceOf(term) instanceof Price.Outside bounds ? bounds.most() : FORBIDDEN;
    }

    /** Reads the weights of the rules again. */
    void reweigh() {
        for (int owner = 0; owner < rules.length; owner++) {
            softSlope[owner] = 0;
            hardSlope[owner] = 0;
            for (Term term : rules[owner]) {
                softSlope[owner] += isLinear(term) ? term.soft : 0;
                hardSlope[owner] += isLinear(term) ? term.hard : 0;
            }
        }
    }

    boolean isCharged(int owner) {
        return rules[owner].length > 0;
    }

    /** Tells whether the charge is a slope up to a bound, and nothing else. */
    boolean isPlain(int owner) {
        return others[owner].length == 0;
    }

    /** Tells whether a function of the user's stands behind the measure or a rule. */
    boolean hasLambdas() {
        return measure.measure instanceof ListLambda
                || IntStream.range(0, rules.length).anyMatch(owner -> !isPlain(owner));
    }

    /** Returns the most that the rules could charge less than they do for an amount. */
    double mostSaved(int owner, double amount, double weight) {
        double saved = 0;
        for (Term term : rules[owner]) {
            saved += term.rule.isSigned()
                    ? FORBIDDEN
                    : (term.soft + weight * term.hard) * priceOf(term).applyAsDouble(amount);
        }
        return saved;
    }

    double slope(int owner, double weight) {
        return softSlope[owner] + weight * hardSlope[owner];
    }

    /** Returns the change in value if the measure goes from one amount to another, unless that breaks a hard rule further. */
    double unlessForbidden(int owner, double before, double after, double weight) {
        if (after > most[owner] && after > before) {
            return FORBIDDEN;
        }
        double change = slope(owner, weight) * (after - before);
        for (Term term : others[owner]) {
            double more = change(term, before, after, weight);
            change += more > 0 && term.tier == 0 ? FORBIDDEN : more;
        }
        return change;
    }

    /** Returns the change in value, with each hard rule at its weight. */
    double change(int owner, double before, double after, double weight) {
        double change = 0;
        for (Term term : rules[owner]) {
            change += change(term, before, after, weight);
        }
        return change;
    }

    private static double change(Term term, double before, double after, double weight) {
        double perUnit = term.soft + weight * term.hard;
        return perUnit == 0 || before == after
                ? 0
                : perUnit
                        * (term.checked(priceOf(term).applyAsDouble(after))
                                - priceOf(term).applyAsDouble(before));
    }

    /** Returns what tells the owners apart. Functions are compared only by what they give for a unit. */
    Object kindOf(int owner) {
        return List.of(
                measure.measure.kindOf(owner),
                most[owner],
                Arrays.stream(rules[owner])
                        .map(term -> List.of(
                                term.tier,
                                term.rule.factor(),
                                priceOf(term) instanceof Price.Outside bounds ? bounds : ""))
                        .toList());
    }
}
