package dev.foothill.real;

import dev.foothill.Codec;
import dev.foothill.NeighborSampler;
import dev.foothill.Problem;
import dev.foothill.SearchStrategy;
import dev.foothill.check.Diagnosing;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.evolution.Encoding;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** The real vectors between two corners, with the starts, moves and codec of {@link Problem#reals}. */
public final class Box implements NeighborSampler<double[]>, Diagnosing<double[]> {
    private static final int MOST_DIMENSIONS = 10_000;

    /** A step is as likely to be of one order of magnitude as of another, from the whole range down to 2^-20 of it. */
    private static final int STEP_SCALES = 21;

    private final double[] lowest;
    private final double[] highest;

    public Box(double[] lowest, double[] highest) {
        this.lowest = lowest.clone();
        this.highest = highest.clone();
        if (requireDimensions(lowest.length) != highest.length) {
            throw new IllegalArgumentException("There are " + lowest.length + " lowest values and " + highest.length
                    + " highest; give one of each for every dimension.");
        }
        for (int i = 0; i < lowest.length; i++) {
            if (!(lowest[i] <= highest[i] && Double.isFinite(highest[i] - lowest[i]))) {
                throw new IllegalArgumentException("Dimension " + i + " runs from " + lowest[i] + " to " + highest[i]
                        + "; a range must be finite, with its lowest value first.");
            }
        }
    }

    public static double[] corner(int dimensions, double value) {
        double[] corner = new double[requireDimensions(dimensions)];
        Arrays.fill(corner, value);
        return corner;
    }

    private static int requireDimensions(int dimensions) {
        return Ranges.between(1, MOST_DIMENSIONS, "number of dimensions", dimensions);
    }

    int dimensions() {
        return lowest.length;
    }

    public double[] randomPoint(RandomGenerator random) {
        double[] point = new double[lowest.length];
        Arrays.setAll(point, i -> Math.min(highest[i], lowest[i] + random.nextDouble() * (highest[i] - lowest[i])));
        return point;
    }

    @Override
    public double[] sample(double[] point, RandomGenerator random) {
        double[] next = point.clone();
        int i = random.nextInt(lowest.length);
        double reach = Math.scalb(highest[i] - lowest[i], -random.nextInt(STEP_SCALES));
        next[i] = inside(i, point[i], point[i] + reach * (random.nextDouble() - 0.5));
        return next;
    }

    /** Returns {@code to}, or if that is out of range the value halfway between {@code from} and the bound. */
    double inside(int dimension, double from, double to) {
        double bound = Math.max(lowest[dimension], Math.min(highest[dimension], to));
        return bound == to ? to : bound + (from - bound) / 2;
    }

    @Override
    public void requireState(double[] point) {
        if (point.length != lowest.length) {
            throw new IllegalArgumentException("The point " + Words.state(point) + " has " + point.length
                    + " numbers; the problem has " + lowest.length + " dimensions.");
        }
        for (int i = 0; i < point.length; i++) {
            if (!(point[i] >= lowest[i] && point[i] <= highest[i])) {
                throw new IllegalArgumentException(
                        "The point " + Words.state(point) + " is outside the problem's ranges; it must lie between "
                                + Words.state(lowest) + " and " + Words.state(highest) + ".");
            }
        }
    }

    public SearchStrategy<double[], ?> defaultStrategy() {
        return new DifferentialEvolution(this);
    }

    public Encoding<double[], double[]> encoding() {
        return new RealEncoding(lowest, highest);
    }

    public Codec<double[]> codec() {
        return Codec.ofInts(lowest.length + " real numbers", Box::encode, this::decode);
    }

    private static int[] encode(double[] point) {
        int[] halves = new int[2 * point.length];
        var bytes = ByteBuffer.allocate(Integer.BYTES * halves.length);
        bytes.asDoubleBuffer().put(point);
        bytes.asIntBuffer().get(halves);
        return halves;
    }

    private double[] decode(int[] halves) {
        double[] point = new double[halves.length / 2];
        var bytes = ByteBuffer.allocate(Integer.BYTES * halves.length);
        bytes.asIntBuffer().put(halves);
        bytes.asDoubleBuffer().get(point);
        requireState(point);
        return point;
    }
}
