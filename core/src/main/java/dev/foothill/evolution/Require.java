package dev.foothill.evolution;

import dev.foothill.convention.Words;
import dev.foothill.evolution.IntEncoding.Shape;
import java.util.List;

/** Refuses genomes and operators that do not fit an encoding, and says what would. */
final class Require {
    private Require() {}

    static <G> void valid(Encoding<?, G> encoding, G genes, String source) {
        var fault = encoding.faultIn(genes);
        if (fault.isPresent()) {
            throw new IllegalArgumentException("The " + source + " gave " + Words.state(genes)
                    + ", which is not a valid genome: " + fault.get() + ".");
        }
    }

    /** Returns {@code encoding} if it has one of the shapes that {@code operator} keeps valid. */
    static IntEncoding<?> shape(Object operator, Encoding<?, int[]> encoding, Shape... shapes) {
        if (!(encoding instanceof IntEncoding<?> ints)) {
            throw new IllegalArgumentException("The " + operator
                    + " must know the shape of a genome; make the encoding an IntEncoding, or supply an operator.");
        }
        if (List.of(shapes).contains(ints.shape())) {
            return ints;
        }
        String remedy = switch (ints.shape()) {
            case VECTOR ->
                " needs a permutation, but the encoding is a vector; use Crossover.uniform() or"
                        + " Crossover.cutPoints(2).";
            case PERMUTATION ->
                " would break a permutation by repeating values; use Crossover.pmx() or Crossover.order(),"
                        + " and Mutation.swap().";
            case FIXED_SIZE_SUBSET ->
                " does not suit a subset of fixed size; keep the default crossover, and use Mutation.swap().";
        };
        throw new IllegalArgumentException("The " + operator + remedy);
    }
}
