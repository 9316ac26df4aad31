package dev.foothill.pareto;

import dev.foothill.vector.IntVector;
import dev.foothill.vector.VectorProblem;
import dev.foothill.vector.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A knapsack whose items have a value and a joy, both of which are to be high. */
@SuppressWarnings("ArrayRecordComponent")
record Knapsack(int[] weights, int[] values, int[] joys, int capacity) {
    static Knapsack random(int items, long seed) {
        var random = new SplittableRandom(seed);
        int[] weights = random.ints(items, 1, 30).toArray();
        return new Knapsack(
                weights,
                random.ints(items, 1, 100).toArray(),
                random.ints(items, 1, 100).toArray(),
                IntStream.of(weights).sum() / 2);
    }

    static List<List<Double>> values(Front<?> front) {
        return front.points().stream().map(Front.Point::values).toList();
    }

    VectorProblem problem() {
        return Vectors.subsets(weights.length)
                .maximize(items -> (double) items.dot(values))
                .withAtMost(capacity, items -> (double) items.dot(weights));
    }

    TradeOff<IntVector> tradeOff() {
        return TradeOff.of(problem(), "value").maximize("joy", items -> (double) items.dot(joys));
    }

    /** Tabulates the most joy for each weight limit and exact value. */
    List<List<Double>> exactFront() {
        int most = IntStream.of(values).sum();
        double[][] joy = new double[capacity + 1][most + 1];
        Stream.of(joy).forEach(row -> Arrays.fill(row, 1, most + 1, Double.NEGATIVE_INFINITY));
        for (int item = 0; item < weights.length; item++) {
            for (int weight = capacity; weight >= weights[item]; weight--) {
                for (int value = values[item]; value <= most; value++) {
                    joy[weight][value] = Math.max(
                            joy[weight][value], joy[weight - weights[item]][value - values[item]] + joys[item]);
                }
            }
        }
        List<List<Double>> front = new ArrayList<>();
        double record = -1;
        for (int value = most; value >= 0; value--) {
            if (joy[capacity][value] > record) {
                record = joy[capacity][value];
                front.add(List.of((double) value, record));
            }
        }
        return front;
    }
}
