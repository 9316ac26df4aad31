package dev.foothill.benchmarks.rows;

import static dev.foothill.benchmarks.rows.Figure.OWN_TIME;
import static dev.foothill.benchmarks.rows.Figure.TIME;
import static dev.foothill.benchmarks.rows.Figure.rate;
import static dev.foothill.benchmarks.rows.Figure.reading;
import static dev.foothill.benchmarks.rows.Target.atMost;
import static dev.foothill.benchmarks.rows.Target.ratio;
import static dev.foothill.benchmarks.rows.Target.times;

import java.util.Locale;
import java.util.Optional;

/** The comparisons. Each sets its first entry against the best of the others. */
@SuppressWarnings("ImmutableEnumChecker") // A figure holds a function, which has no state.
public enum Row {
    QUEENS_8("Steepest descent, 8 queens", rate("climbs"), times(5), 0.05),
    QUEENS_100("Steepest descent, 100 queens: a climb", TIME, times(10), 0.05),
    QUEENS_10K("Solve 10,000 queens", TIME, times(30), 0),
    QUEENS_10K_GREEDY("The same, with a greedy start written for the peer", TIME, Target.NONE, 0),
    QUEENS_3M("Solve 3,000,000 queens, warm", OWN_TIME, times(2), 0),
    QUEENS_3M_COLD("Solve 3,000,000 queens, in a cold JVM", OWN_TIME, times(1), 0),
    QUEENS_3M_BYTES("Solve 3,000,000 queens: memory", reading(" bytes a queen"), atMost(12), 0),
    ANNEALING_QUEENS("Annealing, swaps on 1,000 queens", rate("moves"), times(2), 0.1),
    ANNEALING_TOUR("Annealing, 2-opt on pr1002", rate("moves"), times(2), 0.1),
    TOUR_QUALITY("Tour of pr1002: 0.5 s against the peers' 10 s", reading("% above optimal"), times(1), 0),
    GENETIC("Genetic algorithm, 64 queens", rate("generations"), times(2), 0.4),
    TRADE_OFF("NSGA-II, 25,000 evaluations on each of ZDT 1 to 3", TIME, times(2), 0.01),
    TRADE_OFF_QUALITY("The same: a front of 100 points", reading("% of the hypervolume missed"), times(1), 0),
    ASTAR("A*, Manhattan, Korf's 12, 42, 55 and 79", TIME, times(5), 0.25),
    ASTAR_BYTES("A*, Manhattan, the same four: memory", reading(" bytes a node"), atMost(32), 0),
    IDASTAR("IDA*, Manhattan, the same four", TIME, times(4), 0.01),
    PLAIN_DESCENT("Plain code: steepest descent, 12 queens", rate("climbs"), times(1), 0.05),
    PLAIN_DESCENT_CHEAP("Plain, cheap lambdas: steepest descent in a bowl", rate("steps"), times(2), 0.05),
    PLAIN_ANNEALING("Plain, cheap lambdas: annealing in a bowl", rate("moves"), times(2), 0.05),
    PLAIN_ASTAR("Plain code: A*, 8-puzzles", rate("puzzles"), times(1), 0),
    PLAIN_ASTAR_CHEAP("Plain, cheap lambdas: A* round a wall", TIME, times(2), 0),
    GRID("A* on grid scenarios: a query", TIME, times(2), 0),
    ROSTER("Roster, Instance7: 3 s against the peer's 60 s", Figure.COST, times(1), 0),

    ROUTING_CAPACITIES("Routes for X-n303-k21 in 10 s; the best known cost is 21,736", Figure.COST, times(1), 0),
    ROUTING_WINDOWS(
            "Routes with time windows for R1_10_4 in 10 s; the best known cost is 42,441", Figure.COST, times(1), 0),
    ROUTING_BASELINE(
            "X-n303-k21 in 10 s, against a program for that problem alone",
            Figure.COST,
            ratio("at most 0.1% longer", 1 / 1.001),
            0),
    ROUTING_TIMEFOLD("X-n303-k21: 1 s against the peer's 60 s", Figure.COST, times(1), 0),
    TIMETABLE_TIGHT("Timetable for comp05: 1 s against the peer's 60 s", Figure.COST, times(1), 0),
    TIMETABLE_LARGE("Timetable for comp07: 1 s against the peer's 60 s", Figure.COST, times(1), 0),

