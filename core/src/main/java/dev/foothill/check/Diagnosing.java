package dev.foothill.check;

import java.util.Optional;

/** A problem's moves that can say more exactly what is wrong with a state than the search can. */
public interface Diagnosing<S> {
    /** Throws if {@code state}, which a caller has given or is about to get, is none of the problem's. */
    default void requireState(S state) {}

    /** Returns the name of a rule whose value for {@code state} varies between calls, if it finds one. */
    default Optional<String> varyingRule(S state) {
        return Optional.empty();
    }
}
