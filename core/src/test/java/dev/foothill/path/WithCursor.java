package dev.foothill.path;

import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;

/** A graph with another cursor than its own. */
record WithCursor(Graph graph, IntFunction<PathCursor<Integer>> open) implements PathProblem<Integer> {
    @Override
    public PathCursor<Integer> pathCursor(Integer state) {
        return open.apply(state);
    }

    @Override
    public NeighborGenerator<Integer> neighbors() {
        return graph.neighbors();
    }

    @Override
    public Integer initialState(RandomGenerator random) {
        return 0;
    }

    @Override
    public Heuristic<Integer> heuristic() {
        return graph.heuristic();
    }

    @Override
    public boolean isGoal(Integer state) {
        return graph.isGoal(state);
    }
}
