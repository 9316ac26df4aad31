package dev.foothill.experiments;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Lays out results as tables. */
final class ResultTables {
    static final List<String> STATISTICS = List.of("mean", "min", "q1", "median", "q3", "max");
    static final Map<String, BiFunction<Summary, Measure, Distribution>> GROUPS = groups();
    private static final int COSTS_LISTED = 5;

    private ResultTables() {}

    private static Map<String, BiFunction<Summary, Measure, Distribution>> groups() {
        Map<String, BiFunction<Summary, Measure, Distribution>> groups = new LinkedHashMap<>();
        groups.put("all", Summary::all);
        groups.put("solved", Summary::solved);
        groups.put("failed", Summary::failed);
        groups.put("feasible", Summary::feasible);
        return Collections.unmodifiableMap(groups);
    }

    /** Returns the {@link #STATISTICS} of the values, in the given unit. */
    static List<Double> statistics(Distribution of, double unit) {
        return DoubleStream.of(of.mean(), of.min(), of.quantile(0.25), of.median(), of.quantile(0.75), of.max())
                .mapToObj(value -> value / unit)
                .toList();
    }

    /** Returns every statistic, with one row for each summary and group of runs. */
    static Table everything(List<Summary> summaries) {
        List<String> columns = new ArrayList<>(List.of("instance", "strategy", "group", "runs"));
        columns.addAll(List.of("success_rate", "success_low", "success_high"));
        for (Measure measure : Measure.values()) {
            STATISTICS.forEach(statistic -> columns.add(measure.label() + "_" + statistic));
        }
        List<List<?>> rows = new ArrayList<>();
        for (Summary summary : summaries) {
            GROUPS.forEach((name, group) -> {
                long runs = group.apply(summary, Measure.CLIMBS).count();
                List<Object> row = new ArrayList<>(List.of(summary.instance(), summary.strategy(), name, runs));
                row.addAll(List.of(summary.successRate(), summary.successRateLow(), summary.successRateHigh()));
                for (Measure measure : Measure.values()) {
                    row.addAll(statistics(group.apply(summary, measure), 1));
                }
                rows.add(row);
            });
        }
        return new Table("Statistics", columns, rows);
    }

