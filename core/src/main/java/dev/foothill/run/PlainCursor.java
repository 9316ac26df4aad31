package dev.foothill.run;

import dev.foothill.Cursor;
import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import dev.foothill.NeighborGenerator;
import dev.foothill.NeighborSampler;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Neighborhoods;
import dev.foothill.convention.States;
import dev.foothill.convention.Words;
import dev.foothill.structs.AdaptiveMix;
import dev.foothill.structs.IndexedIterable;
import dev.foothill.structs.Listing;
import dev.foothill.structs.SeededRandom;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A listed move is the index of a neighbour, and a drawn move is the seed that its neighbour is drawn with.
 *
 * <p>It is copied by {@link dev.foothill.jit.Specializer}, so it holds no lambdas and no signature names it.
 */
final class PlainCursor<S> extends StateCursor<S> {
    /** Set in every drawn move, which keeps them apart from the indices of a list. */
    private static final long DRAWN = 1L << 62;

    /** Set in a drawn move whose lowest bits name the part of a mixture that draws it. There are fewer than ten. */
    private static final long BY_ONE_WAY = 1L << 61;

    private static final int WAY_BITS = 15;

    private Landscape<S> problem;
    private Heuristic<S> heuristic;
    private NeighborSampler<S> sampler;
    private @Nullable Heuristic<S> hardRules;
    private Listing listing;
    private boolean isListed;
    private @Nullable List<NeighborSampler<S>> ways;
    private @Nullable AdaptiveMix mix;

    private S state;
    private double cost;
    private double violation;
    private boolean atGoal;

    // The neighbour that was built last, and its cost or NaN, so that making its move calls nothing again.
    private long lastMove = NONE;
    private S lastState;
    private double lastCost;

    @SuppressWarnings("NullAway.Init") // This makes a prototype, or a cursor that open() fills in.
    PlainCursor() {}

    @Override
    <T> Cursor<T> open(Landscape<T> forProblem, T start) {
        var cursor = new PlainCursor<T>();
        cursor.problem = forProblem;
        cursor.heuristic = forProblem.heuristic();
        cursor.sampler = forProblem.neighbors();
        cursor.isListed = cursor.sampler instanceof NeighborGenerator;
        cursor.hardRules = forProblem.violation().orElse(null);
        cursor.listing = new Listing();
        cursor.moveTo(start, cursor.costOf(start));
        return cursor;
    }

    private void moveTo(S next, double itsCost) {
        state = next;
        cost = itsCost;
        violation = violationOf(next);
        atGoal = problem.isGoal(next);
        lastMove = NONE;
    }

    private double costOf(S candidate) {
        return Costs.requireValid(heuristic.estimate(candidate), candidate);
    }

    private double violationOf(S candidate) {
        return hardRules == null ? 0 : Costs.requireViolation(hardRules.estimate(candidate), candidate);
    }

    private IndexedIterable<S> listed() {
        IndexedIterable<S> kept = listing.kept(sampler, state);
        return kept != null
                ? kept
                : listing.keep(
                        sampler,
                        state,
                        sampler instanceof NeighborGenerator<S> generator
                                ? Neighborhoods.requireListed(generator.neighbors(state), state)
                                : List.of());
    }

    @Override
    void listWhile(BooleanSupplier running) {
        listing.countWhile(running);
    }

    @Override
    S neighbor(long move) {
        if (move != lastMove) {
            S next = move >= DRAWN ? draw(move) : listed().get(move);
            lastState = Neighborhoods.requireState(next, state);
            lastCost = Double.NaN;
            lastMove = move;
        }
        return lastState;
    }

    /** Only a generator needs the listing. Any other sampler gets a new source, which the JIT keeps in a register. */
    private S draw(long move) {
        return isListed
                ? samplerOf(move).sample(state, listing.forDraw(seedOf(move)))
                : samplerOf(move).sample(state, new SeededRandom(0).restartFrom(seedOf(move)));
    }

    /** The generator takes the low 62 bits as they are, so the flag among them gives way to a random bit. */
    private static long seedOf(long move) {
        return move ^ (move << 31 & BY_ONE_WAY);
    }

    private NeighborSampler<S> samplerOf(long move) {
        return (move & BY_ONE_WAY) == 0 ? sampler : ways().get((int) move & WAY_BITS);
    }

    private List<NeighborSampler<S>> ways() {
        if (ways == null) {
            ways = waysOf(sampler);
        }
        return ways;
    }

    @Override
    public void adaptDraws() {
        if (mix == null && ways().size() > 1) {
            mix = new AdaptiveMix(ways().size());
        }
    }

    @Override
    public long moveCount() {
        return listing.count(listed());
    }

    @Override
    public long randomMove(RandomGenerator random) {
        boolean hasNone = isListed && listing.isInUse() && !listed().has(0);
        if (hasNone) {
            return NONE;
        }
        long move = random.nextLong() >>> 3 | DRAWN;
        return mix == null ? move : (move & ~WAY_BITS) | BY_ONE_WAY | mix.draw(1, random);
    }

    @Override
    public double costAfter(long move) {
        S next = neighbor(move);
        if (Double.isNaN(lastCost)) {
            lastCost = costOf(next);
        }
        return lastCost;
    }

    @Override
    public double valueAfter(long move, double weight, double limit) {
        double after = costAfter(move);
        return hardRules == null || after > limit ? after : after + weight * violationOf(lastState);
    }

    /** It keeps the best neighbour as the last one built, since that is the move that a descent makes next. */
    @Override
    public void scan(Scan scan) {
        IndexedIterable<S> all = listed();
        for (long move = 0; all.has(move) && scan.spend(1); move++) {
            S next = Neighborhoods.requireState(all.get(move), state);
            double after = costOf(next);
            if (after <= scan.bound()) {
                lastMove = move;
                lastState = next;
                lastCost = after;
                scan.offer(move, hardRules == null ? after : after + scan.weight() * violationOf(next));
            }
        }
    }

    @Override
    public void apply(long move) {
        double after = costAfter(move);
        if (mix != null && move >= (DRAWN | BY_ONE_WAY) && after != cost) {
            mix.reward((int) move & WAY_BITS, 1);
        }
        moveTo(lastState, after);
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
        return atGoal;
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
    public double effort() {
        return States.length(state);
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
