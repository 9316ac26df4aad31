package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A cursor under a search's books. A strategy scores and makes moves through it, and the budget, the best state, the
 * goal test, the listeners and the checks of deltas follow by themselves:
 *
 * <pre>{@code
 * Walk<S> walk = context.walk();
 * for (long move = walk.randomMove(); move != Cursor.NONE && walk.spend(1); move = walk.randomMove()) {
 *     double value = walk.valueAfter(move);
 *     if (value <= walk.value()) walk.apply(move, value);
 * }
 * }</pre>
 *
 * <p>The <em>value</em> of a state is its cost plus a weight times its violation; with no hard rules it is the cost.
 *
 * @param <S> the type of a state
 */
public final class Walk<S> {
    private static final double STRICT_WEIGHT = 0x1p20;

    private final SearchContext<S> context;
    private final Meter meter;
    private final Incumbent<S> best;
    private final Trail<S> trail;
    private final boolean constrained;
    private final boolean unobserved;
    private final double tolerance;
    private final double startCost;
    private Cursor<S> cursor;
    private double cost;
    private double violation;
    private double weightedViolation;
    private double weight;
    private long nextAudit;
    private double progressValue = Double.POSITIVE_INFINITY;
    private double progressViolation;
    private long progressStep;
    private @Nullable S marked;

    Walk(SearchContext<S> context, Cursor<S> cursor) {
        this.context = context;
        meter = context.meter;
        this.cursor = metered(cursor);
        best = context.best;
        trail = new Trail<>(context.problem(), best, cursor);
        constrained = context.problem().violation().isPresent();
        unobserved = !constrained && !context.isWatched() && !context.settings.checkEveryMove;
        tolerance = cursor.tolerance();
        startCost = cursor.cost();
        if (constrained) {
            weight = STRICT_WEIGHT * (Double.isFinite(startCost) ? Math.max(1, Math.rint(Math.abs(startCost))) : 1);
        }
        // Audits come at doubling intervals, the first when the work so far dwarfs a recomputation.
        nextAudit = cursor instanceof StateCursor ? Long.MAX_VALUE : meter.evaluations() + 2048 + 64L * cursor.size();
        context.tunedCursor = cursor instanceof StateCursor ? null : cursor.getClass();
        if (context.settings.checkEveryMove) {
            Audit.checkStart(context.problem(), cursor);
        }
        arrive(Progress.Event.START);
    }

    /**
     * Returns the cursor, to list or score moves directly. Make moves only through the walk; ask again after a rewind.
     */
    public Cursor<S> cursor() {
        return cursor;
    }

    /** Returns the search's source of randomness. */
    public RandomGenerator random() {
        return context.random();
    }

    /** Draws a move, or returns {@link Cursor#NONE} if there is none. */
    public long randomMove() {
        return cursor.randomMove(context.random());
    }

    /** Pays for scoring so many moves, as {@link SearchContext#spend} does. */
    public boolean spend(long evaluations) {
        return meter.spend(evaluations);
    }

    /** Returns how many evaluations the limits still allow, for a loop that pays after a batch instead of before. */
    public long affordable() {
        return meter.affordable();
    }

    /** Returns the value of the current state. */
    public double value() {
        return constrained ? cost + weight * weightedViolation : cost;
    }

    /** Returns the value after {@code move}, which has been paid for. */
    public double valueAfter(long move) {
        return valueAfter(move, Double.POSITIVE_INFINITY);
    }

    /** Returns the value after {@code move} if it is at most {@code limit}, and otherwise any number above the limit. */
    public double valueAfter(long move, double limit) {
        return requireValid(move, cursor.valueAfter(move, weight, limit));
    }

    /** Returns the greatest value that improves on {@code value} by more than rounding noise. */
    public double below(double value) {
        return Math.nextDown(value - noise(value));
    }

    /** Returns the greatest value that equals {@code value} but for rounding noise. */
    public double level(double value) {
        return value + noise(value);
    }

    private double noise(double value) {
        double magnitude = Math.abs(value);
        double noise = magnitude > 1 ? tolerance * magnitude : tolerance;
        return noise < 0.25 ? noise : 0.25;
    }

    /** Tells whether the problem has hard rules. */
    public boolean isConstrained() {
        return constrained;
    }

    /** Returns the weight of a unit of violation. It starts so high that no cost outweighs a broken rule. */
    public double weight() {
        return weight;
    }

    /** Sets the weight of a unit of violation, which must be finite and above 0. It never changes which state is best. */
    public void setWeight(double weight) {
        if (!(weight > 0 && weight < Double.POSITIVE_INFINITY)) {
            throw Ranges.refusal("weight", weight, "finite and above 0");
        }
        this.weight = weight;
    }

    /** Adapts the {@linkplain Cursor#reweigh weights of single hard rules}, and returns how many the cursor has. */
    public int reweigh(double ifBroken, double ifKept) {
        int weights = cursor.reweigh(ifBroken, ifKept);
        readCursor();
        return weights;
    }