    /** Returns the headline figures of one instance. Columns that would say nothing are left out. */
    static Table overview(List<Summary> summaries) {
        boolean anySolved = summaries.stream().anyMatch(summary -> summary.solvedRuns() > 0);
        boolean anyInfeasible = summaries.stream().anyMatch(summary -> summary.feasibleRuns() < summary.runs());
        List<String> kindsOfCost =
                summaries.stream().map(ResultTables::kindOfCost).distinct().toList();
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Summary summary : summaries) {
            Map<String, Object> row = new LinkedHashMap<>();
            row.put("strategy", summary.strategy());
            row.put("runs", summary.runs());
            if (anySolved) {
                row.put("solved", percent(summary.successRate()));
                row.put("95% interval", percent(summary.successRateLow()) + "-" + percent(summary.successRateHigh()));
            }
            if (anyInfeasible) {
                row.put("feasible", summary.feasibleRuns());
                row.put("mean violation", summary.all(Measure.VIOLATION).mean());
            }
            Distribution cost = summary.costOfAnswers();
            for (String kind : kindsOfCost) {
                boolean own = kind.equals(kindOfCost(summary));
                row.put("best " + kind, own ? cost.min() : Double.NaN);
                row.put("mean " + kind, own ? cost.mean() : Double.NaN);
            }
            row.put("mean steps", summary.all(Measure.STEPS).mean());
            row.put("mean evaluations", summary.all(Measure.EVALUATIONS).mean());
            row.put("mean ms", summary.all(Measure.NANOSECONDS).mean() / 1e6);
            rows.add(row);
        }
        return table(summaries.get(0).instance(), rows);
    }

    /** Returns a table of rows that each map the same columns, in order, to their cells. */
    static Table table(String title, List<Map<String, Object>> rows) {
        return new Table(
                title,
                List.copyOf(rows.get(0).keySet()),
                rows.stream().map(row -> List.copyOf(row.values())).toList());
    }

    private static String kindOfCost(Summary summary) {
        return summary.tally.hasPaths() ? "path" : "cost";
    }

    static Table details(List<Summary> summaries) {
        List<List<?>> rows = new ArrayList<>();
        for (Summary summary : summaries) {
            for (boolean solved : List.of(true, false)) {
                for (Measure measure : Measure.values()) {
                    Distribution values = solved ? summary.solved(measure) : summary.failed(measure);
                    if (values.count() > 0 && isTelling(summary, measure)) {
                        boolean time = measure == Measure.NANOSECONDS;
                        String runs = Table.number((double) values.count()) + (solved ? " solved" : " unsolved");
                        List<Object> row =
                                new ArrayList<>(List.of(summary.strategy(), runs, time ? "ms" : measure.label()));
                        row.addAll(statistics(values, time ? 1e6 : 1));
                        rows.add(row);
                    }
                }
            }
        }
        List<String> columns = Stream.concat(Stream.of("strategy", "runs", "measure"), STATISTICS.stream())
                .toList();
        return new Table("Solved and unsolved runs", columns, rows);
    }

    private static boolean isTelling(Summary summary, Measure measure) {
        return switch (measure) {
            case CLIMBS -> summary.all(measure).max() > 1;
            case VIOLATION -> summary.all(measure).max() > 0;
            default -> true;
        };
    }

    static Table failures(List<Summary> summaries) {
        List<List<?>> rows = new ArrayList<>();
        for (Summary summary : summaries) {
            Distribution cost = summary.failed(Measure.COST);
            if (cost.count() > 0) {
                String reasons = summary.failures().entrySet().stream()
                        .map(reason -> reason.getKey() + " " + share(reason.getValue(), cost.count()))
                        .collect(Collectors.joining(", "));
                rows.add(List.of(summary.strategy(), cost.count(), reasons, commonest(cost)));
            }
        }
        return new Table("Where unsolved runs stop", List.of("strategy", "runs", "why", "at cost"), rows);
    }

    private static String commonest(Distribution cost) {
        List<Map.Entry<Double, Long>> commonest = cost.counts().entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(COSTS_LISTED)
                .sorted(Map.Entry.comparingByKey())
                .toList();
        if (commonest.stream().mapToDouble(Map.Entry::getValue).sum() < 0.8 * (double) cost.count()) {
            return "from " + Table.number(cost.min()) + " to " + Table.number(cost.max());
        }
        return commonest.stream()
                .map(count -> Table.number(count.getKey()) + " (" + share(count.getValue(), cost.count()) + ")")
                .collect(Collectors.joining(", "));
    }

    static Table restarts(List<Summary> summaries) {
        List<List<?>> rows = new ArrayList<>();
        for (Summary summary : summaries) {
            if (summary.solvedRuns() > 0 && summary.solvedRuns() < summary.runs()) {
                RestartAnalysis restarts = summary.restarts();
                rows.add(List.of(
                        summary.strategy(),
                        restarts.expectedClimbs(),
                        restarts.expected(Measure.STEPS),
                        restarts.expected(Measure.EVALUATIONS),
                        percent(restarts.chanceWithin(10)),
                        restarts.climbsFor(0.99)));
            }
        }
        return new Table(
                "Expected if restarted until solved",
                List.of("strategy", "runs (1/p)", "steps", "evaluations", "within 10 runs", "runs for 99%"),
                rows);
    }

    /** Returns a row for each pair of strategies, and a column for each criterion. */
    static Table comparisons(List<Comparison> tests) {
        List<Comparison.Criterion> criteria =
                tests.stream().map(Comparison::criterion).distinct().sorted().toList();
        Map<Set<String>, List<String>> rows = new LinkedHashMap<>();
        for (Comparison test : tests) {
            List<String> row = rows.computeIfAbsent(Set.of(test.ahead(), test.behind()), pair -> {
                List<String> cells = new ArrayList<>(List.of(test.ahead() + " or " + test.behind()));
                cells.addAll(Collections.nCopies(criteria.size(), "-"));
                return cells;
            });
            row.set(
                    1 + criteria.indexOf(test.criterion()),
                    test.winner().orElse("unclear") + ", " + chance(test.pValue()));
        }
        List<String> columns = new ArrayList<>(List.of("pair"));
        criteria.forEach(criterion -> columns.add("in " + criterion.name().toLowerCase(Locale.ROOT)));
        return new Table("Which is really better?", columns, List.copyOf(rows.values()));
    }

    static String chance(double pValue) {
        return pValue < 1e-3 ? "p < 0.001" : String.format(Locale.ROOT, "p = %.3f", pValue);
    }

    static String share(long part, long whole) {
        return percent((double) part / (double) whole);
    }

    /** Only none is shown as 0%, and only all as 100%. */
    static String percent(double share) {
        if (Double.isNaN(share)) {
            return "-";
        }
        if (share > 0.99999 && share < 1) {
            return ">99.999%";
        }
        double nearest = Math.min(share, 1 - share);
        int decimals = nearest > 0 ? Math.min(7, Math.max(1, (int) Math.ceil(-Math.log10(100 * nearest)))) : 0;
        return String.format(Locale.ROOT, "%." + decimals + "f%%", 100 * share);
    }
}
