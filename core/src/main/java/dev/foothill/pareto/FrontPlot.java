package dev.foothill.pareto;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** A scatter plot of two objectives of a front, in SVG. */
final class FrontPlot {
    private static final int LEFT = 100;
    private static final int RIGHT = 610;
    private static final int TOP = 40;
    private static final int BOTTOM = 380;

    private final StringBuilder svg = new StringBuilder();

    /** Maps values to pixels. It has {@code steps} round steps from {@code first}. */
    private record Axis(double first, double step, int steps, int fromPixel, int toPixel) {
        static Axis over(DoubleSummaryStatistics values, int fromPixel, int toPixel) {
            double low = values.getCount() == 0 ? 0 : values.getMin();
            double high = values.getCount() == 0 ? 1 : values.getMax();
            double rough = high > low ? Math.max(high / 6 - low / 6, 1e-12 * Math.abs(low)) : Math.abs(low) / 10 + 1;
            double unit = Math.pow(10, Math.floor(Math.log10(Math.max(rough, 1e-300))));
            double step = unit * (rough > 5 * unit ? 10 : rough > 2 * unit ? 5 : rough > unit ? 2 : 1);
            double first = Math.floor(low / step);
            return new Axis(first, step, (int) Math.max(1, Math.ceil(high / step) - first), fromPixel, toPixel);
        }

        double pixel(double value) {
            return pixelOfTick(value / step - first);
        }

        double pixelOfTick(double tick) {
            return fromPixel + tick / steps * (toPixel - fromPixel);
        }

        String label(int tick) {
            BigDecimal value = new BigDecimal(first + tick)
                    .multiply(new BigDecimal(step, new MathContext(1)))
                    .stripTrailingZeros();
            return Math.abs(value.scale()) > 8 ? value.toString() : value.toPlainString();
        }
    }

    private FrontPlot() {}

    static <S> String of(Front<S> front, int across, int up) {
        Axis x = Axis.over(range(front, across), LEFT, RIGHT);
        Axis y = Axis.over(range(front, up), BOTTOM, TOP);
        var plot = new FrontPlot();
        plot.add("<svg xmlns='http://www.w3.org/2000/svg' width='640' height='440' viewBox='0 0 640 440'"
                + " font-family='sans-serif' font-size='12' text-anchor='middle'>");
        plot.add("<rect width='640' height='440' fill='white'/>");
        plot.grid(x, y);
        plot.add("<text x='355' y='22' font-weight='bold'>%s</text>", front.headline());
        plot.add("<text x='355' y='425'>%s</text>", escaped(front.label(across)));
        plot.add("<text transform='translate(20 210) rotate(-90)'>%s</text>", escaped(front.label(up)));
        for (Front.Point<S> point : front.points()) {
            plot.add(
                    "<circle cx='%.1f' cy='%.1f' r='3.5' fill='#1f6fb4' fill-opacity='0.8'><title>%s</title></circle>",
                    x.pixel(point.value(across)), y.pixel(point.value(up)), escaped(front.describe(point)));
        }
        plot.add("</svg>");
        return plot.svg.toString();
    }

    private static DoubleSummaryStatistics range(Front<?> front, int objective) {
        return front.points().stream()
                .mapToDouble(point -> point.value(objective))
                .summaryStatistics();
    }

    private void grid(Axis x, Axis y) {
        for (int tick = 0; tick <= x.steps; tick++) {
            double at = x.pixelOfTick(tick);
            add("<path d='M%.1f %d V%d' stroke='#ddd'/>", at, TOP, BOTTOM);
            add("<text x='%.1f' y='%d'>%s</text>", at, BOTTOM + 18, x.label(tick));
        }
        for (int tick = 0; tick <= y.steps; tick++) {
            double at = y.pixelOfTick(tick);
            add("<path d='M%d %.1f H%d' stroke='#ddd'/>", LEFT, at, RIGHT);
            add("<text x='%d' y='%.1f' text-anchor='end'>%s</text>", LEFT - 8, at + 4, y.label(tick));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    /** Writes markup and all that is not ASCII as references, and replaces the characters that XML forbids. */
    private static String escaped(String text) {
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
