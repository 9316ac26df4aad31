package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Model;
import dev.foothill.model.Rule;
import dev.foothill.model.Variables;
import dev.foothill.vector.Vectors;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** The most valuable choice of items that keeps several limits on weight. */
final class Knapsack {
    private final int[] values;
    private final int[][] weights;
    private final int[] capacities;
    private final double best;

    Knapsack(int[] values, int[][] weights, int[] capacities, double best) {
        this.values = values;
        this.weights = weights;
        this.capacities = capacities;
        this.best = best;
    }

    /**
     * Gives each limit a price for a unit of weight. The planted items are worth more than their weights cost, the others
     * less, and the planted ones fill every limit exactly; by Lagrangian duality no choice is better.
     */
    static Knapsack planted(int items, int limits, Random random) {
        int[][] weights = new int[limits][];
        Arrays.setAll(weights, limit -> random.ints(items, 1, 1000).toArray());
        int[] prices = random.ints(limits, 1, 6).toArray();
        int[] values = new int[items];
        int[] capacities = new int[limits];
        long best = 0;
        for (int item = 0; item < items; item++) {
            boolean chosen = item == 0 || random.nextInt(3) == 0;
            for (int limit = 0; limit < limits; limit++) {
                values[item] += prices[limit] * weights[limit][item];
                capacities[limit] += chosen ? weights[limit][item] : 0;
            }
            values[item] += (chosen ? 1 : -1) * random.nextInt(1 + values[item] / 5);
            best += chosen ? values[item] : 0;
        }
        return new Knapsack(values, weights, capacities, (double) best);
    }

    Instance asVector() {
        var problem = Vectors.subsets(values.length).maximize(items -> items.dot(values));
        for (int limit = 0; limit < capacities.length; limit++) {
            int[] weight = weights[limit];
            problem = problem.withAtMost(capacities[limit], items -> items.dot(weight));
        }
        return new Instance(problem, -best, -greedyValue());
    }

    Instance asModel() {
        var model = new Model();
        Variables take = model.variables(values.length, 2);
        for (int limit = 0; limit < capacities.length; limit++) {
            model.hard("capacity", take, Rule.weightedSum(weights[limit]).atMost(capacities[limit]));
        }
        model.maximize("value", take, Rule.table((item, taken) -> taken * values[item]));
        return new Instance(model.problem(), -best, -greedyValue());
    }

    /** Takes the items that fit, in the order of the room that they need for their value. */
    private double greedyValue() {
        int[] left = capacities.clone();
        double value = 0;
        for (int item : Orders.by(values.length, i -> room(i) / values[i])) {
            if (IntStream.range(0, left.length).allMatch(limit -> weights[limit][item] <= left[limit])) {
                Arrays.setAll(left, limit -> left[limit] - weights[limit][item]);
                value += values[item];
            }
        }
        return value;
    }

    private double room(int item) {
        return IntStream.range(0, capacities.length)
                .mapToDouble(limit -> (double) weights[limit][item] / capacities[limit])
                .sum();
    }
}
