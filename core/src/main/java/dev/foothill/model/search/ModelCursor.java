package dev.foothill.model.search;

import dev.foothill.Cursor;
import dev.foothill.Score;
import dev.foothill.local.ConflictProblem.ConflictCursor;
import dev.foothill.model.graph.Profile;
import dev.foothill.model.graph.RuleWeights;
import dev.foothill.model.graph.ScoreTotals;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.graph.Term;
import dev.foothill.model.move.ListMoves;
import dev.foothill.model.move.MoveAgenda;
import dev.foothill.model.move.MoveList;
import dev.foothill.model.move.MoveSelector;
import dev.foothill.model.move.Proposal;
import dev.foothill.model.rule.PairTable;
import dev.foothill.model.schedule.ScheduleMoves;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import dev.foothill.model.space.UndoLog;
import dev.foothill.run.ConflictScanning;
import dev.foothill.run.CriticalMoves;
import dev.foothill.run.WeightedCursor;
import dev.foothill.structs.IndexSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The working copy of a model's state. A position is a variable or an item of a list. */
public final class ModelCursor<S>
        implements ConflictCursor<S>, Cursor.Focused<S>, Cursor.Rebuilding<S>, WeightedCursor<S>, ConflictScanning<S> {
    private static final int TRIES_FOR_A_FREE_POSITION = 16;

    private final CompiledModel model;
    private final Wrapper<S> wrapper;
    private final Space space;
    private final MoveList listed;
    private final Scorer scorer;
    private final PendingMove pending;
    private final ScoreTotals totals;
    private final RuleWeights weights;
    private final Rebuilders rebuilders;
    private final @Nullable MoveSelector selector;
    private final @Nullable Profile profile;
    /** The rules, if they are nothing but a graph to colour. */
    private final PairTable.@Nullable Running graph;

    private final @Nullable CriticalMoves criticalMoves;

    // Only descents and iterated search pay for these.
    private @Nullable MoveAgenda agenda;
    private @Nullable UndoLog mark;
    private boolean markedAnOptimum;

    public ModelCursor(
            CompiledModel model, Wrapper<S> wrapper, S state, @Nullable Profile profile, Runnable checkLimits) {
        this.model = model;
        this.wrapper = wrapper;
        this.profile = profile;
        space = model.space;
        listed = model.moves.listed;
        scorer = new Scorer(model.index, wrapper.unwrap(state), checkLimits);
        pending = scorer.pending;
        totals = scorer.totals;
        weights = new RuleWeights(scorer);
        rebuilders = new Rebuilders(model, scorer, weights);
        List<Proposal> proposals = model.moves.proposals(scorer);
        selector = proposals.isEmpty() ? null : new MoveSelector(scorer, model.moves, proposals);
        graph = model.isColoring ? (PairTable.Running) totals.rules[0] : null;
        criticalMoves = ScheduleMoves.criticalMoves(scorer);
        if (profile != null) {
            scorer.time(profile);
        }
    }

    @Override
    public double cost() {
        return totals.cost(0);
    }

    @Override
    public double violation() {
        return totals.violation();
    }

    @Override
    public Score score() {
        return totals.score();
    }

    @Override
    public boolean beats(Score other) {
        return totals.beats(other);
    }

    @Override
    public void guideBy(int level) {
        weights.guideBy(level);
        rebuilders.reweighed();
    }

    @Override
    public double guidingCost() {
        return totals.guidingCost;
    }

    @Override
    public double weightedViolation() {
        return totals.weightedViolation;
    }

    @Override
    public int reweigh(double ifBroken, double ifKept, Score best) {
        rebuilders.reweighed();
        return weights.multiply(ifBroken, ifKept, best);
    }

    @Override
    public double softenLargeCosts(RandomGenerator random) {
        return weights.soften(random);
    }

    @Override
    public boolean atGoal() {
        return totals.broken.size() == 0 && !model.hasCost;
    }

    @Override
    public int size() {
        return space.positions();
    }

    @Override
    public double effort() {
        return model.index.effort;
    }

    @Override
    public S snapshot() {
        return wrapper.wrap(pending.snapshot());
    }

    @Override
    public S replay(S start, long[] moves, int count) {
        var replay = new PendingMove(space, wrapper.unwrap(start));
        for (int i = 0; i < count; i++) {
            model.moves.draft(moves[i], replay);
            replay.commit();
        }
        return wrapper.wrap(replay.snapshot());
    }

    @Override
    public long moveCount() {
        return listed.count();
    }

    @Override
    public long move(long index) {
        return orGap(listed.move(index, pending));
    }

    @Override
    public int moveCountAt(int position) {
        return listed.countAt(position);
    }

    @Override
    public long moveAt(int position, int index) {
        return orGap(listed.moveAt(position, index, pending));
    }

    /** Only drafting shows whether a move on lists is legal and changes something. */
    private long orGap(long move) {
        return move == NONE || Move.kind(move) != Move.LIST || model.moves.draft(move, scorer.newMove()) ? move : NONE;
    }

    @Override
    public long randomMove(RandomGenerator random) {
        long move = selector == null ? NONE : selector.draw(random);
        return move != NONE ? move : ConflictCursor.super.randomMove(random);
    }

    @Override
    public double costAfter(long move) {
        if (weights.guidesByFirstCost()) {
            return valueAfter(move, 0, Double.POSITIVE_INFINITY);
        }
        draft(move);
        return model.total(pending.result(), 1);
    }

    @Override
    public double valueAfter(long move, double weight, double limit) {
        draft(move);
        double value = scorer.score(weight, limit);
        if (limit == Double.POSITIVE_INFINITY) {
            weights.watch();
        }
        return value;
    }

    private void draft(long move) {
        if (move != pending.move && !model.moves.draft(move, scorer.newMove()) && !pending.isLegal()) {
            throw new IllegalArgumentException(
                    "Move " + move + " leads to values that are not allowed; it was drawn for another state.");
        }
    }

    @Override
    public void apply(long move) {
        draft(move);
        double cost = totals.guidingCost;
        double violation = totals.violation();
        commit(selector == null ? "listed move" : selector.nameOf(move));
        if (selector != null) {
            selector.made(move, totals.guidingCost != cost || totals.violation() != violation);
        }
    }

    private void commit(String kindOfMove) {
        Score before = profile == null ? null : score();
        if (mark != null) {
            mark.note();
        }
        commit(agenda);
        if (profile != null && before != null && beats(before)) {
            profile.addGain(kindOfMove);
        }
    }

    private void commit(@Nullable MoveAgenda toExtend) {
        if (toExtend != null) {
            scorer.prepareCommit();
            toExtend.addNear();
        }
        scorer.commit();
    }

    @Override
    public void construct(RandomGenerator random, LongPredicate spend) {
        State drawn = pending.snapshot();
        Score ofDrawn = score();
        rebuilders.construct(random, spend);
        if (ofDrawn.beats(score())) { // A start that was cut off half built can be worse than a random one.
            scorer.newMove().setAll(drawn);
            scorer.commit();
        }
    }

    @Override
    public double rebuild(RandomGenerator random, double weight, double limit) {
        return rebuilders.rebuild(random, weight, limit);
    }

    @Override
    public double rebuildScale() {
        return rebuilders.scale();
    }

    @Override
    public void acceptRebuild() {
        commit(rebuilders.lastName());
    }

    @Override
    public long nextOnAgenda() {
        if (agenda == null) {
            agenda = new MoveAgenda(scorer, listed);
        }
        long move = NONE;
        while (move == NONE && !agenda.isEmpty()) {
            move = orGap(agenda.next());
        }
        return move;
    }

    @Override
    public void mark() {
        if (mark == null) {
            mark = new UndoLog(pending);
        }
        mark.clear();
        markedAnOptimum = agenda != null && agenda.isEmpty();
    }

    @Override
    public void rewind() {
        if (mark == null) {
            throw new IllegalStateException("There is no state to rewind to; call mark() first.");
        }
        scorer.invalidate();
        mark.draftReturn();
        commit(markedAnOptimum ? null : agenda);
    }

    @Override
    public int conflictedPosition(RandomGenerator random) {
        IndexSet rules = totals.broken.size() > 0 ? totals.broken : totals.costly;
        if (listed.free.length == 0 || (rules.size() == 0 && !model.index.hasSignedRules)) {
            return -1;
        }
        for (int i = 0; i < TRIES_FOR_A_FREE_POSITION && rules.size() > 0; i++) {
            int position = totals.rules[rules.draw(random)].blame(0, random);
            if (position != Term.NOBODY && (position >= space.size || space.domains[position].length > 1)) {
                return position;
            }
        }
        return listed.free[random.nextInt(listed.free.length)];
    }

    @Override
    public int conflictCount() {
        return graph == null ? 0 : graph.conflicted.size();
    }

    @Override
    public void scanConflicts(Scan scan) {
        if (graph == null) {
            scan(scan);
        } else {
            graph.scan(scan);
        }
    }

    @Override
    public @Nullable CriticalMoves criticalMoves() {
        return violation() == 0 && weights.guidingLevel() == 0 ? criticalMoves : null;
    }

    @Override
    public long loses(long move) {
        if (Move.kind(move) == Move.LIST) {
            return ListMoves.placeOfItem(move, scorer.newMove());
        }
        int variable = firstChanged(move);
        return Move.change(variable, pending.codes[variable]);
    }

    @Override
    public long gains(long move) {
        if (move == Move.change(Move.first(move), Move.second(move))) {
            return move;
        }
        int variable = firstChanged(move);
        return Move.kind(move) == Move.LIST
                ? ListMoves.placeOfItem(move, pending)
                : Move.change(variable, pending.next[variable]);
    }

    private int firstChanged(long move) {
        draft(move);
        return pending.changes == 0 ? Move.first(move) : pending.changed[0];
    }

    @Override
    public String describe(long move) {
        return model.moves.describe(move, space);
    }
}
