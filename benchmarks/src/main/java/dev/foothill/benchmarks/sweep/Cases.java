package dev.foothill.benchmarks.sweep;

import static dev.foothill.evolution.Genetic.genetic;
import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.beamSearch;
import static dev.foothill.local.LocalSearch.firstImprovement;
import static dev.foothill.local.LocalSearch.islands;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.largeNeighborhoodSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.minConflicts;
import static dev.foothill.local.LocalSearch.portfolio;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.stochasticBeamSearch;
import static dev.foothill.local.LocalSearch.stochasticHillClimbing;
import static dev.foothill.local.LocalSearch.swaps;
import static dev.foothill.local.LocalSearch.tabuSearch;

import dev.foothill.Heuristic;
import dev.foothill.Problem;
import dev.foothill.Progress;
import dev.foothill.Restartable;
import dev.foothill.Search;
import dev.foothill.SearchStrategy;
import dev.foothill.benchmarks.jobs.Cities;
import dev.foothill.benchmarks.jobs.FastRandom;
import dev.foothill.benchmarks.jobs.PlainTiles;
import dev.foothill.benchmarks.jobs.QueensJobs;
import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.local.ConflictProblem;
import dev.foothill.model.Model;
import dev.foothill.model.ModelProblem;
import dev.foothill.model.Rule;
import dev.foothill.model.Variables;
import dev.foothill.path.PathSearch;
import dev.foothill.path.PathStrategy;
import dev.foothill.puzzle.SlidingPuzzle;
import dev.foothill.puzzle.Tiles;
import dev.foothill.queens.Board;
import dev.foothill.queens.Queens;
import dev.foothill.tsp.Tsp;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.Vectors;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The searches of the sweep, for problems of a given number of variables. */
final class Cases {
    private static final int COLORS = 3;
    private static final int EDGES_A_VERTEX = 4;
    private static final int BEAM = 8;
    private static final int LOCAL_STEP = 100;

    private Cases() {}

    static List<Case> local(int size) {
        return Stream.of(lambdas(size), vectors(size), model(size), queens(size), tour(size))
                .flatMap(List::stream)
                .toList();
    }

    /** Queens by column. A neighbour is built when it is read, and scored in linear time. */
    static List<Case> lambdas(int size) {
        var problem = Problem.<IntVector>of(
                random -> IntVector.of(FastRandom.values(size, random)),
                rows -> (double) QueensJobs.conflicts(rows.toArray()),
                rows -> new AbstractList<>() {
                    @Override
                    public IntVector get(int move) {
                        return rows.with(move % size, (rows.get(move % size) + 1 + move / size) % size);
                    }

                    @Override
                    public int size() {
                        return size * (size - 1);
                    }
                });
        return general("lambdas", problem, IntEncoding.vector(size, 0, size - 1, IntVector::toArray, IntVector::of));
    }

    /** An order in which neighbours should differ by little, scored in linear time. */
    static List<Case> vectors(int size) {
        var problem = Vectors.permutations(size)
                .minimize(order -> {
                    long sum = 0;
                    for (int i = 1; i < size; i++) {
                        sum += Math.abs(order.get(i) - order.get(i - 1));
                    }
                    return (double) sum;
                })
                .withConflicts((order, i) -> i > 0 && Math.abs(order.get(i) - order.get(i - 1)) > 1);
        return withConflicts("ready-made", problem, problem.encoding());
    }

    /** A random graph with too few colours. */
    static List<Case> model(int size) {
        var model = new Model();
        var random = new FastRandom(size);
        Variables colors = model.variables(size, COLORS);
        for (int edge = 0; edge < EDGES_A_VERTEX * size; edge++) {
            int from = random.nextInt(size);
            model.hard("edge", colors.select(from, (from + 1 + random.nextInt(size - 1)) % size), Rule.notEqual());
        }
        ModelProblem problem = model.problem();
        return withConflicts("model", problem, problem.encoding());
    }

    static List<Case> queens(int size) {
        var problem = Queens.permutation(size);
        return withConflicts("cursor: queens", problem, problem.encoding());
    }

    static List<Case> tour(int size) {
        Tsp problem = Tsp.of(Cities.random(size).points()).withMoves(Tsp.Moves.OR_OPT);
        return general("cursor: tour", problem, problem.encoding());
    }

