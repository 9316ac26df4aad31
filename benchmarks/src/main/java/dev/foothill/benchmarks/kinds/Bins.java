package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Model;
import dev.foothill.model.Quantity;
import dev.foothill.model.Rule;
import dev.foothill.model.Variables;
import java.util.stream.IntStream;

/** The fewest bins of one capacity that hold all items. */
final class Bins {
    private final int[] sizes;
    private final int capacity;
    private final double best;

    Bins(int[] sizes, int capacity, double best) {
        this.sizes = sizes;
        this.capacity = capacity;
        this.best = best;
    }

    Instance asModel() {
        int bins = (int) (1.15 * (double) IntStream.of(sizes).asLongStream().sum() / capacity) + 2;
        var model = new Model();
        Variables bin = model.variables(sizes.length, bins);
        IntStream.range(0, bins).forEach(one -> {
            Quantity load = Rule.weightedSum(sizes, value -> value == one ? 1 : 0);
            model.hard("capacity", bin, load.atMost(capacity));
            model.soft("used", bin, load.costing(amount -> amount > 0 ? 1 : 0));
        });
        return new Instance(model.problem(), best, firstFitDecreasing());
    }

    private double firstFitDecreasing() {
        int[] loads = new int[sizes.length];
        for (int item : Orders.by(sizes.length, i -> -sizes[i])) {
            loads[Orders.lowest(loads.length, bin -> loads[bin] + sizes[item] <= capacity ? 0 : 1)] += sizes[item];
        }
        return (double) IntStream.of(loads).filter(load -> load > 0).count();
    }
}
