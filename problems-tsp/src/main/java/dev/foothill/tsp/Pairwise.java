package dev.foothill.tsp;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Cities that are known only by their distances, so that finding a city's neighbours takes a look at all others. */
final class Pairwise implements Distances {
    static final int MOST_IN_MATRIX = 10_000;
    static final int MOST_BY_FUNCTION = 50_000;

    /** Keeps the length of any tour of whole distances exact. */
    static final double LONGEST = 1e11;

    private static final int MOST_DIRECTIONS = 6;

    private final int size;
    private final Tsp.Distance distance;
    private final boolean byFunction;
    private final boolean oneWay;

    private Pairwise(int size, Tsp.Distance distance, boolean byFunction, boolean oneWay) {
        this.oneWay = oneWay;
        this.size = size;
        this.distance = distance;
        this.byFunction = byFunction;
    }

    /** Takes over a triangle of valid distances, in which row i has those to the cities below i. */
    static Pairwise ofTriangle(double[][] rows) {
        return new Pairwise(rows.length, (low, high) -> rows[high][low], false, false);
    }

    /** Checks a square matrix, and replaces its rows by copies: of the lower half only, if it is symmetric. */
    static Pairwise ofMatrix(double[][] rows) {
        boolean symmetric = true;
        for (int a = 0; a < rows.length; a++) {
            for (int b = 0; b < a; b++) {
                symmetric &= agree(requireValid(a, b, rows[a][b]), requireValid(b, a, rows[b][a]));
            }
        }
        for (int a = 0; a < rows.length; a++) {
            rows[a] = Arrays.copyOf(rows[a], symmetric ? a : rows.length);
        }
        return symmetric ? ofTriangle(rows) : new Pairwise(rows.length, (a, b) -> rows[a][b], false, true);
    }

    static Pairwise ofFunction(int size, Tsp.Distance function, boolean oneWay) {
        return new Pairwise(size, (a, b) -> requireValid(a, b, function.between(a, b)), true, oneWay);
    }

    private static double requireValid(int a, int b, double distance) {
        if (!(distance >= 0 && distance <= LONGEST)) {
            throw new IllegalArgumentException("The distance from city " + a + " to city " + b + " is " + distance
                    + "; it must be from 0 to 1e11. Give a missing road a length that no good tour would pay.");
        }
        return distance;
    }

    private static boolean agree(double there, double back) {
        return Math.abs(there - back) <= 1e-9 * there;
    }

    /** Checks the ways to the cities above this one, so that a pass over all cities checks each pair once. */
    private void requireSymmetric(int city) {
        for (int other = city + 1; other < size; other++) {
            double there = distance.between(city, other);
            double back = distance.between(other, city);
            if (!agree(there, back)) {
                throw new IllegalArgumentException("The distance from city " + city + " to city " + other + " is "
                        + there + ", but the way back is " + back + "; make the two equal, or use Tsp.ofOneWay.");
            }
        }
    }

    @Override
    public boolean isOneWay() {
        return oneWay;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public double between(int a, int b) {
        return oneWay ? distance.between(a, b) : distance.between(Math.min(a, b), Math.max(a, b));
    }

    @Override
    public boolean isCostly() {
        return byFunction;
    }

    /** Scatters the cities: the order in which they were given may hide an answer. */
    @Override
    public int[] roughOrder() {
        return IntStream.range(0, size)
                .mapToLong(city -> Bits.hash(city) << 32 | city)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    @Override
    public Finder among(int[] members) {
        return (index, count, spread) -> {
            if (byFunction && members.length == size) {
                requireSymmetric(members[index]);
            }
            return near(this, members[index], othersFrom(members, index), count, spread);
        };
    }

    /** Returns the other members in a round that starts at {@code index}, so that ties do not all go to the same few. */
    static int[] othersFrom(int[] members, int index) {
        int[] others = new int[members.length - 1];
        System.arraycopy(members, index + 1, others, 0, others.length - index);
        System.arraycopy(members, 0, others, others.length - index, index);
        return others;
    }

    /** Does the work of {@link Finder#near} by a look at all {@code others}, which it overwrites. */
    static int[] near(Tsp.Distance distance, int city, int[] others, int count, boolean spread) {
        double[] away = new double[others.length];
        var nearest = new Shortlist(count + (spread ? 2 : 0));
        for (int i = 0; i < others.length; i++) {
            away[i] = distance.between(city, others[i]);
            nearest.offer(others[i], away[i]);
        }
        int[] found = Shortlist.union(nearest);
        return spread
                ? IntStream.concat(Arrays.stream(found), Arrays.stream(inEachDirection(distance, others, away)))
                        .distinct()
                        .toArray()
                : found;
    }

    /**
     * Stands in for quadrants where there are no coordinates: takes the nearest city, drops all that lie behind it in
     * that they are nearer to it than to here, and repeats. It overwrites its arguments.
     */
    private static int[] inEachDirection(Tsp.Distance distance, int[] others, double[] away) {
        int[] found = new int[MOST_DIRECTIONS];
        int count = 0;
        for (int left = others.length; left > 0 && count < found.length; ) {
            int nearest = 0;
            for (int i = 1; i < left; i++) {
                nearest = away[i] < away[nearest] ? i : nearest;
            }
            int taken = others[nearest];
            double reach = away[nearest];
            found[count++] = taken;
            int kept = 0;
            for (int i = 0; i < left; i++) {
                if (i != nearest && away[i] > 0 && (reach == 0 || distance.between(taken, others[i]) >= away[i])) {
                    others[kept] = others[i];
                    away[kept++] = away[i];
                }
            }
            left = kept;
        }
        return Arrays.copyOf(found, count);
    }
}
