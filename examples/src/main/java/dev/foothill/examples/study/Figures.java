package dev.foothill.examples.study;

import dev.foothill.experiments.Distribution;
import dev.foothill.experiments.Table;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;

/** Published figures beside measured ones. A published figure is given as printed, since its digits say how it was rounded. */
final class Figures {
    static final String YES = "yes";
    static final String NO = "NO";
    private static final List<String> COLUMNS = List.of("figure", "published", "measured", "allowed", "match");
    // Over a hundred or so sampled figures, three standard errors would raise a false alarm one time in five.
    private static final double STANDARD_ERRORS = 4;

    private final String title;
    private final List<List<?>> rows = new ArrayList<>();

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

    /** Adds a sampled figure, given the standard error of its difference from the published one. */
    void sampled(String figure, String published, double measured, double standardError) {
        var printed = new BigDecimal(published);
        double allowed = STANDARD_ERRORS * standardError + printed.ulp().doubleValue() / 2;
        if (Double.isNaN(allowed)) {
            unjudged(figure, published, measured, "too few runs");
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

    /** Adds a figure that is shown but cannot be expected to match, with the reason in a word or two. */
    void unjudged(String figure, String published, double measured, String reason) {
        rows.add(List.of(figure, new BigDecimal(published), measured, reason, "-"));
    }

    Table table() {
        return new Table(title, COLUMNS, rows);
    }

    /** Returns the figures of {@code table} that have this verdict. */
    static long count(Table table, String verdict) {
        return table.rows().stream()
                .filter(row -> table.columns().equals(COLUMNS)
                        && row.get(COLUMNS.size() - 1).equals(verdict))
                .count();
    }

    /** Returns the standard error of the difference of two means, in standard deviations. */
    static double spread(double publishedSize, long size) {
        return Math.sqrt(1 / publishedSize + 1 / (double) size);
    }

    private void add(String figure, Object published, Number measured, String allowed, boolean match) {
        rows.add(List.of(figure, published, measured, allowed, match ? YES : NO));
    }

    private static Number rounded(double value, int digits) {
        return Double.isFinite(value) ? new BigDecimal(value).setScale(digits, RoundingMode.HALF_EVEN) : Double.NaN;
    }
}
