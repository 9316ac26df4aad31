package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Overflow;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.structs.IndexSet;
import dev.foothill.vector.Ints;
import java.util.function.IntToLongFunction;
import java.util.function.LongToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A penalty on the sum of a whole amount for each value, with or without a weight for each position. */
@SuppressWarnings("ArrayRecordComponent")
public record Sum(long @Nullable [] weights, IntToLongFunction amount, LongToDoubleFunction price) implements Operator {
    public void requireWeightsFor(String name, int variables) {
        if (weights != null && weights.length != variables) {
            throw new IllegalArgumentException("The rule \"" + name + "\" has " + weights.length + " weights for "
                    + variables + " variables; give one for each.");
        }
    }

    @Override
    public double value(Inputs in) {
        return price.applyAsDouble((long) total(in));
    }

    private double total(Ints values) {
        double total = 0;
        for (int i = 0; i < values.size(); i++) {
            total = Overflow.exact(total + Overflow.exact(weight(i) * (double) amount.applyAsLong(values.get(i))));
        }
        return total;
    }

    public double weight(int position) {
        return weights == null ? 1 : (double) weights[position];
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.TOTAL;
    }

    @Override
    public boolean isSymmetric() {
        return weights == null;
    }

    @Override
    public Term open(Scope scope) {
        return new Running(scope);
    }

    private final class Running extends Term {
        private final Memo amounts;
        private double total;
        private double pendingTotal;

        /** The positions that add to the sum, once a move has been aimed at them. */
        private @Nullable IndexSet adding;

        Running(Scope scope) {
            super(Sum.this, scope);
            int[] valueOf = scope.space().valueOf;
            amounts = scope.memos.ofCode(amount, (unused, code) -> (double) amount.applyAsLong(valueOf[code]));
            total = total(scope);
        }

        @Override
        protected double evaluate() {
            double sum = total;
            for (int i = 0; i < scope.changes; i++) {
                int position = scope.positions[i];
                int variable = variables[position];
                double weight = weight(position);
                sum = Overflow.exact(sum - weight * amounts.at(codes[variable]));
                sum = Overflow.exact(sum + Overflow.exact(weight * amounts.at(next[variable])));
            }
            pendingTotal = sum;
            return price.applyAsDouble((long) sum);
        }

        @Override
        protected void keep() {
            total = pendingTotal;
            for (int i = 0; adding != null && i < scope.changes; i++) {
                adding.set(scope.positions[i], adds(scope.positions[i], next));
            }
        }

        private boolean adds(int position, int[] state) {
            return weight(position) * amounts.at(state[variables[position]]) > 0;
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            if (adding == null) {
                adding = new IndexSet(variables.length);
                for (int position = 0; position < variables.length; position++) {
                    adding.set(position, adds(position, codes));
                }
            }
            boolean tooHigh = (adding.size() > 0 && price instanceof Bounds bounds)
                    ? total > (double) bounds.most()
                    : adding.size() > 0 && random.nextBoolean();
            return tooHigh ? adding.draw(random) : super.blameInput(random);
        }
    }
}
