package dev.foothill.evolution;

import dev.foothill.convention.Costs;
import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;

/** One whole number for each member, lower for the better, so that selection compares with no branch to mispredict. */
final class Ranking {
    private final long[] keys;
    private final Tournaments tournaments;
    private Integer[] order = {};
    private boolean byPlace;

    Ranking(int size) {
        keys = new long[size];
        tournaments = new Tournaments(keys);
    }

    void rank(Member<?>[] members) {
        tournaments.reset();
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
        tournaments.reset();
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

    int drawBestOf(int draws, RandomGenerator random) {
        return tournaments.nextWinner(draws, random);
    }
}
