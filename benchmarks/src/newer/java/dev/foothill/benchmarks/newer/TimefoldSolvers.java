package dev.foothill.benchmarks.newer;

import ai.timefold.solver.core.api.score.stream.ConstraintProvider;
import ai.timefold.solver.core.api.solver.SolverFactory;
import ai.timefold.solver.core.config.constructionheuristic.ConstructionHeuristicPhaseConfig;
import ai.timefold.solver.core.config.localsearch.LocalSearchPhaseConfig;
import ai.timefold.solver.core.config.localsearch.decider.acceptor.LocalSearchAcceptorConfig;
import ai.timefold.solver.core.config.localsearch.decider.forager.LocalSearchForagerConfig;
import ai.timefold.solver.core.config.solver.EnvironmentMode;
import ai.timefold.solver.core.config.solver.SolverConfig;
import dev.foothill.benchmarks.jobs.Checks;
import dev.foothill.benchmarks.jobs.RoutingJob;
import dev.foothill.benchmarks.jobs.Schedules;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Solver;
import dev.foothill.benchmarks.rows.Solver.Outcome;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.timetable.Term;
import dev.foothill.examples.timetable.Timetable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Timefold Solver 2.2.0, community edition, on routes and timetables. It builds a first answer and then anneals, which
 * on both does far better than its default search. That edition has no nearby selection.
 */
public final class TimefoldSolvers implements Library {
    private static final long TIMETABLE_TEMPERATURE = 5;
    private static final Solver ROUTES = new Solver("Timefold", RoutingJob.KINDS, TimefoldSolvers::route);
    private static final Solver TIMETABLES = new Solver("Timefold", Set.of("timetabling"), TimefoldSolvers::timetable);

    private static final Solver SHOPS =
            Schedules.solver("Timefold", Set.of("jobshop", "flexible"), TimefoldShop::solve);

    @Override
    public List<Solver> solvers() {
        return List.of(ROUTES, SHOPS, TIMETABLES);
    }

    @Override
    public List<Entry> entries() {
        return List.of(
                ROUTES.entry(Row.ROUTING_CAPACITIES, RoutingJob.EQUAL_TIME, 1),
                ROUTES.entry(Row.ROUTING_WINDOWS, RoutingJob.EQUAL_TIME, 1),
                ROUTES.entry(Row.ROUTING_TIMEFOLD, RoutingJob.TIMEFOLDS_TIME, 1),
                SHOPS.entry(Row.SCHEDULE_JOBSHOP, RoutingJob.EQUAL_TIME, 1),
                SHOPS.entry(Row.SCHEDULE_FLEXIBLE, RoutingJob.EQUAL_TIME, 1),
                SHOPS.entry(Row.SCHEDULE_TIMEFOLD, RoutingJob.TIMEFOLDS_TIME, 1),
                TIMETABLES.entry(Row.TIMETABLE_TIGHT, RoutingJob.TIMEFOLDS_TIME, 1),
                TIMETABLES.entry(Row.TIMETABLE_LARGE, RoutingJob.TIMEFOLDS_TIME, 1));
    }

    /** It meets no other problem, which can only be to its advantage. */
    @Override
    public void exercise(long seed) {}

    private static Outcome route(Path file, Duration limit, long seed) {
        var job = new RoutingJob(file);
        SolverConfig config =
                config(TimefoldRoutes.Van.class, TimefoldRoutes.Rules.class, meanStepToNearest(job), limit, seed);
        return job.check(solve(new TimefoldRoutes(job), config).routes());
    }

    private static long meanStepToNearest(RoutingJob job) {
        return Stream.of(job.distances)
                        .mapToLong(row -> LongStream.of(row)
                                .filter(step -> step > 0)
                                .min()
                                .orElse(1))
                        .sum()
                / job.distances.length;
    }

    private static Outcome timetable(Path file, Duration limit, long seed) {
        Term term = Term.read(InputFile.read(file));
        SolverConfig config = config(
                TimefoldTimetable.Lesson.class, TimefoldTimetable.Rules.class, TIMETABLE_TEMPERATURE, limit, seed);
        TimefoldTimetable best = solve(new TimefoldTimetable(term), config);
        var checked = new Timetable(term, best.bookings());
        if (!checked.faults().isEmpty()) {
            return Outcome.NONE;
        }
        Checks.requireEqual("the cost", (double) checked.cost(), (double)
                -Objects.requireNonNull(best.getScore()).softScore());
        return Outcome.of((double) checked.cost());
    }

    private static SolverConfig config(
            Class<?> entity, Class<? extends ConstraintProvider> rules, long temperature, Duration limit, long seed) {
        return new SolverConfig()
                .withEntityClasses(entity)
                .withConstraintProviderClass(rules)
                .withEnvironmentMode(EnvironmentMode.NO_ASSERT)
                .withRandomSeed(seed)
                .withTerminationSpentLimit(limit)
                .withPhases(
                        new ConstructionHeuristicPhaseConfig(),
                        new LocalSearchPhaseConfig()
                                .withAcceptorConfig(new LocalSearchAcceptorConfig()
                                        .withSimulatedAnnealingStartingTemperature("0hard/" + temperature + "soft"))
                                .withForagerConfig(new LocalSearchForagerConfig().withAcceptedCountLimit(1)));
    }

    private static <S> S solve(S problem, SolverConfig config) {
        return SolverFactory.<S>create(config.withSolutionClass(problem.getClass()))
                .buildSolver()
                .solve(problem);
    }
}
