package dev.foothill.model.search;

import dev.foothill.Score;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.model.rule.Inequalities;
import dev.foothill.model.space.Space;
import dev.foothill.run.CursorWalk;
import dev.foothill.run.DefaultLimits;
import dev.foothill.run.Run;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Runs {@link RowWeighting} on a linear program. Where that has far more literals than rows, few of them can be in doubt,
 * so it runs in rounds on <em>cores</em>: the literals with the lowest reduced costs (Balas and Zemel, 1980). A round that
 * finds nothing better is followed by one on a larger core, up to the whole program; then the rounds get longer.
 */
record CoreSearch<S>(Space space, Inequalities program, Wrapper<S> wrapper) implements SearchStrategy<S, Object> {
    /** The first core holds so many more choices than there are rows. */
    private static final int SMALLEST_CORE = 24;

    private static final double GROWTH = 1.6;
    private static final int FIRST_EVALUATIONS_PER_CHOICE = 50;
    private static final double PRICING_PART = 0.3;

    @Override
    public void search(Object problem, SearchContext<S> context) {
        Run<S> run = Run.of(context);
        CursorWalk<S> walk = run.walk();
        DefaultLimits.forRandomMoves(run, walk);
        run.describeTuning(() -> "row weighting");
        int choices = program.costs.length - space.size;
        int smallest = SMALLEST_CORE + program.rows.size();
        boolean hasCores =
                2 * smallest <= choices && Arrays.stream(program.costs).anyMatch(cost -> cost != 0);
        long length = hasCores ? FIRST_EVALUATIONS_PER_CHOICE * (long) choices : Long.MAX_VALUE;
        BooleanSupplier isHopeful = new Hope(run);
        improve(run, walk, program.costs, length, isHopeful);
        if (!hasCores) {
            return;
        }
        double known = Arrays.stream(held(walk))
                .mapToDouble(literal -> program.costs[literal])
                .sum();
        double until = run.progress() + PRICING_PART;
        double[] reduced =
                ReducedCosts.of(program, known, work -> RowWeighting.pay(walk, work) && run.progress() < until);
        double[] sorted = Arrays.stream(reduced).sorted().toArray();
        for (int size = smallest; run.isRunning() && isHopeful.getAsBoolean(); ) {
            double most = sorted[space.size + Math.min(size, choices) - 1];
            double[] costs = IntStream.range(0, reduced.length)
                    .mapToDouble(
                            literal -> reduced[literal] <= most ? program.costs[literal] : Double.POSITIVE_INFINITY)
                    .toArray();
            if (!improve(run, walk, costs, length, isHopeful)) {
                length += size < choices ? 0 : length / 2;
                size = size < choices ? (int) (size * GROWTH) : smallest;
            }
        }
    }

    /** Searches the literals whose cost is finite, and tells whether that gave a better state. */
    private boolean improve(Run<S> run, CursorWalk<S> walk, double[] costs, long evaluations, BooleanSupplier go) {
        var before = run.bestScore();
        new RowWeighting(run, walk, space, program, costs, held(walk)).search(evaluations, go);
        return run.bestScore().beats(before);
    }

    private int[] held(CursorWalk<S> walk) {
        int[] codes = wrapper.unwrap(walk.cursor().snapshot()).codes();
        return IntStream.range(0, space.size)
                .map(v -> program.firstLiteral[v] + Arrays.binarySearch(space.domains[v], codes[v]))
                .toArray();
    }

    /** Tells whether to go on. A search whose gains all came early leaves the second half of its budget to its rival. */
    private static final class Hope implements BooleanSupplier {
        private static final double EARLY_PART = 0.1;

        private final Run<?> run;
        private Score best;
        private double gainedAt;

        Hope(Run<?> run) {
            this.run = run;
            best = run.bestScore();
        }

        @Override
        public boolean getAsBoolean() {
            double progress = run.progress();
            gainedAt = run.bestScore().beats(best) ? progress : gainedAt;
            best = run.bestScore();
            return progress < 0.5 || gainedAt > EARLY_PART || !best.isFeasible();
        }
    }

    @Override
    public String toString() {
        return "row weighting";
    }
}
