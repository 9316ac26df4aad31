package dev.foothill.model.list;

import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import java.util.List;

/** The length of the way from an owner's start through its items to its end. An empty list has none. */
public final class Length extends Additive {
    private final Roads roads;

    public Length(int family, Roads roads) {
        super(family, roads.starts.length);
        this.roads = roads;
    }

    @Override
    double amountAt(int owner, int[] items, int length, int at) {
        return roads.between(
                at == 0 ? roads.starts[owner] : items[at - 1], at == length ? roads.ends[owner] : items[at]);
    }

    @Override
    Expense expense() {
        return Expense.BY_NEIGHBORS;
    }

    @Override
    Object kindOf(int owner) {
        return List.of(roads.starts[owner], roads.ends[owner]);
    }

    @Override
    Roads roads() {
        return roads;
    }

    @Override
    boolean grows() {
        return true;
    }

    @Override
    public boolean isNonNegative() {
        return true;
    }

    @Override
    public Term open(Scope scope) {
        return new Legs(roads, this, scope);
    }

    static final class Legs extends Total {
        final Roads roads;

        Legs(Roads roads, Length length, Scope scope) {
            super(length, scope);
            this.roads = roads;
        }

        @Override
        double with(int owner, int at, int item) {
            int[] items = lists.items[owner];
            return totals[owner]
                    - Math.min(totals[owner], amounts[owner][at])
                    + roads.between(at == 0 ? roads.starts[owner] : items[at - 1], item)
                    + roads.between(item, at == lists.length[owner] ? roads.ends[owner] : items[at]);
        }

        /**
         * Writes by how much an item would lengthen a list at each of some places, and returns the best of them. Places
         * between two items that are no more than {@code shortLeg} apart are passed over.
         */
        int detours(int owner, int item, int first, int last, double shortLeg, double[] into) {
            int[] items = lists.items[owner];
            int length = lists.length[owner];
            double[] legs = amounts[owner];
            Roads.Rows rows = roads.rowsOf(item);
            int before = first == 0 ? roads.starts[owner] : items[first - 1];
            int[] columns = roads.columns;
            int shortest = first;
            double least = Double.POSITIVE_INFINITY;
            for (int at = first; at <= last; at++) {
                int after = at == length ? roads.ends[owner] : items[at];
                double detour = (rows != null
                                ? rows.to()[columns[before]] + rows.from()[columns[after]]
                                : legs[at] <= shortLeg && at > 0 && at < length
                                        ? Double.POSITIVE_INFINITY
                                        : roads.between(before, item) + roads.between(item, after))
                        - legs[at];
                into[at] = detour;
                if (detour < least) {
                    least = detour;
                    shortest = at;
                }
                before = after;
            }
            return shortest;
        }
    }
}
