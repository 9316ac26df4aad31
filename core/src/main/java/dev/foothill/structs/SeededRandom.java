package dev.foothill.structs;

import dev.foothill.convention.Ranges;
import java.util.random.RandomGenerator;

/**
 * SplitMix64 (Steele, Lea and Flood, 2014) with bounded draws by multiplication (Lemire, 2019). The JDK's generators
 * divide for each bounded draw, which costs as much as scoring a move.
 */
public class SeededRandom implements RandomGenerator {
    private static final long GAMMA = 0x9E3779B97F4A7C15L;
    private static final long LOW_HALF = 0xFFFFFFFFL;

    private long state;

    /** The next number, mixed ahead so that a draw after a mispredicted branch need not wait for it. */
    private long next;

    public SeededRandom(long seed) {
        state = mix(seed) + GAMMA;
        next = mix(state);
    }

    /** Starts again from a seed whose low 62 bits are random, and so serve as the first number with no mixing. */
    public final SeededRandom restartFrom(long bits) {
        state = bits;
        next = bits << 2 | (bits * GAMMA) >>> 62;
        return this;
    }

    /** Returns the seed of run {@code index} in the set of runs that has {@code seed}. */
    public static long derive(long seed, long index) {
        return mix(mix(~seed) + index * GAMMA);
    }

    private static long mix(long z) {
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    @Override
    public final long nextLong() {
        long drawn = next;
        state += GAMMA;
        next = mix(state);
        return drawn;
    }

    @Override
    public final int nextInt(int bound) {
        if (bound <= 0) {
            throw Ranges.refusal("bound of a random number", bound, "positive");
        }
        long product = (nextLong() >>> 32) * bound;
        while ((product & LOW_HALF) < bound && (product & LOW_HALF) < (1L << 32) % bound) {
            product = (nextLong() >>> 32) * bound;
        }
        return (int) (product >>> 32);
    }

    @Override
    public final long nextLong(long bound) {
        return bound == (int) bound ? nextInt((int) bound) : RandomGenerator.super.nextLong(bound);
    }
}
