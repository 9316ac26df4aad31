package dev.foothill.jit;

import java.util.function.IntUnaryOperator;

/** A loop to copy. */
final class Doubling implements IntUnaryOperator {
    @Override
    public int applyAsInt(int number) {
        return 2 * number;
    }
}
