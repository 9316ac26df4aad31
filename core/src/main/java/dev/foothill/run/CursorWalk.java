package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.Progress;
import dev.foothill.Score;
import dev.foothill.Walk;
import dev.foothill.budget.Meter;
import dev.foothill.check.Audit;
import dev.foothill.check.Candidate.Kind;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Rounding;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The one implementation of {@link Walk}, with a few methods that only the built-in strategies need. */
public final class CursorWalk<S> implements Walk<S> {
    /** The strict weight makes a violation count this many times as much as the costs that were seen. */
    private static final double STRICTNESS = 0x1p24;

    /** Stands in for costs that were all 0 so far, and so may be of any size. */
    private static final double UNKNOWN_COST = 0x1p100;

    private static final double LARGEST_PENALTY = 1e306;

    final WalkChecks<S> checks;

    private final Run<S> run;
    private final Meter meter;
    private final Recorder<S> recorder;
    private final Incumbent<S> best;
    private final BestStateLog<S> log;
    private final Rounding rounding;
    private final boolean constrained;
    private final boolean hasLevels;
    private final double tolerance;

    private Cursor<S> cursor;
    private @Nullable WeightedCursor<S> weighted;
    private double cost;
    private double violation;
    private double guidingCost;
    private double weightedViolation;
    private double weight;
    private boolean strict = true;
    private boolean hasRuleWeights;
    private boolean inTransaction;
    /** Whether states are scored in full, by one cost, and nobody watches. */
    private boolean isPlain;

    private @Nullable S marked;

    CursorWalk(Run<S> run, Cursor<S> first) {
        this.run = run;
        meter = run.meter();
        recorder = run.recorder();
        best = run.best();
        hasLevels = !run.problem().furtherCosts().isEmpty();
        constrained =
                run.problem().violation().isPresent() || (first instanceof WeightedCursor && run.guidingLevel() > 0);
        tolerance = first.tolerance();
        rounding = new Rounding(first.cost());
        checks = new WalkChecks<>(run, this, rounding);
        log = new BestStateLog<>(run.problem(), best, first, rounding);
        if (run.checksEveryMove()) {
            Audit.checkStart(run.problem(), first);
        }
        cursor = first;
        adopt(first);
        arrive(Progress.Event.START, first.atGoal());
    }

    private void adopt(Cursor<S> opened) {
        cursor = opened;
        isPlain = opened instanceof StateCursor && !constrained && !hasLevels && !recorder.isWatched();
        weighted = opened instanceof WeightedCursor<S> own ? own : null;
        if (weighted != null) {
            weighted.guideBy(run.guidingLevel());
        }
        if (opened instanceof StateCursor<S> plain) {
            plain.listWhile(meter::isRunning);
        }
        read(opened.cost());
        keepWeightStrict();
    }

    @Override
    public Cursor<S> cursor() {
        return cursor;
    }

    @Override
    public RandomGenerator random() {
        return run.random();
    }

    @Override
    public long randomMove() {
        return cursor.randomMove(run.random());
    }

    @Override
    public boolean spend(long evaluations) {
        return meter.spend(evaluations);
    }

    /** Returns how many evaluations the limits still allow, for a loop that pays after a batch instead of before. */
    public long affordable() {
        return meter.affordable();
    }

    @Override
    public double value() {
        return constrained ? guidingCost + weight * weightedViolation : guidingCost;
    }

    /** Returns the part of the value that the weight has no part in: as a rule, the cost. */
    public double guidingCost() {
        return guidingCost;
    }

    public double violation() {
        return violation;
    }

    /** Returns the score of the current state. */
    public Score score() {
        return !hasLevels
                ? Score.of(violation, cost)
                : weighted != null
                        ? weighted.score()
                        : Audit.scoreOf(run.problem(), cursor.snapshot(), cost, violation);
    }

    @Override
    public double valueAfter(long move, double limit) {
        return Costs.requireValid(cursor.valueAfter(move, weight, limit), cursor, move);
    }

    @Override
    public double below(double value) {
        return Rounding.below(value, noise(value));
    }

    @Override
    public double level(double value) {
        return value + noise(value);
    }

    private double noise(double value) {
        return Rounding.noise(value, tolerance) + checks.errorPerStep();
    }

    @Override
    public boolean isConstrained() {
        return constrained;
    }

