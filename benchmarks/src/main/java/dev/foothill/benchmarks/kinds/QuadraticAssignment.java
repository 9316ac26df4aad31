package dev.foothill.benchmarks.kinds;

import dev.foothill.vector.IntVector;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Move;
import dev.foothill.vector.Vectors;
import java.util.Random;
import java.util.stream.IntStream;

/** The places for departments at which the flows between them times their distances add up to the least. */
final class QuadraticAssignment {
    private final int[][] flow;
    private final int[][] distance;
    private final double best;

    QuadraticAssignment(int[][] flow, int[][] distance, double best) {
        this.flow = flow;
        this.distance = distance;
        this.best = best;
    }

    /** Hides a layout on a square grid in which every flow goes next door, which is as short a way as there is. */
    static QuadraticAssignment planted(int side, Random random) {
        int size = side * side;
        int[] department = Orders.shuffled(size, random);
        int[][] flow = new int[size][size];
        int[][] distance = new int[size][size];
        double flows = 0;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                distance[a][b] = Math.abs(a % side - b % side) + Math.abs(a / side - b / side);
                flow[department[a]][department[b]] = distance[a][b] == 1 && a < b ? 1 + random.nextInt(9) : 0;
                flows += flow[department[a]][department[b]];
            }
        }
        return new QuadraticAssignment(flow, distance, flows);
    }

    Instance asVector() {
        var problem = Vectors.permutations(flow.length).minimize(this::cost).withDelta(Move.SWAP, this::delta);
        return new Instance(problem, best, greedyCost());
    }

    private double cost(Ints place) {
        long sum = 0;
        for (int i = 0; i < flow.length; i++) {
            for (int j = 0; j < flow.length; j++) {
                sum += (long) flow[i][j] * distance[place.get(i)][place.get(j)];
            }
        }
        return (double) sum;
    }

    private double delta(Ints place, int a, int b) {
        int atA = place.get(a);
        int atB = place.get(b);
        long change = (long) (flow[a][a] - flow[b][b]) * (distance[atB][atB] - distance[atA][atA])
                + (long) (flow[a][b] - flow[b][a]) * (distance[atB][atA] - distance[atA][atB]);
        for (int other = 0; other < flow.length; other++) {
            if (other != a && other != b) {
                int at = place.get(other);
                change += (long) (flow[other][a] - flow[other][b]) * (distance[at][atB] - distance[at][atA])
                        + (long) (flow[a][other] - flow[b][other]) * (distance[atB][at] - distance[atA][at]);
            }
        }
        return (double) change;
    }

    /** Gives each department in turn the swap that saves most. */
    private double greedyCost() {
        int[] place = IntStream.range(0, flow.length).toArray();
        for (int a = 0; a < place.length; a++) {
            int one = a;
            IntVector now = IntVector.of(place);
            Orders.swap(place, a, Orders.lowest(place.length, b -> b == one ? 0 : delta(now, one, b)));
        }
        return cost(IntVector.of(place));
    }
}
