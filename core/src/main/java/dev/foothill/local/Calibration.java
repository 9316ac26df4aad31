package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.SearchContext;
import dev.foothill.Walk;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** Finds annealing's temperatures from the uphill moves around a good state. */
final class Calibration {
    private static final double DESCENT_PART = 0.02;
    private static final double SAMPLE_PART = 0.01;
    private static final int LEAST_PATIENCE = 10_000;
    private static final int SAMPLE = 1000;
    private static final double FIRST_ACCEPTANCE = 0.1;
    private static final double FIRST_ACCEPTANCE_BY_SIZE = 0.015;
    private static final double WIDEST_RANGE = 1e4;

    private Calibration() {}

    static DoubleUnaryOperator geometric(double first, double last) {
        return progress -> first * power(last / first, progress);
    }

    /** Unlike {@code StrictMath.pow}, it allocates nothing. */
    static double power(double base, double exponent) {
        return exponent == 0 ? 1 : StrictMath.exp(exponent * StrictMath.log(base));
    }

    static DoubleUnaryOperator measure(Walk<?> walk, SearchContext<?> context) {
        descend(walk, context);
        double until = context.progress() + SAMPLE_PART;
        double[] uphill = new double[SAMPLE];
        int count = 0;
        double smallest = Double.POSITIVE_INFINITY;
        for (long draws = 0;
                draws < (count > 0 ? 200L : 20L) * SAMPLE && (draws % 16 != 15 || context.progress() < until);
                draws++) {
            long move = walk.randomMove();
            if (move == Cursor.NONE || !walk.spend(1)) {
                break;
            }
            double cost = walk.cursor().cost();
            double after = walk.cursor().costAfter(move);
            // A lower cost that the descent passed over breaks a hard rule; it shows the scale of costs as well.
            double change = Double.isFinite(cost) && Double.isFinite(after) ? Math.abs(after - cost) : 0;
            if (cost + change > walk.level(cost)) {
                smallest = Math.min(smallest, change);
                uphill[count++ % SAMPLE] = change;
            }
        }
        if (count == 0) {
            return geometric(1, 0.1);
        }
        double[] deltas = Arrays.copyOf(uphill, Math.min(count, SAMPLE));
        double usual = temperatureFor(FIRST_ACCEPTANCE, deltas, delta -> 1);
        // Costs often come in tiers, such as 100 for a shortage and 1 for a wish. However many small deltas there are,
        // the start must be hot enough for the large ones.
        double first = Math.max(usual, temperatureFor(FIRST_ACCEPTANCE_BY_SIZE, deltas, delta -> delta));
        return geometric(first, Math.min(usual / 4, Math.max(smallest / 8, usual / WIDEST_RANGE)));
    }

    /** Descends for its part of the budget, or until it has been stuck for as long as it made headway. */
    private static void descend(Walk<?> walk, SearchContext<?> context) {
        Metropolis metropolis = Metropolis.of(walk);
        long patience = LEAST_PATIENCE + 100L * walk.cursor().size();
        // Building the start may have used a good part of a short time limit.
        double until = context.progress() + DESCENT_PART;
        long improvedAt = 0;
        boolean running = true;
        while (running && context.progress() < until && context.evaluations() < 2 * improvedAt + patience) {
            double before = walk.value();
            running = metropolis.run(walk, 0, Annealing.batch(context));
            improvedAt = walk.value() < before ? context.evaluations() : improvedAt;
        }
    }

    /** Returns, by bisection, the temperature at which the given share of the deltas would be accepted. */
    private static double temperatureFor(double acceptance, double[] deltas, DoubleUnaryOperator importance) {
        Arrays.sort(deltas);
        double all = Arrays.stream(deltas).map(importance).sum();
        double cold = deltas[0] / 10;
        double hot = deltas[deltas.length - 1];
        while (hot > 1.05 * cold) {
            double middle = Math.sqrt(cold) * Math.sqrt(hot);
            double accepted = 0;
            for (double delta : deltas) {
                accepted += importance.applyAsDouble(delta) * StrictMath.exp(-delta / middle);
            }
            if (accepted < acceptance * all) {
                cold = middle;
            } else {
                hot = middle;
            }
        }
        return hot;
    }
}
