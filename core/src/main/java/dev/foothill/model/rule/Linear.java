package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Overflow;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import java.util.stream.IntStream;

/** A constant plus the sum of expressions, each times a coefficient. */
@SuppressWarnings("ArrayRecordComponent")
public record Linear(double[] coefficients, double constant) implements Operator {
    @Override
    public double value(Inputs in) {
        return Overflow.sum(coefficients.length + 1, i -> i == 0 ? constant : coefficients[i - 1] * in.cell(i - 1));
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.TOTAL;
    }

    @Override
    public IntStream culprits(Inputs in, int output) {
        return IntStream.range(0, coefficients.length).filter(i -> in.cell(i) != 0);
    }

    @Override
    public Term open(Scope scope) {
        var running = new RunningSum(this, scope) {
            @Override
            double change() {
                double change = 0;
                for (int i = 0; i < scope.changes; i++) {
                    int position = scope.positions[i];
                    change += exchange(
                            coefficients[position] * scope.cells.now[variables[position]],
                            coefficients[position] * scope.cell(position));
                }
                return change;
            }
        };
        running.enter(constant);
        for (int i = 0; i < coefficients.length; i++) {
            running.enter(coefficients[i] * scope.cell(i));
        }
        return running;
    }
}
