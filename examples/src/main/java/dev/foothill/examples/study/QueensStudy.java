package dev.foothill.examples.study;

import static dev.foothill.experiments.Measure.CLIMBS;
import static dev.foothill.experiments.Measure.NANOSECONDS;
import static dev.foothill.experiments.Measure.STEPS;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;

import dev.foothill.SearchResult;
import dev.foothill.TieBreaker;
import dev.foothill.experiments.Chart;
import dev.foothill.experiments.Distribution;
import dev.foothill.experiments.Experiment;
import dev.foothill.experiments.LandscapeAnalysis;
import dev.foothill.experiments.LandscapeAnalysis.Point;
import dev.foothill.experiments.Report;
import dev.foothill.experiments.Results;
import dev.foothill.experiments.Summary;
import dev.foothill.experiments.Table;
import dev.foothill.local.SteepestDescent;
import dev.foothill.queens.Board;
import dev.foothill.queens.Queens;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.StreamSupport;

/** Hill climbing on 8 queens, and on more. The literals are the published figures. */
final class QueensStudy {
    private static final int PUBLISHED_BOARDS = 30_000;
    private static final int SECOND_SAMPLE = 100_000;
    private static final int PUBLISHED_TRIALS = 10_000;
    private static final String EIGHT = "8 queens";

    private record Descent(
            int sideways, String ties, String solved, String again, String solvedSteps, String stuckSteps) {
        String name() {
            return sideways + " sideways, " + ties + " ties";
        }

        SteepestDescent<Object> strategy() {
            return steepestDescent()
                    .sideways(sideways)
                    .ties(ties.equals("first") ? TieBreaker.first() : TieBreaker.random());
        }

        double solvedBoards() {
            return PUBLISHED_BOARDS * Double.parseDouble(solved) / 100;
        }
    }

    private record Restart(
            Descent of, String climbs, String medianClimbs, String steps, String medianSteps, String formula) {
        String name() {
            return "restarts, " + of.sideways + " sideways";
        }
    }

    private static final Descent STRICT = new Descent(0, "random", "14.02", "14.04", "4.09", "3.05");
    private static final Descent STRICT_FIRST = new Descent(0, "first", "14.68", "14.68", "4.05", "3.07");
    private static final Descent SIDEWAYS = new Descent(100, "random", "94.28", "94.45", "19.16", "60.68");
    private static final Descent SIDEWAYS_FIRST = new Descent(100, "first", "32.45", "32.87", "5.19", "100.68");
    private static final List<Descent> DESCENTS = List.of(STRICT, STRICT_FIRST, SIDEWAYS, SIDEWAYS_FIRST);
    private static final List<Restart> RESTARTS = List.of(
            new Restart(STRICT, "7.16", "5", "22.89", "16", "22.81"),
            new Restart(SIDEWAYS, "1.06", "1", "23.00", "12", "22.85"));

    private final Lab lab;
    private final Queens queens = Queens.byColumn(8);

    QueensStudy(Lab lab) {
        this.lab = lab;
    }

    Study study() {
        return new Study(
                "Hill climbing on N queens",
                List.of(this::oneBoard, this::descentsAndRestarts, this::endings, this::sweep, this::threeMillion));
    }

    private List<Report.Part> oneBoard() {
        var figures = new Figures("All boards, and one descent from 6,0,4,3,2,1,0,2");
        figures.exact("states", "16777216", (double) AllBoards.ATTACKING_PAIRS.count());
        figures.exact("solutions", "92", (double) AllBoards.ATTACKING_PAIRS.countAtMost(0));
        Board board = Board.of(6, 0, 4, 3, 2, 1, 0, 2);
        Distribution around = neighbors(board);
        figures.exact("h of the board", "17", (double) board.attackingPairs());
        figures.exact("its neighbours", "56", (double) around.count());
        figures.exact("their mean h", "14.43", around.mean());
        figures.exact("their worst h", "22", around.max());
        figures.exact("their best h", "11", around.min());
        figures.exact(
                "h after column 4 to row 7", "11", (double) board.withRow(4, 7).attackingPairs());
        int[][] columnRowCostAndTies = {{6, 7, 11, 2}, {2, 5, 7, 4}, {4, 6, 4, 4}, {0, 4, 1, 1}};
        for (int[] step : columnRowCostAndTies) {
            around = neighbors(board);
            board = board.withRow(step[0], step[1]);
            double h = (double) board.attackingPairs();
            figures.exact("step: column " + step[0] + " to row " + step[1] + ", h", Integer.toString(step[2]), h);
            figures.exact("step: moves to " + step[2] + " or less", Integer.toString(step[3]), (double)
                    around.countAtMost(h));
        }
        Point<Board> end = LandscapeAnalysis.of(queens, List.of(board)).points().get(0);
        figures.exact("better neighbours at the end", "0", end.improving());
        figures.exact("equal neighbours at the end", "2", end.flat());
        return figures.parts();
    }

