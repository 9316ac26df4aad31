package dev.foothill;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Costs;
import dev.foothill.convention.GoalTest;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A problem put together from lambdas by {@link Problem#of}, {@link Problem#from} or {@link Problem#sampled}. Each
 * {@code with} method returns a changed copy.
 *
 * @param <S> the type of a state
 * @param <P> the type of this problem, which decides the strategies that accept it
 */
public abstract sealed class LambdaProblem<S, P> implements Landscape<S> {
    record Parts<S>(
            Function<RandomGenerator, S> start,
            Heuristic<S> heuristic,
            @Nullable Predicate<S> goal,
            @Nullable Heuristic<S> violation,
            @Nullable Function<S, Cursor<S>> cursor,
            @Nullable Codec<S> codec) {
        static <S> Parts<S> of(Function<RandomGenerator, S> start, Heuristic<S> heuristic) {
            return new Parts<>(
                    requireNonNull(start, "randomState"),
                    requireNonNull(heuristic, "heuristic"),
                    null,
                    null,
                    null,
                    null);
        }
    }

    private final Parts<S> parts;

    private LambdaProblem(Parts<S> parts) {
        this.parts = parts;
    }

    abstract P with(Parts<S> changed);

    /** Returns this problem with a goal. A state that breaks a hard rule is no goal. */
    public P withGoal(Predicate<S> goal) {
        return with(new Parts<>(
                parts.start, parts.heuristic, requireNonNull(goal), parts.violation, parts.cursor, parts.codec));
    }

    /** Returns this problem with another heuristic, and without any tuned cursor, whose deltas are of the old one. */
    public P withHeuristic(Heuristic<S> heuristic) {
        return with(
                new Parts<>(parts.start, requireNonNull(heuristic), parts.goal, parts.violation, null, parts.codec));
    }

    /** Returns this problem with one more hard rule, as {@link #violation()} describes. The rules add up. */
    public P withViolation(Heuristic<S> violation) {
        requireNonNull(violation);
        Heuristic<S> earlier = parts.violation;
        Heuristic<S> all = earlier == null
                ? violation
                : state -> Costs.requireViolation(earlier.estimate(state), state)
                        + Costs.requireViolation(violation.estimate(state), state);
        return with(new Parts<>(parts.start, parts.heuristic, parts.goal, all, parts.cursor, parts.codec));
    }

    /** Returns this problem with a tuned cursor, which the search holds to the heuristic, the hard rules and the goal. */
    public P withCursor(Function<S, Cursor<S>> open) {
        return with(new Parts<>(
                parts.start, parts.heuristic, parts.goal, parts.violation, requireNonNull(open), parts.codec));
    }

    /** Returns this problem with a way to write its states into a checkpoint. */
    public P withCodec(Codec<S> codec) {
        return with(new Parts<>(
                parts.start, parts.heuristic, parts.goal, parts.violation, parts.cursor, requireNonNull(codec)));
    }

    @Override
    public Optional<Codec<S>> codec() {
        return Optional.ofNullable(parts.codec);
    }

    @Override
    public S initialState(RandomGenerator random) {
        return parts.start.apply(random);
    }

    @Override
    public Heuristic<S> heuristic() {
        return parts.heuristic;
    }

    @Override
    public boolean isGoal(S state) {
        return parts.goal == null
                ? GoalTest.none()
                : parts.goal.test(state) && (parts.violation == null || parts.violation.estimate(state) == 0);
    }

    @Override
    public Optional<Heuristic<S>> violation() {
        return Optional.ofNullable(parts.violation);
    }

    @Override
    public Cursor<S> cursor(S state) {
        return parts.cursor != null ? parts.cursor.apply(state) : Landscape.super.cursor(state);
    }

    /**
     * A problem with a random start and listed neighbours.
     *
     * @param <S> the type of a state
     */
    public static final class RandomStart<S> extends LambdaProblem<S, RandomStart<S>>
            implements Problem<S>, Restartable<S> {
        private final NeighborGenerator<S> neighbors;

        RandomStart(Parts<S> parts, NeighborGenerator<S> neighbors) {
            super(parts);
            this.neighbors = requireNonNull(neighbors);
        }

        @Override
        RandomStart<S> with(Parts<S> changed) {
            return new RandomStart<>(changed, neighbors);
        }

        @Override
        public NeighborGenerator<S> neighbors() {
            return neighbors;
        }
    }

    /**
     * A problem with a fixed start and listed neighbours.
     *
     * @param <S> the type of a state
     */
    public static final class FixedStart<S> extends LambdaProblem<S, FixedStart<S>> implements Problem<S> {
        private final NeighborGenerator<S> neighbors;

        FixedStart(Parts<S> parts, NeighborGenerator<S> neighbors) {
            super(parts);
            this.neighbors = requireNonNull(neighbors);
        }

        @Override
        FixedStart<S> with(Parts<S> changed) {
            return new FixedStart<>(changed, neighbors);
        }

        @Override
        public NeighborGenerator<S> neighbors() {
            return neighbors;
        }
    }

    /**
     * A problem with a random start and neighbours that can only be drawn.
     *
     * @param <S> the type of a state
     */
    public static final class Sampled<S> extends LambdaProblem<S, Sampled<S>> implements Restartable<S> {
        private final NeighborSampler<S> neighbors;

        private final @Nullable SearchStrategy<? super S, ?> strategy;

        Sampled(Parts<S> parts, NeighborSampler<S> neighbors, @Nullable SearchStrategy<? super S, ?> strategy) {
            super(parts);
            this.neighbors = requireNonNull(neighbors);
            this.strategy = strategy;
        }

        @Override
        public Optional<SearchStrategy<? super S, ?>> defaultStrategy() {
            return Optional.ofNullable(strategy);
        }

        @Override
        Sampled<S> with(Parts<S> changed) {
            return new Sampled<>(changed, neighbors, strategy);
        }

        @Override
        public NeighborSampler<S> neighbors() {
            return neighbors;
        }
    }
}
