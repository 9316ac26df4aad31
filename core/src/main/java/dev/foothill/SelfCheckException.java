package dev.foothill;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Ends a search whose problem contradicts itself, as with a wrong delta or a cost that varies between calls. The message
 * names the method or rule at fault. The work so far is not lost: see {@link #best}.
 */
public final class SelfCheckException extends IllegalStateException {
    private final transient @Nullable Object best;

    /** Makes an exception that carries the best state of a search, if it has one yet. */
    public SelfCheckException(String message, @Nullable Object best) {
        super(message);
        this.best = best;
    }

    /** Returns the state that the search took for its best. Score it yourself, as the search's score is in doubt. */
    public <S> Optional<S> best(Class<S> stateType) {
        return Optional.ofNullable(best).map(stateType::cast);
    }
}
