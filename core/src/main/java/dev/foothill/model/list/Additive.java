package dev.foothill.model.list;

import dev.foothill.model.graph.Overflow;
import dev.foothill.model.graph.Scope;
import java.util.Arrays;

/** A measure that adds up one amount for each place of a list, and one for its end. */
abstract class Additive extends Measure {
    private static final double SURELY_EXACT = 0x1p32;

    Additive(int family, int owners) {
        super(family, owners);
    }

    /** Returns the amount of a place from 0 to {@code length}. It may depend on the item there and the one before. */
    abstract double amountAt(int owner, int[] items, int length, int at);

    @Override
    final double of(int owner, int[] items, int length) {
        return length == 0 ? 0 : Overflow.sum(length + 1, at -> amountAt(owner, items, length, at));
    }

    /** Keeps the amounts, so that an edit costs only those that it touches. */
    abstract static class Total extends Running {
        private static final double[] EMPTY = {0};

        final double[][] amounts;
        final double[] totals;
        private final double[][] committedAmounts;
        private final double[] committedTotals;
        private final Additive sum;
        private boolean whole = true;

        Total(Additive sum, Scope scope) {
            super(sum, scope);
            this.sum = sum;
            amounts = new double[sum.owners][];
            totals = new double[sum.owners];
            Arrays.fill(amounts, EMPTY);
            committedAmounts = amounts.clone();
            committedTotals = totals.clone();
            for (int i = 0; i < lists.inUse.size(); i++) {
                spliced(lists.inUse.get(i), 0, 0, lists.length[lists.inUse.get(i)]);
                settled(lists.inUse.get(i), true);
            }
        }

        @Override
        public final void spliced(int owner, int at, int removed, int added) {
            int length = lists.length[owner];
            double[] row = amounts[owner];
            double total = totals[owner];
            for (int i = at; i <= at + removed; i++) {
                total -= row[i];
            }
            if (length >= row.length) {
                row = amounts[owner] = Arrays.copyOf(row, 2 * length + 2);
            }
            System.arraycopy(row, at + removed + 1, row, at + added + 1, length - at - added);
            int[] items = lists.items[owner];
            for (int i = at; i <= at + added; i++) {
                double amount = length == 0 ? 0 : sum.amountAt(owner, items, length, i);
                whole &= amount == Math.rint(amount) && Math.abs(amount) < SURELY_EXACT;
                row[i] = amount;
                total += amount;
            }
            // What is left when a sum has nearly cancelled may be only rounding, of either sign.
            boolean cancelled = !whole && Math.abs(total) < 1e-6 * Math.abs(totals[owner]);
            totals[owner] = length == 0 ? 0 : cancelled ? exactly(owner) : total;
        }

        @Override
        public final void settled(int owner, boolean committed) {
            if (committed) {
                committedAmounts[owner] = Arrays.copyOf(amounts[owner], lists.length[owner] + 1);
                committedTotals[owner] = exactly(owner);
            } else {
                System.arraycopy(committedAmounts[owner], 0, amounts[owner], 0, lists.length[owner] + 1);
            }
            totals[owner] = committedTotals[owner];
        }

        @Override
        final double now(int owner) {
            return totals[owner];
        }

        @Override
        final double exactly(int owner) {
            double[] row = amounts[owner];
            return whole ? totals[owner] : Overflow.sum(lists.length[owner] + 1, at -> row[at]);
        }

        @Override
        final boolean isExact() {
            return whole;
        }
    }
}
