package dev.foothill.tsp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Generated instances and tours, and an exact solver to judge by. */
final class Cities {
    private Cities() {}

    static double[][] points(int n, int dimensions, int extent, long seed) {
        var random = new Random(seed);
        double[][] points = new double[n][];
        for (int i = 0; i < n; i++) {
            points[i] = random.ints(dimensions, 0, extent).asDoubleStream().toArray();
        }
        return points;
    }

    /** Returns one of all kinds of instance, as the seed picks; some have many coincident cities. */
    static Tsp any(int n, long seed) {
        var random = new Random(seed);
        int extent = random.nextBoolean() ? 80 : 4;
        int kind = random.nextInt(Metric.values().length + 2);
        if (kind < Metric.values().length) {
            Metric metric = List.of(Metric.values()).get(kind);
            return Tsp.of(points(n, Math.max(2, metric.dimensions()), extent, seed), metric);
        }
        double[][] matrix = new double[n][n];
        for (int a = 0; a < n; a++) {
            for (int b = 0; b < a; b++) {
                matrix[a][b] = random.nextInt(extent);
                matrix[b][a] = matrix[a][b];
            }
        }
        return kind == Metric.values().length ? Tsp.ofMatrix(matrix) : Tsp.of(n, (a, b) -> matrix[a][b]);
    }

    static double[][] oneWay(int n, long seed) {
        return points(n, n, seed % 2 == 0 ? 1000 : 4, seed);
    }

    /** As {@link #any}, and also with one-way distances, open ends and fixed ones. */
    static Tsp anyForm(int n, long seed) {
        var random = new SplittableRandom(seed);
        Tsp tsp = random.nextBoolean() ? any(n, seed) : Tsp.ofMatrix(oneWay(n, seed));
        tsp = random.nextInt(3) == 0 ? tsp.withOpenEnds() : tsp;
        tsp = random.nextInt(3) == 0 ? tsp.withStart(random.nextInt(n)) : tsp;
        return random.nextInt(3) == 0 ? tsp.withEnd(random.nextInt(n)) : tsp;
    }

    static Tour shuffled(Tsp tsp, Random random) {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, tsp.size()).boxed().toList());
        Collections.shuffle(order, random);
        return tsp.encoding().decode(order.stream().mapToInt(city -> city).toArray());
    }

    /** Held and Karp's dynamic programme. */
    static double optimum(Tsp tsp) {
        int n = tsp.size();
        int start = tsp.isRoundTrip() ? 0 : tsp.graph.ends().start();
        int end = tsp.isRoundTrip() ? Ends.FREE : tsp.graph.ends().end();
        double[][] shortest = new double[1 << n][n];
        double best = Double.POSITIVE_INFINITY;
        for (int set = 1; set < 1 << n; set++) {
            for (int last = 0; last < n; last++) {
                int rest = set & ~(1 << last);
                double length = rest == 0 && (start == last || start == Ends.FREE) ? 0 : Double.POSITIVE_INFINITY;
                for (int before = 0; before < n && rest != set; before++) {
                    if (((rest >> before) & 1) == 1) {
                        length = Math.min(length, shortest[rest][before] + tsp.distance(before, last));
                    }
                }
                shortest[set][last] = length;
                if (set == (1 << n) - 1 && (end == last || end == Ends.FREE)) {
                    best = Math.min(best, length + (tsp.isRoundTrip() ? tsp.distance(last, 0) : 0));
                }
            }
        }
        return best;
    }
}
