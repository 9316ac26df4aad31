package dev.foothill.evolution;

import dev.foothill.Score;
import dev.foothill.convention.Costs;
import org.jspecify.annotations.Nullable;

/** A genome with its scores. Members are overwritten by later children, so that breeding allocates nothing. */
final class Member<G> {

    G genes;
    double cost;
    double violation;

    /** The whole score if there are several costs. */
    @Nullable
    Score levels;

    boolean goal;

    /** The first parent of a child that waits to be scored. It stays set if the cost is worked out from that one's. */
    @Nullable
    Member<G> parent;

    /** How far it stands from the others on its front, under non-dominated sorting. */
    double crowding;

    Member(G genes) {
        this.genes = genes;
    }

    /** Orders the best first, as results rank: by violation, then by cost, and forbidden states last. */
    static int compare(Member<?> one, Member<?> other) {
        return one.levels != null && other.levels != null
                ? one.levels.compareTo(other.levels)
                : Costs.compare(one.violation, one.cost, other.violation, other.cost);
    }

    Score score() {
        return levels != null ? levels : Score.of(violation, cost);
    }

    boolean beats(Member<?> other) {
        return compare(this, other) < 0;
    }

    boolean isForbidden() {
        return cost == Double.POSITIVE_INFINITY;
    }

    void takeScoresOf(Member<?> other) {
        cost = other.cost;
        violation = other.violation;
        levels = other.levels;
        goal = other.goal;
    }
}
