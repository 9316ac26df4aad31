package dev.foothill.path;

/**
 * A problem's states, as a best-first search handles them: as packed keys or as objects.
 *
 * @param <S> the type of a state
 */
interface StateSpace<S> {
    static <S> StateSpace<S> of(PathRun<S> run, Nodes<S> nodes) {
        if (run.problem instanceof PathProblem<S> tuned
                && tuned.pathCursor(run.start) instanceof PathCursor.Packed<S> packed
                && packed.hasKeys()) {
            return new PackedSpace<>(run, nodes, packed);
        }
        return new ObjectSpace<>(run, nodes);
    }

    /** Hands the start to the search. */
    void addStart(BestFirst<S> search);

    /** Goes to {@code node}, and tells whether it is a goal. */
    boolean visit(int node);

    /** Hands the search the successors of {@code node}, which was visited last. */
    void expand(BestFirst<S> search, int node);

    S state(int node);

    /** Returns the node of {@code state}, or a negative number. */
    int find(S state);
}
