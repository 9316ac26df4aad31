package dev.foothill.run;

import dev.foothill.Outcome;
import dev.foothill.PathLog;
import dev.foothill.Restartable;
import dev.foothill.Score;
import dev.foothill.check.Candidate;
import dev.foothill.check.Candidate.Kind;
import dev.foothill.convention.GoalTest;
import java.util.List;

/** What one run has proved, and the way for a path search to report its paths to that run. */
public final class Proofs<S> implements PathLog<S> {
    private final Run<S> run;
    private double lowerBound = Double.NEGATIVE_INFINITY;
    private boolean exhaustive;

    Proofs(Run<S> run) {
        this.run = run;
    }

    @Override
    public void offerNearest(S state, double estimate) {
        if (run.best().isEmpty() && !GoalTest.isStated(() -> run.problem().isGoal(state))) {
            throw new IllegalArgumentException(
                    "Path search needs a goal, and this problem has none; state it with withGoal or isGoal.");
        }
        run.offer(Candidate.of(state, Score.of(0, estimate), Kind.NEAREST));
    }

    @Override
    public void offerPath(List<S> path, double cost) {
        run.offer(new Candidate<>(path.get(path.size() - 1), Score.of(0, cost), Kind.PATH, 0, List.copyOf(path)));
    }

    @Override
    public void proveLowerBound(double cost) {
        lowerBound = Math.max(lowerBound, cost);
    }

    @Override
    public void proveUnsolvable() {
        run.meter().end(Outcome.UNSOLVABLE);
    }

    /** Records that no state is better than the best, as every one has been offered or a lower bound is met. */
    public void proveExhausted() {
        exhaustive = true;
    }

    double lowerBound() {
        return lowerBound;
    }

    boolean isExhaustive() {
        return exhaustive;
    }

    /** Takes over the proofs of a finished child. What a path search proves holds only for its own start. */
    void absorb(Proofs<S> child) {
        exhaustive |= child.exhaustive;
        if (!(run.problem() instanceof Restartable)) {
            proveLowerBound(child.lowerBound);
            if (child.run.meter().outcome() == Outcome.UNSOLVABLE) {
                proveUnsolvable();
            }
        }
    }
}
