package dev.foothill.run;

import dev.foothill.Cursor;
import org.jspecify.annotations.Nullable;

/** A cursor that can tell when only the moves at its conflicts can lower its value, and score those quickly. */
public interface ConflictScanning<S> extends Cursor<S> {
    /** Returns the number of positions in conflict if no move elsewhere can lower the value, and otherwise 0. */
    int conflictCount();

    /** Offers {@code scan} the moves at the positions in conflict, or at a sample of them if they are many. */
    void scanConflicts(Scan scan);

    /** Returns the moves that can lower the cost of the current state, if their values can be estimated, or null. */
    default @Nullable CriticalMoves criticalMoves() {
        return null;
    }
}
