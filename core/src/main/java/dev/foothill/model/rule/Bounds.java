package dev.foothill.model.rule;

import java.util.function.DoubleUnaryOperator;
import java.util.function.LongToDoubleFunction;

/** The distance of a whole number to an interval. */
public record Bounds(long least, long most) implements LongToDoubleFunction {
    /** Returns a price of whole numbers as one of real numbers, in which bounds are still known as such. */
    static DoubleUnaryOperator onReals(LongToDoubleFunction price) {
        return price instanceof Bounds bounds
                ? new Price.Outside((double) bounds.least, (double) bounds.most)
                : amount -> price.applyAsDouble((long) amount);
    }

    @Override
    public double applyAsDouble(long amount) {
        return amount < least ? (double) least - (double) amount : amount > most ? (double) amount - (double) most : 0;
    }
}