    /** Returns the state that {@code move} leads to, without going there. It costs as much as opening a cursor. */
    public S peek(long move) {
        if (cursor instanceof StateCursor<S> plain) {
            return plain.neighbor(move);
        }
        Cursor<S> copy = context.problem().cursor(cursor.snapshot());
        Audit.applyChecked(context.problem(), copy, move, drift());
        return copy.snapshot();
    }

    /**
     * Makes a move, which counts as a step.
     *
     * @param value what scoring the move gave
     */
    public void apply(long move, double value) {
        // Most steps on plain lambdas leave nothing to book but their number.
        if (unobserved && value >= best.cost && cursor instanceof StateCursor<S> plain && !best.isHeldBy(trail)) {
            plain.apply(move);
            cost = plain.cost;
            if (cost == value && !plain.atGoal) {
                meter.add(0, 1);
                return;
            }
        } else {
            make(move, value);
        }
        book(move, value);
    }

    private void make(long move, double value) {
        requireValid(move, value);
        if (constrained || !isNewBest(value, 0)) {
            trail.secure();
        }
        if (context.settings.checkEveryMove) {
            Audit.applyChecked(context.problem(), cursor, move, drift());
        } else {
            cursor.apply(move);
        }
        trail.moved(move);
    }

    private void book(long move, double value) {
        meter.add(0, 1);
        arrive(Progress.Event.STEP);
        if (value() != value && !Costs.agree(value, value(), Costs.drift(value, 0) + drift())) {
            throw wrongForecast(move, value);
        }
        if (meter.evaluations() >= nextAudit) {
            nextAudit = 2 * meter.evaluations();
            Audit.check(context.problem(), cursor, drift());
        }
    }

    private IllegalStateException wrongForecast(long move, double value) {
        return new IllegalStateException("Wrong delta for " + cursor.describe(move) + ", which led to "
                + Words.state(cursor.snapshot()) + ": it was scored as " + Words.number(value)
                + ", but after making it the cursor gives " + Words.number(value()) + ".");
    }

    /** Remembers the current state for {@link #rewind()}. */
    public void mark() {
        trail.mark();
        if (cursor instanceof Cursor.Focused<S> focused) {
            focused.mark();
        } else {
            marked = cursor.snapshot();
        }
    }

    /** Goes back to the state of the last {@link #mark()}. It is neither a step nor an evaluation. */
    public void rewind() {
        if (cursor instanceof Cursor.Focused<S> focused) {
            trail.rewind();
            focused.rewind();
            readCursor();
        } else if (marked != null) {
            jumpTo(marked);
        } else {
            throw new IllegalStateException("There is no state to rewind to; call mark() first.");
        }
    }

    /** Goes to a state that the search has seen, on a new cursor. It is neither a step nor an evaluation. */
    public void jumpTo(S state) {
        Cursor<S> reopened = context.problem().cursor(state);
        trail.replace(reopened);
        cursor = metered(reopened);
        readCursor();
    }

    private Cursor<S> metered(Cursor<S> opened) {
        if (opened instanceof StateCursor<S> plain) {
            plain.meter = meter;
        }
        return opened;
    }

    private void readCursor() {
        // This code serves all cursors, so each call through the interface is a slow one. Plain ones need none.
        cost = cursor instanceof StateCursor<S> plain ? plain.cost : cursor.cost();
        if (!Costs.isValid(cost)) {
            throw Costs.invalid(cost, cursor.snapshot());
        }
        if (constrained) {
            violation = cursor.violation();
            weightedViolation = cursor.weightedViolation();
        }
    }

    private void arrive(Progress.Event event) {
        readCursor();
        boolean goal = cursor instanceof StateCursor<S> plain ? plain.atGoal : cursor.atGoal();
        boolean improved = !best.solved && (goal || isNewBest(cost, violation));
        if (improved) {
            trail.reachedBest(cost, violation);
            best.drift = tolerance == 0 ? 0 : drift();
            if (meter.hasStallLimit() && isProgress()) {
                meter.improved();
            }
            context.checkForSuccess(goal);
        }
        if (context.isWatched()) {
            context.report(event, cursor::snapshot, cost, violation, improved);
        }
    }

    /** Tells a real gain from rounding errors that have piled up, which must not keep a stalled search alive. */
    private boolean isProgress() {
        double piledUp = Math.min(0.25, noise(cost) * (double) (meter.steps() - progressStep));
        if (violation == progressViolation && cost + piledUp >= progressValue) {
            return false;
        }
        progressValue = cost;
        progressViolation = violation;
        progressStep = meter.steps();
        return true;
    }

    private boolean isNewBest(double newCost, double newViolation) {
        if (newCost >= best.cost && !constrained && !best.isEmpty()) {
            return false;
        }
        return best.isBeatenBy(newViolation, newViolation == best.violation ? level(newCost) : newCost);
    }

    private double drift() {
        return Costs.drift(startCost, meter.steps());
    }

    double requireValid(long move, double value) {
        if (!Costs.isValid(value)) {
            throw invalid(move, value);
        }
        return value;
    }

    private IllegalArgumentException invalid(long move, double value) {
        return Costs.invalid(
                value, "the state after " + cursor.describe(move) + " from " + Words.state(cursor.snapshot()));
    }
}
