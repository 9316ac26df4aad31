package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.vector.Ints;
import java.util.function.ToDoubleFunction;

/** A user's function of some variables. */
public record VariableLambda(ToDoubleFunction<Ints> function) implements Operator {
    @Override
    public double value(Inputs in) {
        return function.applyAsDouble(in);
    }

    @Override
    public boolean readsSequence(int[] variables) {
        return variables.length > 2 || (variables.length == 2 && Math.abs(variables[0] - variables[1]) == 1);
    }
}
