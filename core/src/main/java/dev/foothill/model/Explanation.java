package dev.foothill.model;

import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.convention.Words;
import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.Profile;
import dev.foothill.report.SearchReport;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * A search of a model with an account of it, from {@link ModelProblem#explain}.
 *
 * @param report the result, and how the best score fell over time
 * @param rules each name of a rule, in the order of declaration
 * @param gainsByMove for each kind of move, how often one improved on the state before it; the most useful first
 * @param conflicts the hard rules that the best answer breaks, with their objects
 */
public record Explanation(
        SearchReport<Assignment> report,
        List<Row> rules,
        Map<String, Long> gainsByMove,
        List<Assignment.Penalty> conflicts) {
    private static final int CONFLICTS_SHOWN = 20;
    private static final int ROWS_SHOWN = 100;

    /**
     * The rules of one name.
     *
     * @param amount what they add to the violation or to the cost of the best answer
     * @param timeShare their part, from 0 to 1, of the time that went into scoring rules. An expression that several rules
     *     share counts for the first, and rules that are scored as one count for one of them.
     */
    public record Row(String rule, boolean hard, double amount, double timeShare) {}

    static Explanation of(Search<Assignment, ModelProblem> search, Profile profile) {
        SearchReport<Assignment> report = SearchReport.of(search);
        SearchResult<Assignment> result = report.result();
        Map<String, Long> nanos = profile.nanosByRule();
        double total =
                Math.max(1, nanos.values().stream().mapToLong(time -> time).sum());
        List<Row> rows = new ArrayList<>();
        BiConsumer<Boolean, Map<String, Double>> add = (hard, amounts) -> amounts.forEach((rule, amount) -> rows.add(
                new Row(rule, hard, amount, (double) Objects.requireNonNullElse(nanos.remove(rule), 0L) / total)));
        add.accept(true, result.best().violationByRule());
        add.accept(false, result.best().costByRule());
        Map<String, Long> gains = new LinkedHashMap<>();
        profile.gainsByMove().entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(entry -> gains.put(entry.getKey(), entry.getValue()));
        return new Explanation(
                report,
                List.copyOf(rows),
                Collections.unmodifiableMap(gains),
                result.best().penalties(Constraint::isHard));
    }

    /** Returns what the search returned. */
    public SearchResult<Assignment> result() {
        return report.result();
    }

    /** Returns the account as a {@linkplain SearchReport#toHtml page}, with the score over time and the heaviest penalties. */
    public String toHtml() {
        List<Assignment.Penalty> penalties =
                conflicts.isEmpty() ? result().best().penalties() : conflicts;
        return report.withTable(
                        "Rules",
                        List.of("Rule", "Counts as", "Amount", "Share of the time"),
                        rules.stream()
                                .map(row -> List.of(
                                        row.rule,
                                        row.hard ? "violation" : "cost",
                                        row.amount,
                                        Math.round(100 * row.timeShare) + "%"))
                                .toList())
                .withTable(
                        (conflicts.isEmpty() ? "Penalties" : "Broken rules")
                                + (penalties.size() > ROWS_SHOWN
                                        ? ": the heaviest " + ROWS_SHOWN + " of " + penalties.size()
                                        : ""),
                        List.of("Rule", "Amount", "Due to"),
                        penalties.stream()
                                .sorted(Comparator.comparingDouble(penalty -> -Math.abs(penalty.amount())))
                                .limit(ROWS_SHOWN)
                                .map(penalty -> List.of(penalty.rule(), penalty.amount(), penalty.dueTo()))
                                .toList())
                .withTable(
                        "Moves that paid",
                        List.of("Move", "Gains"),
                        gainsByMove.entrySet().stream()
                                .map(entry -> List.of(entry.getKey(), entry.getValue()))
                                .toList())
                .toHtml();
    }

    /** Returns the account as lines of text. */
    @Override
    public String toString() {
        var text = new StringBuilder(result().score() + "\n");
        rules.forEach(row -> text.append(String.format(
                Locale.ROOT,
                "%s %s: %s, in %.0f%% of the time\n",
                row.hard ? "hard" : "cost",
                row.rule,
                Words.number(row.amount),
                100 * row.timeShare)));
        gainsByMove.forEach((move, gains) -> text.append("move " + move + ": " + gains + " gains\n"));
        conflicts.stream().limit(CONFLICTS_SHOWN).forEach(conflict -> text.append("broken " + conflict + "\n"));
        return conflicts.size() > CONFLICTS_SHOWN
                ? text + "and " + (conflicts.size() - CONFLICTS_SHOWN) + " more broken rules\n"
                : text.toString();
    }
}
