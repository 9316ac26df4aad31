package dev.foothill.model.graph;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Finds the soft rules that are hard in all but name: many, mostly kept, and each far dearer than all other costs. */
final class LargeCosts {
    private static final int FEWEST_RULES = 16;

    /** Rules whose steps are within this ratio of the largest belong together. */
    private static final double SAME_SIZE = 8;

    private static final int SAMPLE = 500;

    /** The rules, if the other costs turn out to be small; and the largest of their least steps. */
    final Term[] terms;

    final double size;

    LargeCosts(Term[] rules) {
        Collection<List<Term>> named = Arrays.stream(rules)
                .filter(term -> term.soft > 0 && !term.rule.isSigned())
                .collect(Collectors.groupingBy(term -> term.rule.name()))
                .values();
        named.removeIf(alike -> alike.size() < FEWEST_RULES
                || 2 * alike.stream().filter(term -> term.value > 0).count() > alike.size());
        size = named.stream().mapToDouble(LargeCosts::sizeOf).max().orElse(0);
        terms = named.stream()
                .filter(alike -> SAME_SIZE * sizeOf(alike) > size)
                .flatMap(List::stream)
                .toArray(Term[]::new);
    }

    private static double sizeOf(List<Term> alike) {
        return alike.stream()
                .filter(term -> term.value > 0)
                .mapToDouble(term -> term.value * term.soft)
                .min()
                .orElse(alike.get(0).soft);
    }

    /** Returns the mean size of the changes in the guiding cost that some random changes of single variables make. */
    static double meanStep(Scorer scorer, RandomGenerator random) {
        int[] free = scorer.index.space.free;
        double sum = 0;
        int count = 0;
        for (int i = 0; i < SAMPLE && free.length > 0; i++) {
            int v = free[random.nextInt(free.length)];
            scorer.newMove().set(v, scorer.index.space.randomCode(v, random));
            double step = Math.abs(scorer.score(0, Double.POSITIVE_INFINITY) - scorer.totals.guidingCost);
            if (step > 1e-9 * Math.abs(scorer.totals.guidingCost)) {
                sum += step;
                count++;
            }
        }
        scorer.newMove();
        return count == 0 ? 0 : sum / count;
    }
}
