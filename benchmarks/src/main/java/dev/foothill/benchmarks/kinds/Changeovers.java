package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Choice;
import dev.foothill.model.Model;
import dev.foothill.vector.Vectors;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The cheapest next product for each product: in one cycle, or with each used once as in a matching. */
final class Changeovers {
    private final int[][] cost;
    private final List<Integer> products;
    private double optimum;

    /**
     * Gives each product a price for being left and one for being reached. No changeover costs less than its two prices,
     * and those of the planted cycle cost just that; by duality neither a cycle nor a matching is cheaper.
     */
    Changeovers(int size, Random random) {
        products = IntStream.range(0, size).boxed().toList();
        int[] cycle = Orders.shuffled(size, random);
        int[] leaving = random.ints(size, 0, 50).toArray();
        int[] reaching = random.ints(size, 0, 50).toArray();
        cost = new int[size][size];
        for (int place = 0; place < size; place++) {
            int from = cycle[place];
            int next = cycle[(place + 1) % size];
            for (int to = 0; to < size; to++) {
                cost[from][to] = leaving[from] + reaching[to] + (to == next ? 0 : random.nextInt(200));
            }
            optimum += cost[from][next];
        }
    }

    Instance asMatching() {
        var model = new Model();
        Choice<Integer, Integer> next = model.choose(products, products);
        model.hard("once", next.allDifferent());
        model.minimize("changeovers", next.cost((from, to) -> cost[from][to]));
        return new Instance(model.problem(), optimum, greedyCost());
    }

    Instance asList() {
        var model = new Model();
        var line = model.lists(List.of("line"), products.subList(1, products.size()));
        model.minimize(
                "changeovers",
                line.travel(any -> 0, product -> product, (from, to) -> cost[from][to])
                        .length());
        return new Instance(model.problem(), optimum, greedyCost());
    }

    Instance asVector() {
        var problem = Vectors.permutations(cost.length).minimize(order -> {
            int sum = cost[order.get(cost.length - 1)][order.get(0)];
            for (int place = 1; place < cost.length; place++) {
                sum += cost[order.get(place - 1)][order.get(place)];
            }
            return sum;
        });
        return new Instance(problem, optimum, greedyCost());
    }

    /** Always goes on to the cheapest product that is left. */
    private double greedyCost() {
        boolean[] made = new boolean[cost.length];
        double sum = 0;
        int last = 0;
        for (int left = cost.length - 1; left > 0; left--) {
            made[last] = true;
            int[] costs = cost[last];
            last = Orders.lowest(cost.length, to -> made[to] ? Double.MAX_VALUE : costs[to]);
            sum += costs[last];
        }
        return sum + cost[last][0];
    }
}
