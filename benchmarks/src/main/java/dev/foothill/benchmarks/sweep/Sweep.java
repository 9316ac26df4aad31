package dev.foothill.benchmarks.sweep;

import dev.foothill.Search;
import dev.foothill.benchmarks.jobs.Checks;
import dev.foothill.benchmarks.rows.Figure;
import dev.foothill.benchmarks.rows.Markdown;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;

/**
 * Times hundreds of cases for a moment each, to find gaps of a factor and not of a percent. All run in the caller's
 * JVM, twice, and the first pass is the warm-up.
 */
public final class Sweep {
    private final Duration moment;

    /** Makes a sweep that spends about {@code moment} on each case in each pass. */
    public Sweep(Duration moment) {
        this.moment = moment;
    }

    /** Returns the tables. */
    public String tables() {
        pass();
        return pass();
    }

    private String pass() {
        return String.join(
                "\n",
                searches("10 / 100 / 1,000 variables", Cases::local, 10, 100, 1000),
                searches("10 / 100 / 1,000 jobs", Plans::of, 10, 100, 1000),
                searches("10 / 100 / 1,000 jobs, for two objectives", Plans::tradeOffs, 10, 100, 1000),
                searches("9 / 16 / 169 cells", Cases::paths, 3, 4, 13),
                searches("100 / 1,000 / 10,000 queens", Cases::watched, 100, 1000, 10_000),
                texts());
    }

    private String searches(String sizesInWords, IntFunction<List<Case>> cases, int... sizes) {
        Map<String, Map<String, String>> evaluation = new LinkedHashMap<>();
        Map<String, Map<String, String>> setUp = new LinkedHashMap<>();
        for (int size : sizes) {
            for (Case one : cases.apply(size)) {
                Search<?, ?> running = one.search().limit(moment);
                Search<?, ?> starting = one.search().limitEvaluations(1);
                double each =
                        secondsAUnit(moment, seed -> running.seed(seed).run().evaluations());
                double start = secondsAUnit(
                        moment.dividedBy(8), seed -> starting.seed(seed).run().evaluations());
                Markdown.add(evaluation, one.strategy(), one.through(), Figure.duration(each));
                Markdown.add(setUp, one.strategy(), one.through(), Figure.duration(start));
            }
        }
        return Markdown.table("An evaluation, at " + sizesInWords, evaluation) + "\n"
                + Markdown.table("Set-up, at " + sizesInWords, setUp);
    }

    private String texts() {
        Map<String, Map<String, String>> cells = new LinkedHashMap<>();
        for (int items : new int[] {1000, 10_000, 100_000}) {
            Texts.jobs(items).forEach((name, job) -> {
                Checks.require(job.getAsInt() > items / 2, "all of the text was handled");
                Markdown.add(
                        cells,
                        name,
                        Figure.digits(items) + " items",
                        Figure.duration(secondsAUnit(moment, seed -> job.getAsInt())));
            });
        }
        return Markdown.table("Text", cells);
    }

    private static double secondsAUnit(Duration time, LongUnaryOperator unitsOfRun) {
        long start = System.nanoTime();
        long units = 0;
        long nanos = 0;
        for (long seed = 0; nanos < time.toNanos(); seed++) {
            units += unitsOfRun.applyAsLong(seed);
            nanos = System.nanoTime() - start;
        }
        return (double) nanos / 1e9 / (double) units;
    }
}
