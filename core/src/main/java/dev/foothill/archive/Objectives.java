package dev.foothill.archive;

import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import java.util.AbstractList;
import java.util.List;

/** The further costs of a problem, declared to count as much as its first instead of only breaking ties. */
public final class Objectives<S> extends AbstractList<Heuristic<S>> {
    /** A cost that is the sum of named rules. */
    public interface OfRules<S> extends Heuristic<S> {
        List<String> ruleNames();

        /** Returns the problem, on the same states, whose one cost is a weighted sum of this problem's costs. */
        Landscape<S> weightedSum(double[] weights);
    }

    private final List<Heuristic<S>> costs;

    public Objectives(List<Heuristic<S>> costs) {
        this.costs = List.copyOf(costs);
    }

    @Override
    public Heuristic<S> get(int index) {
        return costs.get(index);
    }

    @Override
    public int size() {
        return costs.size();
    }
}
