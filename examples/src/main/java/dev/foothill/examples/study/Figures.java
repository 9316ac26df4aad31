package dev.foothill.examples.study;

import dev.foothill.experiments.Distribution;
import dev.foothill.experiments.Report;
import dev.foothill.experiments.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Published figures beside measured ones. A published figure is given as printed, since its digits say how it was rounded. */
final class Figures {
    private static final String YES = "yes";
    private static final String NO = "NO";
    private static final String NO_VERDICT = "-";
    private static final List<String> COLUMNS = List.of("figure", "published", "measured", "allowed", "match");
    // Over a hundred or so sampled figures, three standard errors would raise a false alarm one time in five.
    private static final double STANDARD_ERRORS = 4;

    private final String title;
    private final List<List<?>> rows = new ArrayList<>();
    private final Map<String, List<String>> unjudgedByReason = new LinkedHashMap<>();

    Figures(String title) {
        this.title = title;
    }

    /** Adds a figure that must be the published one in each printed digit. */
    void exact(String figure, String published, double measured) {
        var printed = new BigDecimal(published);
        boolean same =
                Math.abs(measured - printed.doubleValue()) <= printed.ulp().doubleValue() * 0.500001;
        boolean whole = measured == Math.rint(measured);
        add(figure, printed, rounded(measured, whole ? 0 : printed.scale() + 1), "exact", same);
    }

    /** Adds a string, such as a row of genes, that must be the published one. Its digits are not read as a number. */
    void exact(String figure, String published, String measured) {
        add(figure, published, measured, "exact", published.equals(measured));
    }

    /** Adds a sampled figure, given the standard error of its difference from the published one. */
    void sampled(String figure, String published, double measured, double standardError) {
        var printed = new BigDecimal(published);
        double allowed = STANDARD_ERRORS * standardError + printed.ulp().doubleValue() / 2;
        if (Double.isNaN(allowed)) {
            unjudged(figure, published, measured, "Too few runs ended this way to estimate the error; raise --runs.");
            return;
        }
        int digits = Math.max(2, printed.scale());
        add(
                figure,
                printed,
                rounded(measured, digits),
                "+/- " + rounded(allowed, digits),
                Math.abs(measured - printed.doubleValue()) <= allowed);
    }

    /** Adds a percentage that was published for a sample of the given size. */
    void percent(String figure, String published, double publishedSize, long count, long size) {
        double pooled = (Double.parseDouble(published) / 100 * publishedSize + (double) count)
                / (publishedSize + (double) size);
        double error = Math.sqrt(pooled * (1 - pooled)) * spread(publishedSize, size);
        sampled(figure + ", %", published, 100.0 * (double) count / (double) size, 100 * error);
    }

    void mean(String figure, String published, double publishedSize, Distribution values) {
        sampled(figure, published, values.mean(), values.standardDeviation() * spread(publishedSize, values.count()));
    }

    /** Adds a mean that may also be lower than the published one. */
    void meanAtMost(String figure, String published, double publishedSize, Distribution values) {
        double error = values.standardDeviation() * spread(publishedSize, values.count());
        double most = Double.parseDouble(published) + STANDARD_ERRORS * error;
        add(
                figure,
                new BigDecimal(published),
                rounded(values.mean(), 0),
                "up to " + rounded(most, 0),
                values.mean() <= most);
    }

    /** Adds a median, which may be as far from the published one as the ranks around the middle are uncertain. */
    void median(String figure, String published, double publishedSize, Distribution values) {
        double ranks = Math.min(0.5, STANDARD_ERRORS * 0.5 * spread(publishedSize, values.count()));
        double least = values.quantile(0.5 - ranks);
        double most = values.quantile(0.5 + ranks);
        var printed = new BigDecimal(published);
        boolean match = printed.doubleValue() >= least && printed.doubleValue() <= most;
        add(figure, printed, values.median(), rounded(least, 0) + " to " + rounded(most, 0), match);
    }

    /** Adds a figure for which a range was published. */
    void between(String figure, int least, int most, double measured) {
        add(figure, least + "-" + most, measured, "that range", measured >= least && measured <= most);
    }

    /** Adds a figure that is shown but cannot be expected to match, with the reason as a sentence. */
    void unjudged(String figure, String published, double measured, String reason) {
        rows.add(List.of(figure, new BigDecimal(published), measured, "not judged", NO_VERDICT));
        unjudgedByReason.computeIfAbsent(reason, first -> new ArrayList<>()).add('"' + figure + '"');
    }

    /** Returns the table, and after it a note for each reason why figures in it are not judged. */
    List<Report.Part> parts() {
        List<Report.Part> parts = new ArrayList<>(List.of(new Table(title, COLUMNS, rows)));
        unjudgedByReason.forEach((reason, figures) ->
                parts.add(new Report.Note("Not judged: " + String.join(" and ", figures) + ". " + reason)));
        return parts;
    }

    /** Returns a sentence that accounts for every published figure in {@code parts}. */
    static String tally(List<Report.Part> parts) {
        List<Object> verdicts = new ArrayList<>();
        for (Report.Part part : parts) {
            if (part instanceof Table table && table.columns().equals(COLUMNS)) {
                table.rows().forEach(row -> verdicts.add(row.get(COLUMNS.size() - 1)));
            }
        }
        int unjudged = Collections.frequency(verdicts, NO_VERDICT);
        return "Published figures: " + verdicts.size() + ". Matching: " + Collections.frequency(verdicts, YES)
                + ". Not matching: " + Collections.frequency(verdicts, NO) + "."
                + (unjudged == 0 ? "" : " Not judged, for a reason given under the table: " + unjudged + ".");
    }

    /** Returns the standard error of the difference of two means, in standard deviations. */
    static double spread(double publishedSize, long size) {
        return Math.sqrt(1 / publishedSize + 1 / (double) size);
    }

    private void add(String figure, Object published, Object measured, String allowed, boolean match) {
        rows.add(List.of(figure, published, measured, allowed, match ? YES : NO));
    }

    private static Number rounded(double value, int digits) {
        return Double.isFinite(value) ? new BigDecimal(value).setScale(digits, RoundingMode.HALF_EVEN) : Double.NaN;
    }
}
