package dev.foothill.model.move;

import dev.foothill.Cursor;
import dev.foothill.local.Agenda;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.rule.PairTable;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;

/**
 * The positions whose moves a descent has still to try. A change alters the delta of another move only through a rule
 * that both touch, so that is all that it adds; of a list it adds the items around the edit. An empty agenda is thus a
 * good guess at a local optimum, and no proof.
 *
 * <p>An entry is a position or, numbered after those, a whole scope. A change under a large rule thus takes one entry.
 */
public final class MoveAgenda {
    private static final int[] NO_POSITIONS = {};

    private final Scorer scorer;
    private final MoveList list;
    private final Agenda entries;

    /** For each position, the state in which its moves were last tried. States count from 1. */
    private final long[] triedIn;

    private long state = 1;

    // What is being handed out: the positions of a scope, and the moves of a position.
    private int[] positions;
    private int positionsDone;
    private int position;
    private int movesLeft;

    public MoveAgenda(Scorer scorer, MoveList list) {
        this.scorer = scorer;
        this.list = list;
        triedIn = new long[scorer.index.space.positions()];
        entries = new Agenda(triedIn.length + scorer.scopes.length);
        positions = list.free;
    }

    public boolean isEmpty() {
        return entries.isEmpty() && movesLeft == 0 && positionsDone == positions.length;
    }

    public long next() {
        while (!isEmpty()) {
            if (movesLeft > 0) {
                long move = list.moveAt(position, --movesLeft, scorer.pending);
                if (move != Cursor.NONE) {
                    return move;
                }
            } else if (positionsDone < positions.length) {
                turnTo(positions[positionsDone++]);
            } else {
                int entry = entries.take();
                positionsDone = 0;
                positions = entry < triedIn.length ? NO_POSITIONS : scorer.scopes[entry - triedIn.length].inputs;
                if (entry < triedIn.length) {
                    turnTo(entry);
                }
            }
        }
        return Cursor.NONE;
    }

    private void turnTo(int next) {
        Space space = scorer.index.space;
        boolean needless = triedIn[next] == state || (next < space.size && space.domains[next].length == 1);
        triedIn[next] = state;
        position = next;
        movesLeft = needless ? 0 : list.countAt(next);
    }

    /** Adds what is near the pending move, once it is scored. Its own positions come last, so that a kick is not undone at once. */
    public void addNear() {
        state++;
        PendingMove pending = scorer.pending;
        for (int i = 0; i < scorer.touches(); i++) {
            Scope scope = scorer.scopes[scorer.touched(i)];
            for (int t = 0; t < scope.terms.length && scope.readsVariables(); t++) {
                if (scope.terms[t] instanceof PairTable.Running graph) {
                    for (int change = 0; change < pending.changes; change++) {
                        entries.addAll(graph.neighbors()[pending.changed[change]]);
                    }
                } else {
                    entries.add(triedIn.length + scorer.touched(i));
                }
            }
        }
        for (int i = 0; i < pending.changes; i++) {
            entries.add(pending.changed[i]);
        }
        for (int family = 0; family < pending.lists.length; family++) {
            EditableLists lists = pending.lists[family];
            for (int i = 0; i < lists.edited.size(); i++) {
                int owner = lists.edited.get(i);
                int end = lists.length[owner] - Math.max(0, lists.sameSuffix[owner] - 1);
                for (int at = Math.max(0, lists.samePrefix[owner] - 1); at < end; at++) {
                    entries.add(pending.space.firstPosition[family] + lists.items[owner][at]);
                }
            }
        }
    }
}
