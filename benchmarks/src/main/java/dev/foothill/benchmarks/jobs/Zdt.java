package dev.foothill.benchmarks.jobs;

import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Tally;
import dev.foothill.benchmarks.rows.Trial;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The problems 1 to 3 of Zitzler, Deb and Thiele, with the settings of the rows for two objectives. */
public enum Zdt {
    CONVEX,
    CONCAVE,
    BROKEN;

    public static final int NUMBERS = 30;
    public static final int POPULATION = 100;
    public static final int EVALUATIONS = 25_000;
    public static final double CROSSOVER_RATE = 0.9;

    /** Both coordinates of the reference point. */
    private static final double WORST = 1.1;

    /** The points that a search returns, and how many it has scored. */
    public record Found(Supplier<List<double[]>> points, long evaluations) {}

    /** One library's NSGA-II. */
    @FunctionalInterface
    public interface Solver {
        /** Searches for the front of {@code problem}. */
        Found solve(Zdt problem, long seed);
    }

    /** Returns the second objective. The first is {@code x[0]}. */
    public double second(double[] x) {
        double sum = 0;
        for (int i = 1; i < x.length; i++) {
            sum += x[i];
        }
        double g = 1 + 9 * sum / (x.length - 1);
        double ratio = x[0] / g;
        return g
                * switch (this) {
                    case CONVEX -> 1 - Math.sqrt(ratio);
                    case CONCAVE -> 1 - ratio * ratio;
                    case BROKEN -> 1 - Math.sqrt(ratio) - ratio * Math.sin(10 * Math.PI * x[0]);
                };
    }

    /** Returns a library's entry for the time that it takes for all three problems. */
    public static Entry timed(String label, Solver solver) {
        return Entry.of(Row.TRADE_OFF, label, () -> trial(solver, (problem, found) -> (double) found.evaluations));
    }

    /** Returns a library's entry for the hypervolume that its fronts miss. */
    public static Entry judged(String label, Solver solver) {
        return Entry.of(Row.TRADE_OFF_QUALITY, label, () -> trial(solver, Zdt::percentMissed))
                .shots(5);
    }

    private static Trial trial(Solver solver, ToDoubleBiFunction<Zdt, Found> reading) {
        return seed -> {
            Map<Zdt, Found> answers = new EnumMap<>(Zdt.class);
            Stream.of(values()).forEach(problem -> answers.put(problem, solver.solve(problem, seed)));
            return () -> new Tally(
                    1,
                    answers.entrySet().stream()
                            .collect(Collectors.averagingDouble(
                                    one -> reading.applyAsDouble(one.getKey(), one.getValue()))));
        };
    }

    /** The true front lies where all numbers but the first are 0. */
    private double percentMissed(Found found) {
        List<double[]> points = found.points.get();
        Checks.require(points.size() <= POPULATION, "the front is no larger than the population");
        Checks.require(
                points.stream().flatMapToDouble(Arrays::stream).allMatch(x -> x >= 0 && x <= 1), "all are in range");
        double whole = hypervolume(IntStream.rangeClosed(0, 20_000)
                .mapToObj(i -> new double[] {i / 20_000.0, 0})
                .toList());
        return 100 * (1 - hypervolume(points) / whole);
    }

    private double hypervolume(List<double[]> points) {
        double area = 0;
        double lowest = WORST;
        for (double[] x : points.stream()
                .sorted(Comparator.comparingDouble(point -> point[0]))
                .toList()) {
            area += (WORST - x[0]) * Math.max(0, lowest - second(x));
            lowest = Math.min(lowest, second(x));
        }
        return area;
    }
}
