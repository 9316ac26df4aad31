package dev.foothill.examples.study;

import static dev.foothill.local.LocalSearch.steepestDescent;

import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.SearchStrategy;
import dev.foothill.experiments.Chart;
import dev.foothill.experiments.Distribution;
import dev.foothill.experiments.LandscapeAnalysis;
import dev.foothill.experiments.LandscapeAnalysis.Point;
import dev.foothill.experiments.Report;
import dev.foothill.path.PathSearch;
import dev.foothill.puzzle.SlidingPuzzle;
import dev.foothill.puzzle.TileHeuristic;
import dev.foothill.puzzle.Tiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Heuristics, descent and A* on the 8-puzzle. The literals are the published figures. */
final class PuzzleStudy {
    private static final Tiles GOAL = Tiles.blankFirst(3, 3);
    private static final int UNIFORM = 0;
    private static final int PUBLISHED_DESCENTS = 1000;
    private static final int PUBLISHED_PATHS = 100;
    private static final int[] STATES_BY_DISTANCE = {
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878, 16993, 17110,
        23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2
    };

    /** A heuristic, with its analysis over all states. */
    private record Guide(String name, SlidingPuzzle puzzle, LandscapeAnalysis<Tiles> all) {
        static Guide of(String name, TileHeuristic heuristic) {
            SlidingPuzzle puzzle = SlidingPuzzle.of(GOAL).withHeuristic(heuristic);
            return new Guide(name, puzzle, LandscapeAnalysis.exhaustive(puzzle, 1_000_000));
        }

        double estimate(Tiles board) {
            return puzzle.heuristic().estimate(board);
        }
    }

    private final Lab lab;
    private final Guide h1 = Guide.of("h1", TileHeuristic.misplaced());
    private final Guide h2 = Guide.of("h2", TileHeuristic.manhattan());
    private final Map<Tiles, Double> distance = PathSearch.distances(SlidingPuzzle.of(GOAL), GOAL);
    private long imperfectSuccesses;
    private long changedBySideways;

    PuzzleStudy(Lab lab) {
        this.lab = lab;
    }

    Study study() {
        return new Study("The 8-puzzle", List.of(this::space, this::heuristics, this::descents, this::paths));
    }

    private List<Report.Part> space() {
        var figures = new Figures("The state space");
        Distribution distances = h2.all.distribution(Point::distance);
        figures.exact("reachable states", "181440", (double) distances.count());
        figures.exact("moves", "483840", (double) h2.all.moves());
        figures.exact("mean distance", "21.97", distances.mean());
        figures.exact("greatest distance", "31", distances.max());
        figures.exact("greatest distance on 2x3", "21", greatestDistance(Tiles.blankFirst(3, 2)));
        figures.exact("greatest distance on 2x4", "36", greatestDistance(Tiles.blankFirst(4, 2)));
        var layers = new Figures("States by distance (OEIS A089473)");
        Map<Double, Long> counts = distances.counts();
        for (int d = 0; d < STATES_BY_DISTANCE.length; d++) {
            layers.exact("at distance " + d, Integer.toString(STATES_BY_DISTANCE[d]), (double)
                    counts.getOrDefault((double) d, 0L));
        }
        return Study.join(figures.parts(), layers.parts());
    }

    private static double greatestDistance(Tiles goal) {
        return Collections.max(
                PathSearch.distances(SlidingPuzzle.of(goal), goal).values());
    }

    private List<Report.Part> heuristics() {
        var figures = new Figures("h1, misplaced tiles, and h2, the Manhattan distance");
        landscape(figures, h1, List.of("77.08", "11.46", "11.46"), "125999", List.of("81.2", "62.5", "50.0"), "78");
        landscape(figures, h2, List.of("0.00", "50.00", "50.00"), "44291", List.of("47.3", "7.3", "1.2"), "2350");
        Tiles board = Tiles.parse("0 1 5 3 7 4 2 6 8");
        figures.exact("0 1 5 3 7 4 2 6 8: h1", "5", h1.estimate(board));
        figures.exact("0 1 5 3 7 4 2 6 8: h2", "8", h2.estimate(board));
        figures.exact("0 1 5 3 7 4 2 6 8: distance", "12", distanceOf(board));
        board.neighbors().forEach(next -> figures.exact(next + ", one move on: h2", "9", h2.estimate(next)));
        return Study.join(
                figures.parts(),
                List.of(
                        byDistance("Mean h against true distance", "mean h", Point::cost),
                        byDistance("Stuck states against true distance", "% stuck", at -> at.isStuck() ? 100 : 0)));
    }

    private static void landscape(
            Figures figures, Guide h, List<String> moves, String stuck, List<String> stuckByBlank, String exact) {
        figures.exact(h.name + ": moves that keep it, %", moves.get(0), 100 * h.all.shareOfMoves(Point::flat));
        figures.exact(h.name + ": moves that lower it, %", moves.get(1), 100 * h.all.shareOfMoves(Point::improving));
        figures.exact(h.name + ": moves that raise it, %", moves.get(2), 100 * h.all.shareOfMoves(Point::worsening));
        figures.exact(h.name + ": states with no improving move", stuck, (double) h.all.count(Point::isStuck));
        List<String> places = List.of("in a corner", "on an edge", "in the centre");
        for (int place = 0; place < places.size(); place++) {
            int movesFromThere = 2 + place;
            double share = h.all.where(at -> at.improving() + at.flat() + at.worsening() == movesFromThere)
                    .share(Point::isStuck);
            figures.exact(
                    h.name + ": stuck with the blank " + places.get(place) + ", %",
                    stuckByBlank.get(place),
                    100 * share);
        }
        figures.exact(h.name + ": states where it is exact", exact, (double) h.all.count(Point::isExact));
        figures.exact(
                h.name + ": states where it is too high", "0", (double) h.all.count(at -> at.cost() > at.distance()));
        long inconsistent =
                h.all.count(at -> at.state().neighbors().stream().anyMatch(next -> at.cost() > 1 + h.estimate(next)));
        figures.exact(h.name + ": states where it is inconsistent", "0", (double) inconsistent);
    }

