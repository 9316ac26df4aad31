package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.Landscape;
import dev.foothill.Score;
import dev.foothill.check.Candidate;
import dev.foothill.convention.Rounding;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A walk's way back to the best state. A copy at each departure from it would make a large problem quadratic, so one
 * snapshot and a log of moves serve for many, and the best state is replayed from them when it is needed.
 */
final class BestStateLog<S> {
    private static final int SMALLEST_LOGGED_STATE = 512;
    private static final int VARIABLES_PER_REPLAYED_MOVE = 128;
    private static final int LONGEST_LOG = 1 << 20;
    private static final long[] NO_MOVES = {};

    private final Landscape<S> problem;
    private final Incumbent<S> incumbent;
    private final Rounding rounding;
    private final int size;
    private Cursor<S> cursor;

    private @Nullable S base; // Null while the cursor stands on the best state and nothing is logged.
    private long[] log = NO_MOVES;
    private int length;
    private int bestAt;
    private int markAt = -1;

    BestStateLog(Landscape<S> problem, Incumbent<S> incumbent, Cursor<S> cursor, Rounding rounding) {
        this.problem = problem;
        this.rounding = rounding;
        this.incumbent = incumbent;
        this.cursor = cursor;
        this.size = cursor.size();
    }

    /** Notes that the cursor stands on a new best state. */
    void reachedBest(Score score, Candidate.Kind kind) {
        if (!incumbent.isHeldBy(this)) {
            base = null;
        }
        bestAt = length;
        incumbent.leaveWith(this, score, kind);
    }

    /** Secures the best state before a move that may not lead to a better one. */
    void secure() {
        if (base != null || !incumbent.isHeldBy(this)) {
            return;
        }
        if (size < SMALLEST_LOGGED_STATE || cursor.effort() > size) { // A snapshot then costs less than a move.
            settle();
        } else {
            base = cursor.snapshot();
            length = 0;
            bestAt = 0;
            markAt = -1;
        }
    }

    void moved(long move) {
        if (base != null && incumbent.isHeldBy(this)) {
            append(move);
        }
    }

    private void append(long move) {
        if (length == log.length) {
            log = Arrays.copyOf(log, Math.max(64, 2 * length));
        }
        log[length++] = move;
        if (length >= Math.min(2L * size, LONGEST_LOG)) {
            settle();
        }
    }

    void mark() {
        if (bestAt == length && length > cursor.size() / VARIABLES_PER_REPLAYED_MOVE) {
            base = null; // The cursor stands on the best state, and a new snapshot is cheaper than a later replay.
        }
        secure();
        markAt = base == null ? -1 : length;
    }

    /** Call it before the cursor goes back to the mark. */
    void rewind() {
        if (base != null && markAt >= bestAt) {
            length = markAt;
        } else {
            settle();
        }
    }

    void replace(Cursor<S> next) {
        settle();
        cursor = next;
    }

    /** Takes a copy of the best state, before a change that cannot be replayed. */
    void settle() {
        if (incumbent.isHeldBy(this)) {
            incumbent.get();
        }
        base = null;
    }

    double drift() {
        return rounding.drift();
    }

    S best() {
        if (base == null || bestAt == length) {
            return cursor.snapshot();
        }
        if (bestAt == 0) {
            return base;
        }
        if (cursor instanceof WeightedCursor<S> quick) {
            return quick.replay(base, log, bestAt);
        }
        Cursor<S> replay = problem.cursor(base);
        for (int i = 0; i < bestAt; i++) {
            replay.apply(log[i]);
        }
        return replay.snapshot();
    }
}
