package dev.foothill;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Neighborhoods;
import dev.foothill.convention.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleBiFunction;

/**
 * Neighbours that are reached by named actions, as Russell and Norvig define a problem: ACTIONS, RESULT and
 * ACTION-COST. Use it wherever a {@link NeighborGenerator} goes; {@link SearchResult#actions()} then lists the actions
 * of a path. It is an immutable value.
 *
 * @param <S> the type of a state
 * @param <A> the type of an action
 */
public final class Actions<S, A> implements NeighborGenerator<S> {
    private final Function<S, ? extends Iterable<A>> applicable;
    private final BiFunction<S, A, S> result;
    private final ToDoubleBiFunction<S, A> cost;

    private Actions(
            Function<S, ? extends Iterable<A>> applicable, BiFunction<S, A, S> result, ToDoubleBiFunction<S, A> cost) {
        this.applicable = requireNonNull(applicable, "applicable");
        this.result = requireNonNull(result, "result");
        this.cost = requireNonNull(cost, "cost");
    }

    /**
     * Returns actions that each cost 1.
     *
     * @param applicable lists the actions that can be taken in a state, in the same order each time
     * @param result gives the state that an action leads to
     */
    public static <S, A> Actions<S, A> of(Function<S, ? extends Iterable<A>> applicable, BiFunction<S, A, S> result) {
        return new Actions<>(applicable, result, (state, action) -> 1);
    }

    /** Returns these actions with the cost, 0 or more, of taking each in a state. */
    public Actions<S, A> withCost(ToDoubleBiFunction<S, A> cost) {
        return new Actions<>(applicable, result, cost);
    }

    /**
     * Returns the action for each step of {@code path}. Of several between two states it takes the first of the
     * cheapest, which is the one that a path's cost counts.
     *
     * @throws IllegalArgumentException if no action leads from a state of the path to the next
     */
    public List<A> along(List<S> path) {
        List<A> actions = new ArrayList<>();
        for (int i = 1; i < path.size(); i++) {
            actions.add(between(path.get(i - 1), path.get(i)));
        }
        return List.copyOf(actions);
    }

    private A between(S from, S to) {
        A cheapest = null;
        for (A action : applicableIn(from)) {
            if (Objects.deepEquals(result.apply(from, action), to)
                    && (cheapest == null || cost.applyAsDouble(from, action) < cost.applyAsDouble(from, cheapest))) {
                cheapest = action;
            }
        }
        if (cheapest == null) {
            throw new IllegalArgumentException("No action leads from " + Words.state(from) + " to " + Words.state(to)
                    + "; only a path of single steps has actions.");
        }
        return cheapest;
    }

    private Iterable<A> applicableIn(S state) {
        return Neighborhoods.requireListed(applicable.apply(state), state);
    }

    @Override
    public Iterable<S> neighbors(S state) {
        List<S> neighbors = new ArrayList<>();
        applicableIn(state).forEach(action -> neighbors.add(result.apply(state, action)));
        return neighbors;
    }

    @Override
    public void successors(S state, ObjDoubleConsumer<S> successor) {
        for (A action : applicableIn(state)) {
            successor.accept(result.apply(state, action), cost.applyAsDouble(state, action));
        }
    }
}
