package dev.foothill.testkit;

import dev.foothill.Problem;
import dev.foothill.Restartable;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import dev.foothill.path.PathProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The laws of a problem's own methods. */
final class StateLaws<S> {
    private static final int NEIGHBORS_TO_SEE = 24;
    private static final int EVALUATIONS = 2000;
    private static final String COPY_FIRST = "states must be immutable, so copy one before changing it";

    private final Trial<S> trial;

    StateLaws(Trial<S> trial) {
        this.trial = trial;
    }

    void immutability() {
        var watch = new Watch();
        S state = watch.add(trial.start());
        for (int pick : trial.picks) {
            var near = new Watch();
            score(near.add(state), near);
            state = watch.add(trial.step(state, pick));
            near.requireUnchanged("Drawing a neighbour", COPY_FIRST);
        }
        score(state, watch);
        firstNeighbors(state, watch::add);
        watch.requireUnchanged("Listing or drawing neighbours", COPY_FIRST);
        trial.problem.initialState(trial.random(-1));
        watch.requireUnchanged("initialState", COPY_FIRST);
    }

    private void score(S state, Watch watch) {
        trial.cost(state);
        watch.requireUnchanged("The heuristic", COPY_FIRST);
        trial.violation(state);
        watch.requireUnchanged("The violation", COPY_FIRST);
        trial.problem.isGoal(state);
        watch.requireUnchanged("isGoal", COPY_FIRST);
    }

    /** Hands over the first neighbours, each before the next is built, and tells whether those were all. */
    private boolean firstNeighbors(S state, Consumer<S> action) {
        if (!(trial.problem instanceof Problem<S> problem)) {
            return false;
        }
        var neighbors = problem.neighbors().neighbors(state).iterator();
        for (int i = 0; i < NEIGHBORS_TO_SEE && neighbors.hasNext(); i++) {
            action.accept(neighbors.next());
        }
        return !neighbors.hasNext();
    }

    void equality() {
        S state = trial.start();
        requireTwins(state, trial.start(), "Calling initialState twice with one seed");
        List<S> seen = new ArrayList<>(List.of(state));
        for (int pick : trial.picks) {
            S twin = trial.problem.neighbors().sample(state, trial.random(pick));
            state = trial.step(state, pick);
            requireTwins(state, twin, "Drawing a neighbour twice with one seed");
            seen.add(state);
        }
        List<S> first = new ArrayList<>();
        List<S> again = new ArrayList<>();
        firstNeighbors(state, first::add);
        firstNeighbors(state, again::add);
        Fault.unless(first.size() == again.size(), "Listing the neighbours of {} twice gave different numbers.", state);
        for (int i = 0; i < first.size(); i++) {
            requireTwins(first.get(i), again.get(i), "Listing the neighbours twice");
        }
        seen.addAll(first);
        for (int i = 0; i < seen.size(); i++) {
            for (S other : seen.subList(0, i)) {
                requireAlikeIfEqual(seen.get(i), other);
            }
        }
    }

    private void requireTwins(S one, S other, String action) {
        Fault.unless(
                isForPaths() ? one.equals(other) : Fault.same(one, other),
                "{} gave {} and {}, which are not equal. Give {} equals and hashCode (an array, or a "
                        + "record that holds one, compares by identity), keep one order, and take all randomness "
                        + "from the generator that is passed in.",
                action,
                one,
                other,
                one.getClass().getTypeName());
        requireAlikeIfEqual(one, other);
    }

    /** Local search takes arrays as states; path search has to find a state again by {@code equals}. */
    private boolean isForPaths() {
        return trial.problem instanceof PathProblem || trial.problem.heuristic().isAdmissible();
    }

    private void requireAlikeIfEqual(S one, S other) {
        boolean equal = Fault.same(one, other);
        Fault.unless(equal == Fault.same(other, one), "equals is not symmetric for {} and {}.", one, other);
        if (equal) {
            Fault.unless(
                    Fault.hash(one) == Fault.hash(other),
                    "{} and {} are equal but differ in hashCode; compute it from what equals compares.",
                    one,
                    other);
            // A cost that is not valid or varies between calls is another law's business.
            double cost = trial.cost(one);
            Fault.unless(
                    Fault.isClose(cost, trial.cost(other), 0) || cost != trial.cost(one),
                    "{} and {} are equal but differ in cost; equals must compare all that the cost reads.",
                    one,
                    other);
        }
    }

    void costs() {
        S state = trial.start();
        requireValidScores(state);
        for (int pick : trial.picks) {
            state = trial.step(state, pick);
            requireValidScores(state);
        }
        List<S> neighbors = new ArrayList<>();
        boolean few = firstNeighbors(state, neighbors::add);
        neighbors.forEach(this::requireValidScores);
        if (few && trial.problem instanceof Problem<S> problem) {
            for (Step<S> step : Step.from(state, problem)) {
                Exploration.requireValid(state, step);
                Fault.unless(
                        neighbors.stream().anyMatch(neighbor -> Fault.same(neighbor, step.to())),
                        "successors leads from {} to {}, which neighbors does not list.",
                        state,
                        step.to());
            }
        }
    }

    private void requireValidScores(S state) {
        double cost = trial.cost(state);
        Fault.unless(
                cost > Double.NEGATIVE_INFINITY,
                "The cost of {} is {}; return a number, or positive infinity for a forbidden state.",
                state,
                cost);
        double violation = trial.violation(state);
        Fault.unless(violation >= 0, "The violation of {} is {}; it must be 0 or more.", state, violation);
        boolean goal = trial.problem.isGoal(state);
        Fault.unless(
                cost == trial.cost(state) && violation == trial.violation(state) && goal == trial.problem.isGoal(state),
                "The cost, violation or goal test of {} varies between calls; it must depend on the state alone.",
                state);
    }

    void sameSeed(@Nullable Encoding<S, ?> encoding) {
        var search = Search.of(trial.problem).seed(trial.seed).limitEvaluations(EVALUATIONS);
        requireOneRun(search);
        requireOneRun(search.startingFrom(trial.start()).using(LocalSearch.lateAcceptance(1)));
        if (encoding != null && trial.problem instanceof Restartable<S> restartable) {
            var genetic = Search.of(restartable).using(Genetic.genetic().over(encoding));
            requireOneRun(genetic.seed(trial.seed).limitEvaluations(EVALUATIONS));
        }
    }

    private void requireOneRun(Search<S, ?> search) {
        SearchResult<S> one = search.run();
        SearchResult<S> other = search.run();
        Fault.unless(
                summary(one).equals(summary(other)),
                "Two runs of {} with the seed {} differ: {} and {}. Keep nothing between calls, and take "
                        + "all randomness from the generator that is passed in.",
                one.strategy(),
                trial.seed,
                summary(one),
                summary(other));
        Fault.unless(
                one.isSolved() == trial.problem.isGoal(one.best()),
                "A run of {} ended as {} on {}, which isGoal contradicts; a cursor's atGoal must agree with it.",
                one.strategy(),
                one.outcome(),
                one.best());
    }

    private static List<Object> summary(SearchResult<?> result) {
        return List.of(result.outcome(), result.cost(), result.evaluations(), result.steps(), new Key(result.best()));
    }
}
