package dev.foothill.archive;

import dev.foothill.Landscape;
import dev.foothill.Score;
import dev.foothill.Scored;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The states that one run keeps besides its best: the k best, or those that no other dominates. */
public sealed interface Archive<S> permits BestStates, ParetoArchive {
    /** Returns a new archive, or null if a search that is to return so many states needs none. 0 means unset. */
    static <S> @Nullable Archive<S> of(Landscape<S> problem, int size) {
        if (problem.furtherCosts() instanceof Objectives) {
            return new ParetoArchive<>(size);
        }
        return size > 1 ? new BestStates<>(problem, size) : null;
    }

    /** Keeps a state if it belongs here, and only then builds it. Tells whether that ends a stall. */
    boolean add(Supplier<S> state, Score score);

    /** Returns all that it holds, the best first. */
    List<Scored<S>> members();

    /** Returns the states for the result of the search, the best first. */
    List<Scored<S>> results();

    /** Adds each of {@code others}, and tells whether any ends a stall. */
    default boolean addAll(List<Scored<S>> others) {
        boolean progress = false;
        for (Scored<S> other : others) {
            progress |= add(other::state, other.score());
        }
        return progress;
    }
}
