package dev.foothill.real;

import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.Mutation;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A point of a {@link Box} as its own genome, with simulated binary crossover and polynomial mutation (Deb and Agrawal,
 * 1995). Both have a distribution index of 15. A value that leaves its range is put on the bound.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared, and the box never changes them.
record RealEncoding(double[] lowest, double[] highest) implements Encoding<double[], double[]> {
    @Override
    public double[] encode(double[] state) {
        return state.clone();
    }

    @Override
    public double[] decode(double[] genes) {
        return genes.clone();
    }

    @Override
    public double[] copy(double[] genes, double[] spare) {
        System.arraycopy(genes, 0, spare, 0, genes.length);
        return spare;
    }

    @Override
    public Crossover<double[]> crossover() {
        return this::cross;
    }

    @Override
    public Mutation<double[]> mutation() {
        return this::mutate;
    }

    /** Moves half of the genes to values near the mate's, the nearer the closer the two parents are. */
    private double[] cross(double[] child, List<double[]> mates, RandomGenerator random) {
        double[] mate = mates.get(0);
        for (int block = 0; block < child.length; block += Long.SIZE) {
            long coins = random.nextLong() >>> Math.max(0, block + Long.SIZE - child.length);
            for (; coins != 0; coins &= coins - 1) {
                int i = block + Long.numberOfTrailingZeros(coins);
                double near = nearOne(random);
                double spread = random.nextBoolean() ? near : 1 / near;
                child[i] = inside(i, mate[i] + (spread - 1) * (mate[i] - child[i]) / 2);
            }
        }
        return child;
    }

    /** Moves one gene by a few percent of its range, and with a chance of one in four goes on to another. */
    private double[] mutate(double[] genes, RandomGenerator random) {
        do {
            int i = random.nextInt(genes.length);
            double step = (1 - nearOne(random)) * (highest[i] - lowest[i]);
            genes[i] = inside(i, random.nextBoolean() ? genes[i] + step : genes[i] - step);
        } while (random.nextInt(4) == 0);
        return genes;
    }

    /** Returns the 16th root of a uniform draw. Square roots, unlike powers, are quick and the same on any machine. */
    private static double nearOne(RandomGenerator random) {
        return Math.sqrt(Math.sqrt(Math.sqrt(Math.sqrt(1 - random.nextDouble()))));
    }

    private double inside(int gene, double value) {
        return value < lowest[gene] ? lowest[gene] : value > highest[gene] ? highest[gene] : value;
    }
}
