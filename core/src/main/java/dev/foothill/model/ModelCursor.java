package dev.foothill.model;

import dev.foothill.Cursor;
import dev.foothill.Score;
import dev.foothill.local.ConflictProblem.ConflictCursor;
import dev.foothill.run.ConflictScanning;
import dev.foothill.run.WeightedCursor;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The working copy of an assignment. A position is a variable. */
final class ModelCursor
        implements ConflictCursor<Assignment>,
                Cursor.Focused<Assignment>,
                WeightedCursor<Assignment>,
                ConflictScanning<Assignment> {
    private static final int TRIES_FOR_A_FREE_VARIABLE = 16;

    private final ModelProblem problem;
    private final Space space;
    private final MoveList list;
    private final Draft draft;
    private final Scorer scorer;
    private final Ledger ledger;
    private final Picker picker;
    private final Weights weights;

    /** The rules, if they are nothing but a graph of not-equal rules on variables that change one by one. */
    private final Clashes.@Nullable Running graph;

    // Only descents and iterated search pay for these.
    private @Nullable MoveAgenda agenda;
    private @Nullable Mark mark;
    private boolean markedAnOptimum;

    ModelCursor(ModelProblem problem, int[] codes) {
        this.problem = problem;
        space = problem.space;
        list = problem.moves;
        draft = new Draft(space, problem.wiring, codes);
        scorer = new Scorer(draft, problem.wiring);
        ledger = scorer.ledger;
        picker = new Picker(draft, ledger, problem.wiring);
        weights = new Weights(scorer);
        graph = problem.wiring.isColoring ? (Clashes.Running) scorer.scopes[0].terms.get(0) : null;
    }

    @Override
    public double cost() {
        return ledger.cost;
    }

    @Override
    public double violation() {
        return ledger.violation;
    }

    @Override
    public double weightedViolation() {
        return ledger.weighted;
    }

    @Override
    public Score score() {
        return Score.of(ledger.violation, ledger.cost);
    }

    @Override
    public boolean beats(Score other) {
        return score().beats(other);
    }

    @Override
    public void guideBy(int level) {}

    @Override
    public double guidingCost() {
        return ledger.cost;
    }

    @Override
    public Assignment replay(Assignment start, long[] moves, int count) {
        var replay = new Draft(space, problem.wiring, start.codes);
        for (int i = 0; i < count; i++) {
            replay.draft(moves[i]);
            replay.commit();
        }
        return new Assignment(problem, replay.codes);
    }

    @Override
    public int reweigh(double ifBroken, double ifKept, Score best) {
        return weights.multiply(ifBroken, ifKept);
    }

    @Override
    public boolean atGoal() {
        return ledger.broken.size == 0 && problem.seeksFeasibility();
    }

    @Override
    public int size() {
        return space.size;
    }

    @Override
    public Assignment snapshot() {
        return new Assignment(problem, draft.codes.clone());
    }

    @Override
    public long moveCount() {
        return list.count();
    }

    @Override
    public long move(long index) {
        return list.move(index, draft.codes);
    }

    @Override
    public int moveCountAt(int position) {
        return list.countAt(position);
    }

    @Override
    public long moveAt(int position, int index) {
        return list.moveAt(position, index, draft.codes);
    }

    @Override
    public long randomMove(RandomGenerator random) {
        long move = space.free.length == 0 ? NONE : picker.draw(random);
        return move != NONE ? move : ConflictCursor.super.randomMove(random);
    }

    @Override
    public double costAfter(long move) {
        return valueAfter(move, 0, Double.POSITIVE_INFINITY);
    }

    @Override
    public double valueAfter(long move, double weight, double limit) {
        draft(move);
        double value = scorer.score(weight, limit);
        if (weights.isWatching() && scorer.isComplete()) {
            weights.watch();
        }
        return value;
    }

    @Override
    public void apply(long move) {
        draft(move);
        double cost = ledger.cost;
        double violation = ledger.violation;
        if (mark != null) {
            mark.note(draft);
        }
        scorer.commit(agenda);
        picker.made(move, Math.abs(ledger.cost - cost) + (ledger.violation != violation ? 1 : 0));
    }

    @Override
    public long nextOnAgenda() {
        if (agenda == null) {
            agenda = new MoveAgenda(draft, scorer.scopes, list);
        }
        return agenda.next();
    }

    @Override
    public void mark() {
        if (mark == null) {
            mark = new Mark(space.size);
        }
        mark.clear();
        markedAnOptimum = agenda != null && agenda.isEmpty();
    }

    @Override
    public void rewind() {
        if (mark == null) {
            throw new IllegalStateException("There is no state to rewind to; call mark() first.");
        }
        mark.draftReturn(draft);
        mark.clear();
        scorer.commit(markedAnOptimum ? null : agenda);
    }

    private void draft(long move) {
        if (move != draft.move && !draft.draft(move) && !draft.isLegal()) {
            throw new IllegalArgumentException(
                    "Move " + move + " takes a variable out of its domain; it was drawn for another state.");
        }
    }

    @Override
    public int conflictedPosition(RandomGenerator random) {
        Ledger.Listing rules = ledger.broken.size > 0 ? ledger.broken : ledger.costly;
        if (space.free.length == 0 || (rules.size == 0 && !problem.hasSignedRules)) {
            return -1;
        }
        for (int i = 0; i < TRIES_FOR_A_FREE_VARIABLE && rules.size > 0; i++) {
            Term term = rules.draw(random);
            if (term.variables.length > 0) {
                int variable = term.variables[term.blame(random)];
                if (space.domains[variable].length > 1) {
                    return variable;
                }
            }
        }
        return space.free[random.nextInt(space.free.length)];
    }

    @Override
    public int conflictCount() {
        return graph == null ? 0 : graph.conflicts;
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
    public long loses(long move) {
        int variable = firstChanged(move);
        return Move.change(variable, draft.codes[variable]);
    }

    @Override
    public long gains(long move) {
        if (move == Move.change(Move.first(move), Move.second(move))) {
            return move;
        }
        int variable = firstChanged(move);
        return Move.change(variable, draft.next[variable]);
    }

    private int firstChanged(long move) {
        draft(move);
        return draft.changes == 0 ? Move.first(move) : draft.changed[0];
    }

    @Override
    public String describe(long move) {
        return Move.describe(move, space.valueOf);
    }
}