    @Override
    public double weight() {
        return weight;
    }

    @Override
    public void setWeight(double weight) {
        if (!(weight > 0 && weight < Double.POSITIVE_INFINITY)) {
            throw Ranges.refusal("weight", weight, "finite and above 0");
        }
        this.weight = Math.min(weight, LARGEST_PENALTY / Math.max(1, weightedViolation));
        strict = false;
    }

    /** Raises the weight if the costs have turned out larger, or the violations smaller, than it allows for. */
    private void keepWeightStrict() {
        if (strict && constrained && (weight == 0 || weightedViolation > 0)) {
            double costs = Math.max(rounding.largestTerm(), Double.isFinite(guidingCost) ? Math.abs(guidingCost) : 0);
            double amount = weightedViolation > 0 && Double.isFinite(weightedViolation) ? weightedViolation : 1;
            double wanted = STRICTNESS * (costs > 0 ? costs : UNKNOWN_COST) / Math.min(1, amount);
            if (weight < wanted / 256) {
                // A power of two keeps whole violations exact.
                weight = Math.scalb(1.0, Math.getExponent(Math.min(wanted, LARGEST_PENALTY / Math.max(1, amount))));
            }
        }
    }

    /** Adapts the cursor's {@linkplain WeightedCursor#reweigh own weights}, and returns how many it has. */
    public int reweigh(double ifBroken, double ifKept) {
        int weights = weighted == null ? 0 : weighted.reweigh(ifBroken, ifKept, best.score());
        hasRuleWeights = weights > 0;
        read(cost);
        return weights;
    }

    /** Does what {@link WeightedCursor#softenLargeCosts} does, if the cursor can and there are hard rules. */
    public double softenLargeCosts() {
        double small = weighted == null || !constrained || !meter.isRunning() ? 0 : weighted.softenLargeCosts(random());
        read(cost);
        return small;
    }

    @Override
    public S peek(long move) {
        if (cursor instanceof StateCursor<S> plain) {
            return plain.neighbor(move);
        }
        Cursor<S> copy = run.problem().cursor(cursor.snapshot());
        Audit.applyChecked(run.problem(), copy, move, rounding.drift());
        return copy.snapshot();
    }

    @Override
    public void apply(long move, double value) {
        if (beforeMove(move, value)) {
            cursor.apply(move);
        }
        afterMove(move, value, cursor.cost(), cursor.atGoal());
    }

    /**
     * Is the first half of {@link #apply}, for a hot loop that calls the cursor itself so that the JIT can inline it.
     * Tells whether the move has still to be made.
     */
    public boolean beforeMove(long move, double value) {
        Costs.requireValid(value, cursor, move);
        if (constrained
                || hasLevels
                || weighted != null
                || inTransaction
                || value > below(best.score().cost())) {
            log.secure();
        }
        if (run.checksEveryMove()) {
            Audit.applyChecked(run.problem(), cursor, move, rounding.drift());
            return false;
        }
        return true;
    }

    /** Is the second half of {@link #apply}, given what the cursor says after the move. */
    public void afterMove(long move, double value, double newCost, boolean atGoal) {
        if (onlyCounts(value, newCost, atGoal)) {
            cost = newCost;
            guidingCost = newCost;
            meter.add(0, 1);
        } else {
            record(move, value, newCost, atGoal);
        }
    }

    /** Tells whether a step leaves nothing to do but count it, as most on plain lambdas do. */
    private boolean onlyCounts(double value, double newCost, boolean atGoal) {
        return isPlain && newCost == value && newCost >= best.score().cost() && !atGoal && !inTransaction;
    }

    private void record(long move, double value, double newCost, boolean atGoal) {
        double before = value();
        rounding.added(newCost - cost);
        log.moved(move);
        read(newCost);
        if (value() != value) {
            checks.judgeForecast(move, before, value);
        }
        keepWeightStrict();
        if (!inTransaction) {
            meter.add(0, 1);
            arrive(Progress.Event.STEP, atGoal);
        }
    }

    /** Goes to the state that the cursor has just {@linkplain Cursor.Rebuilding#rebuild rebuilt}, as one step. */
    public void acceptRebuild() {
        log.settle();
        ((Cursor.Rebuilding<S>) cursor).acceptRebuild();
        rounding.added(cursor.cost() - cost);
        read(cursor.cost());
        keepWeightStrict();
        if (run.checksEveryMove()) {
            Audit.verify(run.problem(), cursor.snapshot(), score(), rounding.drift());
        }
        meter.add(0, 1);
        arrive(Progress.Event.STEP, cursor.atGoal());
    }

