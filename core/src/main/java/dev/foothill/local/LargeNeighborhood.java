package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.GeneralStrategy;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Migrating;
import dev.foothill.run.Run;
import java.util.Arrays;
import java.util.Locale;

/**
 * Large-neighbourhood search (Shaw, 1998): take a part of the state out, put it back greedily, and accept the outcome as
 * annealing would. A few ordinary moves between the rebuilds do what those are bad at, such as turning a route round.
 */
final class LargeNeighborhood implements GeneralStrategy, Migrating {
    /** A rebuild is paid for as so many evaluations, which is about the work that it takes. */
    private static final int EVALUATIONS = 32;

    private static final int ROUNDS_PER_BATCH = 16;
    /** The first temperature, as a multiple of what one part usually costs. */
    private static final double HEAT = 2.5;

    private static final int SAMPLE = 64;
    private static final double SAMPLE_PART = 0.02;
    /** The walk's own weight is so high that it would drown small differences in cost while a rule is broken. */
    private static final double LIGHTER = 1024;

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

    static <S> void search(Run<S> run, CursorWalk<S> walk, Cursor.Rebuilding<S> first) {
        long evaluations = DefaultLimits.evaluations(walk);
        run.meter().coverSteps(evaluations, 100L * EVALUATIONS);
        run.runOpenEnded(evaluations);
        walk.setWeight(walk.weight() > 0 ? walk.weight() / LIGHTER : 1);
        double scale = first.rebuildScale();
        var schedule =
                new Schedule(run, scale > 0 ? HEAT * scale : medianLoss(run, walk, first), Math.max(1, first.size()));
        run.describeTuning(schedule::toString);
        Metropolis metropolis = Metropolis.of(walk);
        while (run.isRunning()) {
            double temperature = schedule.temperature();
            walk.migrate();
            var cursor = (Cursor.Rebuilding<S>) walk.cursor();
            for (int round = 0; round < ROUNDS_PER_BATCH && pay(walk); round++) {
                double value = walk.value();
                double limit =
                        value - temperature * StrictMath.log(1 - walk.random().nextDouble());
                double after = cursor.rebuild(walk.random(), walk.weight(), limit);

                if (after <= limit) {
                    walk.acceptRebuild();
                }
            }
            if (cursor.moveCount() > 0) {
                metropolis.run(walk, temperature, ROUNDS_PER_BATCH);
            }
        }
    }

    private static boolean pay(CursorWalk<?> walk) {
        return walk.spend(Math.max(1, Math.min(EVALUATIONS, walk.affordable())));
    }

    /** Descends until some rebuilds have lost without breaking a rule, and returns the median loss. */
    private static <S> double medianLoss(Run<S> run, CursorWalk<S> walk, Cursor.Rebuilding<S> cursor) {
        double[] losses = new double[SAMPLE];
        int count = 0;
        double until = run.progress() + SAMPLE_PART;
        for (int left = 16 * SAMPLE;
                left > 0 && count < SAMPLE && (count < SAMPLE / 8 || run.progress() < until) && pay(walk);
                left--) {
            double value = walk.value();
            double after = cursor.rebuild(walk.random(), walk.weight(), Double.POSITIVE_INFINITY);
            if (after <= value) {
                walk.acceptRebuild();
            } else if (after > walk.level(value)
                    && after - value < (walk.isConstrained() ? walk.weight() / LIGHTER : Double.MAX_VALUE)) {
                losses[count++] = after - value;
            }
        }
        Arrays.sort(losses, 0, count);
        return losses[count / 2];
    }

    /** Cools geometrically. It starts cooler where the budget buys few rounds, since disorder could then not be undone. */
    private static final class Schedule {
        private static final double FALL = 80;
        private static final double AMPLE_ROUNDS_PER_VARIABLE = 500;

        private final SearchContext<?> context;
        private final double hottest;
        private final int variables;
        private final double began;
        private final long evaluationsBefore;
        /** The first temperature as a part of the hottest, by the latest estimate of the rounds. */
        private double heat = 1;

        Schedule(SearchContext<?> context, double hottest, int variables) {
            this.context = context;
            this.hottest = hottest;
            this.variables = variables;
            began = context.progress();
            evaluationsBefore = context.evaluations();
        }

        double temperature() {
            double progress = context.progress();
            double done = progress > began ? (progress - began) / (1 - began) : progress;
            double rounds = (double) (context.evaluations() - evaluationsBefore) / EVALUATIONS / Math.max(done, 1e-9);
            heat = Math.max(1 / FALL, Math.sqrt(Math.min(1, rounds / variables / AMPLE_ROUNDS_PER_VARIABLE)));
            return hottest * heat * Calibration.power(1 / (FALL * heat), done);
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "temperatures %.3g to %.3g", hottest * heat, hottest / FALL);
        }
    }

    @Override
    public String toString() {
        return "large-neighbourhood search";
    }
}
