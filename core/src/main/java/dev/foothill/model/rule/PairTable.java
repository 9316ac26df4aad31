package dev.foothill.model.rule;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.Space;
import dev.foothill.structs.CompensatedSum;
import dev.foothill.structs.IndexSet;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Many rules on two variables each, as one graph on all variables. It keeps, for each variable and value, what the edges
 * at the variable would cost if it had that value, so that a change is scored by two reads (Galinier and Hao, 1999).
 * It serves not-equal rules and, where there are few values, any other rule on a pair.
 */
public final class PairTable implements Operator {
    private static final int MOST_SCANNED = 256;

    /**
     * A rule on two variables.
     *
     * @param costs the cost for each code of the first and of the second variable, and the same turned round; null for a
     *     cost of 1 where the two are equal
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Edge(int first, int second, double weight, double @Nullable [][] costs) {}

    public final int[][] neighbors;
    private final double[][] weights;

    /** For each variable and neighbour, the costs by its own code and the neighbour's; null for a not-equal rule. */
    private final double @Nullable [][][] costs;

    private final int width;

    PairTable(Space space, List<Edge> edges) {
        width = space.valueOf.length;
        int[] degree = new int[space.size];
        for (Edge edge : edges) {
            degree[edge.first]++;
            degree[edge.second]++;
        }
        neighbors = Arrays.stream(degree).mapToObj(int[]::new).toArray(int[][]::new);
        weights = Arrays.stream(degree).mapToObj(double[]::new).toArray(double[][]::new);
        costs = edges.stream().allMatch(edge -> edge.costs == null)
                ? null
                : Arrays.stream(degree).mapToObj(double[][]::new).toArray(double[][][]::new);
        for (Edge edge : edges) {
            for (int end = 0; end < 2; end++) {
                int v = end == 0 ? edge.first : edge.second;
                neighbors[v][--degree[v]] = edge.first + edge.second - v;
                weights[v][degree[v]] = edge.weight;
                if (costs != null && edge.costs != null) {
                    costs[v][degree[v]] = edge.costs[end];
                }
            }
        }
    }

    /** Tells whether all edges are not-equal rules. */
    public boolean isColoring() {
        return costs == null;
    }

    private double cost(int v, int edge, int code, int otherCode) {
        double[] table = costs == null ? null : costs[v][edge];
        return table != null
                ? weights[v][edge] * table[code * width + otherCode]
                : code == otherCode ? weights[v][edge] : 0;
    }

    private CompensatedSum total(int[] state) {
        var sum = new CompensatedSum();
        for (int v = 0; v < neighbors.length; v++) {
            for (int i = 0; i < neighbors[v].length; i++) {
                if (neighbors[v][i] < v) {
                    sum.add(cost(v, i, state[v], state[neighbors[v][i]]));
                }
            }
        }
        return sum;
    }

    @Override
    public double value(Inputs in) {
        return total(IntStream.range(0, in.size())
                        .map(v -> in.space().codeOf(in.get(v)))
                        .toArray())
                .value();
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.FIRST;
    }

    @Override
    public Term open(Scope scope) {
        return new Running(scope);
    }

    /** The graph at work. Its positions are the variables themselves. */
    public final class Running extends Term {
        private final double[] table = new double[neighbors.length * width];
        private final CompensatedSum sum;
        private final boolean whole;

        /** The variables at which an edge costs something. */
        public final IndexSet conflicted = new IndexSet(neighbors.length);

        private int scanned;

        Running(Scope scope) {
            super(PairTable.this, scope);
            sum = total(codes);
            whole = costs == null
                    && Arrays.stream(weights)
                            .flatMapToDouble(Arrays::stream)
                            .allMatch(weight -> weight == (int) weight);
            for (int v = 0; v < neighbors.length; v++) {
                for (int i = 0; i < neighbors[v].length; i++) {
                    announce(v, i, codes[v], 1);
                }
            }
            for (int v = 0; v < neighbors.length; v++) {
                review(v);
            }
        }

