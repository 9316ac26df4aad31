package dev.foothill.pareto;

import static java.util.Objects.requireNonNull;

import dev.foothill.Landscape;
import dev.foothill.Scored;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.archive.Objectives;
import dev.foothill.check.Audit;
import dev.foothill.defaults.DefaultStrategy;
import dev.foothill.run.Run;
import dev.foothill.run.Stages;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Seeds a front with the best states for several weighted sums of a model's levels, as the first phase of two-phase local
 * search does (Paquete and Stützle, 2003). Each sum is a model with one cost, and so has the deltas and the default
 * strategy of its kind, which get far closer to the front than a population does.
 */
record WeightedSums<S>(Objectives.OfRules<S> model, int levels) implements SearchStrategy<S, TradeOff<S>> {
    /** The part of the budget that the sums get in the default strategy. */
    static final double SHARE = 0.6;

    private static final long DEFAULT_EVALUATIONS = 1_000_000;

    /** After each level alone, each has these weights in turn, while the others have 1. All count their range as 1. */
    private static final double[] EMPHASES = {1.5, 4, 12};

    @Override
    public void search(TradeOff<S> problem, SearchContext<S> context) {
        Run<S> run = Run.of(context);
        run.runOpenEnded(DEFAULT_EVALUATIONS);
        int sums = levels == 1 ? 1 : levels * (1 + EMPHASES.length);
        for (int sum = 0; sum < sums && run.meter().canContinue(); sum++) {
            List<Scored<S>> front = requireNonNull(run.recorder().archive()).members();
            double[] weights = weightsOf(sum % levels, sum / levels, front);
            S start = sum < levels ? run.givenStart().orElse(null) : bestFor(weights, front);
            Landscape<S> weighted = model.weightedSum(weights);
            // The first sums start from nothing, and so get twice the share of the others.
            double share = (sum < levels ? 2.0 : 1.0) / (sums - sum + Math.max(0, levels - sum));
            S best = Stages.runOn(run, DefaultStrategy.of(weighted, run.threads()), weighted, start, share);
            run.offer(best, Audit.scoreOf(problem, best));
        }
    }

    private double[] weightsOf(int favored, int round, List<Scored<S>> front) {
        return IntStream.range(0, levels)
                .mapToDouble(level -> round == 0
                        ? (level == favored ? 1 : 0)
                        : (level == favored ? EMPHASES[round - 1] : 1) / rangeOf(level, front))
                .toArray();
    }

    private double rangeOf(int level, List<Scored<S>> front) {
        var costs =
                front.stream().mapToDouble(point -> point.score().cost(level)).summaryStatistics();
        double range = costs.getMax() - costs.getMin();
        return Double.isFinite(range + 1 / range) ? range : Math.max(1, Math.abs(costs.getMax()));
    }

    private S bestFor(double[] weights, List<Scored<S>> front) {
        return front.stream()
                .min(Comparator.comparingDouble(point -> IntStream.range(0, levels)
                        .mapToDouble(level -> weights[level] * point.score().cost(level))
                        .sum()))
                .orElseThrow()
                .state();
    }

    @Override
    public String toString() {
        return "weighted sums";
    }
}
