package dev.foothill.benchmarks.kinds;

import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.vector.Move;
import dev.foothill.vector.Vectors;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A tour of the points of a square grid with an even side. The shortest takes one step of the grid to each point. */
final class GridTour {
    private static final int STEP = 100;

    private final int cities;
    private final int[][] distance;

    GridTour(int side, Random random) {
        cities = side * side;
        int[] point = Orders.shuffled(cities, random);
        distance = new int[cities][cities];
        for (int a = 0; a < cities; a++) {
            for (int b = 0; b < cities; b++) {
                int across = point[a] % side - point[b] % side;
                int down = point[a] / side - point[b] / side;
                distance[a][b] = (int) Math.round(STEP * Math.hypot(across, down));
            }
        }
    }

    Instance asVector() {
        return instance(Vectors.permutations(cities)
                .minimize(order -> length(order::get))
                .withDelta(Move.REVERSE, (order, a, b) -> {
                    int before = order.get((a + cities - 1) % cities);
                    int after = order.get((b + 1) % cities);
                    return b - a == cities - 1
                            ? 0
                            : distance[before][order.get(b)]
                                    + distance[order.get(a)][after]
                                    - distance[before][order.get(a)]
                                    - distance[order.get(b)][after];
                }));
    }

    Instance asLambdas() {
        return instance(Problem.sampled(
                random -> Orders.shuffled(cities, random), order -> length(i -> order[i]), Orders.moves()));
    }

    private int length(IntUnaryOperator order) {
        int length = distance[order.applyAsInt(cities - 1)][order.applyAsInt(0)];
        for (int i = 1; i < cities; i++) {
            length += distance[order.applyAsInt(i - 1)][order.applyAsInt(i)];
        }
        return length;
    }

    /** The greedy pass goes to the nearest city that is left. */
    private Instance instance(Landscape<?> problem) {
        int[] order = IntStream.range(0, cities).toArray();
        for (int i = 1; i < cities; i++) {
            int next = i;
            Orders.swap(order, i, i + Orders.lowest(cities - i, j -> distance[order[next - 1]][order[next + j]]));
        }
        return new Instance(problem, STEP * cities, length(i -> order[i]));
    }
}