    private void read(double newCost) {
        if (!Costs.isValid(newCost)) {
            throw Costs.invalid(newCost, cursor.snapshot());
        }
        cost = newCost;
        guidingCost = weighted == null ? newCost : weighted.guidingCost();
        if (constrained) {
            violation = cursor.violation();
            weightedViolation = weighted == null ? violation : weighted.weightedViolation();
        }
    }

    private void arrive(Progress.Event event, boolean atGoal) {
        boolean goal = atGoal && violation == 0 && cost < Double.POSITIVE_INFINITY;
        boolean improved = (goal || beatsBest()) && !best.kind().isSolved();
        if (improved) {
            Score score = score();
            log.reachedBest(score, goal ? Kind.GOAL : Kind.STATE);
            if (checks.isProgress(score)) {
                meter.improved();
            }
            run.endIfSuccessful();
        }
        if (recorder.isWatched()) {
            recorder.report(event, cursor::snapshot, score(), improved);
        }
    }

    private boolean beatsBest() {
        Score record = best.score();
        if (violation > record.violation() && !record.isForbidden()) {
            return false;
        }
        if (violation == record.violation() && (!hasLevels || cost > record.cost())) {
            return cost < record.cost() && cost <= below(record.cost());
        }
        return best.isEmpty() || (weighted != null ? weighted.beats(record) : score().beats(record));
    }

    @Override
    public void mark() {
        log.mark();
        if (cursor instanceof Cursor.Focused<S> focused) {
            focused.mark();
        } else {
            marked = cursor.snapshot();
        }
    }

    @Override
    public void rewind() {
        if (cursor instanceof Cursor.Focused<S> focused) {
            log.rewind();
            focused.rewind();
            read(cursor.cost());
        } else if (marked != null) {
            jumpTo(marked);
        } else {
            throw new IllegalStateException("There is no state to rewind to; call mark() first.");
        }
    }

    @Override
    public void jumpTo(S state) {
        Cursor<S> reopened = run.problem().cursor(state);
        log.replace(reopened);
        rounding.added(reopened.cost() - cost);
        checks.forgetErrors();
        adopt(reopened);
    }

    /**
     * On an island, shows the others the current state now and then, and jumps to theirs if it is better. A walk that has
     * adapted the weights of single rules stays where it is, since a new cursor would have to learn those again.
     */
    public void migrate() {
        Island<S> island = run.island();
        var better = island == null ? null : island.migrate(run, cursor.size(), cursor::snapshot, this::score);
        if (better != null) {
            takeOver(better.state());
        }
    }

    /** As {@link #migrate}, but by the best states: for a walk whose current state says little about how well it does. */
    public void migrateByBest() {
        if (run.island() != null) {
            run.migrate(cursor.size()).ifPresent(this::takeOver);
        }
    }

    private void takeOver(S state) {
        if (!hasRuleWeights) {
            Cursor<S> earlier = cursor;
            jumpTo(state);
            if (cursor instanceof AdaptiveCursor<S> adaptive) {
                adaptive.learnFrom(earlier);
            }
        }
    }

    /** Goes to a new initial state, which is paid for and may be the best so far. Tells whether the run goes on. */
    public boolean restart() {
        if (spend(1)) {
            jumpTo(run.initialState());
            arrive(Progress.Event.START, cursor.atGoal());
        }
        return meter.isRunning();
    }

    @Override
    public void begin() {
        requireTransaction(false);
        mark();
        inTransaction = true;
    }

    @Override
    public void commit() {
        requireTransaction(true);
        inTransaction = false;
        meter.add(0, 1);
        arrive(Progress.Event.STEP, cursor.atGoal());
    }

    @Override
    public void rollback() {
        requireTransaction(true);
        inTransaction = false;
        rewind();
    }

    private void requireTransaction(boolean open) {
        if (inTransaction != open) {
            throw new IllegalStateException(
                    open
                            ? "No transaction is open; call begin() first."
                            : "A transaction is open; call commit() or rollback() first.");
        }
    }
}
