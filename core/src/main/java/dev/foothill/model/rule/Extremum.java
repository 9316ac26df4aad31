package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The greatest of some expressions, or with a sign of -1 the least. */
public record Extremum(double sign) implements Operator {
    @Override
    public double value(Inputs in) {
        return in.cell(holder(in));
    }

    private int holder(Inputs in) {
        int holder = 0;
        for (int i = 1; i < in.size(); i++) {
            holder = sign * in.cell(i) > sign * in.cell(holder) || Double.isNaN(in.cell(i)) ? i : holder;
        }
        return holder;
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.TOTAL;
    }

    @Override
    public IntStream culprits(Inputs in, int output) {
        return IntStream.of(holder(in));
    }

    /** Only a move that weakens the input which holds the extremum makes it read all the others. */
    @Override
    public Term open(Scope scope) {
        return new Term(this, scope) {
            private int holder = holder(scope);
            private int nextHolder;

            @Override
            protected double evaluate() {
                nextHolder = holder;
                for (int i = 0; i < scope.changes; i++) {
                    nextHolder = sign * scope.cell(scope.positions[i]) > sign * scope.cell(nextHolder)
                            ? scope.positions[i]
                            : nextHolder;
                }
                if (sign * scope.cell(nextHolder) < sign * value) {
                    nextHolder = holder(scope);
                }
                return scope.cell(nextHolder);
            }

            @Override
            protected void keep() {
                holder = nextHolder;
            }

            @Override
            protected int blameInput(RandomGenerator random) {
                return holder;
            }
        };
    }
}
