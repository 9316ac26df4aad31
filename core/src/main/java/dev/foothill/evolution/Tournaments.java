package dev.foothill.evolution;

import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * Plays tournaments ahead of need, many side by side and round by round. One alone is a chain of comparisons that each
 * wait for the last.
 */
final class Tournaments {
    private static final int SIDE_BY_SIDE = 32;

    /** A fraction is cut into draws while this many bits are left over, which bounds their bias. */
    private static final int SPARE_BITS = 20;

    private final long[] keys;
    private final int fractionBits;
    private final int drawsPerFraction;
    private final long[] fractions;
    private final long[] lowest;
    private final int[] winners;
    private int unused;
    private int size;

    /** Takes the array that holds each member's key, lower for the better. */
    Tournaments(long[] keys) {
        this.keys = keys;
        int memberBits = Integer.SIZE - Integer.numberOfLeadingZeros(keys.length);
        fractionBits = Long.SIZE - memberBits;
        drawsPerFraction = Math.max(1, (fractionBits - SPARE_BITS) / memberBits);
        winners = new int[Math.min(SIDE_BY_SIDE, keys.length)];
        fractions = new long[winners.length];
        lowest = new long[winners.length];
    }

    /** Forgets what was played ahead, since the keys have changed. */
    void reset() {
        unused = 0;
    }

    int nextWinner(int draws, RandomGenerator random) {
        if (unused == 0 || draws != size) {
            unused = draws == size ? winners.length : 1;
            size = draws;
            play(unused, random);
        }
        return winners[--unused];
    }

    private void play(int count, RandomGenerator random) {
        Arrays.fill(lowest, Long.MAX_VALUE);
        for (int round = 0; round < size; round++) {
            if (round % drawsPerFraction == 0) {
                for (int i = 0; i < count; i++) {
                    fractions[i] = random.nextLong();
                }
            }
            playRound(count);
        }
    }

    /** A fraction times the number of members has a draw as its whole part, and the next fraction as the rest. */
    private void playRound(int count) {
        long fractionMask = -1L >>> -fractionBits;
        for (int i = 0; i < count; i++) {
            long product = (fractions[i] & fractionMask) * keys.length;
            fractions[i] = product;
            int rival = (int) (product >>> fractionBits);
            long key = keys[rival];
            long wins = onesIfLess(key, lowest[i]);
            winners[i] ^= (winners[i] ^ rival) & (int) wins;
            lowest[i] ^= (lowest[i] ^ key) & wins;
        }
    }

    private static long onesIfLess(long one, long other) {
        long difference = one - other;
        return (difference ^ ((one ^ other) & (difference ^ one))) >> 63;
    }
}