    private Chart byDistance(String title, String what, ToDoubleFunction<Point<Tiles>> value) {
        List<Chart.Line> lines = Stream.of(h1, h2)
                .map(h -> new Chart.Line(
                        h.name,
                        h.all.points().stream()
                                .collect(Collectors.groupingBy(
                                        Point::distance, TreeMap::new, Collectors.averagingDouble(value)))))
                .toList();
        return new Chart(title, "true distance", what, Chart.Style.LINEAR, lines);
    }

    private List<Report.Part> descents() {
        var figures = new Figures("Steepest descent on " + lab.runs(20_000) + " instances a set");
        descend(figures, 4, "4.00", "92.3", "100.0", "100.0");
        descend(figures, 8, "7.90", "11.4", "29.1", "54.2");
        descend(figures, 16, "14.80", "0.7", "1.9", "5.1");
        descend(figures, 32, "20.36", "0.3", "0.6", "1.3");
        descend(figures, 64, "21.78", "0.1", "0.1", "0.2");
        descend(figures, UNIFORM, "22.06", "0.1", "0.1", "0.1");
        figures.exact("strict successes from an inexact h, or not optimal", "0", (double) imperfectSuccesses);
        figures.exact("runs under h2 that sideways moves change", "0", (double) changedBySideways);
        return figures.parts();
    }

    private void descend(Figures figures, int depth, String length, String byH1, String bySideways, String byH2) {
        List<Tiles> boards = boards(depth, lab.runs(20_000));
        String set = nameOf(depth) + ": ";
        figures.mean(
                set + "mean optimal length",
                length,
                PUBLISHED_DESCENTS,
                Distribution.of(boards.stream().mapToDouble(this::distanceOf)));
        solved(figures, set + "solved by h1", byH1, strictly(h1, boards));
        solved(
                figures,
                set + "solved by h1, 100 sideways",
                bySideways,
                solve(h1, steepestDescent().sideways(100), boards));
        List<SearchResult<Tiles>> strict = strictly(h2, boards);
        solved(figures, set + "solved by h2", byH2, strict);
        List<SearchResult<Tiles>> sideways = solve(h2, steepestDescent().sideways(100), boards);
        changedBySideways += IntStream.range(0, boards.size())
                .filter(i -> !strict.get(i).best().equals(sideways.get(i).best()))
                .count();
    }

    private List<SearchResult<Tiles>> strictly(Guide h, List<Tiles> boards) {
        List<SearchResult<Tiles>> results = solve(h, steepestDescent(), boards);
        for (int i = 0; i < boards.size(); i++) {
            double optimal = distanceOf(boards.get(i));
            boolean perfect = h.estimate(boards.get(i)) == optimal
                    && (double) results.get(i).steps() == optimal;
            imperfectSuccesses += results.get(i).isSolved() && !perfect ? 1 : 0;
        }
        return results;
    }

    private static void solved(Figures figures, String figure, String published, List<SearchResult<Tiles>> results) {
        long solved = results.stream().filter(SearchResult::isSolved).count();
        figures.percent(figure, published, PUBLISHED_DESCENTS, solved, results.size());
    }

    private List<Report.Part> paths() {
        var figures = new Figures("A* on " + lab.runs(1000) + " instances a set");
        long notOptimal = expand(figures, 16, h1, "439")
                + expand(figures, 16, h2, "100")
                + expand(figures, 32, h1, "9937")
                + expand(figures, 32, h2, "1121")
                + expand(figures, UNIFORM, h1, "14989")
                + expand(figures, UNIFORM, h2, "1525");
        figures.exact("paths whose length is not the distance", "0", (double) notOptimal);
        return figures.parts();
    }

    /** Returns the number of paths that are not optimal. */
    private long expand(Figures figures, int depth, Guide h, String published) {
        List<Tiles> boards = boards(depth, lab.runs(1000));
        List<SearchResult<Tiles>> results = solve(h, PathSearch.aStar(), boards);
        Distribution nodes = Distribution.of(results.stream().mapToDouble(result -> (double) result.steps()));
        figures.meanAtMost(nameOf(depth) + ": nodes expanded with " + h.name, published, PUBLISHED_PATHS, nodes);
        return IntStream.range(0, boards.size())
                .filter(i -> results.get(i).path().size() - 1 != distanceOf(boards.get(i)))
                .count();
    }

    private List<SearchResult<Tiles>> solve(
            Guide h, SearchStrategy<? super Tiles, ? super SlidingPuzzle> strategy, List<Tiles> boards) {
        var search = lab.search(h.puzzle).using(strategy);
        List<SearchResult<Tiles>> results = new ArrayList<>();
        search.runMany(
                0,
                boards.size(),
                index -> search.startingFrom(boards.get((int) index)).seed(Search.seedOfRun(lab.seed(), index)),
                (result, index) -> results.add(result));
        lab.stopIfCancelled();
        return results;
    }

    private List<Tiles> boards(int depth, int count) {
        var random = new SplittableRandom(lab.seed() + depth);
        return Stream.generate(() -> depth == UNIFORM ? GOAL.shuffled(random) : GOAL.randomWalk(depth, random))
                .limit(count)
                .toList();
    }

    private double distanceOf(Tiles board) {
        return distance.getOrDefault(board, Double.POSITIVE_INFINITY);
    }

    private static String nameOf(int depth) {
        return depth == UNIFORM ? "uniform" : "depth " + depth;
    }
}
