package dev.foothill.plot;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;
import java.util.function.IntFunction;

/** A plot of some finite points in SVG, as dots or as a curve. All its words are shown as plain text. */
@SuppressWarnings("ArrayRecordComponent")
public record Plot(String title, String xName, double[] xs, String yName, double[] ys) {
    private static final int LEFT = 100;
    private static final int RIGHT = 610;
    private static final int TOP = 40;
    private static final int BOTTOM = 380;

    /** Maps values to pixels. It has {@code steps} round steps from {@code first}. */
    private record Axis(double first, double step, int steps, int fromPixel, int toPixel) {
        static Axis over(double[] all, double leastStep, int fromPixel, int toPixel) {
            DoubleSummaryStatistics values = Arrays.stream(all).summaryStatistics();
            double low = values.getCount() == 0 ? 0 : values.getMin();
            double high = values.getCount() == 0 ? 1 : values.getMax();
            double rough = high > low ? Math.max(high / 6 - low / 6, 1e-12 * Math.abs(low)) : Math.abs(low) / 10 + 1;
            double unit = Math.pow(10, Math.floor(Math.log10(Math.max(rough, 1e-300))));
            double step =
                    Math.max(leastStep, unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : rough > unit ? 2 : 1));
            double first = Math.floor(low / step);
            return new Axis(first, step, (int) Math.max(1, Math.ceil(high / step) - first), fromPixel, toPixel);
        }

        double pixel(double value) {
            return pixelOfTick(value / step - first);
        }

        double pixelOfTick(double tick) {
            return fromPixel + tick / steps * (toPixel - fromPixel);
        }

        String label(int tick, boolean isExponent) {
            BigDecimal value = new BigDecimal(first + tick)
                    .multiply(new BigDecimal(step, new MathContext(1)))
                    .stripTrailingZeros();
            value = isExponent ? BigDecimal.ONE.scaleByPowerOfTen(value.intValue()) : value;
            return Math.abs(value.scale()) > 8 ? value.toString() : value.toPlainString();
        }
    }

    /** Returns a scatter plot, in which pointing at a dot shows the description of its point. */
    public String dots(IntFunction<String> description) {
        Axis x = Axis.over(xs, 0, LEFT, RIGHT);
        Axis y = Axis.over(ys, 0, BOTTOM, TOP);
        StringBuilder svg = frame(x, y, false);
        for (int i = 0; i < xs.length; i++) {
            add(
                    svg,
                    "<circle cx='%.1f' cy='%.1f' r='3.5' fill='#1f6fb4' fill-opacity='0.8'><title>%s</title></circle>",
                    x.pixel(xs[i]),
                    y.pixel(ys[i]),
                    escaped(description.apply(i)));
        }
        return svg + "</svg>\n";
    }

    /** Returns a curve that keeps each height until the next point. The times are above 0 and ascend; if they span much, their axis is logarithmic. */
    public String stepsOverTime() {
        boolean logarithmic = xs.length > 0 && xs[xs.length - 1] > 30 * xs[0];
        double[] places = logarithmic ? Arrays.stream(xs).map(Math::log10).toArray() : xs;
        Axis x = Axis.over(places, logarithmic ? 1 : 0, LEFT, RIGHT);
        Axis y = Axis.over(ys, 0, BOTTOM, TOP);
        StringBuilder svg = frame(x, y, logarithmic);
        svg.append("<path fill='none' stroke='#1f6fb4' stroke-width='3' stroke-linecap='round' d='");
        for (int i = 0; i < xs.length; i++) {
            add(svg, i == 0 ? "M%.1f %.1f h0" : "H%.1f V%.1f", x.pixel(places[i]), y.pixel(ys[i]));
        }
        return svg + "'/></svg>\n";
    }

    private StringBuilder frame(Axis x, Axis y, boolean logarithmic) {
        var svg = new StringBuilder(
                "<svg xmlns='http://www.w3.org/2000/svg' width='640' height='440' viewBox='0 0 640 440'"
                        + " font-family='sans-serif' font-size='12' text-anchor='middle'>\n"
                        + "<rect width='640' height='440' fill='white'/>\n");
        for (int tick = 0; tick <= x.steps; tick++) {
            double at = x.pixelOfTick(tick);
            add(svg, "<path d='M%.1f %d V%d' stroke='#ddd'/>", at, TOP, BOTTOM);
            add(svg, "<text x='%.1f' y='%d'>%s</text>", at, BOTTOM + 20, x.label(tick, logarithmic));
        }
        for (int tick = 0; tick <= y.steps; tick++) {
            double at = y.pixelOfTick(tick);
            add(svg, "<path d='M%d %.1f H%d' stroke='#ddd'/>", LEFT, at, RIGHT);
            add(svg, "<text x='%d' y='%.1f' text-anchor='end'>%s</text>", LEFT - 8, at + 4, y.label(tick, false));
        }
        add(svg, "<text x='355' y='22' font-weight='bold'>%s</text>", escaped(title));
        add(svg, "<text x='355' y='425'>%s</text>", escaped(xName));
        add(svg, "<text transform='translate(20 210) rotate(-90)'>%s</text>", escaped(yName));
        return svg;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private static void add(StringBuilder svg, String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    /** Writes markup and all that is not ASCII as references, and replaces the characters that XML forbids. */
    public static String escaped(String text) {
        var safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean allowed = c == '\n' || (c >= ' ' && c < 0xD800) || (c >= 0xE000 && c != 0xFFFE && c != 0xFFFF);
            if (c >= ' ' && c <= '~' && "<>&'\"".indexOf(c) < 0) {
                safe.append((char) c);
            } else {
                safe.append("&#").append(allowed ? c : 0xFFFD).append(';');
            }
        });
        return safe.toString();
    }
}
