package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Model;
import dev.foothill.model.Variables;
import dev.foothill.vector.Move;
import dev.foothill.vector.Vectors;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** Bits on a torus, with bonds that want their ends equal or different. The cost is the weight of the broken bonds. */
final class SpinGlass {
    private final int side;

    /** For each bit, its bonds to the right and down: above 0 for equal ends, and below 0 for different ones. */
    private final int[][] bond;

    private double optimum;

    /**
     * Gives each square of one colour of a chessboard four bonds that cannot all be kept. A hidden state breaks only the
     * lightest of each square, so no state is better.
     *
     * @param side an even number, 4 or more
     */
    SpinGlass(int side, Random random) {
        this.side = side;
        bond = new int[side * side][2];
        int[] hidden = random.ints(bond.length, 0, 2).toArray();
        for (int corner = 0; corner < bond.length; corner++) {
            if ((corner / side + corner % side) % 2 == 0) {
                int[][] edges = {{corner, 0}, {corner, 1}, {next(corner, 0), 1}, {next(corner, 1), 0}};
                int[] weights = random.ints(edges.length, 5, 15).toArray();
                int broken = Orders.lowest(edges.length, i -> weights[i]);
                for (int i = 0; i < edges.length; i++) {
                    boolean equal = hidden[edges[i][0]] == hidden[next(edges[i][0], edges[i][1])];
                    bond[edges[i][0]][edges[i][1]] = equal == (i == broken) ? -weights[i] : weights[i];
                }
                optimum += weights[broken];
            }
        }
    }

    private int next(int bit, int direction) {
        return direction == 0 ? bit - bit % side + (bit + 1) % side : (bit + side) % bond.length;
    }

    private int previous(int bit, int direction) {
        return direction == 0 ? bit - bit % side + (bit + side - 1) % side : (bit + bond.length - side) % bond.length;
    }

    private static int costOf(int bond, boolean equal) {
        return Math.max(0, equal ? -bond : bond);
    }

    Instance asVector() {
        var problem = Vectors.bits(bond.length)
                .minimize(bits -> cost(bits::get))
                .withDelta(Move.CHANGE, (bits, at, value) -> deltaOfFlip(bits::get, at));
        return new Instance(problem, optimum, greedyCost());
    }

    Instance asModel() {
        var model = new Model();
        Variables bits = model.variables(bond.length, 2);
        for (int bit = 0; bit < bond.length; bit++) {
            for (int direction = 0; direction < 2; direction++) {
                int weight = bond[bit][direction];
                model.soft(
                        "bond",
                        bits.select(bit, next(bit, direction)),
                        ends -> costOf(weight, ends.get(0) == ends.get(1)));
            }
        }
        return new Instance(model.problem(), optimum, greedyCost());
    }

    private double cost(IntUnaryOperator bits) {
        int cost = 0;
        for (int bit = 0; bit < bond.length; bit++) {
            for (int direction = 0; direction < 2; direction++) {
                cost += costOf(bond[bit][direction], bits.applyAsInt(bit) == bits.applyAsInt(next(bit, direction)));
            }
        }
        return cost;
    }

    private int deltaOfFlip(IntUnaryOperator bits, int bit) {
        int change = 0;
        for (int direction = 0; direction < 2; direction++) {
            int before = previous(bit, direction);
            change += bits.applyAsInt(bit) == bits.applyAsInt(next(bit, direction))
                    ? bond[bit][direction]
                    : -bond[bit][direction];
            change += bits.applyAsInt(bit) == bits.applyAsInt(before)
                    ? bond[before][direction]
                    : -bond[before][direction];
        }
        return change;
    }

    /** Sweeps over the bits ten times, and flips each one if that saves anything. */
    private double greedyCost() {
        int[] bits = new int[bond.length];
        for (int i = 0; i < 10 * bits.length; i++) {
            bits[i % bits.length] ^= deltaOfFlip(bit -> bits[bit], i % bits.length) < 0 ? 1 : 0;
        }
        return cost(bit -> bits[bit]);
    }
}
