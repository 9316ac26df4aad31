package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.TieBreaker;
import dev.foothill.Walk;
import dev.foothill.convention.Ranges;
import java.util.AbstractList;
import java.util.Arrays;

/** Keeps the moves that tie for the lowest value in a scan, and picks one. */
class BestMoves<S> extends Cursor.Scan {
    /** Under the built-in tie breakers, more ties than this are kept as a uniform sample. */
    private static final int SAMPLE = 64;

    private final Walk<S> walk;
    private final TieBreaker<? super S> ties;
    private long[] moves = new long[16];
    private long count;
    private double lowest;

    BestMoves(Walk<S> walk, TieBreaker<? super S> ties) {
        super(walk);
        this.walk = walk;
        this.ties = ties;
    }

    /** Forgets all moves, and from now on takes those with a value of at most {@code bound}. */
    final void reset(double bound) {
        count = 0;
        lowest = bound;
        setBound(bound);
    }

    /** Pays for, scores and offers one move, or passes over a gap. Returns false if the run has ended. */
    final boolean score(long move) {
        if (move == Cursor.NONE) {
            return true;
        }
        if (!spend(1)) {
            return false;
        }
        offer(move, walk.valueAfter(move, bound()));
        return true;
    }

    @Override
    protected void consider(long move, double value) {
        if (value < lowest) {
            count = 0;
            lowest = value;
            setBound(value);
        }
        if (count < moves.length) {
            moves[(int) count++] = move;
        } else {
            overflow(move);
        }
    }

    private void overflow(long move) {
        if (count < SAMPLE || (ties != TieBreaker.random() && ties != TieBreaker.first())) {
            moves = Arrays.copyOf(moves, 2 * moves.length);
            moves[(int) count] = move;
        } else if (ties == TieBreaker.random()) {
            long slot = walk.random().nextLong(count + 1);
            if (slot < moves.length) {
                moves[(int) slot] = move;
            }
        }
        count++;
    }

    /** Makes one of the best moves, if there is any. */
    final boolean applyOne() {
        if (count == 0) {
            return false;
        }
        walk.apply(pick(), lowest);
        return true;
    }

    final boolean isEmpty() {
        return count == 0;
    }

    final double lowest() {
        return lowest;
    }

    final long pick() {
        int kept = (int) Math.min(count, moves.length);
        if (ties == TieBreaker.random()) {
            return moves[walk.random().nextInt(kept)];
        }
        return moves[kept == 1 || ties == TieBreaker.first() ? 0 : askUser(kept)];
    }

    private int askUser(int kept) {
        int choice = ties.choose(tied(kept), walk.random());
        return Ranges.between(0, kept - 1, "tie breaker's choice", choice);
    }

    /** The list only hands out states, so it can pass for a list of any supertype. */
    @SuppressWarnings("unchecked")
    private <T> AbstractList<T> tied(int kept) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return (T) walk.peek(moves[Ranges.between(0, kept - 1, "index of a tied state", index)]);
            }

            @Override
            public int size() {
                return kept;
            }
        };
    }
}
