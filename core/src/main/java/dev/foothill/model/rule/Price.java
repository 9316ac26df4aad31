package dev.foothill.model.rule;

import dev.foothill.convention.Rounding;
import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import java.util.function.DoubleUnaryOperator;

/** A function of one expression. */
public record Price(DoubleUnaryOperator function) implements Operator {
    public static final Price IDENTITY = new Price(x -> x);

    /** The distance to an interval. An excess that is only rounding, as in 0.1 + 0.2 against 0.3, counts as none. */
    public record Outside(double least, double most) implements DoubleUnaryOperator {
        @Override
        public double applyAsDouble(double x) {
            double excess = x > most ? x - most : x < least ? least - x : 0 * x; // NaN stays NaN.
            return excess == 0 || excess <= Rounding.noise(x, 16 * Rounding.FEW_ULPS) ? 0 : excess;
        }
    }

    @Override
    public double value(Inputs in) {
        return function.applyAsDouble(in.cell(0));
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return function instanceof Outside || equals(IDENTITY) ? Part.Stage.SEQUENCE : Part.Stage.TOTAL;
    }

    @Override
    public boolean isNonNegative() {
        return function instanceof Outside;
    }
}
