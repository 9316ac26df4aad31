package dev.foothill.run;

import dev.foothill.Cursor;

/** A cursor that can learn from the moves that it makes which ones to draw. */
public interface AdaptiveCursor<S> extends Cursor<S> {
    /** Starts to learn, unless it has begun already. Until then, moves are drawn just as the problem says. */
    void adaptDraws();
}