    /** Sliding puzzles of a given width, which but for the smallest no search finishes. */
    static List<Case> paths(int width) {
        Tiles start = Tiles.blankFirst(width, width).shuffled(new FastRandom(width));
        var plain = Problem.from(
                        new PlainTiles(start.toArray()),
                        Heuristic.admissible(PlainTiles::estimate),
                        PlainTiles::neighbors)
                .withGoal(PlainTiles.goal(width)::equals);
        List<Case> cases = new ArrayList<>();
        for (PathStrategy strategy : List.of(
                PathSearch.aStar(),
                PathSearch.idaStar(),
                PathSearch.weightedAStar(2),
                PathSearch.anytimeAStar(),
                PathSearch.greedyBestFirst(),
                PathSearch.uniformCost(),
                PathSearch.breadthFirst(),
                PathSearch.depthFirst(),
                PathSearch.iterativeDeepening())) {
            cases.add(new Case(strategy.toString(), "lambdas", Search.of(plain).using(strategy)));
            cases.add(new Case(
                    strategy.toString(),
                    "cursor: puzzle",
                    Search.of(SlidingPuzzle.of(start)).using(strategy)));
        }
        return cases;
    }

    /** Annealing on queens, under each kind of listener and check. */
    static List<Case> watched(int size) {
        var search = Search.of(Queens.permutation(size)).using(annealing());
        double[] seen = {0};
        Map<String, Search<Board, Queens>> searches = new LinkedHashMap<>();
        searches.put("none", search);
        for (Progress.Event event : List.of(Progress.Event.TICK, Progress.Event.BEST, Progress.Event.STEP)) {
            searches.put(event + " listener", search.on(event, progress -> seen[0] += progress.cost()));
        }
        searches.put(
                "BEST listener that reads the state",
                search.on(
                        Progress.Event.BEST,
                        progress -> seen[0] += progress.state().size()));
        searches.put("`keepPath()`", search.keepPath());
        searches.put("`checkEveryMove()`", search.checkEveryMove());
        return searches.entrySet().stream()
                .map(entry -> new Case(entry.getKey(), "annealing on queens", entry.getValue()))
                .toList();
    }

    private static <S, P extends ConflictProblem<S>> List<Case> withConflicts(
            String through, P problem, Encoding<S, int[]> encoding) {
        List<Case> cases = new ArrayList<>(general(through, problem, encoding));
        cases.add(new Case("min-conflicts", through, Search.of(problem).using(minConflicts())));
        cases.add(new Case("swaps", through, Search.of(problem).using(swaps())));
        return cases;
    }

    static <S, P extends Problem<S> & Restartable<S>> List<Case> general(
            String through, P problem, Encoding<S, int[]> encoding) {
        Map<String, SearchStrategy<? super S, ? super P>> strategies = new LinkedHashMap<>();
        strategies.put("steepest descent", steepestDescent());
        strategies.put("first improvement", firstImprovement());
        strategies.put("stochastic hill climbing", stochasticHillClimbing());
        strategies.put("random restart", randomRestart(firstImprovement()));
        strategies.put("annealing", annealing());
        strategies.put("late acceptance", lateAcceptance());
        strategies.put("tabu search", tabuSearch());
        strategies.put("iterated local search", iteratedLocalSearch());
        strategies.put("beam search", beamSearch(BEAM));
        strategies.put("stochastic beam search", stochasticBeamSearch(BEAM));
        strategies.put("portfolio", portfolio(annealing(), lateAcceptance()));
        strategies.put("2 islands", islands(2, annealing()));
        if (problem instanceof ModelProblem) {
            strategies.put("large-neighbourhood search", largeNeighborhoodSearch());
        }
        strategies.put("genetic", genetic().over(encoding));
        strategies.put("memetic", genetic().<S, P>over(encoding, firstImprovement(), LOCAL_STEP));
        Search<S, P> search = Search.of(problem);
        List<Case> cases = new ArrayList<>(List.of(new Case("default", through, search)));
        strategies.forEach((name, strategy) -> cases.add(new Case(name, through, search.using(strategy))));
        return cases;
    }
}
