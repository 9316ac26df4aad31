package dev.foothill.path;

import dev.foothill.Problem;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.convention.Ranges;
import dev.foothill.run.Run;

/**
 * A strategy that finds a path from the start to a goal. {@link PathSearch} makes them. Each setting returns a changed
 * copy.
 *
 * <p>With no path, the result's best state is the one with the lowest estimate. A state with an infinite estimate is
 * never entered, and a step with an infinite cost is never taken.
 */
public final class PathStrategy implements SearchStrategy<Object, Problem<?>> {
    /** Searches from a start that is no goal. */
    interface Algorithm {
        Ending search(PathRun<Object> run, double cutoff, long memoryLimit);
    }

    private static final long LEAST_MEMORY = 1 << 16;

    private final String name;
    private final Algorithm algorithm;
    private final double cutoff;
    private final long memoryLimit;

    PathStrategy(String name, Algorithm algorithm) {
        this(name, algorithm, Double.POSITIVE_INFINITY, Long.MAX_VALUE);
    }

    private PathStrategy(String name, Algorithm algorithm, double cutoff, long memoryLimit) {
        this.name = name;
        this.algorithm = algorithm;
        this.cutoff = cutoff;
        this.memoryLimit = memoryLimit;
    }

    /**
     * Looks only for paths that cost this much or less, and ends with {@link dev.foothill.Limit#COST_CUTOFF} if there is
     * none. For breadth-first search it is the number of steps. By default there is no cut-off.
     */
    public PathStrategy limitCost(double cost) {
        return new PathStrategy(name, algorithm, requireCutoff(cost), memoryLimit);
    }

    /**
     * Ends the search with {@link dev.foothill.Limit#MEMORY} before its tables outgrow so many bytes, 65,536 or more.
     * The objects of states that are not packed come on top. With or without this limit, a search ends in the same way
     * when it has taken about four fifths of what other data leave of the heap.
     */
    public PathStrategy limitMemory(long bytes) {
        if (bytes < LEAST_MEMORY) {
            throw new IllegalArgumentException(
                    "The memory limit is " + bytes + " bytes; it must be " + LEAST_MEMORY + " or more.");
        }
        return new PathStrategy(name, algorithm, cutoff, bytes);
    }

    @Override
    @SuppressWarnings("unchecked") // The context is that of the problem, so they have one type of state.
    public void search(Problem<?> problem, SearchContext<Object> context) {
        var run = new PathRun<>((Problem<Object>) problem, Run.of(context));
        if (run.begin()) {
            run.end(algorithm.search(run, StepCosts.cutoff(cutoff), memoryLimit));
        }
    }

    @Override
    public String toString() {
        return cutoff == Double.POSITIVE_INFINITY ? name : name + " up to cost " + cutoff;
    }

    static double requireCutoff(double cost) {
        if (!(cost >= 0)) {
            throw Ranges.refusal("cost cut-off", cost, "0 or more");
        }
        return cost;
    }
}
