package dev.foothill;

import dev.foothill.convention.GoalTest;
import dev.foothill.run.StateCursor;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/**
 * States with a cost and a way to draw a neighbour: the least that a search needs. Implement {@link Problem} instead,
 * unless the neighbours cannot be listed, as with real vectors.
 *
 * <p>A landscape is an immutable value, and so are its states.
 *
 * @param <S> the type of a state
 */
public interface Landscape<S> {
    /** Returns a state to start from. All randomness must come from {@code random}. */
    S initialState(RandomGenerator random);

    /**
     * Returns a state to start a search from. Override it if a good start takes long to build: ask {@code running} now
     * and then, and once it says that the search is out of time or cancelled, return any state at once.
     */
    default S initialState(RandomGenerator random, BooleanSupplier running) {
        return initialState(random);
    }

    /** Returns the cost that local search minimises, or the estimate that guides path search. */
    Heuristic<S> heuristic();

    /** Returns the moves. */
    NeighborSampler<S> neighbors();

    /** Tells whether {@code state} ends the search. By default no state does, whatever its cost. */
    default boolean isGoal(S state) {
        return GoalTest.none();
    }

    /**
     * Returns the costs that come after the heuristic's, the most important first. Each decides only among states that
     * are equal in all before it. By default there are none.
     */
    default List<Heuristic<S>> furtherCosts() {
        return List.of();
    }

    /**
     * Returns the measure of broken hard rules, if there are any: 0 for a feasible state, and more the further a state
     * is from one. Results rank by violation first and by cost second.
     */
    default Optional<Heuristic<S>> violation() {
        return Optional.empty();
    }

    /** Tells whether it is known, without searching, that no goal can be reached from the initial state. */
    default boolean isUnsolvable() {
        return false;
    }

    /** Tells whether it is known, without searching, that no goal can be reached from {@code start}. */
    default boolean isUnsolvableFrom(S start) {
        return false;
    }

    /**
     * Opens a working copy of {@code state}. The default builds and scores each neighbour in full; override it to score
     * moves incrementally.
     */
    default Cursor<S> cursor(S state) {
        return StateCursor.of(this, state);
    }

    /**
     * Opens the cursor that a search starts on. Override it if that takes long, and call {@code checkLimits} now and then:
     * it ends the set-up by an exception once the search is out of time or cancelled.
     */
    default Cursor<S> cursor(S state, Runnable checkLimits) {
        return cursor(state);
    }

    /** Returns the way to write states into a {@link Checkpoint}, if there is one. */
    default Optional<Codec<S>> codec() {
        return Optional.empty();
    }

    /** Returns the strategy for a search that names none. It must accept this problem. */
    default Optional<SearchStrategy<? super S, ?>> defaultStrategy() {
        return Optional.empty();
    }
}
