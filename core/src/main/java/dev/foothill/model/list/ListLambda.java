package dev.foothill.model.list;

import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Space;
import java.util.stream.DoubleStream;

/** A user's function of a whole list. It is called only for lists that have changed. */
public final class ListLambda extends Measure {
    /** A function of the first so many items of an array. */
    public interface OfList {
        double of(int owner, int[] items, int length);
    }

    private final OfList function;

    public ListLambda(int family, int owners, OfList function) {
        super(family, owners);
        this.function = function;
    }

    @Override
    double of(int owner, int[] items, int length) {
        return function.of(owner, items, length);
    }

    @Override
    Expense expense() {
        return Expense.WHOLE_LIST;
    }

    /** Nothing is known of the function, so insertion takes owners for alike and tries another empty one each round. */
    @Override
    Object kindOf(int owner) {
        return -1;
    }

    @Override
    public double effort(int inputs, Space space) {
        return 1 + (double) space.families[family].items / Math.max(1, owners);
    }

    @Override
    public Term open(Scope scope) {
        return new Running(this, scope) {
            /** The value of each list since its last edit, or NaN. */
            private final double[] values =
                    DoubleStream.generate(() -> Double.NaN).limit(owners).toArray();

            private final int[] trial = new int[lists.space.items + 1];

            @Override
            public void spliced(int owner, int at, int removed, int added) {
                values[owner] = Double.NaN;
            }

            @Override
            double now(int owner) {
                if (lists.edited.contains(owner) && Double.isNaN(values[owner])) {
                    values[owner] = of(owner, lists.items[owner], lists.length[owner]);
                }
                return lists.edited.contains(owner) ? values[owner] : committed(owner);
            }

            @Override
            double exactly(int owner) {
                return now(owner);
            }

            @Override
            boolean isExact() {
                return true;
            }

            @Override
            double with(int owner, int at, int item) {
                System.arraycopy(lists.items[owner], 0, trial, 0, at);
                System.arraycopy(lists.items[owner], at, trial, at + 1, lists.length[owner] - at);
                trial[at] = item;
                return of(owner, trial, lists.length[owner] + 1);
            }
        };
    }
}
