package dev.foothill.benchmarks.jobs;

import dev.foothill.benchmarks.rows.Solver.Outcome;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.route.Deliveries;
import dev.foothill.examples.route.Fleet;
import dev.foothill.examples.route.Plan;
import dev.foothill.examples.route.Stop;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A routing instance as the peers take it: nodes are numbered with the depot at 0, and distances and times are whole
 * numbers of tenths, with the distances in a table.
 */
public final class RoutingJob {
    /** The kinds that the peers are given models for. */
    public static final Set<String> KINDS = Set.of("cvrp", "vrptw");

    public static final Duration EQUAL_TIME = Duration.ofSeconds(10);
    public static final Duration OUR_TIME = Duration.ofSeconds(1);
    public static final Duration TIMEFOLDS_TIME = Duration.ofSeconds(60);

    private static final int MOST_TABULATED = 10_000;

    public final Deliveries work;
    public final List<Stop> nodes;
    public final long[][] distances;

    /** Reads a file. */
    public RoutingJob(Path file) {
        work = Deliveries.read(InputFile.read(file));
        nodes = Stream.concat(Stream.of(work.depot()), work.stops().stream()).toList();
        if (nodes.size() > MOST_TABULATED) {
            throw new IllegalArgumentException(
                    file + " is too large for the peers' table of distances; leave it out with --only.");
        }
        distances = nodes.stream()
                .map(from -> nodes.stream()
                        .mapToLong(to -> tenths(work.distance(from, to)))
                        .toArray())
                .toArray(long[][]::new);
    }

    /** Returns a distance or a time in tenths. */
    public static long tenths(double value) {
        return Math.round(10 * Math.min(value, 1e12));
    }

    /** Returns the size of the fleet. One that has no limit gets a fifth more vehicles than the demand needs, and three. */
    public int vehicles() {
        double needed = work.stops().stream().mapToDouble(Stop::demand).sum()
                / work.fleet().capacity();
        return work.fleet().vehicles() == Fleet.ANY_NUMBER
                ? (int) Math.ceil(1.2 * needed) + 3
                : work.fleet().vehicles();
    }

    /** Checks routes of node numbers. */
    public Outcome check(List<List<Integer>> routes) {
        return outcome(Plan.of(
                work,
                routes.stream()
                        .map(route -> route.stream().map(nodes::get).toList())
                        .toList()));
    }

    /** Returns what a plan is worth. */
    public static Outcome outcome(Plan plan) {
        return new Outcome(
                plan.isFeasible() ? plan.cost() : Double.POSITIVE_INFINITY,
                plan.trips().size());
    }
}
