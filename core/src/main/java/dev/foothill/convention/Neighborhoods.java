package dev.foothill.convention;

import org.jspecify.annotations.Nullable;

/** Names a null from a user's neighbour generator where it appears, and not where it would fail. */
public final class Neighborhoods {
    private Neighborhoods() {}

    /** Returns the neighbours of {@code state} if they are not null. */
    public static <S> Iterable<S> requireListed(@Nullable Iterable<S> neighbors, Object state) {
        if (neighbors == null) {
            throw new NullPointerException(
                    "The neighbours of " + Words.state(state) + " are null; return an empty list for none.");
        }
        return neighbors;
    }

    /** Returns a neighbour of {@code state} if it is not null. */
    public static <S> S requireState(@Nullable S neighbor, Object state) {
        if (neighbor == null) {
            throw new NullPointerException("A neighbour of " + Words.state(state)
                    + " is null; leave it out of a list, or draw the state itself for no move.");
        }
        return neighbor;
    }
}
