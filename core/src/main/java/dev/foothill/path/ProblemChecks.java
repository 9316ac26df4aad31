package dev.foothill.path;

import dev.foothill.Problem;
import dev.foothill.convention.Neighborhoods;
import dev.foothill.convention.Rounding;
import dev.foothill.convention.Words;
import dev.foothill.run.Run;
import java.util.ArrayList;
import java.util.List;

/**
 * Holds a problem to what path search relies on: equal states, valid steps, and an admissible heuristic if it is
 * declared so. A check that takes evaluations gives up when time is up.
 *
 * @param <S> the type of a state
 */
final class ProblemChecks<S> {
    private static final int SUCCESSORS_TO_COMPARE = 16;

    record Step<S>(S to, double cost) {}

    private final Problem<S> problem;
    private final Run<S> context;
    private final StepCosts stepCosts;

    ProblemChecks(Problem<S> problem, Run<S> context, StepCosts stepCosts) {
        this.problem = problem;
        this.stepCosts = stepCosts;
        this.context = context;
    }

    /** Tells whether two ways of computing a cost agree, even allowing for {@code float} terms. */
    static boolean agree(double cost, double other) {
        return Rounding.agree(cost, other, new Rounding(other).drift());
    }

    static boolean exceeds(double cost, double other) {
        return cost > other && !agree(cost, other);
    }

    static IllegalArgumentException invalidStep(double cost, Object from, Object to) {
        return new IllegalArgumentException(
                "Step cost " + cost + " from " + Words.state(from) + " to " + Words.state(to) + " is "
                        + (cost < 0 ? "negative" : "not a number") + "; path search needs step costs of 0 or more.");
    }

    /** Lists some successors twice. States that are built afresh and compared by identity then differ. */
    void requireEquality(S state) {
        List<Step<S>> first = steps(state, SUCCESSORS_TO_COMPARE);
        List<Step<S>> again = steps(state, SUCCESSORS_TO_COMPARE);
        for (int i = 0; i < first.size() && again.size() == first.size(); i++) {
            S successor = first.get(i).to;
            int twin = indexOf(again, successor, i);
            if (twin < 0 || again.get(twin).to.hashCode() != successor.hashCode()) {
                throw new IllegalArgumentException("Listing the neighbours of " + Words.state(state) + " twice gave "
                        + Words.state(successor)
                        + " and then no equal state with the same hash code, so path search cannot"
                        + " tell where it has been. Give "
                        + successor.getClass().getTypeName() + " equals and"
                        + " hashCode, or use a String, a List or a record that holds no array; and list the same"
                        + " neighbours each time.");
            }
        }
    }

    /** Returns what the problem charges for {@code path}, after checking the heuristic along it. */
    double replay(List<S> path, boolean reliesOnEstimates) {

        double[] costs = new double[path.size()];
        double total = 0;
        for (int i = 0; i + 1 < path.size(); i++) {
            S from = path.get(i);
            S to = path.get(i + 1);

            costs[i] = cheapestStep(from, to);
            stepCosts.note(costs[i]);
            total += costs[i];
        }
        double remaining = 0;
        for (int i = path.size() - 1; i >= 0 && reliesOnEstimates && !context.isOutOfTime(); i--) {
            remaining += costs[i];
            double estimate = context.costOf(path.get(i));
            if (exceeds(estimate, remaining)) {
                throw new IllegalStateException("The heuristic is declared admissible, but it estimates " + estimate
                        + " for " + Words.state(path.get(i)) + ", from where a goal costs only " + remaining
                        + ". Lower the estimate, or do not declare it admissible.");
            }
        }
        return total;
    }

    private double cheapestStep(S from, S to) {
        double[] cheapest = {Double.POSITIVE_INFINITY};
        try {
            problem.neighbors().successors(from, (successor, cost) -> {
                if (cost < cheapest[0] && successor.equals(to)) {
                    cheapest[0] = cost;
                } else if (cheapest[0] < Double.POSITIVE_INFINITY && context.isOutOfTime()) {
                    throw new Halt(Ending.STOPPED);
                }
            });
        } catch (Halt timeIsUp) {
            return cheapest[0];
        }
        if (cheapest[0] == Double.POSITIVE_INFINITY) {
            requireEquality(from);
            throw new IllegalStateException(
                    "The path goes from " + Words.state(from) + " to " + Words.state(to) + ", which is not"
                            + " among its neighbours. A state was changed after it was listed, or a cursor's load is wrong.");
        }
        return cheapest[0];
    }

    List<Step<S>> steps(S state, int most) {
        List<Step<S>> steps = new ArrayList<>();
        try {
            problem.neighbors().successors(state, (to, cost) -> {
                if (steps.size() == most || context.isOutOfTime()) {
                    throw new Halt(Ending.STOPPED);
                }
                steps.add(new Step<>(Neighborhoods.requireState(to, state), cost));
            });
            return steps;
        } catch (Halt enough) {
            return steps;
        }
    }

    static <S> int indexOf(List<Step<S>> steps, S state, int likely) {
        for (int i = 0; i < steps.size(); i++) {
            int index = (likely + i) % steps.size();
            if (steps.get(index).to.equals(state)) {
                return index;
            }
        }
        return -1;
    }
}
