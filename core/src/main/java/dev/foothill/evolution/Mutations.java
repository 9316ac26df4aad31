package dev.foothill.evolution;

import dev.foothill.evolution.IntEncoding.Shape;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The built-in mutations. */
final class Mutations {
    private Mutations() {}

    private static long values(IntEncoding<?> encoding, int gene) {
        return (long) encoding.highest(gene) - encoding.lowest(gene) + 1;
    }

    static final class PerGene implements Mutation<int[]>, BuiltIn {
        /** From here up, a coin for each gene is cheaper than a logarithm for each change. */
        private static final double FREQUENT = 0.02;

        final double probability;
        private final double logOfSparing;
        private final @Nullable IntEncoding<?> encoding;

        PerGene(double probability, @Nullable IntEncoding<?> encoding) {
            this.probability = probability;
            this.logOfSparing = StrictMath.log1p(-probability);
            this.encoding = encoding;
        }

        @Override
        public Mutation<int[]> forRun(Encoding<?, int[]> given) {
            return new PerGene(probability, Require.shape(this, given, Shape.VECTOR));
        }

        @Override
        public int[] mutate(int[] genes, RandomGenerator random) {
            if (encoding == null) {
                throw new IllegalStateException(
                        "The " + this + " does not know the ranges of the genes; call forRun(encoding) first.");
            }
            if (probability > 0) {
                for (double at = spared(genes.length, random);
                        at < genes.length;
                        at += 1 + spared(genes.length - at - 1, random)) {
                    int gene = (int) at;
                    genes[gene] = (int) (encoding.lowest(gene) + random.nextLong(values(encoding, gene)));
                }
            }
            return genes;
        }

        /** Draws how many of the genes that are {@code left} are spared before the next is redrawn. */
        private double spared(double left, RandomGenerator random) {
            if (probability < FREQUENT) {
                return Math.floor(StrictMath.log(1 - random.nextDouble()) / logOfSparing);
            }
            int spared = 0;
            while (spared < left && random.nextDouble() >= probability) {
                spared++;
            }
            return spared;
        }

        @Override
        public String toString() {
            return "per-gene mutation";
        }
    }

    /** Gives one gene another value, and with a chance of one in four goes on to the next. */
    record FewGenes(IntEncoding<?> encoding) implements Mutation<int[]>, BuiltIn {
        @Override
        public int[] mutate(int[] genes, RandomGenerator random) {
            for (boolean more = genes.length > 0; more; more = random.nextInt(4) == 0) {
                int gene = random.nextInt(genes.length);
                long others = values(encoding, gene) - 1;
                if (others > 0) {
                    int value = (int) (encoding.lowest(gene) + random.nextLong(others));
                    genes[gene] = value < genes[gene] ? value : value + 1;
                }
            }
            return genes;
        }

        @Override
        public Mutation<int[]> forRun(Encoding<?, int[]> given) {
            return new FewGenes(Require.shape(this, given, Shape.VECTOR));
        }

        @Override
        public String toString() {
            return "mutation of a few genes";
        }
    }

    static final class Swap implements Mutation<int[]>, BuiltIn {
        @Override
        public Mutation<int[]> forRun(Encoding<?, int[]> given) {
            IntEncoding<?> encoding = Require.shape(this, given, Shape.values());
            for (int gene = 1; gene < encoding.length(); gene++) {
                if (encoding.lowest(gene) != encoding.lowest(0) || encoding.highest(gene) != encoding.highest(0)) {
                    throw new IllegalArgumentException(
                            "The " + this + " needs one range for all genes, but genes 0 and " + gene
                                    + " differ; use Mutation.perGene.");
                }
            }
            return this;
        }

        @Override
        public int[] mutate(int[] genes, RandomGenerator random) {
            if (genes.length > 1) {
                int one = random.nextInt(genes.length);
                int other = random.nextInt(genes.length - 1);
                other = other == one ? genes.length - 1 : other;
                int value = genes[one];
                genes[one] = genes[other];
                genes[other] = value;
            }
            return genes;
        }

        @Override
        public String toString() {
            return "swap mutation";
        }
    }
}