    private Distribution neighbors(Board board) {
        return Distribution.of(
                StreamSupport.stream(queens.neighbors().neighbors(board).spliterator(), false)
                        .mapToDouble(queens.heuristic()::estimate));
    }

    private List<Report.Part> descentsAndRestarts() {
        Experiment<Board, Queens> experiment = Experiment.on(EIGHT, queens).curves(0);
        for (Descent descent : DESCENTS) {
            experiment = experiment.strategy(descent.name(), descent.strategy());
        }
        for (Restart restart : RESTARTS) {
            experiment = experiment.strategy(restart.name(), randomRestart(restart.of.strategy()));
        }
        Results results = lab.run(experiment, 100_000);
        List<Chart.Line> lines = results.summaries().stream()
                .map(summary -> Chart.Line.solvedWithin(summary, STEPS))
                .toList();
        return Study.join(
                descents(results),
                textbook(results),
                restarts(results),
                List.of(new Chart(
                        "Boards solved within so many steps", "steps", "% solved", Chart.Style.LOG_STEPS, lines)));
    }

    private List<Report.Part> descents(Results results) {
        var figures = new Figures("Steepest descent on " + lab.runs(100_000) + " boards");
        for (Descent row : DESCENTS) {
            Summary runs = results.summary(EIGHT, row.name());
            figures.percent(row.name() + ": solved", row.solved, PUBLISHED_BOARDS, runs.solvedRuns(), runs.runs());
            figures.percent(row.name() + ": second sample", row.again, SECOND_SAMPLE, runs.solvedRuns(), runs.runs());
            figures.mean(row.name() + ": steps if solved", row.solvedSteps, row.solvedBoards(), runs.solved(STEPS));
            figures.mean(
                    row.name() + ": steps if stuck",
                    row.stuckSteps,
                    PUBLISHED_BOARDS - row.solvedBoards(),
                    runs.failed(STEPS));
        }
        return figures.parts();
    }

    private static List<Report.Part> textbook(Results results) {
        double unknown = Double.POSITIVE_INFINITY;
        Summary strict = results.summary(EIGHT, STRICT.name());
        Summary sideways = results.summary(EIGHT, SIDEWAYS.name());
        var figures = new Figures("Russell and Norvig, 4th edition, section 4.1.1");
        figures.percent("0 sideways: solved", "14", PUBLISHED_BOARDS, strict.solvedRuns(), strict.runs());
        figures.mean("0 sideways: steps if solved", "4", unknown, strict.solved(STEPS));
        figures.mean("0 sideways: steps if stuck", "3", unknown, strict.failed(STEPS));
        figures.percent("100 sideways: solved", "94", PUBLISHED_BOARDS, sideways.solvedRuns(), sideways.runs());
        String reason = "The book's two means are known not to reproduce. The table before this one judges the same"
                + " means against a published sample of 30,000 boards.";
        figures.unjudged(
                "100 sideways: steps if solved", "21", sideways.solved(STEPS).mean(), reason);
        figures.unjudged(
                "100 sideways: steps if stuck", "64", sideways.failed(STEPS).mean(), reason);
        return figures.parts();
    }

    private List<Report.Part> restarts(Results results) {
        var figures = new Figures("Restarts in " + lab.runs(100_000) + " trials");
        for (Restart row : RESTARTS) {
            Summary trials = results.summary(EIGHT, row.name());
            Summary climbs = results.summary(EIGHT, row.of.name());
            String name = row.of.sideways + " sideways: ";
            figures.mean(name + "mean climbs", row.climbs, PUBLISHED_TRIALS, trials.all(CLIMBS));
            figures.median(name + "median climbs", row.medianClimbs, PUBLISHED_TRIALS, trials.all(CLIMBS));
            figures.mean(name + "mean steps", row.steps, PUBLISHED_TRIALS, trials.all(STEPS));
            figures.median(name + "median steps", row.medianSteps, PUBLISHED_TRIALS, trials.all(STEPS));
            // The formula amounts to the mean of as many restarts as there were solved climbs.
            double error =
                    trials.all(STEPS).standardDeviation() * Figures.spread(row.of.solvedBoards(), climbs.solvedRuns());
            figures.sampled(
                    name + "steps by formula", row.formula, climbs.restarts().expected(STEPS), error);
        }
        Distribution climbs = results.summary(EIGHT, RESTARTS.get(0).name()).all(CLIMBS);
        for (int[] within : new int[][] {{5, 53}, {10, 78}, {16, 91}}) {
            figures.percent(
                    "0 sideways: solved within " + within[0] + " climbs",
                    Integer.toString(within[1]),
                    PUBLISHED_TRIALS,
                    climbs.countAtMost(within[0]),
                    climbs.count());
        }
        return figures.parts();
    }

