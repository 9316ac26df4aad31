package dev.foothill.benchmarks.jobs;

import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.schedule.Plan;
import dev.foothill.examples.schedule.Workload;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Shops and projects: one reader and one check for every library. */
public final class Schedules {
    /** The folders of instances. */
    public static final Set<String> KINDS = Set.of("jobshop", "flexible", "projects");

    /** The rows in which all sides have the same time. */
    public static final List<Row> EQUAL_ROWS =
            List.of(Row.SCHEDULE_JOBSHOP, Row.SCHEDULE_FLEXIBLE, Row.SCHEDULE_PROJECT);

    /** A library's way to find a plan. */
    public interface Planner {
        /** Returns the best plan that is found in the time, if any. */
        Optional<Plan> plan(Workload workload, Duration limit, long seed);
    }

    private Schedules() {}

    /** Returns the solver that reads a file for {@code planner}, and checks its plan. */
    public static Solver solver(String name, Set<String> kinds, Planner planner) {
        return new Solver(
                name,
                kinds,
                (file, limit, seed) -> planner.plan(Workload.read(InputFile.read(file)), limit, seed)
                        .filter(plan -> plan.faults().isEmpty())
                        .map(plan -> Outcome.of((double) plan.makespan()))
                        .orElse(Outcome.NONE));
    }
}
