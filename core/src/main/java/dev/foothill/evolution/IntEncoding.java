package dev.foothill.evolution;

import dev.foothill.convention.Ranges;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Function;

/**
 * An encoding as a fixed number of integers, on which all the built-in operators work. Its shape decides the default
 * operators, and which others are refused.
 *
 * @param <S> the type of a state
 */
public interface IntEncoding<S> extends Encoding<S, int[]> {
    /** What ties the genes of a genome together. */
    enum Shape {
        /** Nothing: each gene takes any value in its range. */
        VECTOR,
        /** Each of the values from 0 to the length less 1 occurs once. */
        PERMUTATION,
        /** The genes are 0 or 1, and every genome has as many ones. */
        FIXED_SIZE_SUBSET
    }

    /** Returns the shape. */
    Shape shape();

    /** Returns the number of genes. */
    int length();

    /** Returns the least value of a gene; 0 by default. */
    default int lowest(int gene) {
        return 0;
    }

    /** Returns the greatest value of a gene. */
    int highest(int gene);

    @Override
    default int[] copy(int[] genes, int[] spare) {
        System.arraycopy(genes, 0, spare, 0, genes.length);
        return spare;
    }

    @Override
    default boolean same(int[] one, int[] other) {
        return Arrays.equals(one, other);
    }

    /** Returns uniform crossover for a vector, PMX for a permutation, and for a subset a mix that keeps its size. */
    @Override
    default Crossover<int[]> crossover() {
        return switch (shape()) {
            case VECTOR -> Crossover.uniform();
            case PERMUTATION -> Crossover.pmx();
            case FIXED_SIZE_SUBSET -> new Crossovers.SameSize();
        };
    }

    /** Returns, for a vector, a change of one gene and now and then of more; otherwise {@link Mutation#swap()}. */
    @Override
    default Mutation<int[]> mutation() {
        return shape() == Shape.VECTOR ? new Mutations.FewGenes(this) : Mutation.swap();
    }

    @Override
    default Optional<String> faultIn(int[] genes) {
        if (genes.length != length()) {
            return Optional.of("it has " + genes.length + " values instead of " + length());
        }
        var seen = shape() == Shape.PERMUTATION ? new BitSet(genes.length) : null;
        for (int i = 0; i < genes.length; i++) {
            if (genes[i] < lowest(i) || genes[i] > highest(i)) {
                return Optional.of("the value " + genes[i] + " at position " + i + " is not from " + lowest(i) + " to "
                        + highest(i));
            }
            if (seen != null) {
                if (seen.get(genes[i])) {
                    return Optional.of("the value " + genes[i] + " occurs twice in a permutation");
                }
                seen.set(genes[i]);
            }
        }
        return Optional.empty();
    }

    /** Returns an encoding as {@code length} genes, each from {@code lowest} to {@code highest}, both included. */
    static <S> IntEncoding<S> vector(
            int length, int lowest, int highest, Function<S, int[]> encode, Function<int[], S> decode) {
        Ranges.atLeast(0, "number of genes", length);
        Ranges.atLeast(lowest, "highest value of a gene", highest);
        return new LambdaEncoding<>(Shape.VECTOR, length, lowest, highest, encode, decode);
    }

    /** Returns an encoding as an order of the values from 0 to {@code length - 1}. */
    static <S> IntEncoding<S> permutation(int length, Function<S, int[]> encode, Function<int[], S> decode) {
        Ranges.atLeast(0, "number of genes", length);
        return new LambdaEncoding<>(Shape.PERMUTATION, length, 0, length - 1, encode, decode);
    }
}
