package dev.foothill.experiments;

import static dev.foothill.experiments.Fixtures.descentAndRestart;
import static dev.foothill.experiments.Fixtures.valleys;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.foothill.Search;
import dev.foothill.experiments.page.Plot;
import java.io.IOException;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final String SCRIPT = "<script>alert(1)</script>";

    @Test
    void namesStayTextInThePageAndTheSpreadsheet() throws IOException {
        Results results = Experiment.on(SCRIPT, valleys().withHeuristic(x -> -1))
                .strategy("=1+1", steepestDescent())
                .strategy("\"><b>,;=2", steepestDescent())
                .runs(3)
                .run();

        assertThat(results.report().toHtml())
                .contains("&lt;script&gt;alert(1)&lt;/script&gt;", "<polyline")
                .doesNotContain("<script", "\"><b>", "http:", "https:");
        List<CSVRecord> rows = CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(results.toCsv()))
                .getRecords();
        assertThat(rows).extracting(row -> row.get("strategy")).containsOnly("'=1+1", "\"><b>,;'=2");
        assertThat(rows.get(0).toMap()).containsEntry("instance", SCRIPT).containsEntry("cost_mean", "-1");
    }

    @Test
    void noFormatDependsOnTheLocale() {
        Results results = descentAndRestart().runs(1500).run();
        List<String> plain = formats(results);
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
            assertThat(formats(results)).isEqualTo(plain);
        } finally {
            Locale.setDefault(before);
        }
    }

    private static List<String> formats(Results results) {
        Report report = results.report();
        return List.of(results.toCsv(), results.toJson(), report.toString(), report.toJson(), report.toHtml());
    }

    @Test
    void theJsonHoldsTheStatisticsWithNullForThoseOfNoRuns() throws IOException {
        Results results = descentAndRestart().run();

        JsonNode restart =
                new ObjectMapper().readTree(results.toJson()).get("summaries").get(1);

        assertThat(restart.at("/solvedRuns/steps/median").asDouble())
                .isEqualTo(results.summaries().get(1).solved(Measure.STEPS).median());
        assertThat(restart.at("/failedRuns/steps/median").isNull()).isTrue();
    }

    @Test
    void theTitleStatesEveryLimitOfTheBudget() {
        var experiment = descentAndRestart().runs(1);

        assertThat(experiment.run().report().title()).endsWith("budget per run: the strategy's default limit");
        assertThat(experiment
                        .budget(search -> search.limitEvaluations(2000)
                                .limitSteps(1)
                                .limit(Duration.ofMillis(90_500))
                                .limitStall(40)
                                .limitStall(Duration.ofSeconds(30))
                                .targetCost(-0.5))
                        .run()
                        .report()
                        .title())
                .endsWith("budget per run: 2,000 evaluations or 1 step or 90.5 s or 40 evaluations without improvement"
                        + " or 30 s without improvement or a target cost of -0.5");
    }

    @Test
    void budgetsThatDifferAreStatedForEachStrategy() {
        Results results = descentAndRestart()
                .search("short", (name, problem) -> Search.of(problem).limitEvaluations(7))
                .runs(1)
                .run();

        assertThat(results.toString()).contains("default limit for descent, restart; 7 evaluations for short.");
        assertThat(results.toJson()).contains("\"budget\":\"7 evaluations\"");
    }

    @Test
    void theColumnsThatTellTheRowsApartAreTheirStickyHeaders() {
        var table = new Table(
                "Title",
                List.of("strategy", "runs", "measure", "remark", "mean"),
                List.of(List.of("tabu", "solved", "steps", "a", 1), List.of("tabu", "solved", "cost", "b", 2)));

        assertThat(new Report("Report", List.of(table)).toHtml())
                .contains(
                        "<th scope=\"row\"><div>tabu<small>solved, cost</small>",
                        "tr > :first-child { position: sticky; left: 0;");
    }

    @Test
    void aTableAlignsFiguresOnTheRight() {
        var table = new Table(
                "Title",
                List.of("name", "value"),
                List.of(List.of("a\nb", 1234567.89), List.of("c", 0.012345678), List.of("d", Double.NaN)));

        assertThat(table).hasToString("""
                Title
                name        value
                ----  -----------
                a b   1,234,567.9
                c         0.01235
                d               -
                """);
    }

    @Test
    void aRareFailureIsNotRoundedAway() {
        assertThat(ResultTables.percent(0.99999)).startsWith("99.999");
        assertThat(ResultTables.percent(1)).isEqualTo("100%");
    }

    @Test
    void aLineRunsFromCornerToCornerOfRoundTicks() {
        Plot plot = plot(Chart.Style.LINEAR, Map.of(0.0, 10.0, 5.0, 35.0, 10.0, 60.0));

        assertThat(plot.yTicks())
                .containsOnlyKeys("10", "20", "30", "40", "50", "60")
                .containsEntry("10", 250.0);
        assertThat(plot.corners(0)).isEqualTo("46.0,250.0 233.0,130.0 420.0,10.0 ");
    }

    @Property(seed = "7", tries = 300)
    void anyValuesAreDrawnInsideTheChartWithAFewTicks(
            @ForAll double x,
            @ForAll double y,
            @ForAll double other,
            @ForAll boolean narrow,
            @ForAll Chart.Style style) {
        Plot plot = plot(style, Map.of(x, y, Math.nextUp(x), narrow ? Math.nextUp(y) : other));

        assertThat(plot.yTicks()).hasSizeBetween(2, 10);
        assertThat(plot.xTicks()).hasSizeBetween(2, 10);
        assertThat(Pattern.compile("[ ,]").splitAsStream(plot.corners(0)).filter(text -> !text.isEmpty()))
                .allSatisfy(text -> assertThat(Double.parseDouble(text)).isBetween(10.0, 420.0));
    }

    private static Plot plot(Chart.Style style, Map<Double, Double> points) {
        return new Plot(new Chart("chart", "x", "y", style, List.of(new Chart.Line("line", new TreeMap<>(points)))));
    }
}
