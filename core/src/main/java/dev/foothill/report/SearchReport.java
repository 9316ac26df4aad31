package dev.foothill.report;

import dev.foothill.Progress;
import dev.foothill.Score;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.convention.Words;
import dev.foothill.plot.Plot;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A search of any problem, with a page that shows how its best score fell over time. It is immutable.
 *
 * <pre>{@code
 * Files.writeString(Path.of("search.html"), SearchReport.of(search).toHtml());
 * }</pre>
 *
 * @param <S> the type of a state
 */
public final class SearchReport<S> {
    /** Of the scores that come within so many times the elapsed time, only the last is kept. */
    private static final double RESOLUTION = 1.01;

    private static final String HEAD = """
            <!DOCTYPE html><html lang='en'><meta charset='utf-8'>
            <meta name='viewport' content='width=device-width,initial-scale=1'><title>Search report</title><style>
            body{font:16px/1.4 sans-serif;max-width:640px;margin:auto;padding:12px;overflow-wrap:anywhere}
            h2{font-size:18px;margin:28px 0 6px}svg{width:100%;height:auto}pre{white-space:pre-wrap}
            table{width:100%;border-collapse:collapse}
            td,th{text-align:left;padding:3px 8px 3px 0;border-bottom:1px solid #ddd;min-width:4.5em}
            @media(max-width:500px){svg{font-size:18px}}</style><h1>Search report</h1>
            """;

    private record Point(double seconds, Score score) {}

    private final SearchResult<S> result;
    private final List<Point> points;
    private final boolean maximizes;
    private final String tables;

    private SearchReport(SearchResult<S> result, List<Point> points, boolean maximizes, String tables) {
        this.result = result;
        this.points = points;
        this.maximizes = maximizes;
        this.tables = tables;
    }

    /** Runs a search and records its best scores, which does not change what a seed gives. */
    public static <S> SearchReport<S> of(Search<S, ?> search) {
        List<Point> points = new ArrayList<>();
        SearchResult<S> result = search.on(Progress.Event.START, now -> {
                    if (points.isEmpty()) {
                        add(points, now.elapsed(), now.score());
                    }
                })
                .on(Progress.Event.BEST, now -> add(points, now.elapsed(), now.score()))
                .run();
        add(points, result.elapsed(), result.score());
        return new SearchReport<>(result, points, search.problem().heuristic().isMaximizing(), "");
    }

    private static void add(List<Point> points, Duration elapsed, Score score) {
        double seconds = Math.max(1e-6, (double) elapsed.toNanos() / 1e9);
        if (points.size() > 1 && seconds < RESOLUTION * points.get(points.size() - 2).seconds) {
            points.remove(points.size() - 1);
        }
        points.add(new Point(seconds, score));
    }

    /** Returns what the search returned. */
    public SearchResult<S> result() {
        return result;
    }

    /** Returns this report with one more table below the plots, if there are any rows. Each cell is shown as plain text, a fraction rounded. */
    public SearchReport<S> withTable(String title, List<String> columns, List<? extends List<?>> rows) {
        var html = new StringBuilder("<h2>" + Plot.escaped(title) + "</h2><table>");
        row(html, "<th>", columns);
        rows.forEach(cells -> row(html, "<td>", cells));
        return rows.isEmpty() ? this : new SearchReport<>(result, points, maximizes, tables + html + "</table>\n");
    }

    private static void row(StringBuilder html, String tag, List<?> cells) {
        html.append("<tr>");
        cells.forEach(cell -> html.append(tag).append(Plot.escaped(textOf(cell))));
    }

    private static String textOf(Object cell) {
        return cell instanceof Double number
                ? Words.number(
                        Double.isFinite(number) && number != Math.rint(number)
                                ? BigDecimal.valueOf(number)
                                        .round(new MathContext(Math.abs(number) < 1e4 ? 6 : 12))
                                        .doubleValue()
                                : number)
                : Words.state(cell);
    }

    /**
     * Returns a page that needs no network and runs no script. It says how the search ended, and plots the violation until
     * that is 0 and the cost of each level from then on.
     */
    public String toHtml() {
        String[] summary = result.toString().split("\n", 2);
        var html = new StringBuilder(HEAD + "<p>" + Plot.escaped(summary[0]) + "</p>\n");
        if (points.stream().anyMatch(point -> !point.score.isFeasible())) {
            html.append(plot("Violation", points, Score::violation));
        }
        List<Point> comparable = points.stream()
                .filter(point -> point.score.isFeasible() || !result.isFeasible())
                .toList();
        int levels = result.score().levels();
        for (int i = 0; i < levels; i++) {
            int level = i;
            boolean isValue = maximizes && level == 0;
            String name = (isValue ? "Value" : "Cost") + (levels > 1 ? " " + (level + 1) + " of " + levels : "");
            html.append(plot(name, comparable, score -> isValue ? -score.cost() : score.cost(level)));
        }
        return html + tables + "<h2>Answer</h2><pre>" + Plot.escaped(summary[summary.length - 1]) + "</pre></html>\n";
    }

    private String plot(String name, List<Point> all, ToDoubleFunction<Score> amount) {
        List<Point> finite = all.stream()
                .filter(point -> point.score.levels() == result.score().levels()
                        && Double.isFinite(amount.applyAsDouble(point.score)))
                .toList();
        return new Plot(
                        name + " of the best state: " + textOf(amount.applyAsDouble(result.score())),
                        "Seconds",
                        finite.stream().mapToDouble(Point::seconds).toArray(),
                        name,
                        finite.stream()
                                .mapToDouble(point -> amount.applyAsDouble(point.score))
                                .toArray())
                .stepsOverTime();
    }
}
