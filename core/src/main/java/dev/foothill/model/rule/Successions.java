package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Overflow;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import java.util.random.RandomGenerator;

/** A sum of costs by the values of adjacent variables. */
public record Successions(Memo.Function2 cost) implements Operator {
    @Override
    public double value(Inputs in) {
        return Overflow.sum(in.size() - 1, i -> cost.of(in.get(i), in.get(i + 1)));
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.SEQUENCE;
    }

    @Override
    public boolean readsSequence(int[] variables) {
        return true;
    }

    @Override
    public Term open(Scope scope) {
        return scope.size() <= 2 ? new Term(this, scope) : new Running(this, scope);
    }

    private static final class Running extends RunningSum {
        private final Memo costs;

        /** The cost of each position with the next. */
        private final double[] held;

        Running(Successions rule, Scope scope) {
            super(rule, scope);
            int[] valueOf = scope.space().valueOf;
            costs = scope.memos.ofPair(rule.cost, (first, second) -> rule.cost.of(valueOf[first], valueOf[second]));
            held = new double[variables.length - 1];
            for (int i = 0; i < held.length; i++) {
                held[i] = costAt(i);
                enter(held[i]);
            }
        }

        private double costAt(int pair) {
            return costs.at(next[variables[pair]], next[variables[pair + 1]]);
        }

        @Override
        double change() {
            double change = 0;
            for (int i = 0; i < scope.changes; i++) {
                int position = scope.positions[i];
                if (position > 0) {
                    change += exchange(held[position - 1], costAt(position - 1));
                }
                // If the next variable changes too, the pair is counted there.
                if (position < held.length && next[variables[position + 1]] == codes[variables[position + 1]]) {
                    change += exchange(held[position], costAt(position));
                }
            }
            return change;
        }

        @Override
        protected void keep() {
            super.keep();
            for (int i = 0; i < scope.changes; i++) {
                int position = scope.positions[i];
                for (int pair = Math.max(0, position - 1); pair <= position && pair < held.length; pair++) {
                    held[pair] = costAt(pair);
                }
            }
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            return nextPositive(held, random) + random.nextInt(2);
        }
    }
}