    private List<Report.Part> endings() {
        var figures = new Figures("Where " + lab.runs(PUBLISHED_BOARDS) + " descents end");
        LandscapeAnalysis<Board> stuck = ends(STRICT).where(Point::isStuck);
        int count = stuck.points().size();
        double published = PUBLISHED_BOARDS - STRICT.solvedBoards();
        List<String> shares = List.of("56.83", "38.64", "4.45", "0.07");
        for (int i = 0; i < shares.size(); i++) {
            int h = i + 1;
            figures.percent(
                    "0 sideways: failures at h = " + h,
                    shares.get(i),
                    published,
                    stuck.count(at -> at.cost() == h),
                    count);
        }
        figures.percent("0 sideways: failures on a plateau", "98.6", published, stuck.count(Point::isOnPlateau), count);
        int runs = lab.runs(PUBLISHED_BOARDS);
        figures.percent(
                SIDEWAYS_FIRST.name() + ": cycle",
                "65.63",
                PUBLISHED_BOARDS,
                ends(SIDEWAYS_FIRST).count(Point::cycled),
                runs);
        LandscapeAnalysis<Board> random = ends(SIDEWAYS);
        figures.percent(
                SIDEWAYS.name() + ": revisit a state", "57.91", PUBLISHED_BOARDS, random.count(Point::cycled), runs);
        // A descent stays on a plateau only if it has no sideways move left.
        figures.percent(
                SIDEWAYS.name() + ": use up the allowance",
                "3.20",
                PUBLISHED_BOARDS,
                random.count(Point::isOnPlateau),
                runs);
        return figures.parts();
    }

    private LandscapeAnalysis<Board> ends(Descent descent) {
        return LandscapeAnalysis.ofRuns(lab.search(queens).using(descent.strategy()), lab.runs(PUBLISHED_BOARDS));
    }

    private List<Report.Part> sweep() {
        var strategy =
                randomRestart(SIDEWAYS.strategy()).limitStepsPerClimb(1500).limitClimbs(1000);
        List<List<?>> rows = new ArrayList<>();
        var steps = new TreeMap<Double, Double>();
        long solved = 0;
        long boards = 0;
        for (int size : new int[] {4, 6, 8, 12, 16, 25, 50, 75, 100}) {
            var experiment = Experiment.on("sweep", Queens.byColumn(size)).strategy("restart", strategy);
            Summary runs = lab.run(experiment.curves(0), 200).summaries().get(0);
            steps.put((double) size, runs.all(STEPS).mean());
            rows.add(List.of(
                    size,
                    runs.runs(),
                    runs.solvedRuns(),
                    runs.all(CLIMBS).mean(),
                    runs.all(STEPS).mean(),
                    runs.all(NANOSECONDS).mean() / 1e6));
            solved += runs.solvedRuns();
            boards += runs.runs();
        }
        var figures = new Figures("The sweep as a check");
        figures.exact("boards that were left unsolved", "0", (double) (boards - solved));
        for (int size : new int[] {1, 2, 3}) {
            var all = LandscapeAnalysis.exhaustive(Queens.byColumn(size), 27);
            figures.exact("solutions for N = " + size, size == 1 ? "1" : "0", (double) all.count(Point::isGoal));
        }
        figures.unjudged(
                "seconds for N = 100",
                "600",
                ((Number) rows.get(rows.size() - 1).get(5)).doubleValue() / 1e3,
                "The published time is that of a demo in a browser, on another machine.");
        return Study.join(
                List.of(
                        new Chart(
                                "Mean steps to solve N queens",
                                "N",
                                "steps",
                                Chart.Style.LINEAR,
                                List.of(new Chart.Line("restarts, 100 sideways", steps))),
                        new Table(
                                "Restarts with 100 sideways moves, and 1,500 steps a climb at most",
                                List.of("N", "boards", "solved", "mean climbs", "mean steps", "mean ms"),
                                rows)),
                figures.parts());
    }

    private List<Report.Part> threeMillion() {
        SearchResult<Board> result =
                lab.search(Queens.permutation(3_000_000)).threads(1).run();
        var figures = new Figures("Sosic and Gu (1991): 3,000,000 queens by swaps");
        figures.exact("attacking pairs", "0", result.cost());
        figures.unjudged(
                "seconds",
                "55",
                (double) result.elapsed().toMillis() / 1e3,
                "The published time is that of a workstation of 1991.");
        return figures.parts();
    }
}
