package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Overflow;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Space;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A sum of costs by position and value. */
public record Lookup(Memo.Function2 cost) implements Operator {
    @Override
    public double value(Inputs in) {
        return Overflow.sum(in.size(), i -> cost.of(i, in.get(i)));
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.TOTAL;
    }

    @Override
    public IntStream culprits(Inputs in, int output) {
        return IntStream.range(0, in.size()).filter(i -> cost.of(i, in.get(i)) != 0);
    }

    @Override
    public Term open(Scope scope) {
        return new Running(this, scope);
    }

    private static final class Running extends RunningSum {
        private static final int MOST_TRIED = 32;

        private final Memo.Function2 cost;
        private final double[] held;

        /** A code that would cost less at the position that was blamed last, or -1. */
        private int wanted = -1;

        Running(Lookup lookup, Scope scope) {
            super(lookup, scope);
            cost = lookup.cost;
            held = new double[variables.length];
            for (int i = 0; i < held.length; i++) {
                held[i] = costAt(i);
                enter(held[i]);
            }
        }

        private double costAt(int position) {
            return cost.of(position, scope.get(position));
        }

        @Override
        double change() {
            double change = 0;
            for (int i = 0; i < scope.changes; i++) {
                change += exchange(held[scope.positions[i]], costAt(scope.positions[i]));
            }
            return change;
        }

        @Override
        protected void keep() {
            super.keep();
            for (int i = 0; i < scope.changes; i++) {
                held[scope.positions[i]] = costAt(scope.positions[i]);
            }
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            int position = nextPositive(held, random);
            Space space = scope.space();
            int[] domain = space.domains[variables[position]];
            wanted = -1;
            for (int left = Math.min(domain.length, MOST_TRIED), at = random.nextInt(domain.length);
                    left > 0 && wanted < 0;
                    left--) {
                at = at + 1 < domain.length ? at + 1 : 0;
                wanted = cost.of(position, space.valueOf[domain[at]]) < held[position] ? domain[at] : -1;
            }
            return position;
        }

        @Override
        public int wanted() {
            return wanted;
        }
    }
}