    SCHEDULE_JOBSHOP("Job shop ta21 in 10 s; the best known makespan is 1,642", Figure.COST, times(1), 0),
    SCHEDULE_FLEXIBLE("Flexible job shop mk10 in 10 s; the best known is 193", Figure.COST, times(1), 0),
    SCHEDULE_PROJECT("Project j12037_2 in 10 s; the best known is 145", Figure.COST, times(1), 0),
    SCHEDULE_BASELINE(
            "ta21 in 10 s, against a program for job shops alone",
            Figure.COST,
            ratio("at most 0.2% longer", 1 / 1.002),
            0),
    SCHEDULE_TIMEFOLD("ta21: 1 s against the peer's 60 s", Figure.COST, times(1), 0),

    THREADS_RESTARTS("Restarts, on 2 threads", rate("climbs"), times(1.8), 0),
    THREADS_EXPERIMENT("An experiment, on 2 threads", rate("runs"), times(1.8), 0),
    THREADS_GENETIC("A genetic algorithm with a costly fitness, on 2 threads", rate("evaluations"), times(1.8), 0),
    THREADS_RESTARTS_LONG("Restarts with climbs of 10 ms, on 2 threads", rate("climbs"), times(1.8), 0),
    THREADS_GENETIC_LONG(
            "A genetic algorithm with a fitness of 1 ms, on 2 threads", rate("evaluations"), times(1.8), 0),

    OVERHEAD_ANNEALING("Annealing, swaps on 1,000 queens", rate("moves"), ratio("at most 5% slower", 1 / 1.05), 0.1),
    OVERHEAD_TOUR("Annealing, 2-opt on 1,000 cities", rate("moves"), ratio("at most 5% slower", 1 / 1.05), 0.1),

    STARTUP("`examples/run queens 8`", TIME, ratio("at most 10 times as long", 0.1), 0);

    private final String title;
    private final Figure figure;
    private final Target target;
    private final double tolerance;

    Row(String title, Figure figure, Target target, double tolerance) {
        this.title = title;
        this.figure = figure;
        this.target = target;
        this.tolerance = tolerance;
    }

    /** Returns the work in words. */
    public String title() {
        return title;
    }

    /** Returns what is shown. */
    public Figure figure() {
        return figure;
    }

    /** Returns what Foothill aims for. */
    public Target target() {
        return target;
    }

    /** Returns the fraction by which the sides' mean readings may differ in a timed row that gives them the same work. */
    public double tolerance() {
        return tolerance;
    }

    /** Returns the name of its table: {@code peers}, or else the first word of its name, such as {@code threads}. */
    public String group() {
        return compareTo(ROSTER) <= 0 ? "peers" : toString().replaceFirst("-.*", "");
    }

    /** Returns the public data that it reads, relative to the folder of inputs. */
    public Optional<String> input() {
        return Optional.ofNullable(
                switch (this) {
                    case ANNEALING_TOUR, TOUR_QUALITY -> "data/tsplib/pr1002.tsp";
                    case ASTAR, ASTAR_BYTES, IDASTAR -> "data/puzzles/korf100.txt";
                    case GRID -> "data/grids";
                    case ROUTING_CAPACITIES, ROUTING_BASELINE, ROUTING_TIMEFOLD -> "data/routing/cvrp/X-n303-k21.vrp";
                    case ROUTING_WINDOWS -> "data/routing/vrptw/R1_10_4.vrp";
                    case TIMETABLE_TIGHT -> "data/timetabling/comp05.ctt";
                    case TIMETABLE_LARGE -> "data/timetabling/comp07.ctt";
                    case SCHEDULE_JOBSHOP, SCHEDULE_BASELINE, SCHEDULE_TIMEFOLD -> "data/scheduling/jobshop/ta21js.txt";
                    case SCHEDULE_FLEXIBLE -> "data/scheduling/flexible/mk10.txt";
                    case SCHEDULE_PROJECT -> "data/scheduling/projects/j12037_2.sm";
                    case ROSTER -> "data/rostering/Instance7.txt";
                    default -> null;
                });
    }

    /** Returns its name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
