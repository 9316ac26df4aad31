package dev.foothill.experiments;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How the strategies did over all instances. Each instance counts the same, whatever its size or unit. */
final class Standings {
    private Standings() {}

    /** Returns a table and its legend, or nothing unless all strategies have runs on two instances or more. */
    static List<Report.Part> of(Collection<List<Summary>> byInstance) {
        int strategies = byInstance.stream().mapToInt(List::size).max().orElse(0);
        List<List<Summary>> ranked = byInstance.stream()
                .filter(ofInstance -> ofInstance.stream()
                                .filter(summary -> summary.runs() > 0)
                                .count()
                        == strategies)
                .toList();
        if (ranked.size() < 2) {
            return List.of();
        }
        List<double[]> ranks = ranked.stream().map(Ranking::of).toList();
        var test = new Friedman(ranks);
        List<Summary> all = ranked.stream().flatMap(List::stream).toList();
        boolean anySolved = all.stream().anyMatch(summary -> summary.solvedRuns() > 0);
        boolean anyInfeasible = all.stream().anyMatch(summary -> summary.feasibleRuns() < summary.runs());
        List<Map<String, Object>> rows = new ArrayList<>();
        for (int i = 0; i < strategies; i++) {
            int strategy = i;
            List<Summary> own =
                    ranked.stream().map(ofInstance -> ofInstance.get(strategy)).toList();
            long runs = own.stream().mapToLong(Summary::runs).sum();
            Map<String, Object> row = new LinkedHashMap<>();
            row.put("strategy", own.get(0).strategy());
            row.put("runs", runs);
            row.put("mean rank", test.meanRank(i));
            row.put(
                    "first on",
                    ranks.stream()
                            .filter(rank -> Arrays.stream(rank).allMatch(other -> rank[strategy] <= other))
                            .count());
            row.put("clearly behind", test.isBehind(i) ? "yes" : "no");
            if (anySolved) {
                row.put(
                        "solved",
                        ResultTables.share(
                                own.stream().mapToLong(Summary::solvedRuns).sum(), runs));
            }
            if (anyInfeasible) {
                row.put(
                        "feasible",
                        own.stream().mapToLong(Summary::feasibleRuns).sum());
            }
            rows.add(row);
        }
        String count = ranked.size() == byInstance.size()
                ? "All " + ranked.size()
                : ranked.size() + " of " + byInstance.size();
        return List.of(
                ResultTables.table(count + " instances", rows),
                new Report.Note("Rank 1 is the best on an instance: the most runs solved, then the most feasible, the"
                        + " least violation, the lowest cost, and the fewest evaluations to a success. Friedman's test of"
                        + " whether the strategies differ gives " + ResultTables.chance(test.pValue()) + "."));
    }
}
