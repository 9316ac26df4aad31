package dev.foothill.benchmarks.newer;

import static dev.foothill.benchmarks.jobs.RoutingJob.tenths;

import ai.timefold.solver.core.api.domain.entity.PlanningEntity;
import ai.timefold.solver.core.api.domain.solution.PlanningEntityCollectionProperty;
import ai.timefold.solver.core.api.domain.solution.PlanningScore;
import ai.timefold.solver.core.api.domain.solution.PlanningSolution;
import ai.timefold.solver.core.api.domain.solution.ProblemFactCollectionProperty;
import ai.timefold.solver.core.api.domain.valuerange.ValueRangeProvider;
import ai.timefold.solver.core.api.domain.variable.PlanningListVariable;
import ai.timefold.solver.core.api.score.HardSoftScore;
import ai.timefold.solver.core.api.score.stream.Constraint;
import ai.timefold.solver.core.api.score.stream.ConstraintFactory;
import ai.timefold.solver.core.api.score.stream.ConstraintProvider;
import dev.foothill.benchmarks.jobs.RoutingJob;
import dev.foothill.examples.route.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Routes as Timefold's planning solution, with a list variable. A move rescores only the routes that it changes. */
@PlanningSolution
public class TimefoldRoutes {
    @ProblemFactCollectionProperty
    @ValueRangeProvider
    private List<Visit> visits = List.of();

    @PlanningEntityCollectionProperty
    private List<Van> vans = List.of();

    @PlanningScore
    private @Nullable HardSoftScore score;

    /** For Timefold's cloning. */
    public TimefoldRoutes() {}

    TimefoldRoutes(RoutingJob job) {
        visits = IntStream.range(1, job.nodes.size())
                .mapToObj(node -> new Visit(job, node))
                .toList();
        vans = Stream.generate(() -> new Van(job)).limit(job.vehicles()).toList();
    }

    List<List<Integer>> routes() {
        return vans.stream()
                .map(van -> van.visits.stream().map(visit -> visit.node).toList())
                .toList();
    }

    public List<Visit> getVisits() {
        return visits;
    }

    public List<Van> getVans() {
        return vans;
    }

    public @Nullable HardSoftScore getScore() {
        return score;
    }

    public void setScore(HardSoftScore score) {
        this.score = score;
    }

    /** A stop in whole numbers, with its row of the table of distances. */
    public static final class Visit {
        private final int node;
        private final long[] distances;
        private final long demand;
        private final long opens;
        private final long closes;
        private final long service;

        Visit(RoutingJob job, int node) {
            Stop stop = job.nodes.get(node);
            this.node = node;
            distances = job.distances[node];
            demand = tenths(stop.demand());
            opens = tenths(stop.opens());
            closes = tenths(stop.closes());
            service = tenths(stop.service());
        }
    }

    /** A vehicle and its route. */
    @PlanningEntity
    @SuppressWarnings("NullAway.Init") // Timefold copies the fields into a clone.
    public static class Van {
        private Visit depot;
        private long capacity;

        @PlanningListVariable
        private List<Visit> visits = new ArrayList<>();

        /** For Timefold's cloning. */
        public Van() {}

        Van(RoutingJob job) {
            depot = new Visit(job, 0);
            capacity = tenths(job.work.fleet().capacity());
        }

        public List<Visit> getVisits() {
            return visits;
        }

        public void setVisits(List<Visit> visits) {
            this.visits = visits;
        }

        /** Returns the excess load plus the lateness. A late visit does not make those after it late as well. */
        long breaches() {
            long load = 0;
            long late = 0;
            long time = depot.opens;
            Visit last = depot;
            for (int i = 0; i <= visits.size(); i++) {
                Visit visit = i < visits.size() ? visits.get(i) : depot;
                load += visit.demand;
                time = Math.max(visit.opens, time + last.service + last.distances[visit.node]);
                late += Math.max(0, time - visit.closes);
                time = Math.min(time, visit.closes);
                last = visit;
            }
            return Math.max(0, load - capacity) + late;
        }

        long distance() {
            long distance = 0;
            Visit last = depot;
            for (Visit visit : visits) {
                distance += last.distances[visit.node];
                last = visit;
            }
            return distance + last.distances[0];
        }
    }

    /** The rules as constraint streams. */
    public static final class Rules implements ConstraintProvider {
        @Override
        public Constraint[] defineConstraints(ConstraintFactory factory) {
            return new Constraint[] {
                factory.forEach(Van.class)
                        .penalize(HardSoftScore.ONE_HARD, Van::breaches)
                        .asConstraint("capacity and windows"),
                factory.forEach(Van.class)
                        .penalize(HardSoftScore.ONE_SOFT, Van::distance)
                        .asConstraint("distance")
            };
        }
    }
}
