package dev.foothill.experiments;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;

/** Results and the parts of a report as JSON, where a number that is not finite is null. */
final class Json {
    private Json() {}

    static String of(Results results) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("seed", results.seed()).put("complete", results.isComplete());
        ArrayNode summaries = json.putArray("summaries");
        results.summaries().forEach(summary -> summary(summaries.addObject(), summary));
        ArrayNode comparisons = json.putArray("comparisons");
        for (Comparison test : results.comparisons()) {
            comparisons
                    .addObject()
                    .put("instance", test.instance())
                    .put("criterion", test.criterion().name().toLowerCase(Locale.ROOT))
                    .put("ahead", test.ahead())
                    .put("behind", test.behind())
                    .put("pValue", test.pValue())
                    .put("significant", test.winner().isPresent());
        }
        return json.toString();
    }

    private static void summary(ObjectNode json, Summary summary) {
        json.put("instance", summary.instance())
                .put("strategy", summary.strategy())
                .put("budget", summary.budget());
        json.put("runs", summary.runs()).put("solved", summary.solvedRuns()).put("feasible", summary.feasibleRuns());
        put(json, "successRate", summary.successRate());
        json.putArray("successInterval").add(summary.successRateLow()).add(summary.successRateHigh());
        summary.failures().forEach(json.putObject("failures")::put);
        ResultTables.GROUPS.forEach((name, group) -> {
            ObjectNode measures = json.putObject(name + "Runs");
            for (Measure measure : Measure.values()) {
                ObjectNode statistics = measures.putObject(measure.label());
                List<Double> values = ResultTables.statistics(group.apply(summary, measure), 1);
                for (int i = 0; i < values.size(); i++) {
                    put(statistics, ResultTables.STATISTICS.get(i), values.get(i));
                }
            }
        });
    }

    static void table(ObjectNode json, Table table) {
        ArrayNode rows = json.put("title", table.title()).putArray("rows");
        for (List<?> row : table.rows()) {
            ObjectNode cells = rows.addObject();
            for (int column = 0; column < row.size(); column++) {
                put(cells, table.columns().get(column), row.get(column));
            }
        }
    }

    static void chart(ObjectNode json, Chart chart) {
        json.put("title", chart.title()).put("x", chart.xLabel()).put("y", chart.yLabel());
        ArrayNode lines = json.putArray("lines");
        for (Chart.Line line : chart.lines()) {
            ArrayNode points = lines.addObject().put("name", line.name()).putArray("points");
            line.points().forEach((x, y) -> points.addArray().add(x).add(y));
        }
    }

    private static void put(ObjectNode json, String name, Object cell) {
        if (!(cell instanceof Number number)) {
            json.put(name, cell.toString());
        } else if (!Double.isFinite(number.doubleValue())) {
            json.putNull(name);
        } else if (number.doubleValue() == (double) number.longValue() && Math.abs(number.doubleValue()) < 1e16) {
            json.put(name, number.longValue());
        } else {
            json.put(name, number.doubleValue());
        }
    }
}
