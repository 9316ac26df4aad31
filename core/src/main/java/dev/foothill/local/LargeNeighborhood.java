package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.GeneralStrategy;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.Run;
import java.util.Arrays;
import java.util.Locale;

/**
 * Large-neighbourhood search (Shaw, 1998): take a part of the state out, put it back greedily, and accept the outcome as
 * annealing would. A few ordinary moves between the rebuilds do what those are bad at, such as turning a route round.
 */
final class LargeNeighborhood implements GeneralStrategy {
    /** A rebuild is paid for as so many evaluations, which is about the work that it takes. */
    private static final int EVALUATIONS = 32;

    private static final int ROUNDS_PER_BATCH = 16;
    private static final int MOVES_PER_ROUND = Integer.getInteger("mv", 1);
    private static final int SAMPLE = 300;
    private static final double SAMPLE_PART = 0.02;
    private static final double QUANTILE = Double.parseDouble(System.getProperty("q", "0.25"));
    private static final double HEAT = Double.parseDouble(System.getProperty("heat", "1"));
    private static final double COOLING = Double.parseDouble(System.getProperty("cool", "30"));

    @Override
    public void search(Landscape<?> problem, SearchContext<Object> context) {
        Run<Object> run = Run.of(context);
        CursorWalk<Object> walk = run.walk();
        if (!(walk.cursor() instanceof Cursor.Rebuilding<Object> cursor)) {
            throw new IllegalArgumentException(
                    "Large-neighbourhood search needs a cursor that implements Cursor.Rebuilding, as a model's does."
                            + " For plain states, hand your own ruin and repair to LocalSearch.largeNeighborhoodSearch(ruin, repair).");
        }
        search(run, walk, cursor);
    }

    static <S> void search(Run<S> run, CursorWalk<S> walk, Cursor.Rebuilding<S> cursor) {
        long evaluations = DefaultLimits.evaluations(walk) * 4;
        run.meter().coverSteps(evaluations, 100L * EVALUATIONS);
        run.runOpenEnded(evaluations);
        walk.setWeight(walk.weight() > 0 ? walk.weight() / 1024 : 1);
        double first = HEAT * firstTemperature(run, walk, cursor);
        double last = first / COOLING;
        run.describeTuning(() -> String.format(Locale.ROOT, "temperatures %.3g to %.3g", first, last));
        Metropolis metropolis = Metropolis.of(walk);
        while (run.isRunning()) {
            double temperature = first * Calibration.power(1 / COOLING, run.progress());
            for (int round = 0; round < ROUNDS_PER_BATCH && pay(walk); round++) {
                double limit = walk.value()
                        - temperature * StrictMath.log(1 - walk.random().nextDouble());
                if (cursor.rebuild(walk.random(), walk.weight(), limit) <= limit) {
                    walk.acceptRebuild();
                }
            }
            if (cursor.moveCount() > 0) {
                metropolis.run(walk, temperature, (long) ROUNDS_PER_BATCH * MOVES_PER_ROUND);
            }
        }
    }

    private static boolean pay(CursorWalk<?> walk) {
        return walk.spend(Math.max(1, Math.min(EVALUATIONS, walk.affordable())));
    }

    /** Descends for a while, and returns a temperature at which the smaller losses of rebuilds are often accepted. */
    private static <S> double firstTemperature(Run<S> run, CursorWalk<S> walk, Cursor.Rebuilding<S> cursor) {
        double[] losses = new double[SAMPLE];
        int count = 0;
        double until = run.progress() + SAMPLE_PART;
        for (long left = 4L * SAMPLE + 4L * cursor.size();
                left > 0 && (count < SAMPLE / 10 || run.progress() < until) && pay(walk);
                left--) {
            double value = walk.value();
            double after = cursor.rebuild(walk.random(), walk.weight(), Double.POSITIVE_INFINITY);
            if (after <= value) {
                walk.acceptRebuild();
            } else if (after > walk.level(value)
                    && after - value < (walk.isConstrained() ? walk.weight() / 1024 : Double.MAX_VALUE)) {
                losses[count++ % SAMPLE] = after - value;
            }
        }
        double[] sorted =
                Arrays.stream(losses, 0, Math.min(count, SAMPLE)).sorted().toArray();
        return count == 0 ? 0 : sorted[(int) (QUANTILE * sorted.length)];
    }

    @Override
    public String toString() {
        return "large-neighbourhood search";
    }
}
