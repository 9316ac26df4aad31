package dev.foothill.evolution;

import dev.foothill.convention.Costs;
import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;

/** One whole number for each member, lower for the better, so that selection compares with no branch to mispredict. */
final class Ranking {
    /** A fraction is cut into draws while this many bits are left over, which bounds their bias. */
    private static final int SPARE_BITS = 20;

    private final long[] keys;
    private final int fractionBits;
    private final int drawsPerFraction;
    private Integer[] order = {};
    private boolean byPlace;

    Ranking(int size) {
        keys = new long[size];
        int memberBits = Integer.SIZE - Integer.numberOfLeadingZeros(size);
        fractionBits = Long.SIZE - memberBits;
        drawsPerFraction = Math.max(1, (fractionBits - SPARE_BITS) / memberBits);
    }

    void rank(Member<?>[] members) {
        byPlace = false;
        for (int i = 0; i < keys.length; i++) {
            keys[i] = Costs.sortable(Double.doubleToRawLongBits(members[i].cost + 0.0));
            byPlace |= members[i].violation != members[0].violation || members[i].levels != null;
        }
        if (byPlace) {
            rankByPlace(members);
        }
    }

    /** Ranks members that stand in order, the best first. */
    void rankInOrder() {
        byPlace = true;
        Arrays.setAll(keys, place -> place);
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

    /** A random fraction times the number of members has a draw as its whole part, and the next fraction as the rest. */
    int drawBestOf(int draws, RandomGenerator random) {
        int winner = 0;
        long lowest = Long.MAX_VALUE;
        long product = 0;
        for (int left = 0; draws > 0; draws--, left--) {
            if (left == 0) {
                product = random.nextLong();
                left = drawsPerFraction;
            }
            product = (product & (-1L >>> -fractionBits)) * keys.length;
            int rival = (int) (product >>> fractionBits);
            if (keys[rival] < lowest) {
                lowest = keys[rival];
                winner = rival;
            }
        }
        return winner;
    }
}
