package dev.foothill.path;

import static java.util.Objects.requireNonNull;

import dev.foothill.NeighborGenerator;
import dev.foothill.convention.UnitSteps;
import dev.foothill.jit.Specializer;
import java.lang.invoke.MethodHandles;
import org.jspecify.annotations.Nullable;

/** The states of a problem with no packed keys: any objects with {@code equals} and {@code hashCode}. */
final class ObjectSpace<S> implements StateSpace<S>, UnitSteps<S> {
    /** The part that calls the user's code, of which each class of generator has a copy. */
    interface Loop {
        /** Takes each neighbour, at a step cost of 1. */
        <S> void takeAll(PathRun<S> run, BestFirst<S> search, S from, Iterable<S> neighbors);

        <S> void take(PathRun<S> run, BestFirst<S> search, S from, S to, double step);
    }

    private static final Specializer<Loop> LOOPS =
            new Specializer<>(MethodHandles.lookup(), Loop.class, new ObjectLoop());

    private final PathRun<S> run;
    private final Nodes<S> nodes;
    private final NeighborGenerator<S> neighbors;
    private final Loop loop;
    private @Nullable BestFirst<S> search;
    private S from;

    ObjectSpace(PathRun<S> run, Nodes<S> nodes) {
        this.run = run;
        this.nodes = nodes;
        neighbors = run.problem.neighbors();
        from = run.start;
        loop = LOOPS.get(neighbors.getClass());
    }

    @Override
    public void addStart(BestFirst<S> search) {
        this.search = search;
        search.addStart(run.start.hashCode(), run.start);
    }

    @Override
    public boolean visit(int node) {
        return run.problem.isGoal(nodes.state(node));
    }

    @Override
    public void expand(BestFirst<S> search, int node) {
        from = nodes.state(node);
        if (run.isCheckDue()) {
            run.checks.requireEquality(from);
        }
        neighbors.successors(from, this);
    }

    @Override
    public void accept(S to, double step) {
        loop.take(run, requireNonNull(search), from, to, step);
    }

    @Override
    public void acceptAll(Iterable<S> all) {
        loop.takeAll(run, requireNonNull(search), from, all);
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
