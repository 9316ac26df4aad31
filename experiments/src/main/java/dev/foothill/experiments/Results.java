package dev.foothill.experiments;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an {@link Experiment} found. It is immutable, and serializable so that a cluster can send it. */
public final class Results implements Serializable {
    static final int MOST_CHARTED_INSTANCES = 24;
    private static final long serialVersionUID = 2;

    private final Design design;
    private final List<Summary> summaries;
    private final long seed;
    private final long from;
    private final long to;

    /** Takes the summaries of the runs {@code from} up to {@code to}, in the numbering of the whole experiment. */
    Results(Design design, Collection<Summary> summaries, long seed, long from, long to) {
        this.design = design;
        this.summaries = summaries.stream()
                .sorted(Comparator.comparingInt(summary -> summary.index))
                .toList();
        this.seed = seed;
        this.from = from;
        this.to = to;
    }

    /** Returns the seed that repeats the experiment. */
    public long seed() {
        return seed;
    }

    /** Tells whether all runs are in: false after a cancel, and for a part of an experiment. */
    public boolean isComplete() {
        return to - from == design.runs();
    }

    /** Returns a summary for each instance and, within it, for each strategy, in the order that they were added. */
    public List<Summary> summaries() {
        return summaries;
    }

    /** Returns the summary of one strategy on one instance. */
    public Summary summary(String instance, String strategy) {
        return summaries.stream()
                .filter(summary -> summary.instance().equals(instance)
                        && summary.strategy().equals(strategy))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There are no runs of \"" + strategy + "\" on \""
                        + instance + "\"; the strategies are "
                        + summaries.stream().map(Summary::strategy).distinct().toList() + " and the instances "
                        + summaries.stream().map(Summary::instance).distinct().toList() + "."));
    }

    /** Tests each pair of strategies on each instance, on each criterion in which any of their runs differ. */
    public List<Comparison> comparisons() {
        return byInstance().stream()
                .flatMap(ofInstance -> Significance.among(ofInstance).stream())
                .toList();
    }

    /** Returns these results together with those of the {@linkplain Experiment#runPart part} that comes next. */
    public Results plus(Results next) {
        if (seed != next.seed || !design.equals(next.design) || to != next.from) {
            throw new IllegalArgumentException("The runs from " + next.from + " with seed " + next.seed
                    + " do not continue those up to " + to + " with seed " + seed
                    + "; add up the finished parts of one experiment, in order.");
        }
        Map<Integer, Summary> sums = Stream.concat(summaries.stream(), next.summaries.stream())
                .collect(Collectors.toMap(summary -> summary.index, summary -> summary, Summary::plus));
        return new Results(design, sums.values(), seed, from, next.to);
    }

    /** Returns the tables, the convergence curves and the run-length distributions, for a terminal or a web page. */
    public Report report() {
        List<Report.Part> parts = new ArrayList<>(Standings.of(byInstance()));
        boolean budgetsDiffer = budgets().size() > 1;
        int instances = 0;
        for (List<Summary> ofInstance : byInstance()) {
            parts.addAll(headline(ofInstance, budgetsDiffer));
            if (++instances <= MOST_CHARTED_INSTANCES) {
                parts.addAll(charts(ofInstance));
            }
            Stream.of(
                            ResultTables.comparisons(Significance.among(ofInstance)),
                            ResultTables.details(ofInstance),
                            ResultTables.failures(ofInstance),
                            ResultTables.restarts(ofInstance))
                    .filter(table -> !table.rows().isEmpty())
                    .forEach(parts::add);
        }
        return new Report(title(), parts);
    }

    private static List<Chart> charts(List<Summary> summaries) {
        List<Chart> charts = new ArrayList<>();
        int marks = summaries.stream()
                .flatMap(summary -> summary.tally.curves().stream())
                .mapToInt(Curve::marks)
                .max()
                .orElse(0);
        List<Chart.Line> curves =
                summaries.stream().map(summary -> convergence(summary, marks)).toList();
        if (curves.stream().anyMatch(line -> !line.points().isEmpty())) {
            String title = "Convergence: median of the first "
                    + summaries.get(0).tally.curves().size() + " runs";
            charts.add(new Chart(title, "evaluations", "best feasible cost", Chart.Style.LOG_STEPS, curves));
        }
        if (summaries.stream().anyMatch(summary -> summary.solvedRuns() > 0)) {
            List<Chart.Line> lines = summaries.stream()
                    .map(summary -> Chart.Line.solvedWithin(summary, Measure.EVALUATIONS))
                    .toList();
            charts.add(new Chart("Run-length distribution", "evaluations", "% solved", Chart.Style.LOG_STEPS, lines));
        }
        return charts;
    }

    private static Chart.Line convergence(Summary summary, int marks) {
        List<Curve> curves = summary.tally.curves();
        NavigableMap<Double, Double> points = new TreeMap<>();
        for (int mark = 0; mark < marks && !summary.tally.hasPaths(); mark++) {
            int at = mark;
            Distribution costs = Distribution.of(curves.stream().mapToDouble(curve -> curve.costAt(at)));
            points.put(Curve.evaluationsAt(mark), costs.median());
        }
        return new Chart.Line(summary.strategy(), points);
    }

    /** Returns every statistic as CSV, with a row for all, the solved, the failed and the feasible runs of a summary. */
    public String toCsv() {
        return ResultTables.everything(summaries).toCsv();
    }

    /** Returns every statistic and comparison as one line of JSON. */
    public String toJson() {
        return Json.of(this);
    }

    /** Returns the headline figures of each instance. The {@link #report()} has the rest. */
    @Override
    public String toString() {
        return headlines().toString();
    }

    Report headlines() {
        boolean budgetsDiffer = budgets().size() > 1;
        return new Report(
                title(),
                byInstance().stream()
                        .flatMap(ofInstance -> headline(ofInstance, budgetsDiffer).stream())
                        .toList());
    }

    /** Returns the table of an instance, and its budgets unless the title states the only one. */
    private static List<Report.Part> headline(List<Summary> ofInstance, boolean budgetsDiffer) {
        Table table = ResultTables.overview(ofInstance);
        if (!budgetsDiffer) {
            return List.of(table);
        }
        var note = new StringJoiner("; ", "Budget per run: ", ".");
        ofInstance.stream()
                .collect(Collectors.groupingBy(
                        Summary::budget,
                        LinkedHashMap::new,
                        Collectors.mapping(Summary::strategy, Collectors.joining(", "))))
                .forEach((budget, strategies) -> note.add(budget + " for " + strategies));
        return List.of(table, new Report.Note(note.toString()));
    }

    private List<String> budgets() {
        return summaries.stream()
                .filter(summary -> summary.runs() > 0)
                .map(Summary::budget)
                .distinct()
                .toList();
    }

    private String title() {
        long runs = design.rounds();
        String done = isComplete()
                ? Table.number((double) runs) + (runs == 1 ? " run each" : " runs each")
                : "incomplete, " + (to - from) + " of " + design.runs() + " runs";
        List<String> budgets = budgets();
        String budget = budgets.size() == 1
                ? "; budget per run: " + budgets.get(0)
                : budgets.isEmpty() ? "" : "; the budgets differ";
        return "Experiment with seed " + seed + ": " + done + budget;
    }

    private Collection<List<Summary>> byInstance() {
        return summaries.stream()
                .collect(Collectors.groupingBy(Summary::instance, LinkedHashMap::new, Collectors.toList()))
                .values();
    }
}
