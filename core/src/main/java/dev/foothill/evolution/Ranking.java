package dev.foothill.evolution;

import dev.foothill.convention.Costs;
import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;

/** One whole number for each member, lower for the better, so that selection compares with no branch to mispredict. */
final class Ranking {
    /** A word of randomness is cut into draws while this many bits are left over, which bounds their bias. */
    private static final int SPARE_BITS = 24;

    private final long[] keys;
    private final int drawsPerWord;
    private Integer[] order = {};
    private boolean byPlace;

    Ranking(int size) {
        keys = new long[size];
        drawsPerWord = (Long.SIZE - 1 - SPARE_BITS) / (Integer.SIZE - Integer.numberOfLeadingZeros(size));
    }

    void rank(Member<?>[] members) {
        byPlace = false;
        for (int i = 0; i < keys.length; i++) {
            keys[i] = Costs.sortable(Double.doubleToRawLongBits(members[i].cost + 0.0));
            byPlace |= members[i].violation != members[0].violation;
        }
        if (byPlace) {
            rankByPlace(members);
        }
    }

    private void rankByPlace(Member<?>[] members) {
        if (order.length == 0) {
            order = new Integer[members.length];
            Arrays.setAll(order, i -> i);
        }
        Arrays.sort(order, Comparator.comparing(i -> members[i], Member::compare));
        int shared = 0;
        for (int place = 0; place < order.length; place++) {
            shared = members[order[shared]].beats(members[order[place]]) ? place : shared;
            keys[order[place]] = shared;
        }
    }

    /** Tells whether the members differ in violation, so that a key is the number of better members. */
    boolean isByPlace() {
        return byPlace;
    }

    long key(int member) {
        return keys[member];
    }

    int drawBestOf(int draws, RandomGenerator random) {
        int winner = 0;
        long lowest = Long.MAX_VALUE;
        for (int left = draws; left > 0; left -= drawsPerWord) {
            // A fraction of 63 bits. Times the size, its whole part is a draw and the rest is the next fraction.
            long fraction = random.nextLong() >>> 1;
            for (int i = Math.min(left, drawsPerWord); i > 0; i--) {
                int rival = (int) Math.multiplyHigh(fraction, 2L * keys.length);
                fraction = (fraction * keys.length) & Long.MAX_VALUE;
                long key = keys[rival];
                long wins = onesIfLess(key, lowest);
                winner ^= (winner ^ rival) & (int) wins;
                lowest ^= (lowest ^ key) & wins;
            }
        }
        return winner;
    }

    private static long onesIfLess(long one, long other) {
        long difference = one - other;
        return (difference ^ ((one ^ other) & (difference ^ one))) >> 63;
    }
}
