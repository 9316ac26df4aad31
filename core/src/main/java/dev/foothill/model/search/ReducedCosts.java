package dev.foothill.model.search;

import dev.foothill.model.rule.Inequalities;
import dev.foothill.model.rule.Inequalities.Row;
import java.util.function.LongPredicate;

/**
 * Puts a price on each row of a linear program by subgradient optimisation of its Lagrangian relaxation (Held, Wolfe and
 * Crowder, 1974). A literal's reduced cost is then what it costs at those prices, above the best of its variable. Good
 * answers hold few literals whose reduced cost is high.
 */
final class ReducedCosts {
    private static final int PATIENCE = 15;
    private static final double SHORTEST_STEP = 0.002;
    private static final int MOST_ROUNDS = 1000;

    private ReducedCosts() {}

    /**
     * Returns the reduced costs at the best prices that it finds while {@code pay} grants so much work.
     *
     * @param knownCost the cost of a good state, at which the steps aim
     */
    static double[] of(Inequalities program, double knownCost, LongPredicate pay) {
        double[] prices = new double[program.rows.size()];
        double[] excess = new double[prices.length];
        double[] reduced = new double[program.costs.length];
        double[] best = new double[reduced.length];
        boolean[] holds = new boolean[reduced.length];
        double highest = Double.NEGATIVE_INFINITY;
        double step = 1;
        long work =
                program.rows.stream().mapToLong(row -> row.literals().length).sum() + reduced.length;
        for (int round = 0, idle = 0; round < MOST_ROUNDS && step > SHORTEST_STEP && pay.test(2 * work); round++) {
            double bound = relax(program, prices, reduced, holds);
            if (bound > highest) {
                highest = bound;
                idle = 0;
                System.arraycopy(reduced, 0, best, 0, best.length);
            } else if (++idle % PATIENCE == 0) {
                step /= 2;
            }
            double squares = 0;
            for (int r = 0; r < prices.length; r++) {
                Row row = program.rows.get(r);
                double sum = -row.bound();
                for (int i = 0; i < row.literals().length; i++) {
                    sum += holds[row.literals()[i]] ? row.coefficients()[i] : 0;
                }
                excess[r] = prices[r] > 0 ? sum : Math.max(0, sum);
                squares += excess[r] * excess[r];
            }
            double gap = Math.max(knownCost - bound, 0.01 * Math.abs(bound));
            for (int r = 0; r < prices.length && squares > 0; r++) {
                prices[r] = Math.max(0, prices[r] + step * gap * excess[r] / squares);
            }
        }
        return best;
    }

    /** Lets each variable take its cheapest literal at the prices, and returns the lower bound that this gives. */
    private static double relax(Inequalities program, double[] prices, double[] reduced, boolean[] holds) {
        System.arraycopy(program.costs, 0, reduced, 0, reduced.length);
        double bound = 0;
        for (int r = 0; r < prices.length; r++) {
            Row row = program.rows.get(r);
            bound -= prices[r] * row.bound();
            for (int i = 0; i < row.literals().length && prices[r] > 0; i++) {
                reduced[row.literals()[i]] += prices[r] * row.coefficients()[i];
            }
        }
        int[] first = program.firstLiteral;
        for (int v = 0; v + 1 < first.length; v++) {
            int cheapest = first[v];
            for (int literal = first[v] + 1; literal < first[v + 1]; literal++) {
                cheapest = reduced[literal] < reduced[cheapest] ? literal : cheapest;
            }
            double least = reduced[cheapest];
            bound += least;
            for (int literal = first[v]; literal < first[v + 1]; literal++) {
                reduced[literal] -= least;
                holds[literal] = literal == cheapest;
            }
        }
        return bound;
    }
}
