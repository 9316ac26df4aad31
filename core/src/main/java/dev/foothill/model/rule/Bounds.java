package dev.foothill.model.rule;

import java.util.function.LongToDoubleFunction;

/** The distance of a whole number to an interval. */
public record Bounds(long least, long most) implements LongToDoubleFunction {
    @Override
    public double applyAsDouble(long amount) {
        return amount < least ? (double) least - (double) amount : amount > most ? (double) amount - (double) most : 0;
    }
}
