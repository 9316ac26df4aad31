package dev.foothill;

import dev.foothill.real.Box;
import java.util.Objects;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * What to search: a start, a cost to minimise, the neighbours of each state and, if there is one, a goal.
 *
 * <p>Make one from lambdas with {@link #of} or {@link #from}, or implement the interface. States must be immutable and
 * have {@code equals} and {@code hashCode}; records and strings do.
 *
 * @param <S> the type of a state
 */
public interface Problem<S> extends Landscape<S> {
    @Override
    NeighborGenerator<S> neighbors();

    /** Returns a problem whose start is drawn at random, so that a search can restart. It has no goal yet. */
    static <S> LambdaProblem.RandomStart<S> of(
            Function<RandomGenerator, S> randomState, Heuristic<S> heuristic, NeighborGenerator<S> neighbors) {
        return new LambdaProblem.RandomStart<>(LambdaProblem.Parts.of(randomState, heuristic), neighbors);
    }

    /** Returns a problem with one fixed start, as for path search. It has no goal yet. */
    static <S> LambdaProblem.FixedStart<S> from(S start, Heuristic<S> heuristic, NeighborGenerator<S> neighbors) {
        Objects.requireNonNull(start, "start");
        return new LambdaProblem.FixedStart<>(LambdaProblem.Parts.of(random -> start, heuristic), neighbors);
    }

    /** Returns a problem whose neighbours are drawn and never listed. Strategies that list them do not compile. */
    static <S> LambdaProblem.Sampled<S> sampled(
            Function<RandomGenerator, S> randomState, Heuristic<S> heuristic, NeighborSampler<S> neighbor) {
        return new LambdaProblem.Sampled<>(LambdaProblem.Parts.of(randomState, heuristic), neighbor, null);
    }

    /** Returns {@link #reals(double[], double[], Heuristic)} with one range for all dimensions. */
    static LambdaProblem.Sampled<double[]> reals(
            int dimensions, double lowest, double highest, Heuristic<double[]> cost) {
        return reals(Box.corner(dimensions, lowest), Box.corner(dimensions, highest), cost);
    }

    /**
     * Returns the problem of minimising a function of up to 10,000 real numbers, each within its range. It has starts,
     * moves and a codec. Its default strategy is adaptive differential evolution with restarts; with no limit, that ends
     * in n dimensions after 50,000 n evaluations or a billion / n, whichever is less.
     *
     * @param cost must not change the array that it is handed
     */
    static LambdaProblem.Sampled<double[]> reals(double[] lowest, double[] highest, Heuristic<double[]> cost) {
        var box = new Box(lowest, highest);
        return new LambdaProblem.Sampled<>(LambdaProblem.Parts.of(box::randomPoint, cost), box, box.defaultStrategy())
                .withCodec(box.codec());
    }
}
