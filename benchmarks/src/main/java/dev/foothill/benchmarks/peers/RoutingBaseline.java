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
 * Ruin and recreate as a Java program for capacities alone, which is run from the folder of inputs. It prints no routes,
 * so its cost is taken on trust.
 */
public final class RoutingBaseline implements Library {
    /** Where the program is, under the folder of inputs. */
    public static final String SOURCE = "baselines/RuinAndRecreate.java";

    private static final Solver SOLVER = new Solver("RuinAndRecreate", Set.of("cvrp"), RoutingBaseline::solve);

    @Override
    public List<Solver> solvers() {
        return Files.exists(Inputs.folder().resolve(SOURCE)) ? List.of(SOLVER) : List.of();
    }

    @Override
    public List<Entry> entries() {
        return solvers().stream()
                .map(solver -> solver.entry(Row.ROUTING_BASELINE, RoutingJob.EQUAL_TIME, 1)
                        .launches(1))
                .toList();
    }

    @Override
    public void exercise(long seed) {
        // The program has a JVM of its own.
    }

    private static Outcome solve(Path file, Duration limit, long seed) {
        String output = Programs.run(
                Programs.java(),
                "-XX:+UseSerialGC",
                Inputs.folder().resolve(SOURCE).toString(),
                file.toString(),
                Double.toString((double) limit.toMillis() / 1000),
                Long.toString(seed));
        return Outcome.of(Double.parseDouble(output.substring(output.lastIndexOf("cost=") + "cost=".length())));
    }
}
