package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import java.util.function.ToDoubleFunction;

/** A user's function of several expressions. */
public record Formula(ToDoubleFunction<Inputs> function) implements Operator {
    @Override
    public double value(Inputs in) {
        return function.applyAsDouble(in);
    }
}
