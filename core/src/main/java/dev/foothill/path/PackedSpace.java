package dev.foothill.path;

import dev.foothill.jit.Specializer;
import java.lang.invoke.MethodHandles;

/** The states of a problem with packed keys. One cursor is loaded with each node in turn. */
final class PackedSpace<S> implements StateSpace<S> {
    /** The part that calls the cursor, of which each class of cursor has a copy. */
    interface Loop {
        boolean visit(PathCursor.Packed<?> cursor, long key);

        <S> void expand(PathRun<S> run, BestFirst<S> search, PathCursor.Packed<S> cursor);
    }

    private static final Specializer<Loop> LOOPS =
            new Specializer<>(MethodHandles.lookup(), Loop.class, new PackedLoop());

    private final PathRun<S> run;
    private final Nodes<S> nodes;
    private final PathCursor.Packed<S> cursor;
    private final Loop loop;

    PackedSpace(PathRun<S> run, Nodes<S> nodes, PathCursor.Packed<S> cursor) {
        this.run = run;
        this.nodes = nodes;
        this.cursor = cursor;
        loop = LOOPS.get(cursor.getClass());
    }

    @Override
    public void addStart(BestFirst<S> search) {
        search.addStart(cursor.key(), null);
    }

    @Override
    public boolean visit(int node) {

        return loop.visit(cursor, nodes.key(node));
    }

    @Override
    public void expand(BestFirst<S> search, int node) {
        if (run.isCheckDue()) {
            run.cursorChecks.requireRightMoves(cursor);
        }
        loop.expand(run, search, cursor);
    }

    @Override
    public S state(int node) {
        cursor.load(nodes.key(node));
        return cursor.snapshot();
    }

    @Override
    public int find(S state) {
        var at = (PathCursor.Packed<S>) ((PathProblem<S>) run.problem).pathCursor(state);
        return nodes.find(at.key(), null);
    }
}