        public int[][] neighbors() {
            return neighbors;
        }

        /** Adds an edge's costs, given the code of its end {@code v}, to the row of its other end. */
        private void announce(int v, int edge, int code, double sign) {
            int row = neighbors[v][edge] * width;
            double weight = sign * weights[v][edge];
            double[] ofEdge = costs == null ? null : costs[v][edge];
            if (ofEdge == null) {
                table[row + code] += weight;
                return;
            }
            for (int other = 0; other < width; other++) {
                table[row + other] += weight * ofEdge[code * width + other];
            }
        }

        @Override
        protected double evaluate() {
            double change = 0;
            for (int i = 0; i < scope.changes; i++) {
                int v = scope.positions[i];
                change += table[v * width + next[v]] - table[v * width + codes[v]];
                if (scope.changes > 1) {
                    change += correction(v);
                }
            }
            return whole || rule.isSigned() ? value + change : Math.max(0, value + change);
        }

        /** Mends the sum for edges with both ends changed, where each end took the other to stay. */
        private double correction(int v) {
            double correction = 0;
            for (int i = 0; i < neighbors[v].length; i++) {
                int other = neighbors[v][i];
                if (next[other] != codes[other] && other < v) {
                    correction += cost(v, i, next[v], next[other])
                            + cost(v, i, codes[v], codes[other])
                            - cost(v, i, next[v], codes[other])
                            - cost(v, i, codes[v], next[other]);
                }
            }
            return correction;
        }

        /** A table of fractions gathers rounding errors, so the value that is kept is added up from the edges. */
        @Override
        protected void keep() {
            for (int i = 0; i < scope.changes; i++) {
                int v = scope.positions[i];
                int before = codes[v];
                int after = next[v];
                int[] others = neighbors[v];
                double[] ofEdges = weights[v];
                for (int e = 0; e < others.length; e++) {
                    int other = others[e];
                    if (costs == null) {
                        table[other * width + before] -= ofEdges[e];
                        table[other * width + after] += ofEdges[e];
                    } else {
                        announce(v, e, before, -1);
                        announce(v, e, after, 1);
                    }
                    if (costs != null || next[other] == before || next[other] == after) {
                        review(other);
                    }
                    if (!whole && (next[other] == codes[other] || other < v)) {
                        sum.add(-cost(v, e, before, codes[other]));
                        sum.add(cost(v, e, after, next[other]));
                    }
                }
                review(v);
            }
            pending = whole ? pending : valueOf(sum);
        }

        private void review(int v) {
            conflicted.set(v, table[v * width + next[v]] > 0);
        }

        /** Offers each change of a variable in conflict, or of a sample of them. There must be no other rules. */
        public void scan(Cursor.Scan scan) {
            double perUnit = scan.weight() * hard;
            for (int i = Math.min(conflicted.size(), MOST_SCANNED); i > 0; i--) {
                scanned = scanned + 1 < conflicted.size() ? scanned + 1 : 0;
                int v = conflicted.get(scanned);
                int[] domain = scope.space().domains[v];
                if (!scan.spend(domain.length - 1L)) {
                    break;
                }
                int row = v * width;
                int own = codes[v];
                double others = value - table[row + own];
                double[] entries = table;
                double most = mostOfInterest(scan, perUnit) - others;
                for (int code : domain) {
                    if (entries[row + code] <= most && code != own) {
                        scan.offer(Move.change(v, code), perUnit * (others + entries[row + code]));
                        most = mostOfInterest(scan, perUnit) - others;
                    }
                }
            }
        }

        /** The weights of hard edges are whole, so half a unit more covers all rounding. */
        private static double mostOfInterest(Cursor.Scan scan, double perUnit) {
            return scan.bound() / perUnit + 0.5;
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            return conflicted.size() > 0 ? conflicted.draw(random) : super.blameInput(random);
        }
    }
}
