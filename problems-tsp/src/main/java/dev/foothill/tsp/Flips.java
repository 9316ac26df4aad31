package dev.foothill.tsp;

import dev.foothill.local.Agenda;
import java.util.Arrays;

/** A list of {@linkplain Ring#flip flips}, which can spell any change to a tour: a planned move, or a journal. */
final class Flips {
    private int[] cities = new int[16];
    private int length;

    void clear() {
        length = 0;
    }

    void add(int a, int b, int c, int d) {
        if (length == cities.length) {
            cities = Arrays.copyOf(cities, 2 * length);
        }
        cities[length++] = a;
        cities[length++] = b;
        cities[length++] = c;
        cities[length++] = d;
    }

    void addAll(Flips more) {
        for (int i = 0; i < more.length; i += 4) {
            add(more.cities[i], more.cities[i + 1], more.cities[i + 2], more.cities[i + 3]);
        }
    }

    /** Makes the flips, and puts the cities whose edges they change on the agenda. */
    void make(Ring ring, Agenda agenda) {
        for (int i = 0; i < length; i += 4) {
            ring.flip(cities[i], cities[i + 1], cities[i + 2], cities[i + 3]);
        }
        for (int i = 0; i < length; i++) {
            agenda.add(cities[i]);
        }
    }

    void undo(Ring ring) {
        for (int i = length - 4; i >= 0; i -= 4) {
            ring.flip(cities[i], cities[i + 2], cities[i + 1], cities[i + 3]);
        }
    }

    /** Returns a hash of the edges that come and go. Those of changes that cancel each other add up to 0. */
    long fingerprint() {
        long sum = 0;
        for (int i = 0; i < length; i += 4) {
            // With h(u) h(v) for an edge u-v, ac + bd - ab - cd is (a - d)(c - b).
            sum += (Bits.hash(cities[i]) - Bits.hash(cities[i + 3]))
                    * (Bits.hash(cities[i + 2]) - Bits.hash(cities[i + 1]));
        }
        return sum;
    }
}
