package dev.foothill.examples.study;

import static dev.foothill.evolution.Genetic.classroom;
import static dev.foothill.evolution.Genetic.genetic;
import static dev.foothill.experiments.Measure.EVALUATIONS;
import static dev.foothill.experiments.Measure.STEPS;
import static dev.foothill.local.LocalSearch.stochasticBeamSearch;

import dev.foothill.SearchContext;
import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.Selection;
import dev.foothill.experiments.Chart;
import dev.foothill.experiments.Distribution;
import dev.foothill.experiments.Experiment;
import dev.foothill.experiments.Report;
import dev.foothill.experiments.Results;
import dev.foothill.experiments.Summary;
import dev.foothill.experiments.Table;
import dev.foothill.queens.Board;
import dev.foothill.queens.Queens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Genetic algorithms on N queens by column. The literals are the published figures. */
final class GeneticStudy {
    private static final int PAIRS = 28;
    private static final long MOST_GENERATIONS = 20_000;
    private static final long BUDGET = 20_000;
    private static final String EIGHT = "8 queens";

    private final Lab lab;
    private final Experiment<Board, Queens> onEight = Experiment.on(EIGHT, Queens.byColumn(8));

    GeneticStudy(Lab lab) {
        this.lab = lab;
    }

    Study study() {
        return new Study(
                "Genetic algorithms on N queens",
                List.of(this::fitness, this::heavyTail, this::sizes, this::mixingNumbers, this::rivals));
    }

    private List<Report.Part> fitness() {
        Distribution pairs = AllBoards.ATTACKING_PAIRS;
        var figures = new Figures("Fitness: the pairs that do not attack each other");
        figures.exact("mean over all boards", "20.125", PAIRS - pairs.mean());
        figures.exact("standard deviation", "2.3848", pairs.standardDeviation());
        figures.exact("fitness of 16257483", "27", (double)
                Board.of(0, 5, 1, 4, 6, 3, 7, 2).nonAttackingPairs());
        figures.exact(
                "solutions in a million random boards",
                "5.5",
                1e6 * (double) pairs.countAtMost(0) / (double) pairs.count());
        figures.exact(
                "1234 crossed with 5678 at 2", "1278", crossedAtTwo(new int[] {1, 2, 3, 4}, new int[] {5, 6, 7, 8}));
        figures.exact(
                "5678 crossed with 1234 at 2", "5634", crossedAtTwo(new int[] {5, 6, 7, 8}, new int[] {1, 2, 3, 4}));
        var shares = new TreeMap<Double, Double>();
        pairs.counts().forEach((h, boards) -> shares.put(PAIRS - h, 100.0 * (double) boards / (double) pairs.count()));
        List<Chart.Line> line = List.of(new Chart.Line("all boards of 8 queens", shares));
        return Study.join(
                figures.parts(),
                List.of(new Chart("Distribution of fitness", "fitness", "% of boards", Chart.Style.LINEAR, line)));
    }

