package dev.foothill.experiments;

import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.Restartable;
import dev.foothill.Search;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * What local search is up against in a set of states: how many moves improve, where none does, and how well the
 * heuristic knows the way. It holds every state of the set.
 *
 * @param <S> the type of a state
 */
public final class LandscapeAnalysis<S> {
    static final int MOST_STATES = 10_000_000;
    private static final int STEPS_BETWEEN_SAMPLES = 50;

    /**
     * One state. Its moves are all counted if they are listed and at most 100,000, and otherwise 1,000 are drawn.
     *
     * @param <S> the type of a state
     * @param state the state
     * @param cost the heuristic's value
     * @param isGoal whether it is a goal
     * @param improving the moves to a better state
     * @param flat the moves to an equal state
     * @param worsening the moves to a worse state
     * @param distance the cost of the cheapest path to a goal: infinite if there is none, NaN if unknown
     * @param cycled whether the run that ended here came to some state twice
     */
    public record Point<S>(
            S state,
            double cost,
            boolean isGoal,
            int improving,
            int flat,
            int worsening,
            double distance,
            boolean cycled) {
        /** Tells whether this is no goal and no move improves. */
        public boolean isStuck() {
            return !isGoal && improving == 0;
        }

        /** Tells whether it is stuck and has an equal neighbour. */
        public boolean isOnPlateau() {
            return isStuck() && flat > 0;
        }

        /** Tells whether this is no goal and every move worsens. */
        public boolean isStrictMinimum() {
            return isStuck() && flat == 0;
        }

        /** Tells whether this is no goal and the heuristic gives its distance, but for rounding. */
        public boolean isExact() {
            return !isGoal && (cost == distance || Math.abs(cost - distance) <= 1e-11 * Math.min(cost, distance));
        }
    }

    private final List<Point<S>> points;

    private LandscapeAnalysis(List<Point<S>> points) {
        this.points = List.copyOf(points);
    }

    /**
     * Analyses every state that can be reached from the problem's initial state, with its true distance from a goal.
     * Time and memory grow with the moves; it takes 16 bytes for each besides the states, and refuses more than 50 million.
     *
     * @param mostStates the size at which to give up with an exception; at most 10 million
     */
    public static <S> LandscapeAnalysis<S> exhaustive(Problem<S> problem, int mostStates) {
        var graph = new StateGraph<>(problem, size(mostStates));
        double[] distances = graph.distancesToGoal();
        var probe = new Probe<>(problem);
        List<Point<S>> points = new ArrayList<>();
        for (S state : graph.states()) {
            points.add(probe.at(state, distances[points.size()], false));
        }
        return new LandscapeAnalysis<>(points);
    }

    /**
     * Analyses so many random starts or, if the problem has one fixed start, every 50th state of a random walk from it.
     */
    public static <S> LandscapeAnalysis<S> sampled(Landscape<S> problem, int states, long seed) {
        var random = new SplittableRandom(seed);
        List<S> sample = new ArrayList<>();
        S state = problem.initialState(random);
        for (int left = size(states); left > 0; left--) {
            if (problem instanceof Restartable) {
                state = problem.initialState(random);
            } else {
                // One step more half the time, or a walk on a board that alternates would see only half of it.
                for (int steps = STEPS_BETWEEN_SAMPLES + random.nextInt(2); steps > 0; steps--) {
                    state = problem.neighbors().sample(state, random);
                }
            }
            sample.add(state);
        }
        return of(problem, sample);
    }

    /** Analyses the given states. */
    public static <S> LandscapeAnalysis<S> of(Landscape<S> problem, List<? extends S> states) {
        var probe = new Probe<>(problem);
        return new LandscapeAnalysis<>(
                states.stream().map(state -> probe.at(state, Double.NaN, false)).toList());
    }

    /**
     * Analyses the states in which so many runs of a local search end, and whether they cycled on the way. The states of
     * a run are kept until it ends, so limit its steps. A run that a cancel cut short is left out.
     */
    public static <S> LandscapeAnalysis<S> ofRuns(Search<S, ?> search, int runs) {
        var probe = new Probe<>(search.problem());
        List<Point<S>> points = new ArrayList<>();
        Experiment.inRange("number of runs", runs, 1, MOST_STATES);
        search.keepPath().runMany(0, runs, (result, index) -> {
            if (result.wasCancelled()) {
                return;
            }
            List<S> path = result.path();
            S last = path.isEmpty() ? result.best() : path.get(path.size() - 1);
            points.add(probe.at(last, Double.NaN, new HashSet<>(path).size() < path.size()));
        });
        return new LandscapeAnalysis<>(points);
    }

    private static int size(int states) {
        return (int) Experiment.inRange("number of states", states, 1, MOST_STATES);
    }

    /** Returns this analysis with the true distance of each state, such as the cost of the path that A* finds. */
    public LandscapeAnalysis<S> withDistances(ToDoubleFunction<? super S> distance) {
        return new LandscapeAnalysis<>(points.stream()
                .map(at -> new Point<>(
                        at.state,
                        at.cost,
                        at.isGoal,
                        at.improving,
                        at.flat,
                        at.worsening,
                        distance.applyAsDouble(at.state),
                        at.cycled))
                .toList());
    }

    /** Returns the states, each with what is known of it. */
    public List<Point<S>> points() {
        return points;
    }

    /** Returns the analysis of the states that meet a condition. */
    public LandscapeAnalysis<S> where(Predicate<? super Point<S>> condition) {
        return new LandscapeAnalysis<>(points.stream().filter(condition).toList());
    }

    /** Returns the number of states that meet a condition, such as {@code Point::isOnPlateau}. */
    public long count(Predicate<? super Point<S>> condition) {
        return points.stream().filter(condition).count();
    }

    /** Returns the share of the states that meet a condition, from 0 to 1. */
    public double share(Predicate<? super Point<S>> condition) {
        return (double) count(condition) / points.size();
    }

    /** Returns the distribution of a value over the states, such as {@code Point::cost}. */
    public Distribution distribution(ToDoubleFunction<? super Point<S>> value) {
        return Distribution.of(points.stream().mapToDouble(value));
    }

    /** Returns the number of moves that were counted. */
    public long moves() {
        return points.stream()
                .mapToLong(at -> (long) at.improving + at.flat + at.worsening)
                .sum();
    }

    /** Returns the share of the moves that are of a kind, such as {@code Point::flat}, from 0 to 1. */
    public double shareOfMoves(ToDoubleFunction<? super Point<S>> kind) {
        return points.stream().mapToDouble(kind).sum() / (double) moves();
    }

    /** Returns the main figures and, where distances are known, charts of the heuristic and of stuck states. */
    public Report report() {
        return LandscapeReport.of(this);
    }

    @Override
    public String toString() {
        return report().toString();
    }
}
