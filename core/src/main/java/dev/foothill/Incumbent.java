package dev.foothill;

import dev.foothill.convention.Costs;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The best state of a run. While a walk stands on it, or can retrace its way to it, no copy is made. */
final class Incumbent<S> {
    double cost = Double.POSITIVE_INFINITY;
    double violation = Double.POSITIVE_INFINITY;
    boolean solved;

    /** Whether the cost is only a path search's estimate of the way that is left. */
    boolean isEstimate;

    /** The way from the start to the best state, whose cost is then the path's. Only path search sets it. */
    @Nullable
    List<S> route;

    /** How far the cost may have drifted from the state's own through rounding. */
    double drift;

    private @Nullable S state;
    private @Nullable Trail<S> holder;

    boolean isEmpty() {
        return state == null && holder == null;
    }

    boolean isBeatenBy(double otherViolation, double otherCost) {
        return isEmpty() || (!solved && Costs.isBetter(otherViolation, otherCost, violation, cost));
    }

    boolean isBeatenBy(Incumbent<S> other) {
        if (solved != other.solved) {
            return other.solved;
        }
        return isEmpty() || Costs.isBetter(other.violation, other.cost, violation, cost);
    }

    void set(S best, double newCost, double newViolation) {
        state = best;
        holder = null;
        isEstimate = false;
        cost = newCost;
        violation = newViolation;
    }

    void set(Incumbent<S> other) {
        set(other.state(), other.cost, other.violation);
        solved = other.solved;
        isEstimate = other.isEstimate;
        route = other.route;
        drift = other.drift;
    }

    void leaveWith(Trail<S> trail, double newCost, double newViolation) {
        holder = trail;
        isEstimate = false;
        cost = newCost;
        violation = newViolation;
    }

    boolean isHeldBy(Trail<S> trail) {
        return holder == trail;
    }

    S state() {
        if (holder != null) {
            state = holder.best();
            holder = null;
        }
        return Objects.requireNonNull(state);
    }
}
