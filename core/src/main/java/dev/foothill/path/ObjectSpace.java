package dev.foothill.path;

import dev.foothill.NeighborGenerator;
import dev.foothill.jit.Overriding;
import dev.foothill.jit.Specializer;
import java.lang.invoke.MethodHandles;
import java.util.function.ObjDoubleConsumer;

/** The states of a problem with no packed keys: any objects with {@code equals} and {@code hashCode}. */
final class ObjectSpace<S> implements Space<S> {
    /** The part that calls the user's code, of which each class of generator has a copy. */
    interface Loop {
        /** Takes each neighbour, at a step cost of 1. */
        <S> void takeAll(PathRun<S> run, BestFirst<S> search, NeighborGenerator<S> neighbors, S from);

        <S> void take(PathRun<S> run, BestFirst<S> search, S from, S to, double step);
    }

    private static final Specializer<Loop> LOOPS =
            new Specializer<>(MethodHandles.lookup(), Loop.class, new ObjectLoop());
    private static final Overriding HAS_STEP_COSTS =
            new Overriding(NeighborGenerator.class, "successors", Object.class, ObjDoubleConsumer.class);

    private final PathRun<S> run;
    private final Nodes<S> nodes;
    private final NeighborGenerator<S> neighbors;
    private final boolean hasStepCosts;
    private final Loop loop;

    ObjectSpace(PathRun<S> run, Nodes<S> nodes) {
        this.run = run;
        this.nodes = nodes;
        neighbors = run.problem.neighbors();
        hasStepCosts = HAS_STEP_COSTS.get(neighbors.getClass());
        loop = LOOPS.get(neighbors.getClass());
    }

    @Override
    public void addStart(BestFirst<S> search) {
        search.addStart(run.start.hashCode(), run.start);
    }

    @Override
    public boolean visit(int node) {
        return run.problem.isGoal(nodes.state(node));
    }

    @Override
    public void expand(BestFirst<S> search, int node) {
        S from = nodes.state(node);
        if (run.isCheckDue()) {
            run.checks.requireEquality(from);
        }
        if (hasStepCosts) {
            neighbors.successors(from, (to, step) -> loop.take(run, search, from, to, step));
        } else {
            loop.takeAll(run, search, neighbors, from);
        }
    }

    @Override
    public S state(int node) {
        return nodes.state(node);
    }

    @Override
    public int find(S state) {
        return nodes.find(state.hashCode(), state);
    }
}
