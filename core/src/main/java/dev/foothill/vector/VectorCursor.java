package dev.foothill.vector;

import static java.util.Objects.requireNonNull;

import dev.foothill.Cursor;
import dev.foothill.convention.Rounding;
import dev.foothill.evolution.IntEncoding.Shape;
import dev.foothill.local.ConflictProblem.ConflictCursor;
import dev.foothill.run.AdaptiveCursor;
import dev.foothill.structs.CompensatedSum;
import dev.foothill.structs.IndexSet;
import dev.foothill.vector.VectorProblem.Conflicts;
import dev.foothill.vector.VectorProblem.Delta;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Scores a move by its delta, or else by making it in place, calling the user's function and undoing it. */
final class VectorCursor implements ConflictCursor<IntVector>, AdaptiveCursor<IntVector> {
    private final Space space;
    private final Neighborhood moves;
    private final Scoring scoring;
    private final Conflicts conflicts;
    private final @Nullable Delta[] deltas;
    private final @Nullable Delta change;
    private final int[] values;
    private final Window view;
    /** The chosen items of a subset, so that a swap is drawn in constant time however few they are. */
    private final @Nullable IndexSet items;

    /** The cost as the sum of the deltas, which keeps small ones from being lost beside a large cost. */
    private final CompensatedSum sum = new CompensatedSum();

    private final Rounding rounding;
    private @Nullable AdaptiveDraws adaptive;
    private int[] suspects = {};
    private double cost;
    private double violation;

    // What the last scoring found, so that making that move calls nothing again. An unknown violation is NaN.
    private long scored = NONE;
    private double scoredCost;
    private double scoredViolation;
    private double scoredDelta;

    VectorCursor(Neighborhood moves, Scoring scoring, Conflicts conflicts, int[] values) {
        this.space = moves.space;
        this.moves = moves;
        this.scoring = scoring;
        this.conflicts = conflicts;
        this.deltas = Arrays.stream(Move.values()).map(scoring.deltas()::get).toArray(Delta[]::new);
        this.change = scoring.deltas().get(Move.CHANGE);
        this.values = values;
        this.view = new Window(values);
        this.items =
                space.isBits() && Arrays.asList(moves.kinds).contains(Move.SWAP) ? new IndexSet(values.length) : null;
        for (int item = 0; items != null && item < values.length; item++) {
            items.set(item, values[item] != 0);
        }
        this.cost = scoring.cost(view);
        sum.set(cost);
        rounding = new Rounding(cost);
        this.violation = scoring.violation(view);
    }

    @Override
    public double cost() {
        return cost;
    }

    @Override
    public double violation() {
        return violation;
    }

    @Override
    public boolean atGoal() {
        if (scoring.goal() != null || scoring.deltas().isEmpty()) {
            return scoring.isGoal(view, cost, violation);
        }
        // A sum of deltas may have drifted to either side of the goal.
        return violation == 0 && cost - scoring.goalCost() <= rounding.drift() && scoring.isGoal(view);
    }

    @Override
    public double costAfter(long move) {
        if (move != scored) {
            scoredCost = score(move);
            scoredViolation = Double.NaN;
            scored = move;
        }
        return scoredCost;
    }

    private double score(long move) {
        Delta delta = deltas[Moves.kindIndex(move)];
        if (cost < Double.POSITIVE_INFINITY && (delta != null || change != null)) {
            int a = Moves.a(move);
            int b = Moves.b(move);
            scoredDelta =
                    scoring.sign() * (delta != null ? delta.of(view, a, b) : twoChanges(requireNonNull(change), a, b));
            if (Double.isFinite(scoredDelta)) {
                return sum.plus(scoredDelta);
            }
            if (delta != null) {
                return scoredDelta;
            }
        }
        scoredDelta = Double.NaN;
        long undo = Moves.make(move, values);
        double after = scoring.cost(view);
        Moves.make(undo, values);
        return after;
    }

    /** Scores a swap. The state between its two changes may be forbidden, and the result is then of no use. */
    private double twoChanges(Delta change, int a, int b) {
        int value = values[a];
        double first = change.of(view, a, values[b]);
        values[a] = values[b];
        double second = change.of(view, b, value);
        values[a] = value;
        return first + second;
    }

    private double violationAfter(long move) {
        if (Double.isNaN(scoredViolation)) {
            long undo = Moves.make(move, values);
            scoredViolation = scoring.violation(view);
            Moves.make(undo, values);
        }
        return scoredViolation;
    }

