package dev.foothill;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Neighborhoods;
import dev.foothill.convention.Words;
import java.util.AbstractSequentialList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Builds each neighbour and scores it in full. A listed move is the index of a neighbour, and a drawn move is the seed
 * that its neighbour is drawn with.
 *
 * <p>It is copied by {@link dev.foothill.jit.Specializer}, so it holds no lambdas and no signature names it.
 */
final class PlainCursor<S> extends StateCursor<S> {
    /** Set in every drawn move, which keeps them apart from the indices of a list. */
    private static final long DRAWN = 1L << 62;

    private Landscape<S> problem;
    private Heuristic<S> heuristic;
    private NeighborSampler<S> sampler;
    private @Nullable Heuristic<S> hardRules;
    private boolean knowsHowToDraw;
    private boolean drawsByListing;

    private S state;

    private double violation;

    // The current state's neighbours, once they are asked for: the user's list, or a window on a lazy Iterable.
    private @Nullable List<S> list;
    private @Nullable Neighbors<S> lazy;

    // The move that was scored last, and those of the first 64 that scored lowest in a scan: neither is scored again.
    private long lastMove = NONE;
    private S lastState;
    private double lastCost;
    private long lowestMoves;
    private double lowestCost;

    @SuppressWarnings("NullAway.Init") // This makes a prototype, or a cursor that open() fills in.
    PlainCursor() {}

    @Override
    <T> Cursor<T> open(Landscape<T> forProblem, T start) {
        var cursor = new PlainCursor<T>();
        cursor.problem = forProblem;
        cursor.heuristic = forProblem.heuristic();
        cursor.sampler = forProblem.neighbors();
        cursor.hardRules = forProblem.violation().orElse(null);
        cursor.state = start;
        cursor.cost = cursor.costOf(start);
        cursor.violation = cursor.violationOf(start);
        cursor.atGoal = forProblem.isGoal(start);
        return cursor;
    }

    private double costOf(S candidate) {
        return Costs.requireValid(heuristic.estimate(candidate), candidate);
    }

    private double violationOf(S candidate) {
        return hardRules == null ? 0 : Costs.requireViolation(hardRules.estimate(candidate), candidate);
    }

    private void listNeighbors() {
        if (list == null && lazy == null) {
            Iterable<S> all = sampler instanceof NeighborGenerator<S> generator
                    ? Neighborhoods.requireListed(generator.neighbors(state), state)
                    : List.of();
            if (all instanceof List<S> held && !(all instanceof AbstractSequentialList)) {
                list = held;
            } else {
                lazy = new Neighbors<>(all);
            }
        }
    }

    @Override
    S neighbor(long move) {
        if (move == lastMove) {
            return lastState;
        }
        if (move >= DRAWN) {
            return sampler.sample(state, SeededRandom.fromRandomBits(move));
        }
        listNeighbors();
        return list != null ? list.get((int) move) : requireNonNull(lazy).get(move);
    }

    @Override
    public long moveCount() {
        listNeighbors();
        return list != null ? list.size() : requireNonNull(lazy).count(meter);
    }

    @Override
    public long randomMove(RandomGenerator random) {
        if (!knowsHowToDraw) {
            knowsHowToDraw = true;
            drawsByListing = drawsByListing(sampler);
        }
        if (!drawsByListing) {
            return random.nextLong() >>> 2 | DRAWN;
        }
        long count = moveCount();
        return count == 0 ? NONE : random.nextLong(count);
    }

    @Override
    public double costAfter(long move) {
        if (move != lastMove) {
            lastState = Neighborhoods.requireState(neighbor(move), state);
            lastCost = move < Long.SIZE && (lowestMoves >>> move & 1) != 0 ? lowestCost : costOf(lastState);
            lastMove = move;
        }
        return lastCost;
    }

    @Override
    public double valueAfter(long move, double weight, double limit) {
        double after = costAfter(move);
        return hardRules == null || after > limit ? after : after + weight * violationOf(lastState);
    }

    @Override
    public void scan(Scan scan) {
        listNeighbors();
        List<S> held = list;
        if (held == null || hardRules != null) {
            for (long move = 0; (lazy != null ? lazy.has(move) : move < moveCount()) && scan.spend(1); move++) {
                scan.offer(move, valueAfter(move, scan.weight(), scan.bound()));
            }
            return;
        }
        for (int move = 0, count = held.size(); move < count && scan.spend(1); move++) {
            double after = costOf(Neighborhoods.requireState(held.get(move), state));
            if (after <= scan.bound()) {
                rememberIfLowest(move, after);
                scan.offer(move, after);
            }
        }
    }

    private void rememberIfLowest(int move, double after) {
        if (lowestMoves == 0 || after < lowestCost) {
            lowestMoves = 0;
            lowestCost = after;
        }
        if (after == lowestCost && move < Long.SIZE) {
            lowestMoves |= 1L << move;
        }
    }

    @Override
    public void apply(long move) {
        cost = costAfter(move);
        state = lastState;
        violation = violationOf(state);
        atGoal = problem.isGoal(state);
        lastMove = NONE;
        lowestMoves = 0;
        list = null;
        lazy = null;
    }

    @Override
    public double violation() {
        return violation;
    }

    @Override
    public S snapshot() {
        return state;
    }

    @Override
    public double tolerance() {
        return 0;
    }

    @Override
    public long loses(long move) {
        return States.hash(state);
    }

    @Override
    public long gains(long move) {
        return States.hash(neighbor(move));
    }

    @Override
    public String describe(long move) {
        return "the move to " + Words.state(neighbor(move));
    }
}
