package dev.foothill.vector;

import dev.foothill.Cursor;
import dev.foothill.structs.SeededRandom;
import java.util.random.RandomGenerator;

/** The last so many pairs of numbers that were added. One that comes again and again does not crowd the others out. */
final class RecentPairs {
    /** A pair is not added again while it is in the newest of so many parts of the ring. */
    private static final int PARTS = 4;

    private final long[] ring;

    /** For each hash of a pair, the place in the ring at which such a pair was added last. */
    private final int[] addedAt;

    private int next;
    private int count;

    RecentPairs(int capacity) {
        ring = new long[capacity];
        addedAt = new int[4 * Integer.highestOneBit(capacity)];
    }

    void add(int a, int b) {
        long pair = Moves.pair(a, b);
        int slot = (int) SeededRandom.derive(0, pair) & (addedAt.length - 1);
        int age = Math.floorMod(next - addedAt[slot], ring.length);
        if (count == 0 || ring[addedAt[slot]] != pair || age >= ring.length / PARTS) {
            addedAt[slot] = next;
            ring[next] = pair;
            next = next + 1 == ring.length ? 0 : next + 1;
            count = Math.min(count + 1, ring.length);
        }
    }

    /** Returns a {@linkplain Moves#pair pair}, or {@link Cursor#NONE} if there is none yet. */
    long draw(RandomGenerator random) {
        return count == 0 ? Cursor.NONE : ring[random.nextInt(count)];
    }
}
