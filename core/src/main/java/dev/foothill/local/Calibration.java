package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.SearchContext;
import dev.foothill.run.CursorWalk;

/** The sizes of the changes that moves make around a state, and the temperatures that they suggest. */
final class Calibration {
    private static final int SAMPLE = 1000;
    private static final int MOST_DRAWS = 20_000;
    private static final double SAMPLE_PART = 0.01;
    private static final double FIRST_ACCEPTANCE = 0.1;
    private static final double FIRST_ACCEPTANCE_BY_SIZE = 0.015;
    private static final double WIDEST_RANGE = 1e4;
    private static final int BISECTIONS = 16;

    /** Under this weight a value is all violation, and still far from overflow. */
    private static final double HUGE_WEIGHT = 0x1p600;

    private final CursorWalk<?> walk;
    private final SearchContext<?> context;
    private final double[] changes = new double[SAMPLE];
    private int count;
    private double smallest = Double.POSITIVE_INFINITY;
    private double largest;
    private double violationChanges;
    private int violationCount;

    Calibration(CursorWalk<?> walk, SearchContext<?> context) {
        this.walk = walk;
        this.context = context;
    }

    /** Unlike {@code StrictMath.pow}, it allocates nothing. */
    static double power(double base, double exponent) {
        return exponent == 0 ? 1 : StrictMath.exp(exponent * StrictMath.log(base));
    }

    /** Descends until it is stuck or the budget is used up to {@code until}, and measures the moves from there. */
    void descendAndSample(double until) {
        descend(until);
        sample(Math.min(MOST_DRAWS, count == 0 ? patience() : patience() / 4));
    }

    /** Returns the evaluations with no gain after which a descent is taken to be over. */
    long patience() {
        return 200 + 100L * walk.cursor().size();
    }

    /** A descent that has made headway for long is given as long again to find a further gain. */
    private void descend(double until) {
        Metropolis metropolis = Metropolis.of(walk);
        long began = context.evaluations();
        long improvedAt = began;
        for (boolean running = true;
                running
                        && context.progress() < until
                        && context.evaluations() - improvedAt < improvedAt - began + patience(); ) {
            double before = walk.value();
            running = metropolis.run(walk, 0, Math.min(patience() / 4, Annealing.batch(context)));
            improvedAt = walk.value() < before ? context.evaluations() : improvedAt;
        }
    }

    /** Scores so many random moves without making them, or fewer if that would take more than a part of the budget. */
    private void sample(long moves) {
        double until = context.progress() + SAMPLE_PART;
        for (long drawn = 0; drawn < moves && (drawn % 16 != 15 || context.progress() < until); drawn++) {
            long move = walk.randomMove();
            if (move == Cursor.NONE || !walk.spend(1)) {
                break;
            }
            // A lower cost that a descent has passed over breaks a hard rule; it shows the scale of costs as well.
            double cost = walk.guidingCost();
            double change = Math.abs(walk.cursor().valueAfter(move, 0, Double.POSITIVE_INFINITY) - cost);
            if (Double.isFinite(change) && cost + change > walk.level(cost)) {
                smallest = Math.min(smallest, change);
                largest = Math.max(largest, change);
                changes[count++ % SAMPLE] = change;
            }
            if (walk.isConstrained() && violationCount < SAMPLE / 10) {
                double step =
                        Math.abs(walk.cursor().valueAfter(move, HUGE_WEIGHT, Double.POSITIVE_INFINITY) / HUGE_WEIGHT
                                - walk.violation());
                if (step > 0x1p-300 && Double.isFinite(step)) {
                    violationChanges += step;
                    violationCount++;
                }
            }
        }
    }

    /** Returns the mean change in violation, among the moves that make one. */
    double violationStep() {
        return violationCount == 0 ? 1 : violationChanges / violationCount;
    }

    /** Returns the temperature at which a tenth of the uphill moves would be made. */
    double usualTemperature() {
        return temperatureFor(FIRST_ACCEPTANCE, false);
    }

    /**
     * Costs often come in tiers, such as 100 for a shortage and 1 for a wish. However many small changes there are, the
     * start must be hot enough for the large ones.
     */
    double firstTemperature() {
        return Math.max(usualTemperature(), temperatureFor(FIRST_ACCEPTANCE_BY_SIZE, true));
    }

    double lastTemperature() {
        double usual = usualTemperature();
        return Math.max(
                Double.MIN_VALUE,
                count == 0 ? usual / 10 : Math.min(usual / 4, Math.max(smallest / 8, usual / WIDEST_RANGE)));
    }

    /** Returns the temperature at which a share of the changes would be accepted, counted singly or by their size. */
    private double temperatureFor(double acceptance, boolean bySize) {
        if (count == 0) {
            return 1;
        }

        double cold = StrictMath.log(smallest) - 3; // Logarithms neither overflow nor underflow.
        double hot = StrictMath.log(largest);
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = (cold + hot) / 2;
            double temperature = StrictMath.exp(middle);
            double surplus = 0;
            for (int at = 0; at < Math.min(count, SAMPLE); at++) {
                double size = changes[at];
                surplus += (bySize ? size / largest : 1) * (StrictMath.exp(-size / temperature) - acceptance);
            }
            cold = surplus < 0 ? middle : cold;
            hot = surplus < 0 ? hot : middle;
        }
        return Math.max(Double.MIN_VALUE, StrictMath.exp(hot));
    }
}
