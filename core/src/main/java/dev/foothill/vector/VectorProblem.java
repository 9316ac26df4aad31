package dev.foothill.vector;

import static java.util.Objects.requireNonNull;

import dev.foothill.Codec;
import dev.foothill.Cursor;
import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.Problem;
import dev.foothill.SearchStrategy;
import dev.foothill.convention.Ranges;
import dev.foothill.defaults.AnnealingOrRace;
import dev.foothill.defaults.Exhaustive;
import dev.foothill.evolution.Evolvable;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.local.ConflictProblem;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * A problem on {@link Vectors}, with random starts, moves and genetic operators. Its functions are called on a working
 * copy in place, so nothing is allocated for a move. Each setting returns a changed copy.
 */
public sealed class VectorProblem implements Problem<IntVector>, Evolvable<IntVector, int[]> {

    final Vectors vectors;
    final Scoring scoring;
    private final Neighborhood moves;
    private final VectorEncoding encoding;

    VectorProblem(Vectors vectors, Scoring scoring) {
        this.vectors = vectors;
        this.scoring = scoring;
        this.moves = vectors.neighborhood(scoring.deltas().keySet());
        this.encoding = new VectorEncoding(moves.space, moves, scoring);
    }

    /** The change that a move would make to the function that is minimised or maximised. */
    @FunctionalInterface
    public interface Delta {
        /**
         * Returns the value after the move less the value of {@code before}. {@link Move} explains {@code a} and
         * {@code b}.
         */
        double of(Ints before, int a, int b);
    }

    /** Names the positions to blame for a cost. */
    @FunctionalInterface
    public interface Conflicts {
        /** Tells whether {@code position} takes part in a conflict. */
        boolean at(Ints values, int position);
    }

    /** Adds a hard rule: {@code violation} is 0 where it holds, and more the worse it is broken. Rules add up. */
    public VectorProblem withViolation(ToDoubleFunction<Ints> violation) {
        return new VectorProblem(vectors, scoring.withRule(requireNonNull(violation, "violation")));
    }

    /** Adds the hard rule that {@code amount} is at most {@code limit}. */
    public VectorProblem withAtMost(double limit, ToDoubleFunction<Ints> amount) {
        Ranges.finite("limit", limit);
        return withViolation(values -> Math.max(0, amount.applyAsDouble(values) - limit));
    }

    /** Adds the hard rule that {@code amount} is at least {@code limit}. */
    public VectorProblem withAtLeast(double limit, ToDoubleFunction<Ints> amount) {
        Ranges.finite("limit", limit);
        return withViolation(values -> Math.max(0, limit - amount.applyAsDouble(values)));
    }

    /** Makes a goal of each vector that breaks no hard rule and passes {@code test}, which is asked after every step. */
    public VectorProblem withGoal(Predicate<Ints> test) {
        return new VectorProblem(vectors, scoring.withGoal(requireNonNull(test, "test"), Double.NEGATIVE_INFINITY));
    }

    /**
     * Makes a goal of each vector that breaks no hard rule, and on which the function reaches {@code value} or better.
     */
    public VectorProblem withGoalAt(double value) {
        return new VectorProblem(vectors, scoring.withGoal(null, scoring.sign() * Ranges.finite("goal", value)));
    }

    /**
     * Scores the moves of one kind by {@code delta}, which the search checks now and then. A delta for
     * {@link Move#CHANGE} also serves for swaps. Permutations whose moves were not set use only the kinds with a delta.
     */
    public VectorProblem withDelta(Move kind, Delta delta) {
        return new VectorProblem(
                vectors, scoring.withDelta(vectors.requireAllowed(kind), requireNonNull(delta, "delta")));
    }

    /** Returns this problem for the strategies that repair conflicts. */
    public WithConflicts withConflicts(Conflicts conflicts) {
        return new WithConflicts(vectors, scoring, requireNonNull(conflicts, "conflicts"));
    }

    @Override
    public final IntVector initialState(RandomGenerator random) {
        return new IntVector(moves.space.draw(random));
    }

    @Override
    public final Heuristic<IntVector> heuristic() {
        return scoring.sign() < 0 ? Heuristic.maximizing(scoring.objective()::applyAsDouble) : scoring::cost;
    }

    @Override
    public final Optional<Heuristic<IntVector>> violation() {
        return scoring.hardRules() == null ? Optional.empty() : Optional.of(scoring::violation);
    }

    @Override
    public final boolean isGoal(IntVector state) {
        return scoring.isGoal(state);
    }

    @Override
    public final NeighborGenerator<IntVector> neighbors() {
        return moves;
    }

    @Override
    public final IntEncoding<IntVector> encoding() {
        return encoding;
    }

    /** Returns the enumeration of all vectors if the budget allows that, and else annealing, which may race a rival. */
    @Override
    public final Optional<SearchStrategy<? super IntVector, ?>> defaultStrategy() {
        return Optional.of(Exhaustive.ifSmall(
                moves.space.count(),
                moves.space::all,
                AnnealingOrRace.of(moves.space.size, moves.count(), scoring.hardRules() != null)));
    }

    @Override
    public final Optional<Codec<IntVector>> codec() {
        return Optional.of(Codec.ofInts(
                moves.space.toString(),
                encoding::encode,
                values -> new IntVector(encoding.encode(IntVector.of(values)))));
    }

    @Override
    public Cursor<IntVector> cursor(IntVector state) {
        return open(state, (values, position) -> false);
    }

    final VectorCursor open(IntVector state, Conflicts conflicts) {
        return new VectorCursor(moves, scoring, conflicts, encoding.encode(state));
    }

    /** A vector problem that names its conflicts. They are repaired by changes in a vector, and otherwise by swaps. */
    public static final class WithConflicts extends VectorProblem implements ConflictProblem<IntVector> {
        private final Conflicts conflicts;

        private WithConflicts(Vectors vectors, Scoring scoring, Conflicts conflicts) {
            super(vectors, scoring);
            this.conflicts = conflicts;
        }

        @Override
        public WithConflicts withViolation(ToDoubleFunction<Ints> violation) {
            return super.withViolation(violation).withConflicts(conflicts);
        }

        @Override
        public WithConflicts withAtMost(double limit, ToDoubleFunction<Ints> amount) {
            return super.withAtMost(limit, amount).withConflicts(conflicts);
        }

        @Override
        public WithConflicts withAtLeast(double limit, ToDoubleFunction<Ints> amount) {
            return super.withAtLeast(limit, amount).withConflicts(conflicts);
        }

        @Override
        public WithConflicts withGoal(Predicate<Ints> test) {
            return super.withGoal(test).withConflicts(conflicts);
        }

        @Override
        public WithConflicts withGoalAt(double value) {
            return super.withGoalAt(value).withConflicts(conflicts);
        }

        @Override
        public WithConflicts withDelta(Move kind, Delta delta) {
            return super.withDelta(kind, delta).withConflicts(conflicts);
        }

        @Override
        public ConflictCursor<IntVector> cursor(IntVector state) {
            return open(state, conflicts);
        }
    }
}
