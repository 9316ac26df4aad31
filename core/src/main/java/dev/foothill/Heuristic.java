package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * Scores a state; lower is better. Local search minimises the score, and path search reads it as the cost still to pay.
 *
 * <p>Positive infinity marks a forbidden state or a dead end. NaN and negative infinity end the search with an
 * exception that names the state.
 *
 * @param <S> the type of a state
 */
@FunctionalInterface
public interface Heuristic<S> {
    /** Returns the score of {@code state}: the same each time it is asked. */
    double estimate(S state);

    /** Tells whether the estimate never exceeds the cheapest way to a goal. Only then is a path called optimal. */
    default boolean isAdmissible() {
        return false;
    }

    /** Tells whether the score is the negation of a value that is to be as high as possible. */
    default boolean isMaximizing() {
        return false;
    }

    /** Returns {@code heuristic}, declared never to overestimate. */
    static <S> Heuristic<S> admissible(Heuristic<S> heuristic) {
        return new Heuristic<>() {
            @Override
            public double estimate(S state) {
                return heuristic.estimate(state);
            }

            @Override
            public boolean isAdmissible() {
                return true;
            }
        };
    }

    /** Returns the admissible heuristic that knows nothing, for path problems that have no estimate. */
    static <S> Heuristic<S> zero() {
        return admissible(state -> 0);
    }

    /** Returns the heuristic that maximises {@code value}. A result's cost is then the value negated. */
    static <S> Heuristic<S> maximizing(ToDoubleFunction<S> value) {
        return new Heuristic<>() {
            @Override
            public double estimate(S state) {
                return 0 - value.applyAsDouble(state);
            }

            @Override
            public boolean isMaximizing() {
                return true;
            }
        };
    }

    /** Returns a whole-number cost that is refused beyond 2<sup>53</sup>, where a double would round it. */
    static <S> Heuristic<S> exact(ToLongFunction<S> cost) {
        return state -> {
            long value = cost.applyAsLong(state);
            if (value > Costs.LARGEST_EXACT || value < -Costs.LARGEST_EXACT) {
                throw new ArithmeticException("The cost " + value + " of " + Words.state(state)
                        + " is beyond 2^53 and cannot be compared exactly; scale the costs down.");
            }
            return (double) value;
        };
    }
}