    /** Returns the child's genes as a string of digits. */
    private static String crossedAtTwo(int[] first, int[] second) {
        // Half the range, so that of the three places to cut it draws the middle one.
        RandomGenerator middle = new RandomGenerator() {
            @Override
            public long nextLong() {
                return 0;
            }

            @Override
            public int nextInt(int bound) {
                return bound / 2;
            }
        };
        int[] child = Crossover.cutPoints(2).cross(first, List.of(second), middle);
        return Arrays.stream(child).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    private List<Report.Part> heavyTail() {
        var experiment = onEight.strategy("classroom", classroom())
                .strategy("default", genetic())
                .budget(search -> search.limitSteps(MOST_GENERATIONS))
                .curves(0);
        Results results = lab.run(experiment, 1000);
        Summary runs = results.summary(EIGHT, "classroom");
        Distribution generations = runs.all(STEPS);
        var figures = new Figures(
                "Generations of the classroom recipe in " + runs.runs() + " runs of at most " + MOST_GENERATIONS);
        figures.between("median", 200, 400, generations.median());
        figures.unjudged(
                "least",
                "10",
                generations.min(),
                "The least of a sample depends on its size, and the published one had 200 runs.");
        figures.unjudged(
                "mean without outliers",
                "280",
                meanWithoutOutliers(generations),
                "It depends on what counts as an outlier. Here that is a run more than 1.5 interquartile ranges above"
                        + " the third quartile.");
        String heavyTail = "A few very long runs decide both, and this study cuts such runs off.";
        figures.unjudged("mean", "3814", generations.mean(), heavyTail);
        figures.unjudged("greatest", "377241", generations.max(), heavyTail);
        List<List<?>> tail = new ArrayList<>();
        for (Summary summary : results.summaries()) {
            Distribution of = summary.all(STEPS);
            tail.add(List.of(
                    summary.strategy(),
                    of.quantile(0.25),
                    of.median(),
                    of.quantile(0.75),
                    of.quantile(0.9),
                    of.quantile(0.99),
                    of.mean(),
                    summary.runs() - summary.solvedRuns()));
        }
        List<Chart.Line> lines = results.summaries().stream()
                .map(summary -> Chart.Line.solvedWithin(summary, STEPS))
                .toList();
        return Study.join(
                List.of(new Chart("The heavy tail", "generations", "% solved", Chart.Style.LOG_STEPS, lines)),
                figures.parts(),
                List.of(new Table(
                        "The tail, in generations",
                        List.of("recipe", "25%", "50%", "75%", "90%", "99%", "mean", "runs cut off"),
                        tail)));
    }

    /** Leaves out what lies beyond Tukey's fence. */
    private static double meanWithoutOutliers(Distribution values) {
        double fence = values.quantile(0.75) + 1.5 * (values.quantile(0.75) - values.quantile(0.25));
        double sum = 0;
        for (Map.Entry<Double, Long> count :
                values.counts().headMap(fence, true).entrySet()) {
            sum += count.getKey() * (double) count.getValue();
        }
        return sum / (double) values.countAtMost(fence);
    }

    private List<Report.Part> sizes() {
        Experiment<Board, Queens> experiment = Experiment.on("4", Queens.byColumn(4));
        for (int size : new int[] {6, 8, 10, 12, 16}) {
            experiment = experiment.instance(Integer.toString(size), Queens.byColumn(size));
        }
        Results results = onBudget(
                experiment
                        .strategy("classroom", classroom())
                        .strategy("default", genetic())
                        .curves(0),
                100);
        return List.of(successes("Other N", results, runs -> runs.strategy() + ", N = " + runs.instance()));
    }

    private List<Report.Part> mixingNumbers() {
        Experiment<Board, Queens> experiment = onEight.curves(0);
        for (int rho = 1; rho <= 5; rho++) {
            experiment = experiment.strategy("rho = " + rho, classroom().crossover(Crossover.cutPoints(rho), 1));
        }
        experiment = experiment.strategy(
                "rho = 2, best of a sample of 7", classroom().selection(Selection.bestOfSample(7)));
        return List.of(successes(
                "Other mixing numbers in the classroom recipe", onBudget(experiment, 200), Summary::strategy));
    }

    private List<Report.Part> rivals() {
        var experiment = onEight.strategy("classroom", classroom())
                .strategy("default", genetic())
                .strategy("stochastic beam", stochasticBeamSearch(10))
                .strategy("random guessing", GeneticStudy::guess);
        List<Report.Part> parts =
                new ArrayList<>(List.of(new Report.Note("Four strategies with " + BUDGET + " evaluations a run:")));
        parts.addAll(onBudget(experiment, 400).report().parts());
        return parts;
    }

    private static void guess(Queens queens, SearchContext<Board> context) {
        while (context.spend(1)) {
            Board board = queens.initialState(context.random());
            context.offer(board, context.costOf(board), 0);
        }
    }

    private Results onBudget(Experiment<Board, Queens> experiment, int runs) {
        return lab.run(experiment.budget(search -> search.limitEvaluations(BUDGET)), runs);
    }

    private static Table successes(String title, Results results, Function<Summary, String> name) {
        List<List<?>> rows = new ArrayList<>();
        for (Summary runs : results.summaries()) {
            rows.add(List.of(
                    name.apply(runs),
                    runs.runs(),
                    100 * runs.successRate(),
                    runs.solved(STEPS).median(),
                    runs.solved(EVALUATIONS).median()));
        }
        return new Table(
                title + ", with " + BUDGET + " evaluations a run",
                List.of("recipe", "runs", "% solved", "median generations if solved", "median evaluations if solved"),
                rows);
    }
}
