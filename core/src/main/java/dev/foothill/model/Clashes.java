package dev.foothill.model;

import dev.foothill.Cursor;
import dev.foothill.vector.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * All the hard, or all the soft, not-equal rules of a model as one graph on all its variables. It counts, for each
 * variable and value, the neighbours that hold the value, so that a change is scored by two reads (Galinier and Hao,
 * 1999).
 */
final class Clashes implements Incremental {
    private static final long MOST_CELLS = 1 << 25;
    private static final int MOST_SCANNED = 256;

    final int[][] neighbors;
    private final int[][] weights;

    Clashes(int size, List<Clause> edges) {
        int[] degree = new int[size];
        for (Clause edge : edges) {
            degree[edge.scope().ids[0]]++;
            degree[edge.scope().ids[1]]++;
        }
        neighbors = new int[size][];
        weights = new int[size][];
        Arrays.setAll(neighbors, v -> new int[degree[v]]);
        Arrays.setAll(weights, v -> new int[degree[v]]);
        for (Clause edge : edges) {
            for (int end = 0; end < 2; end++) {
                int v = edge.scope().ids[end];
                neighbors[v][--degree[v]] = edge.scope().ids[1 - end];
                weights[v][degree[v]] = (int) edge.factor();
            }
        }
    }

    static boolean isEdge(Clause clause) {
        int[] ids = clause.scope().ids;
        return clause.rule() == AllDifferent.RULE
                && !clause.isSigned()
                && clause.factor() == Math.rint(clause.factor())
                && ids.length == 2
                && ids[0] != ids[1];
    }

    /** Tells whether the table for {@code edges} would be of a bearable size, and its sums fit an int. */
    static boolean fits(Space space, List<Clause> edges) {
        return (long) space.size * space.valueOf.length <= MOST_CELLS
                && edges.stream().mapToDouble(Clause::factor).sum() <= 0x1p28;
    }

    @Override
    public double penalty(Ints values) {
        int sum = 0;
        for (int v = 0; v < neighbors.length; v++) {
            for (int i = 0; i < neighbors[v].length; i++) {
                sum += neighbors[v][i] < v && values.get(neighbors[v][i]) == values.get(v) ? weights[v][i] : 0;
            }
        }
        return sum;
    }

    /**
     * Gives each variable in turn the first value that the fewest of its neighbours have taken: the pinned variables
     * first, then by falling degree (Welsh and Powell, 1967), with ties at random.
     */
    int[] colorGreedily(Space space, RandomGenerator random) {
        long[] order = new long[space.size];
        Arrays.setAll(order, v -> {
            long rank = space.domains[v].length == 1 ? 0 : Space.LIMIT - Math.min(Space.LIMIT - 1, neighbors[v].length);
            return (rank * Space.LIMIT + random.nextInt(Space.LIMIT)) * Space.LIMIT + v;
        });
        Arrays.sort(order);
        int[] codes = new int[space.size];
        Arrays.fill(codes, -1);
        int[] takers = new int[space.valueOf.length + 1];
        for (long entry : order) {
            int v = (int) (entry % Space.LIMIT);
            Arrays.fill(takers, 0);
            for (int other : neighbors[v]) {
                takers[codes[other] + 1]++;
            }
            codes[v] = space.domains[v][0];
            for (int code : space.domains[v]) {
                codes[v] = takers[code + 1] < takers[codes[v] + 1] ? code : codes[v];
            }
        }
        return codes;
    }

    @Override
    public Term open(Clause clause, Scope scope) {
        return new Running(clause, scope, this);
    }

    /** The graph at work. Its positions are the variables themselves. */
    static final class Running extends Term {
        final int[][] neighbors;
        private final int[][] weights;
        private final int width;

        /** At {@code variable * width + code}, the weight of the edges to neighbours that hold the code. */
        private final int[] holders;

        /** The variables that share their value with a neighbour. */
        private final int[] conflicted;

        int conflicts;
        private int scanned;
        private final int[] places;

        Running(Clause clause, Scope scope, Clashes graph) {
            super(clause, scope);
            neighbors = graph.neighbors;
            weights = graph.weights;
            width = scope.draft.space.valueOf.length;
            holders = new int[neighbors.length * width];
            conflicted = new int[neighbors.length];
            places = new int[neighbors.length];
            Arrays.fill(places, -1);
            for (int v = 0; v < neighbors.length; v++) {
                for (int i = 0; i < neighbors[v].length; i++) {
                    holders[v * width + codes[neighbors[v][i]]] += weights[v][i];
                }
                review(v);
            }
        }

        @Override
        Stage stage() {
            return Stage.FIRST;
        }

        @Override
        void score() {
            int change = 0;
            for (int i = 0; i < scope.changes; i++) {
                int v = scope.positions[i];
                change += holders[v * width + next[v]] - holders[v * width + codes[v]];
                if (scope.changes > 1) {
                    change += correction(v);
                }
            }
            expect(penalty + change);
        }

        /** Mends the sum for edges with both ends changed, where each end took the other to stay. */
        private int correction(int v) {
            int correction = 0;
            for (int i = 0; i < neighbors[v].length; i++) {
                int other = neighbors[v][i];
                if (next[other] != codes[other] && other < v) {
                    int missed = same(next[v], next[other])
                            + same(codes[v], codes[other])
                            - same(next[v], codes[other])
                            - same(codes[v], next[other]);
                    correction += missed * weights[v][i];
                }
            }
            return correction;
        }

        private static int same(int code, int other) {
            return code == other ? 1 : 0;
        }

        @Override
        void keep() {
            for (int i = 0; i < scope.changes; i++) {
                int v = scope.positions[i];
                int before = codes[v];
                int after = next[v];
                int[] others = neighbors[v];
                int[] edgeWeights = weights[v];
                for (int e = 0; e < others.length; e++) {
                    int other = others[e];
                    holders[other * width + before] -= edgeWeights[e];
                    holders[other * width + after] += edgeWeights[e];
                    if (next[other] == before || next[other] == after) {
                        review(other);
                    }
                }
                review(v);
            }
        }

        private void review(int v) {
            boolean inConflict = holders[v * width + next[v]] > 0;
            if (inConflict && places[v] < 0) {
                places[v] = conflicts;
                conflicted[conflicts++] = v;
            } else if (!inConflict && places[v] >= 0) {
                int last = conflicted[--conflicts];
                conflicted[places[v]] = last;
                places[last] = places[v];
                places[v] = -1;
            }
        }

        /** Offers each change of a variable in conflict, or of a sample of them. */
        void scan(Cursor.Scan scan) {
            int count = Math.min(conflicts, MOST_SCANNED);
            double perClash = scan.weight() * hard;
            for (int i = 0; i < count; i++) {
                scanned = scanned + 1 < conflicts ? scanned + 1 : 0;
                int v = conflicted[scanned];
                int[] domain = scope.draft.space.domains[v];
                if (!scan.spend(domain.length - 1L)) {
                    break;
                }
                int row = v * width;
                int own = codes[v];
                double others = penalty - holders[row + own];
                int bound = (int) (scan.bound() / perClash - others + 0.5);
                for (int code : domain) {
                    if (holders[row + code] <= bound && code != own) {
                        scan.offer(Move.change(v, code), perClash * (others + holders[row + code]));
                        bound = (int) (scan.bound() / perClash - others + 0.5);
                    }
                }
            }
        }

        @Override
        int blame(RandomGenerator random) {
            return conflicted[random.nextInt(conflicts)];
        }
    }
}
