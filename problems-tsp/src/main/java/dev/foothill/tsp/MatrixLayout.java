package dev.foothill.tsp;

import dev.foothill.text.Tokens;
import java.util.Arrays;

/** The orders in which TSPLIB lists a matrix. By symmetry, a triangle by columns is the other triangle by rows. */
enum MatrixLayout {
    FULL_MATRIX(true, true, true),
    UPPER_ROW(false, false, true),
    LOWER_ROW(true, false, false),
    UPPER_DIAG_ROW(false, true, true),
    LOWER_DIAG_ROW(true, true, false),
    UPPER_COL(true, false, false),
    LOWER_COL(false, false, true),
    UPPER_DIAG_COL(true, true, false),
    LOWER_DIAG_COL(false, true, true);

    private final boolean below;
    private final boolean diagonal;
    private final boolean above;

    MatrixLayout(boolean below, boolean diagonal, boolean above) {
        this.below = below;
        this.diagonal = diagonal;
        this.above = above;
    }

    /** Reads the distances of n cities. Rows grow as their entries come, so a false header costs no memory. */
    Pairwise read(Tokens words, int n, boolean oneWay) {
        double[][] rows = new double[n][0];
        long expected = (long) n * (n - 1) / 2 * (below && above ? 2 : 1) + (diagonal ? n : 0);
        long count = 0;
        for (int a = 0; a < n; a++) {
            rows[a] = oneWay ? new double[n] : rows[a];
            int from = below ? 0 : diagonal ? a : a + 1;
            int to = above ? n : diagonal ? a + 1 : a;
            for (int b = from; b < to; b++, count++) {
                if (!words.hasNumber()) {
                    throw TspReader.endsEarly(
                            words, "EDGE_WEIGHT_SECTION", count + " of the " + expected + " distances of " + this);
                }
                if (a == b) {
                    words.decimal("the distance", Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
                } else {
                    double distance = words.decimal("the distance", 0, Pairwise.LONGEST);
                    if (oneWay) {
                        rows[a][b] = distance;
                    } else {
                        store(words, rows, a, b, distance);
                    }
                }
            }
        }
        if (words.hasNumber()) {
            words.next("a number");
            throw words.error("there are more than the " + expected + " distances that " + this + " holds for " + n
                    + " cities; check DIMENSION and EDGE_WEIGHT_FORMAT.");
        }
        return oneWay ? Pairwise.ofMatrix(rows) : Pairwise.ofTriangle(rows);
    }

    private void store(Tokens words, double[][] rows, int a, int b, double distance) {
        int high = Math.max(a, b);
        int low = Math.min(a, b);
        if (above && b < a && rows[high][low] != distance) {
            throw words.error("the distance from city " + (a + 1) + " to city " + (b + 1) + " is " + distance
                    + ", but the way back is " + rows[high][low]
                    + "; make the matrix symmetric, or put TYPE: ATSP above it.");
        }
        if (low == rows[high].length) {
            rows[high] = Arrays.copyOf(rows[high], Math.min(high, 2 * low + 8));
        }
        rows[high][low] = distance;
    }
}
