package dev.foothill.path;

import dev.foothill.Problem;
import dev.foothill.convention.Ranges;
import java.util.Map;

/**
 * The path search strategies. Each takes any {@link Problem} with a goal, and gives the states from the start to the
 * goal as the result's path. A path is called optimal only if that is proved: where the heuristic guides the search, it
 * must be {@linkplain dev.foothill.Heuristic#admissible declared admissible}, but need not be consistent.
 *
 * <p>All but IDA*, depth-limited search and iterative deepening keep each state that they reach, and end at the latest when memory is full. A step is an expansion,
 * and an evaluation is a generated successor.
 */
public final class PathSearch {
    private static final double MOST_WEIGHT = 1e6;

    private PathSearch() {}

    /**
     * Returns A* (Hart, Nilsson and Raphael, 1968), which expands the state with the lowest cost plus estimate, and
     * among equals the one with the greatest cost. A state is expanded again if a cheaper way to it turns up.
     */
    public static PathStrategy aStar() {
        return bestFirst("A*", Ordering.weighted(1));
    }

    /**
     * Returns IDA* (Korf, 1985), which needs memory only for the current path. It suits problems with few ways to each
     * state, such as puzzles, and not maps. With no limit given it stops after 100 million steps, or 10 billion on a
     * {@link PathProblem}.
     */
    public static PathStrategy idaStar() {
        return new PathStrategy("IDA*", (run, cutoff, memory) -> new Deepening<>(run, cutoff, memory).search());
    }

    /**
     * Returns weighted A* (Pohl, 1970), which multiplies the estimate by {@code weight}. With an admissible heuristic
     * the path costs at most {@code weight} times the result's lower bound, and so at most that times the cheapest.
     *
     * @param weight from 1 to a million
     */
    public static PathStrategy weightedAStar(double weight) {
        return bestFirst("weighted A* (weight " + requireWeight(weight) + ")", Ordering.weighted(weight));
    }

    /** Returns {@link #anytimeAStar(double)} with a first weight of 5. */
    public static PathStrategy anytimeAStar() {
        return anytimeAStar(5);
    }

    /**
     * Returns weighted A*, restarted with ever lower weights to look for a cheaper path (after Richter, Thayer and Ruml,
     * 2010). When the budget or the memory ends it has its best path so far; given enough of both, it ends as A* does.
     *
     * @param firstWeight from 1 to a million
     */
    public static PathStrategy anytimeAStar(double firstWeight) {
        return new PathStrategy(
                "anytime A* (from weight " + requireWeight(firstWeight) + ")", (run, cutoff, memory) -> {
                    double ceiling = cutoff;
                    for (double weight = firstWeight; ; weight = lower(weight)) {
                        Ending ending = pass(run, Ordering.weighted(weight), ceiling, memory);
                        if (ending != Ending.FOUND || weight == 1) {
                            return ending;
                        }
                        ceiling = run.stepCosts.below(run.bestCost);
                    }
                });
    }

    /** Returns greedy best-first search, which expands the state with the lowest estimate. Its path may be long. */
    public static PathStrategy greedyBestFirst() {
        return bestFirst("greedy best-first search", Ordering.GREEDY);
    }

    /** Returns uniform-cost search (Dijkstra, 1959), which finds a cheapest path whatever the heuristic says. */
    public static PathStrategy uniformCost() {
        return bestFirst("uniform-cost search", Ordering.UNIFORM_COST);
    }

    /** Returns breadth-first search, which finds a path of the fewest steps: a cheapest one if all cost the same. */
    public static PathStrategy breadthFirst() {
        return bestFirst("breadth-first search", Ordering.BREADTH_FIRST);
    }

    /**
     * Returns depth-first search, which follows the first successor that it has not entered before, and backs up at a
     * dead end. Its path may be very long, and in an infinite space it may pass the goal by. With no limit given it
     * stops after 100 million steps, as do the two searches below.
     */
    public static PathStrategy depthFirst() {
        return depthFirst("depth-first search", DepthFirst.ANY_DEPTH);
    }

    /**
     * Returns depth-first search for a path of at most {@code depth} steps. It ends with {@link
     * dev.foothill.Limit#COST_CUTOFF} if it finds none and the limit has held it back. It keeps only the current path,
     * and avoids only cycles, so its time may grow exponentially with the depth.
     */
    public static PathStrategy depthLimited(int depth) {
        Ranges.between(0, DepthFirst.ANY_DEPTH - 1, "depth limit", depth);
        return depthFirst("depth-limited search to depth " + depth, depth);
    }

    /** Returns {@link #depthLimited} search to the depths 1, 2, 3 and so on, which finds a path of the fewest steps. */
    public static PathStrategy iterativeDeepening() {
        return new PathStrategy("iterative deepening", (run, cutoff, memory) -> {
            for (int depth = 1; ; depth++) {
                var pass = new DepthFirst<>(run, depth, cutoff, memory);
                Ending ending = pass.search();
                if (ending != Ending.CUT_OFF || !pass.reachedDepthLimit()) {
                    return ending;
                }
            }
        });
    }

    /**
     * Returns the cost of the cheapest path from {@code start} to each state that can be reached, goal or not. The map
     * is read-only, and as compact as a search's nodes.
     *
     * @throws IllegalStateException if the states do not fit the heap
     * @throws java.util.concurrent.CancellationException if the thread is interrupted
     */
    public static <S> Map<S, Double> distances(Problem<S> problem, S start) {
        return distances(problem, start, Double.POSITIVE_INFINITY);
    }

    /** As {@link #distances(Problem, Object)}, for the states that cost at most {@code cutoff} to reach. */
    public static <S> Map<S, Double> distances(Problem<S> problem, S start, double cutoff) {
        return Distances.sweep(problem, start, StepCosts.cutoff(PathStrategy.requireCutoff(cutoff)));
    }

    private static PathStrategy depthFirst(String name, int depth) {
        return new PathStrategy(name, (run, cutoff, memory) -> new DepthFirst<>(run, depth, cutoff, memory).search());
    }

    private static PathStrategy bestFirst(String name, Ordering ordering) {
        return new PathStrategy(name, (run, cutoff, memory) -> pass(run, ordering, cutoff, memory));
    }

    private static <S> Ending pass(PathRun<S> run, Ordering ordering, double cutoff, long memoryLimit) {
        var search = new BestFirst<>(run, ordering, BestFirst.Purpose.PATH, cutoff, memoryLimit);
        Ending ending = search.search(Long.MAX_VALUE);
        search.report(ending);
        return ending;
    }

    /** Lowers a weight by less the nearer it is to 1, where each pass costs far more than the last. */
    private static double lower(double weight) {
        double next = weight > 10 ? weight / 2 : 1 + 0.7 * (weight - 1);
        return next < 1.1 ? 1 : next;
    }

    private static double requireWeight(double weight) {
        if (!(weight >= 1 && weight <= MOST_WEIGHT)) {
            throw Ranges.refusal("weight", weight, "from 1 to 1000000");
        }
        return weight;
    }
}
