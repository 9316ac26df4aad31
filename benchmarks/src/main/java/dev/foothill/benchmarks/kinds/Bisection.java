package dev.foothill.benchmarks.kinds;

import dev.foothill.vector.Vectors;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The half of a square grid's points that the fewest edges leave. With an even side, a straight cut is the best. */
final class Bisection {
    private final int side;
    private final int[][] neighbors;

    Bisection(int side, Random random) {
        this.side = side;
        int[] name = Orders.shuffled(side * side, random);
        neighbors = new int[name.length][];
        for (int at = 0; at < name.length; at++) {
            neighbors[name[at]] = IntStream.of(
                            at - side, at + side, at % side > 0 ? at - 1 : -1, at % side < side - 1 ? at + 1 : -1)
                    .filter(other -> other >= 0 && other < name.length)
                    .map(other -> name[other])
                    .toArray();
        }
    }

    Instance asVector() {
        var problem = Vectors.subsets(neighbors.length, neighbors.length / 2).minimize(half -> cut(half::isSet));
        return new Instance(problem, side, greedyCut());
    }

    private double cut(IntPredicate inside) {
        int cut = 0;
        for (int point = 0; point < neighbors.length; point++) {
            if (inside.test(point)) {
                for (int other : neighbors[point]) {
                    cut += inside.test(other) ? 0 : 1;
                }
            }
        }
        return cut;
    }

    /** Grows the half point by point, each time by the one that adds least to the cut. */
    private double greedyCut() {
        var half = new BitSet();
        while (half.cardinality() < neighbors.length / 2) {
            half.set(Orders.lowest(
                    neighbors.length,
                    point -> half.get(point)
                            ? Double.POSITIVE_INFINITY
                            : IntStream.of(neighbors[point])
                                    .map(other -> half.get(other) ? -1 : 1)
                                    .sum()));
        }
        return cut(half::get);
    }
}
