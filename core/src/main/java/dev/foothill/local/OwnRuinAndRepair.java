package dev.foothill.local;

import dev.foothill.Cursor;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.run.Run;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;

/** Large-neighbourhood search with a user's own two steps on plain states. */
record OwnRuinAndRepair<S, R>(
        BiFunction<? super S, RandomGenerator, R> ruin, BiFunction<? super R, RandomGenerator, S> repair)
        implements SearchStrategy<S, Landscape<S>> {
    @Override
    public void search(Landscape<S> problem, SearchContext<S> context) {
        Run<S> run = Run.of(context);
        var cursor = new Rebuilds(run, run.givenStart().orElseGet(run::initialState));
        LargeNeighborhood.search(run, run.walk(cursor), cursor);
    }

    private record Scored<S>(S state, double cost, double violation) {
        Scored(S state, Run<S> run) {
            this(state, run.costOf(state), run.violationOf(state));
        }
    }

    /** A cursor with no moves but its rebuilds. */
    private final class Rebuilds implements Cursor.Rebuilding<S> {
        private final Run<S> run;
        private Scored<S> current;
        private Scored<S> trial;

        Rebuilds(Run<S> run, S start) {
            this.run = run;
            current = new Scored<>(start, run);
            trial = current;
        }

        @Override
        public double rebuild(RandomGenerator random, double weight, double limit) {
            S repaired = repair.apply(ruin.apply(current.state, random), random);
            trial = new Scored<>(Objects.requireNonNull(repaired, "The repair gave null; it must give a state."), run);
            return trial.cost + weight * trial.violation;
        }

        @Override
        public void acceptRebuild() {
            current = trial;
        }

        @Override
        public double cost() {
            return current.cost;
        }

        @Override
        public double violation() {
            return current.violation;
        }

        @Override
        public boolean atGoal() {
            return run.problem().isGoal(current.state);
        }

        @Override
        public S snapshot() {
            return current.state;
        }

        @Override
        public long moveCount() {
            return 0;
        }

        @Override
        public double costAfter(long move) {
            throw new IllegalArgumentException("There is no move " + move + ".");
        }

        @Override
        public void apply(long move) {
            throw new IllegalArgumentException("There is no move " + move + ".");
        }
    }

    @Override
    public String toString() {
        return "large-neighbourhood search with the caller's ruin and repair";
    }
}
