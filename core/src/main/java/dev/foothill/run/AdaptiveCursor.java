package dev.foothill.run;

import dev.foothill.Cursor;

/** A cursor that can learn from the moves that it makes which ones to draw. */
public interface AdaptiveCursor<S> extends Cursor<S> {
    /** Starts to learn, unless it has begun already. Until then, moves are drawn just as the problem says. */
    void adaptDraws();

    /** Takes over what a cursor of the same problem has learnt, if that would take long to learn again. The other is not used after. */
    default void learnFrom(Cursor<S> earlier) {}
}
