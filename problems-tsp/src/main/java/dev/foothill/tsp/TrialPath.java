package dev.foothill.tsp;

/**
 * A tour with one edge taken out and some stretches reversed, on trial. It is a short list of pieces of the real tour,
 * which is left untouched: a reversal takes time in the number of pieces, and a failed trial needs no undoing.
 */
final class TrialPath {
    private final Ring ring;
    private final Flips flips;

    // A piece runs from its low city to its high city in the real tour, and keeps its number while its rank changes.
    private final int[] lowCity;
    private final int[] highCity;
    private final int[] lowProgress;
    private final int[] span;
    private final boolean[] reversed;
    private final int[] rankOf;
    private final int[] sequence;
    private int pieces;

    private int originKey;
    private boolean forward;
    private int fixedEnd;

    /** Makes a path that writes its reversals to {@code flips}, and may be cut so many times. */
    TrialPath(Ring ring, Flips flips, int mostCuts) {
        this.ring = ring;
        this.flips = flips;
        lowCity = new int[mostCuts + 1];
        highCity = new int[mostCuts + 1];
        lowProgress = new int[mostCuts + 1];
        span = new int[mostCuts + 1];
        reversed = new boolean[mostCuts + 1];
        rankOf = new int[mostCuts + 1];
        sequence = new int[mostCuts + 1];
    }

    /** Starts afresh, as the path from the neighbour of {@code fixedEnd} round the tour to {@code fixedEnd}. */
    int open(int fixedEnd, boolean forward) {
        int looseEnd = ring.step(fixedEnd, forward);
        this.fixedEnd = fixedEnd;
        this.forward = forward;
        originKey = ring.key(looseEnd);
        pieces = 1;
        define(0, looseEnd, fixedEnd);
        reversed[0] = false;
        rankOf[0] = 0;
        sequence[0] = 0;
        return looseEnd;
    }

    private void define(int piece, int low, int high) {
        lowCity[piece] = low;
        highCity[piece] = high;
        lowProgress[piece] = progress(low);
        span[piece] = progress(high) - lowProgress[piece];
    }

    private int progress(int city) {
        return ring.progress(originKey, forward, city);
    }

    /** Returns a city's place: a number that grows along the path, and holds until the next reversal. */
    long place(int city) {
        int progress = progress(city);
        int piece = 0;
        while (Integer.compareUnsigned(progress - lowProgress[piece], span[piece]) > 0) {
            piece++;
        }
        int offset = progress - lowProgress[piece];
        return (long) rankOf[piece] << 32 | (reversed[piece] ? span[piece] - offset : offset);
    }

    /** Returns the city after or before the one at {@code place}, or -1 if no edge of the real tour leads there. */
    int beside(int city, long place, boolean after) {
        int piece = sequence[(int) (place >> 32)];
        if ((int) place == (after ? span[piece] : 0)) {
            return -1;
        }
        return ring.step(city, forward ^ reversed[piece] ^ !after);
    }

    /** Reverses the stretch from {@code from} to {@code to}, which does not hold the fixed end. */
    void reverse(int from, int to) {
        int low = cut(from, false);
        int high = cut(to, true);
        flips.add(low == 0 ? fixedEnd : last(sequence[low - 1]), from, to, first(sequence[high]));
        for (high--; low <= high; low++, high--) {
            int up = sequence[low];
            int down = sequence[high];
            boolean upWasReversed = reversed[up];
            reversed[down] = !reversed[down];
            reversed[up] = !upWasReversed;
            put(up, high);
            put(down, low);
        }
    }

    /** Ends a piece after or before {@code city}, and returns the rank of the piece that follows the cut. */
    private int cut(int city, boolean after) {
        long place = place(city);
        int rank = (int) (place >> 32);
        int other = beside(city, place, after);
        if (other < 0) {
            return after ? rank + 1 : rank;
        }
        int piece = sequence[rank];
        int added = pieces++;
        int endOfHead = after ? city : other;
        int startOfTail = after ? other : city;
        reversed[added] = reversed[piece];
        if (reversed[piece]) {
            define(added, lowCity[piece], startOfTail);
            define(piece, endOfHead, highCity[piece]);
        } else {
            define(added, startOfTail, highCity[piece]);
            define(piece, lowCity[piece], endOfHead);
        }
        for (int i = pieces - 1; i > rank + 1; i--) {
            put(sequence[i - 1], i);
        }
        put(added, rank + 1);
        return rank + 1;
    }

    private int first(int piece) {
        return reversed[piece] ? highCity[piece] : lowCity[piece];
    }

    private int last(int piece) {
        return reversed[piece] ? lowCity[piece] : highCity[piece];
    }

    private void put(int piece, int rank) {
        sequence[rank] = piece;
        rankOf[piece] = rank;
    }
}