    @Override
    public double valueAfter(long move, double weight, double limit) {
        double after = costAfter(move);
        return scoring.hardRules() == null || after > limit ? after : after + weight * violationAfter(move);
    }

    @Override
    public void apply(long move) {
        if (adaptive != null) {
            adaptive.before(
                    move,
                    costAfter(move) != cost || (scoring.hardRules() != null && violationAfter(move) != violation));
        }
        cost = costAfter(move);
        if (Double.isFinite(scoredDelta)) {
            sum.add(scoredDelta);
            rounding.added(scoredDelta);
        } else {
            sum.set(cost);
        }
        if (scoring.hardRules() != null) {
            violation = violationAfter(move);
        }
        Moves.make(move, values);
        scored = NONE;
        if (adaptive != null) {
            adaptive.after(move);
        }
        if (items != null) {
            items.set(Moves.a(move), values[Moves.a(move)] != 0);
            if (Moves.kind(move) == Move.SWAP) {
                items.set(Moves.b(move), values[Moves.b(move)] != 0);
            }
        }
    }

    @Override
    public long moveCount() {
        return moves.count();
    }

    @Override
    public long move(long index) {
        return moves.move(index, values);
    }

    @Override
    public long randomMove(RandomGenerator random) {
        return adaptive != null ? adaptive.draw(random) : moves.draw(values, items, random);
    }

    @Override
    public void adaptDraws() {
        if (adaptive == null) {
            adaptive = new AdaptiveDraws(moves, values, items, scoring.deltas().keySet());
        }
    }

    @Override
    public void learnFrom(Cursor<IntVector> earlier) {
        if (earlier instanceof VectorCursor other && other.adaptive != null) {
            adaptive = other.adaptive;
            adaptive.follow(values, items);
        }
    }

    @Override
    public void scan(Scan scan) {
        for (Move kind : moves.kinds) {
            // Paying nothing for a row lets a deadline end a scan that meets only gaps.
            for (int a = 0; a < values.length && scan.spend(0); a++) {
                for (int column = Neighborhood.rowStart(kind, a), end = moves.rowLength(kind, a);
                        column < end;
                        column++) {
                    long move = moves.entry(kind, a, column, values);
                    if (move != NONE) {
                        if (!scan.spend(1)) {
                            return;
                        }
                        scan.offer(move, valueAfter(move, scan.weight(), scan.bound()));
                    }
                }
            }
        }
    }

    /** A key is a position with a value. That of a swap in a subset is the item that leaves, as chosen. */
    @Override
    public long loses(long move) {
        int a = Moves.a(move);
        int position = isExchangeOfItems(move) && values[a] == 0 ? Moves.b(move) : a;
        return Moves.pair(position, values[position]);
    }

    @Override
    public long gains(long move) {
        int a = Moves.a(move);
        int b = Moves.b(move);
        if (Moves.kind(move) == Move.CHANGE) {
            return Moves.pair(a, b);
        }
        boolean arrivesAtB = Moves.kind(move) == Move.INSERT ? b != a + 1 : isExchangeOfItems(move) && values[a] != 0;
        return arrivesAtB ? Moves.pair(b, values[a]) : Moves.pair(a, values[b]);
    }

    private boolean isExchangeOfItems(long move) {
        return items != null && Moves.kind(move) == Move.SWAP;
    }

    /** Tries the positions in a random order, so that each is asked at most once. */
    @Override
    public int conflictedPosition(RandomGenerator random) {
        if (suspects.length != values.length) {
            suspects = IntStream.range(0, values.length).toArray();
        }
        for (int i = 0; i < suspects.length; i++) {
            Moves.swap(suspects, i, i + random.nextInt(suspects.length - i));
            if (conflicts.at(view, suspects[i])) {
                return suspects[i];
            }
        }
        return -1;
    }

    @Override
    public int moveCountAt(int position) {
        return space.shape == Shape.VECTOR ? space.width(position) : values.length;
    }

    @Override
    public long moveAt(int position, int index) {
        return space.shape == Shape.VECTOR
                ? moves.entry(Move.CHANGE, position, index, values)
                : moves.entry(Move.SWAP, Math.min(position, index), Math.max(position, index), values);
    }

    @Override
    public IntVector snapshot() {
        return IntVector.of(values);
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public double effort() {
        return scoring.deltas().isEmpty() || scoring.hardRules() != null || scoring.goal() != null ? values.length : 1;
    }

    @Override
    public double tolerance() {
        return scoring.deltas().isEmpty() ? 0 : ConflictCursor.super.tolerance();
    }

    @Override
    public String describe(long move) {
        return Moves.describe(move);
    }
}
