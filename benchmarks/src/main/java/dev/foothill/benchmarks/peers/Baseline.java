package dev.foothill.benchmarks.peers;

import dev.foothill.benchmarks.jobs.Programs;
import dev.foothill.benchmarks.jobs.RoutingJob;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Inputs;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * A Java program for one problem alone, which is run from the folder of inputs. It prints no answer, so its cost is
 * taken on trust.
 *
 * @param kind the name of the folder whose files it reads
 */
public record Baseline(String name, String kind, Row row) implements Library {
    /** Ruin and recreate, for routes with capacities. */
    public static final Baseline ROUTING = new Baseline("RuinAndRecreate", "cvrp", Row.ROUTING_BASELINE);

    /** Tabu search on critical blocks, for job shops. */
    public static final Baseline JOB_SHOP = new Baseline("CriticalBlocks", "jobshop", Row.SCHEDULE_BASELINE);

    /** Returns where the program is, under the folder of inputs. */
    public String source() {
        return "baselines/" + name + ".java";
    }

    @Override
    public List<Solver> solvers() {
        return Files.exists(Inputs.folder().resolve(source()))
                ? List.of(new Solver(name, Set.of(kind), this::solve))
                : List.of();
    }

    @Override
    public List<Entry> entries() {
        return solvers().stream()
                .map(solver -> solver.entry(row, RoutingJob.EQUAL_TIME, 1).launches(1))
                .toList();
    }

    @Override
    public void exercise(long seed) {
        // The program has a JVM of its own.
    }

    private Outcome solve(Path file, Duration limit, long seed) {
        String output = Programs.run(
                Programs.java(),
                "-XX:+UseSerialGC",
                Inputs.folder().resolve(source()).toString(),
                file.toString(),
                Double.toString((double) limit.toMillis() / 1000),
                Long.toString(seed));
        return Outcome.of(Double.parseDouble(output.substring(output.lastIndexOf("cost=") + "cost=".length())));
    }
}
