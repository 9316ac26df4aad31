package dev.foothill.model.rule;

import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The counts of one level on one scope, indexed by the value that they count. A move costs the same however many there are. */
final class CountsByValue extends Part {
    private final Scope scope;
    private final int[] variables;
    private final int[] codes;
    private final int[] next;
    private final List<Count.Running> counts = new ArrayList<>(1);
    private final Count.@Nullable Running[] byCode;
    private final int[] net;

    // What one more and one fewer of each code would add, as most moves change one variable of a scope.
    // NaN stands for a penalty that is not valid, which is an error only if a move leads to it.
    private final double[] oneMore;
    private final double[] oneFewer;
    private double total;
    private boolean weighted;

    CountsByValue(Scope scope) {
        this.scope = scope;
        variables = scope.inputs;
        codes = scope.pending.codes;
        next = scope.pending.next;
        int width = scope.space().valueOf.length;
        byCode = new Count.Running[width];
        net = new int[width];
        oneMore = new double[width];
        oneFewer = new double[width];
    }

    void add(Count.Running count) {
        counts.add(count);
        count.sibling = byCode[count.code];
        byCode[count.code] = count;
    }

    @Override
    protected void score() {
        int variable = variables[scope.positions[0]];
        double change = scope.changes == 1 ? oneMore[next[variable]] + oneFewer[codes[variable]] : Double.NaN;
        double after = total + (Double.isNaN(change) ? change(false) : change);
        if (weighted) {
            scope.totals.trialWeighted += after;
        } else {
            scope.totals.trialCost += after;
        }
    }

    @Override
    protected void commit() {
        total += change(true);
    }

    private double change(boolean keep) {
        for (int i = 0; i < scope.changes; i++) {
            int variable = variables[scope.positions[i]];
            net[codes[variable]]--;
            net[next[variable]]++;
        }
        double change = 0;
        for (int i = 0; i < scope.changes; i++) {
            int variable = variables[scope.positions[i]];
            change += settle(codes[variable], keep) + settle(next[variable], keep);
        }
        return change;
    }

    private double settle(int code, boolean keep) {
        int more = net[code];
        net[code] = 0;
        if (byCode[code] == null || more == 0) {
            return 0;
        }
        double change = 0;
        for (Count.Running count = byCode[code]; count != null; count = count.sibling) {
            count.expect(more);
            change += (count.pending - count.value) * (count.soft + count.hard);
            if (keep) {
                count.commit();
            }
        }
        if (keep) {
            refresh(code);
        }
        return change;
    }

    @Override
    protected void reweighed() {
        total = 0;
        weighted = counts.get(0).hard != 0;
        for (int i = 0; i < counts.size(); i++) {
            Count.Running count = counts.get(i);
            total += count.value * (count.soft + count.hard);
            refresh(count.code);
        }
    }

    private void refresh(int code) {
        oneMore[code] = 0;
        oneFewer[code] = 0;
        for (Count.Running count = byCode[code]; count != null; count = count.sibling) {
            oneMore[code] += count.count < variables.length ? step(count, 1) : 0;
            oneFewer[code] += count.count > 0 ? step(count, -1) : 0;
        }
    }

    private static double step(Count.Running count, int more) {
        double after = count.valueWith(more);
        return count.rule.isValid(after) ? (after - count.value) * (count.soft + count.hard) : Double.NaN;
    }

    @Override
    protected void hold() {
        if (weighted) {
            scope.weighted += total;
        } else {
            scope.cost += total;
        }
    }

    @Override
    protected Constraint anyRule() {
        return counts.get(0).rule;
    }
}
