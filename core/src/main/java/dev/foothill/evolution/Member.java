package dev.foothill.evolution;

import dev.foothill.convention.Costs;

/** A genome with its scores. Members are overwritten by later children, so that breeding allocates nothing. */
final class Member<G> {
    G genes;
    double cost;
    double violation;
    boolean goal;

    Member(G genes) {
        this.genes = genes;
    }

    /** Orders the best first, as results rank: by violation, then by cost, and forbidden states last. */
    static int compare(Member<?> one, Member<?> other) {
        return one.beats(other) ? -1 : other.beats(one) ? 1 : 0;
    }

    boolean beats(Member<?> other) {
        return Costs.isBetter(violation, cost, other.violation, other.cost);
    }

    boolean isForbidden() {
        return cost == Double.POSITIVE_INFINITY;
    }

    void takeScoresOf(Member<?> other) {
        cost = other.cost;
        violation = other.violation;
        goal = other.goal;
    }
}
