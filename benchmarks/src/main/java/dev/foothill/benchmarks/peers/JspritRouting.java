package dev.foothill.benchmarks.peers;

import static dev.foothill.benchmarks.jobs.RoutingJob.tenths;

import com.graphhopper.jsprit.core.algorithm.VehicleRoutingAlgorithm;
import com.graphhopper.jsprit.core.algorithm.box.Jsprit;
import com.graphhopper.jsprit.core.algorithm.listener.IterationStartsListener;
import com.graphhopper.jsprit.core.algorithm.termination.TimeTermination;
import com.graphhopper.jsprit.core.problem.Location;
import com.graphhopper.jsprit.core.problem.VehicleRoutingProblem;
import com.graphhopper.jsprit.core.problem.job.Service;
import com.graphhopper.jsprit.core.problem.solution.route.activity.TimeWindow;
import com.graphhopper.jsprit.core.problem.vehicle.VehicleImpl;
import com.graphhopper.jsprit.core.problem.vehicle.VehicleTypeImpl;
import com.graphhopper.jsprit.core.util.FastVehicleRoutingTransportCostsMatrix;
import com.graphhopper.jsprit.core.util.Solutions;
import dev.foothill.benchmarks.jobs.RoutingJob;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import dev.foothill.examples.route.Stop;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** jsprit 1.8 with its default ruin and recreate, fast regret insertion, and its fast table of distances. */
public final class JspritRouting implements Library {
    private static final Solver SOLVER = new Solver("jsprit", RoutingJob.KINDS, JspritRouting::solve);

    /** The iterations whose time tells how many will fit the limit. */
    private static final int TRIAL_ITERATIONS = 50;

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

    /** It meets no other problem, which can only be to its advantage. */
    @Override
    public void exercise(long seed) {}

    /**
     * Its threshold falls with the share of the iterations that is done, so a trial off the clock sets their number: twice
     * what would fit at the trial's pace, as the JIT has not finished then. Its clock starts after its first answer.
     */
    private static Outcome solve(Path file, Duration limit, long seed) {
        var job = new RoutingJob(file);
        VehicleRoutingProblem problem = problem(job);
        VehicleRoutingAlgorithm trial = algorithm(problem, TRIAL_ITERATIONS, limit, seed);
        List<Long> starts = new ArrayList<>();
        trial.addListener((IterationStartsListener) (i, same, solutions) -> starts.add(System.nanoTime()));
        trial.searchSolutions();
        int half = starts.size() / 2;
        double nanosEach = (double) (System.nanoTime() - starts.get(half)) / (starts.size() - half);
        int iterations = (int) Math.max(TRIAL_ITERATIONS, 2 * (double) limit.toNanos() / nanosEach);
        return job.check(
                Solutions.bestOf(algorithm(problem, iterations, limit, seed).searchSolutions()).getRoutes().stream()
                        .map(route -> route.getActivities().stream()
                                .map(call -> call.getLocation().getIndex())
                                .toList())
                        .toList());
    }

    private static VehicleRoutingAlgorithm algorithm(
            VehicleRoutingProblem problem, int iterations, Duration limit, long seed) {
        VehicleRoutingAlgorithm algorithm = Jsprit.Builder.newInstance(problem)
                .setProperty(Jsprit.Parameter.FAST_REGRET, "true")
                .setProperty(Jsprit.Parameter.ITERATIONS, Integer.toString(iterations))
                .setRandom(new Random(seed))
                .buildAlgorithm();
        var clock = new TimeTermination(limit.toMillis());
        algorithm.setPrematureAlgorithmTermination(clock);
        algorithm.addListener(clock);
        return algorithm;
    }

    /** The fleet has no limit, which is quicker. The check refuses a plan with too many routes. */
    private static VehicleRoutingProblem problem(RoutingJob job) {
        int size = job.nodes.size();
        var table = FastVehicleRoutingTransportCostsMatrix.Builder.newInstance(size, false);
        var problem = VehicleRoutingProblem.Builder.newInstance();
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                double distance = (double) job.distances[from][to];
                table.addTransportTimeAndDistance(from, to, distance, distance);
            }
        }
        for (int node = 1; node < size; node++) {
            Stop stop = job.nodes.get(node);
            problem.addJob(Service.Builder.newInstance(Integer.toString(node))
                    .setLocation(Location.newInstance(node))
                    .addSizeDimension(0, (int) stop.demand())
                    .setServiceTime((double) tenths(stop.service()))
                    .setTimeWindow(
                            TimeWindow.newInstance((double) tenths(stop.opens()), (double) tenths(stop.closes())))
                    .build());
        }
        return problem.setRoutingCost(table.build())
                .addVehicle(VehicleImpl.Builder.newInstance("van")
                        .setStartLocation(Location.newInstance(0))
                        .setEarliestStart((double) tenths(job.work.depot().opens()))
                        .setLatestArrival((double) tenths(job.work.depot().closes()))
                        .setType(VehicleTypeImpl.Builder.newInstance("van")
                                .addCapacityDimension(0, (int) job.work.fleet().capacity())
                                .build())
                        .build())
                .build();
    }
}
