package dev.foothill.benchmarks.rows;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;

/**
 * One library's way to solve the instances of some kinds within a time limit.
 *
 * @param kinds the names of the folders whose files it reads, such as {@code cvrp}
 */
public record Solver(String name, Set<String> kinds, Method method) {
    /** Reads a file and solves it. The limit is on the search, with its first answer. */
    @FunctionalInterface
    public interface Method {
        /** Returns what plain code, and not the library, makes of the answer. */
        Outcome solve(Path file, Duration limit, long seed);
    }

    /**
     * A checked answer.
     *
     * @param cost its cost, which is infinite if it is not feasible
     * @param vehicles its number of routes, or 0 for other kinds of problem
     */
    public record Outcome(double cost, int vehicles) {
        /** Stands for no feasible answer. */
        public static final Outcome NONE = of(Double.POSITIVE_INFINITY);

        /** Returns the outcome of a problem that has no vehicles. */
        public static Outcome of(double cost) {
            return new Outcome(cost, 0);
        }
    }

    /** Enters the solver for a row that names one file, and whose figure is the cost. */
    public Entry entry(Row row, Duration limit, int shots) {
        Trial trial = seed -> {
            Outcome outcome = method.solve(Inputs.of(row), limit, seed);
            return () -> new Tally(1, outcome.cost());
        };
        return Entry.of(row, name, () -> trial).shots(shots);
    }
}
