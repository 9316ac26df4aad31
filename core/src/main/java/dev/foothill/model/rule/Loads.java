package dev.foothill.model.rule;

import dev.foothill.convention.Rounding;
import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Overflow;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Keys;
import dev.foothill.structs.CompensatedSum;
import dev.foothill.structs.IndexSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Sums of an amount for each object, in the output that its key selects: a move updates two of them, however many there
 * are. With an output for each key they are loads, and with one for each object a table look-up.
 *
 * @param outputOf the output for a member and its key
 */
public record Loads(Keys keys, int outputs, IntBinaryOperator outputOf, Memo.Function2 amount)
        implements Operator.Several {
    @Override
    public double[] values(Inputs in) {
        double[] sums = new double[outputs];
        double[] errors = new double[outputs];
        double[] negatives = new double[outputs];
        double smallest = Double.MAX_VALUE;
        for (int member = 0; member < keys.members(); member++) {
            int key = keys.key(member, in);
            double term = amount.of(member, key);
            add(sums, errors, negatives, outputOf.applyAsInt(member, key), term, 1);
            smallest = term == 0 ? smallest : Math.min(smallest, Math.abs(term));
        }
        for (int i = 0; i < outputs; i++) {
            sums[i] = Double.isFinite(sums[i])
                    ? Overflow.checked(Rounding.afterCancelling(sums[i] + errors[i], negatives[i]), smallest)
                    : sums[i];
        }
        return sums;
    }

    /** Returns what a member with some key adds to an output. */
    double share(int member, int key, int output) {
        return outputOf.applyAsInt(member, key) == output ? amount.of(member, key) : 0;
    }

    private static void add(double[] sums, double[] errors, double[] negatives, int output, double amount, int sign) {
        double term = sign * amount;
        if (amount < 0) {
            negatives[output] -= term;
        }
        double sum = sums[output] + term;
        errors[output] += CompensatedSum.errorOf(sums[output], term, sum);
        sums[output] = sum;
    }

    @Override
    public IntFunction<IntStream> culprits(Inputs in) {
        Map<Integer, List<Integer>> members = IntStream.range(0, keys.members())
                .filter(member -> amount.of(member, keys.key(member, in)) != 0)
                .boxed()
                .collect(Collectors.groupingBy(member -> outputOf.applyAsInt(member, keys.key(member, in))));
        return output -> members.getOrDefault(output, List.of()).stream().mapToInt(member -> member);
    }

    @Override
    public Term open(Scope scope) {
        return new Running(scope);
    }

    private final class Running extends KeyedTerm {
        private final double[] sums = new double[outputs];
        private final double[] errors = new double[outputs];
        private final double[] negatives = new double[outputs];
        private final int[] counts = new int[outputs];
        private final double[] trialSums = new double[outputs];
        private final double[] trialErrors = new double[outputs];
        private final double[] trialNegatives = new double[outputs];
        private final int[] trialCounts = new int[outputs];
        private final IndexSet reached = new IndexSet(outputs);

        // The members of each output form a ring, so that one can be found for a move to aim at.
        private final int[] first = new int[outputs];
        private final int[] following;
        private final int[] preceding;

        Running(Scope scope) {
            super(Loads.this, scope, Loads.this.keys);
            following = new int[members];
            preceding = new int[members];
            for (int member = 0; member < members; member++) {
                int output = outputOf.applyAsInt(member, key[member]);
                add(sums, errors, negatives, output, amount.of(member, key[member]), 1);
                link(member, output);
            }
        }

        private void link(int member, int output) {
            int head = counts[output]++ == 0 ? member : first[output];
            int tail = head == member ? member : preceding[head];
            first[output] = head;
            following[tail] = member;
            preceding[member] = tail;
            following[member] = head;
            preceding[head] = member;
        }

        private void unlink(int member, int output) {
            counts[output]--;
            following[preceding[member]] = following[member];
            preceding[following[member]] = preceding[member];
            first[output] = following[member];
        }

        @Override
        protected double evaluate() {
            findMovers();
            reached.clear();
            for (int i = 0; i < moving; i++) {
                shift(movers[i], key[movers[i]], -1);
                shift(movers[i], newKeys[i], 1);
            }
            return reached.contains(0) ? trial(0) : value;
        }

        private void shift(int member, int ofKey, int sign) {
            int output = outputOf.applyAsInt(member, ofKey);
            if (reached.add(output)) {
                trialSums[output] = sums[output];
                trialErrors[output] = errors[output];
                trialNegatives[output] = negatives[output];
                trialCounts[output] = counts[output];
            }
            add(trialSums, trialErrors, trialNegatives, output, amount.of(member, ofKey), sign);
            trialCounts[output] += sign;
            if (trialCounts[output] == 0) {
                trialSums[output] = 0;
                trialErrors[output] = 0;
            }
        }

        private double trial(int output) {
            return Double.isFinite(trialSums[output])
                    ? Rounding.afterCancelling(trialSums[output] + trialErrors[output], trialNegatives[output])
                    : trialSums[output];
        }

        @Override
        protected void propagate() {
            evaluate();
            for (int i = 0; i < reached.size(); i++) {
                scope.cells.set(index + reached.get(i), trial(reached.get(i)));
            }
        }

        @Override
        protected void keep() {
            for (int i = 0; i < reached.size(); i++) {
                sums[reached.get(i)] = trialSums[reached.get(i)];
                errors[reached.get(i)] = trialErrors[reached.get(i)];
                negatives[reached.get(i)] = trialNegatives[reached.get(i)];
            }
            for (int i = 0; i < moving; i++) {
                int member = movers[i];
                unlink(member, outputOf.applyAsInt(member, key[member]));
                key[member] = newKeys[i];
                link(member, outputOf.applyAsInt(member, key[member]));
            }
        }

        @Override
        public int blame(int output, RandomGenerator random) {
            if (counts[output] == 0) {
                return members == 0 ? NOBODY : variables[anyPartOf(random.nextInt(members), random)];
            }
            for (int turns = 1 + random.nextInt(2); turns > 0; turns--) {
                first[output] = following[first[output]];
            }
            return variables[anyPartOf(first[output], random)];
        }
    }
}
