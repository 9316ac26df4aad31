package dev.foothill.path;

import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.SearchContext;
import dev.foothill.run.Run;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The nodes of a finished uniform-cost sweep, read as a map from each state to its cost. */
final class Distances<S> extends AbstractMap<S, Double> {
    private final PathRun<S> run;
    private final Nodes<S> nodes;

    private Distances(PathRun<S> run, Nodes<S> nodes) {
        this.run = run;
        this.nodes = nodes;
    }

    static <S> Map<S, Double> sweep(Problem<S> problem, S start, double cutoff) {
        List<Distances<S>> swept = new ArrayList<>();
        // The search is of a copy with no goal, so that it runs even where no goal can be reached.
        Search.of(Problem.from(start, problem.heuristic(), problem.neighbors()))
                .using((Problem<S> goalless, SearchContext<S> context) ->
                        swept.add(sweep(new PathRun<>(problem, Run.of(context)), cutoff)))
                .run();
        return swept.get(0);
    }

    private static <S> Distances<S> sweep(PathRun<S> run, double cutoff) {
        run.context.offer(run.start, run.startEstimate, 0);
        var search = new BestFirst<>(run, Ordering.UNIFORM_COST, BestFirst.Purpose.SWEEP, cutoff, Long.MAX_VALUE);
        Ending ending = search.search(Long.MAX_VALUE);
        if (ending == Ending.FULL) {
            throw new IllegalStateException("The heap is full after " + search.nodes.size() + " states, and more can"
                    + " be reached. Give a cost cut-off, or a larger heap with -Xmx.");
        }
        if (ending == Ending.STOPPED) {
            throw new CancellationException("The thread was interrupted before all distances were known.");
        }
        return new Distances<>(run, search.nodes);
    }

    @Override
    @SuppressWarnings("unchecked") // A map may refuse a key of the wrong type with a ClassCastException.
    public @Nullable Double get(@Nullable Object state) {
        int node = state == null ? Nodes.NONE : StateSpace.of(run, nodes).find((S) state);
        return node < 0 ? null : nodes.cost(node);
    }

    @Override
    public boolean containsKey(@Nullable Object state) {
        return get(state) != null;
    }

    @Override
    public Set<Entry<S, Double>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public Iterator<Entry<S, Double>> iterator() {
                StateSpace<S> space = StateSpace.of(run, nodes);
                return IntStream.range(0, nodes.size())
                        .mapToObj(node -> Map.entry(space.state(node), nodes.cost(node)))
                        .iterator();
            }

            @Override
            public int size() {
                return nodes.size();
            }
        };
    }
}
