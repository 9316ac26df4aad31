package dev.foothill.benchmarks.ours;

import dev.foothill.Landscape;
import dev.foothill.Search;
import dev.foothill.benchmarks.jobs.Checks;
import dev.foothill.benchmarks.jobs.RoutingJob;
import dev.foothill.benchmarks.jobs.Schedules;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.route.Deliveries;
import dev.foothill.examples.route.Routing;
import dev.foothill.examples.schedule.Scheduling;
import dev.foothill.examples.timetable.Term;
import dev.foothill.examples.timetable.Timetable;
import dev.foothill.examples.timetable.Timetabling;
import dev.foothill.tsp.Tsp;
import dev.foothill.tsp.TspFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Foothill on whole instances, as the examples state them and with the default search. */
public final class FoothillSolvers implements Library {
    private static final String NAME = "Foothill";
    private static final Solver TOURS = new Solver(NAME, Set.of("atsp", "tsplib"), FoothillSolvers::tour);
    private static final Solver ROUTES =
            new Solver(NAME, Set.of("cvrp", "vrptw", "prizes", "pairs"), FoothillSolvers::route);
    private static final Solver TIMETABLES = new Solver(NAME, Set.of("timetabling"), FoothillSolvers::timetable);

    private static final Solver SCHEDULES = Schedules.solver(NAME, Schedules.KINDS, (workload, limit, seed) -> {
        var scheduling = new Scheduling(workload);
        return Optional.of(scheduling.plan(best(scheduling.problem(), limit, seed)));
    });

    @Override
    public List<Solver> solvers() {
        return List.of(TOURS, ROUTES, SCHEDULES, TIMETABLES);
    }

    @Override
    public List<Entry> entries() {
        return List.of(
                ROUTES.entry(Row.ROUTING_CAPACITIES, RoutingJob.EQUAL_TIME, 1),
                ROUTES.entry(Row.ROUTING_WINDOWS, RoutingJob.EQUAL_TIME, 1),
                ROUTES.entry(Row.ROUTING_BASELINE, RoutingJob.EQUAL_TIME, 1),
                ROUTES.entry(Row.ROUTING_TIMEFOLD, RoutingJob.OUR_TIME, 3),
                SCHEDULES.entry(Row.SCHEDULE_JOBSHOP, RoutingJob.EQUAL_TIME, 1),
                SCHEDULES.entry(Row.SCHEDULE_FLEXIBLE, RoutingJob.EQUAL_TIME, 1),
                SCHEDULES.entry(Row.SCHEDULE_PROJECT, RoutingJob.EQUAL_TIME, 1),
                SCHEDULES.entry(Row.SCHEDULE_BASELINE, RoutingJob.EQUAL_TIME, 1),
                SCHEDULES.entry(Row.SCHEDULE_TIMEFOLD, RoutingJob.OUR_TIME, 3),
                TIMETABLES.entry(Row.TIMETABLE_TIGHT, RoutingJob.OUR_TIME, 3),
                TIMETABLES.entry(Row.TIMETABLE_LARGE, RoutingJob.OUR_TIME, 3));
    }

    /** A search of a second or more is compiled for its own problem, whatever came before. */
    @Override
    public void exercise(long seed) {}

    private static <S> S best(Landscape<S> problem, Duration limit, long seed) {
        return Search.of(problem).limit(limit).seed(seed).run().best();
    }

    private static Outcome route(Path file, Duration limit, long seed) {
        var routing = new Routing(Deliveries.read(InputFile.read(file)));
        return RoutingJob.outcome(routing.plan(best(routing.problem(), limit, seed)));
    }

    private static Outcome timetable(Path file, Duration limit, long seed) {
        var timetabling = new Timetabling(Term.read(InputFile.read(file)));
        Timetable checked = timetabling.timetable(best(timetabling.problem(), limit, seed));
        return checked.faults().isEmpty() ? Outcome.of((double) checked.cost()) : Outcome.NONE;
    }

    private static Outcome tour(Path file, Duration limit, long seed) {
        try {
            Tsp tsp = TspFile.read(file).problem();
            int[] cities = best(tsp, limit, seed).toArray();
            Checks.requirePermutation(cities, tsp.size());
            return Outcome.of(IntStream.range(0, cities.length)
                    .mapToDouble(i -> tsp.distance(cities[i], cities[(i + 1) % cities.length]))
                    .sum());
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }
}
