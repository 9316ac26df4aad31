package dev.foothill.benchmarks.peers;

import static dev.foothill.benchmarks.jobs.RoutingJob.tenths;

import com.google.ortools.Loader;
import com.google.ortools.constraintsolver.Assignment;
import com.google.ortools.constraintsolver.FirstSolutionStrategy;
import com.google.ortools.constraintsolver.LocalSearchMetaheuristic;
import com.google.ortools.constraintsolver.RoutingDimension;
import com.google.ortools.constraintsolver.RoutingIndexManager;
import com.google.ortools.constraintsolver.RoutingModel;
import com.google.ortools.constraintsolver.main;
import com.google.protobuf.Duration;
import dev.foothill.benchmarks.jobs.RoutingJob;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import dev.foothill.examples.route.Stop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The routing solver of OR-Tools 9.15 with guided local search, as its guide advises. Distances are handed over as a
 * table, so that the search never calls back into Java. It takes no seed.
 */
public final class OrToolsRouting implements Library {
    private static final Solver SOLVER = new Solver(
            "OR-Tools", RoutingJob.KINDS, (file, limit, seed) -> solve(new RoutingJob(file), limit.toMillis()));

    @Override
    public List<Solver> solvers() {
        return List.of(SOLVER);
    }

    @Override
    public List<Entry> entries() {
        return Stream.of(Row.ROUTING_CAPACITIES, Row.ROUTING_WINDOWS)
                .map(row -> SOLVER.entry(row, RoutingJob.EQUAL_TIME, 1))
                .toList();
    }

    @Override
    public void exercise(long seed) {
        // Native code has no JIT to mislead.
    }

    private static Outcome solve(RoutingJob job, long millis) {
        Loader.loadNativeLibraries();
        var manager = new RoutingIndexManager(job.nodes.size(), job.vehicles(), 0);
        var model = new RoutingModel(manager);
        model.setArcCostEvaluatorOfAllVehicles(model.registerTransitMatrix(job.distances));
        long[] demands =
                job.nodes.stream().mapToLong(stop -> tenths(stop.demand())).toArray();
        model.addDimension(
                model.registerUnaryTransitVector(demands),
                0,
                tenths(job.work.fleet().capacity()),
                true,
                "load");
        if (job.work.hasWindows()) {
            addWindows(job, manager, model);
        }
        Assignment best = model.solveWithParameters(main.defaultRoutingSearchParameters().toBuilder()
                .setFirstSolutionStrategy(FirstSolutionStrategy.Value.PARALLEL_CHEAPEST_INSERTION)
                .setLocalSearchMetaheuristic(LocalSearchMetaheuristic.Value.GUIDED_LOCAL_SEARCH)
                .setTimeLimit(
                        Duration.newBuilder().setSeconds(millis / 1000).setNanos((int) (millis % 1000) * 1_000_000))
                .build());
        if (best == null) {
            return Outcome.NONE;
        }
        List<List<Integer>> routes = new ArrayList<>();
        for (int vehicle = 0; vehicle < model.vehicles(); vehicle++) {
            routes.add(LongStream.iterate(
                            model.start(vehicle),
                            index -> !model.isEnd(index),
                            index -> best.value(model.nextVar(index)))
                    .skip(1)
                    .mapToObj(manager::indexToNode)
                    .toList());
        }
        return job.check(routes);
    }

    private static void addWindows(RoutingJob job, RoutingIndexManager manager, RoutingModel model) {
        long[][] times = new long[job.nodes.size()][];
        Arrays.setAll(
                times,
                from -> LongStream.of(job.distances[from])
                        .map(drive -> drive + tenths(job.nodes.get(from).service()))
                        .toArray());
        long horizon = tenths(job.work.depot().closes());
        model.addDimension(model.registerTransitMatrix(times), horizon, horizon, false, "time");
        RoutingDimension time = model.getMutableDimension("time");
        for (int node = 1; node < times.length; node++) {
            Stop stop = job.nodes.get(node);
            time.cumulVar(manager.nodeToIndex(node)).setRange(tenths(stop.opens()), tenths(stop.closes()));
        }
        for (int vehicle = 0; vehicle < model.vehicles(); vehicle++) {
            time.cumulVar(model.start(vehicle)).setMin(tenths(job.work.depot().opens()));
        }
    }
}
