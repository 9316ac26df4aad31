package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Space;
import java.util.function.IntPredicate;
import java.util.function.LongToDoubleFunction;
import java.util.random.RandomGenerator;

/** A penalty on the length of each run of adjacent values that are inside a set. */
public record Runs(IntPredicate inside, boolean openEnded, LongToDoubleFunction price) implements Operator {
    private static final int LONGEST_BOUND = 31;

    @Override
    public double value(Inputs values) {
        double sum = 0;
        int size = values.size();
        for (int end = 0, start = 0; end <= size; end++) {
            if (end == size || !inside.test(values.get(end))) {
                if (end > start) {
                    sum += openEnded && (start == 0 || end == size)
                            ? priceOfAtLeast(end - start, size)
                            : price.applyAsDouble(end - start);
                }
                start = end + 1;
            }
        }
        return sum;
    }

    /** Returns the price of a run that may be longer than it is seen to be: that of the best length it may have. */
    private double priceOfAtLeast(int length, int size) {
        if (price instanceof Bounds bounds) {
            return price.applyAsDouble(Math.max(length, bounds.least()));
        }
        double lowest = price.applyAsDouble(length);
        for (int longer = length + 1; longer <= size; longer++) {
            lowest = Math.min(lowest, price.applyAsDouble(longer));
        }
        return lowest;
    }

    @Override
    public Term open(Scope scope) {
        return fitsBits(scope.size()) ? new Running(this, scope, this) : new Term(this, scope);
    }

    private boolean fitsBits(int size) {
        return size > 0
                && price instanceof Bounds bounds
                && bounds.least() <= LONGEST_BOUND
                && bounds.most() >= 0
                && (bounds.most() <= LONGEST_BOUND || bounds.most() >= size);
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return price instanceof Bounds ? Part.Stage.SEQUENCE : Part.Stage.LAMBDA;
    }

    @Override
    public double effort(int inputs, Space space) {
        return fitsBits(inputs) ? 1 : inputs;
    }

    @Override
    public boolean readsSequence(int[] variables) {
        return true;
    }

    /**
     * Keeps a bit for each position, in words that overlap. Word w starts at position 32w - 1 and answers for the runs,
     * and the stretches of too great a length, that start at its bits 1 to 32; the rest of it lets it see their ends.
     */
    private static final class Running extends Term {
        private final Memo inside;
        private final int least;
        private final int most;
        private final long[] words;
        private final long[] owned;
        private final long[] beyondEnds;
        private final double[] held;

        Running(Operator operator, Scope scope, Runs rule) {
            super(operator, scope);
            int[] valueOf = scope.pending.space.valueOf;
            IntPredicate test = rule.inside();
            inside = scope.memos.ofCode(test, (unused, code) -> test.test(valueOf[code]) ? 1 : 0);
            var bounds = (Bounds) rule.price();
            least = (int) Math.max(0, bounds.least());
            most = bounds.most() >= variables.length ? -1 : (int) bounds.most();
            words = new long[(variables.length + 31) / 32];
            owned = new long[words.length];
            beyondEnds = new long[words.length];
            held = new double[words.length];
            for (int w = 0; w < words.length; w++) {
                fill(w, rule.openEnded());
            }
        }

        private void fill(int w, boolean openEnded) {
            for (int bit = 0; bit < Long.SIZE; bit++) {
                int position = 32 * w - 1 + bit;
                if (position >= 0 && position < variables.length) {
                    words[w] |= bitAt(position) << bit;
                    owned[w] |= bit >= 1 && bit <= 32 ? 1L << bit : 0;
                } else if (openEnded) {
                    beyondEnds[w] |= 1L << bit;
                }
            }
            held[w] = penaltyOf(words[w], w);
        }

        private long bitAt(int position) {
            return (int) inside.at(next[variables[position]]);
        }

        private int penaltyOf(long word, int w) {
            int penalty = Long.bitCount(tooLong(word, w));
            long padded = word | beyondEnds[w];
            long starts = starts(padded, w);
            long going = starts;
            for (int length = 1; length < least; length++) {
                going &= padded >>> length;
                penalty += Long.bitCount(starts ^ going);
            }
            return penalty;
        }

        private long starts(long padded, int w) {
            return padded & ~(padded << 1) & owned[w];
        }

        /** Returns the bits from which more than the most positions in a row are inside. */
        private long tooLong(long word, int w) {
            long going = most < 0 ? 0 : word & owned[w];
            for (int length = 1; length <= most; length++) {
                going &= word >>> length;
            }
            return going;
        }

        @Override
        protected double evaluate() {
            return value + change(false);
        }

        @Override
        protected void keep() {
            change(true);
        }

        private double change(boolean keep) {
            if (words.length == 1) {
                return change(0, keep);
            }
            int lowest = Integer.MAX_VALUE;
            int highest = 0;
            for (int i = 0; i < scope.changes; i++) {
                lowest = Math.min(lowest, scope.positions[i]);
                highest = Math.max(highest, scope.positions[i]);
            }
            double change = 0;
            for (int w = Math.max(0, (lowest + 1) / 32 - 1); w <= (highest + 1) / 32 && w < words.length; w++) {
                change += change(w, keep);
            }
            return change;
        }

        private double change(int w, boolean keep) {
            long word = words[w];
            for (int i = 0; i < scope.changes; i++) {
                int position = scope.positions[i];
                int bit = position + 1 - 32 * w;
                if (bit >= 0 && bit < Long.SIZE) {
                    word = (word & ~(1L << bit)) | (bitAt(position) << bit);
                }
            }
            if (word == words[w]) {
                return 0;
            }
            double before = held[w];
            int after = penaltyOf(word, w);
            if (keep) {
                words[w] = word;
                held[w] = after;
            }
            return after - before;
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            int w = nextPositive(held, random);
            long padded = words[w] | beyondEnds[w];
            long longEnough = starts(padded, w);
            for (int length = 1; length < least; length++) {
                longEnough &= padded >>> length;
            }
            long tooLong = tooLong(words[w], w);
            long faults = tooLong | (starts(padded, w) ^ longEnough);
            int from = random.nextInt(Long.SIZE);
            int bit = (from + Long.numberOfTrailingZeros(Long.rotateRight(faults, from))) % Long.SIZE;
            int offset = (tooLong >>> bit & 1) != 0 ? random.nextInt(most + 1) : random.nextInt(least + 2) - 1;
            return Math.max(0, Math.min(variables.length - 1, 32 * w - 1 + bit + offset));
        }
    }
}
