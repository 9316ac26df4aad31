package dev.foothill.model.rule;

import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The number of pairs of variables with equal values. */
public final class AllDifferent implements Operator {
    public static final AllDifferent RULE = new AllDifferent();

    /** Up to this many variables, comparing all pairs is as fast as keeping counts. */
    private static final int FEW = 4;

    private static final int MOST_BY_VALUE = 64;

    private AllDifferent() {}

    @Override
    public double value(Inputs values) {
        long pairs = 0;
        if (values.size() <= FEW) {
            for (int i = 1; i < values.size(); i++) {
                for (int j = 0; j < i; j++) {
                    pairs += values.get(i) == values.get(j) ? 1 : 0;
                }
            }
            return (double) pairs;
        }
        int[] sorted = values.toArray();
        Arrays.sort(sorted);
        for (int i = 1, earlier = 0; i < sorted.length; i++) {
            earlier = sorted[i] == sorted[i - 1] ? earlier + 1 : 0;
            pairs += earlier;
        }
        return (double) pairs;
    }

    /**
     * Returns counts that add up to {@code rule}, one for each value, if they are few. Each then gets its own weight,
     * which is what gets a search out of the last clashes of a Sudoku. Where every value must occur, the sum is
     * arranged so that a missing value bears its part.
     */
    static List<Constraint> byValue(Constraint rule, Space space) {
        int[] ids = rule.node().variables;
        if (ids.length <= FEW || ids.length > MOST_BY_VALUE || space.valueOf.length > MOST_BY_VALUE) {
            return List.of(rule);
        }
        int[] codes = Space.sortedSet(Arrays.stream(ids).flatMap(v -> Arrays.stream(space.domains[v])));
        LongToDoubleFunction price = codes.length == ids.length
                ? count -> (double) ((count - 1) * (count - 1)) / 2
                : count -> (double) (count * (count - 1)) / 2;
        return Arrays.stream(codes)
                .mapToObj(code -> rule.on(Node.onVariables(new Count(space.valueOf[code], price), ids), 0))
                .toList();
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.SEQUENCE;
    }

    @Override
    public boolean isNonNegative() {
        return true;
    }

    @Override
    public IntStream culprits(Inputs in, int output) {
        return KeyCounts.sharing(in.toArray());
    }

    @Override
    public boolean isSymmetric() {
        return true;
    }

    @Override
    public Term open(Scope scope) {
        return scope.size() > FEW && scope.affordsTable(scope.space().valueOf.length)
                ? new Counting(this, scope)
                : new Comparing(this, scope);
    }

    /** Compares each changed variable with the others. */
    private static class Comparing extends Term {
        Comparing(Operator operator, Scope scope) {
            super(operator, scope);
        }

        @Override
        protected double evaluate() {
            int change = 0;
            for (int i = 0; i < scope.changes; i++) {
                int position = scope.positions[i];
                int variable = variables[position];
                for (int p = 0; p < variables.length; p++) {
                    int other = variables[p];
                    if (p < position || next[other] == codes[other]) {
                        change += (next[other] == next[variable] ? 1 : 0) - (codes[other] == codes[variable] ? 1 : 0);
                    }
                }
            }
            return value + change;
        }
    }

    /** Counts the holders of each value. */
    private static final class Counting extends Comparing {
        private final int[] holders;

        Counting(Operator operator, Scope scope) {
            super(operator, scope);
            holders = new int[scope.pending.space.valueOf.length];
            for (int variable : variables) {
                holders[codes[variable]]++;
            }
        }

        @Override
        protected double evaluate() {
            if (scope.changes == 1) {
                int variable = variables[scope.positions[0]];
                return value + holders[next[variable]] - holders[codes[variable]] + 1;
            } else {
                long change = move(codes, next);
                move(next, codes);
                return value + (double) change;
            }
        }

        @Override
        protected void keep() {
            move(codes, next);
        }

        private long move(int[] from, int[] to) {
            long change = 0;
            for (int i = 0; i < scope.changes; i++) {
                int variable = variables[scope.positions[i]];
                change -= --holders[from[variable]];
                change += holders[to[variable]]++;
            }
            return change;
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            int position = super.blameInput(random);
            while (value > 0 && holders[codes[variables[position]]] < 2) {
                position = position + 1 == variables.length ? 0 : position + 1;
            }
            return position;
        }
    }
}
