package dev.foothill.model;

import dev.foothill.Cursor;

/**
 * The variables whose moves a descent has still to try, first in and first out. A change alters the delta of another
 * move only through a rule that both touch, so that is all that it adds. A gain that was turned down as rounding
 * noise does not come back, so an empty agenda is no proof of a local optimum.
 *
 * <p>An item is a variable or, numbered after those, a whole scope. A change under a large rule thus takes one entry.
 */
final class MoveAgenda {
    private static final int[] NO_VARIABLES = {};

    private final Draft draft;
    private final Scope[] scopes;
    private final MoveList list;
    private final int[] queue;
    private final boolean[] queued;
    private int head;
    private int size;

    /** For each variable, the state in which its moves were last tried. States count from 1. */
    private final long[] triedIn;

    private long state = 1;

    // What is being handed out: the variables of a scope, and the moves of a variable.
    private int[] variables;
    private int variablesDone;
    private int variable;
    private int movesLeft;

    MoveAgenda(Draft draft, Scope[] scopes, MoveList list) {
        this.draft = draft;
        this.scopes = scopes;
        this.list = list;
        triedIn = new long[draft.space.size];
        queue = new int[triedIn.length + scopes.length];
        queued = new boolean[queue.length];
        variables = draft.space.free;
    }

    boolean isEmpty() {
        return size == 0 && movesLeft == 0 && variablesDone == variables.length;
    }

    long next() {
        while (!isEmpty()) {
            if (movesLeft > 0) {
                long move = list.moveAt(variable, --movesLeft, draft.codes);
                if (move != Cursor.NONE) {
                    return move;
                }
            } else if (variablesDone < variables.length) {
                turnTo(variables[variablesDone++]);
            } else {
                takeItem();
            }
        }
        return Cursor.NONE;
    }

    private void takeItem() {
        int item = queue[head];
        queued[item] = false;
        head = head + 1 < queue.length ? head + 1 : 0;
        size--;
        variablesDone = 0;
        variables = item < triedIn.length ? NO_VARIABLES : scopes[item - triedIn.length].variables;
        if (item < triedIn.length) {
            turnTo(item);
        }
    }

    private void turnTo(int next) {
        boolean needless = triedIn[next] == state || draft.space.domains[next].length == 1;
        triedIn[next] = state;
        variable = next;
        movesLeft = needless ? 0 : list.countAt(next);
    }

    /** Adds what is near the drafted move. Its own variables come last, so that a kick is not undone at once. */
    void addNear(Scorer scorer) {
        state++;
        for (int i = 0; i < scorer.touches(); i++) {
            Scope scope = scorer.touched(i);
            for (int t = 0; t < scope.terms.size(); t++) {
                if (scope.terms.get(t) instanceof Clashes.Running graph) {
                    addNeighbors(graph);
                } else {
                    add(triedIn.length + scorer.siteOfTouched(i));
                }
            }
        }
        for (int i = 0; i < draft.changes; i++) {
            add(draft.changed[i]);
        }
    }

    private void addNeighbors(Clashes.Running graph) {
        for (int i = 0; i < draft.changes; i++) {
            for (int neighbor : graph.neighbors[draft.changed[i]]) {
                add(neighbor);
            }
        }
    }

    private void add(int item) {
        if (!queued[item]) {
            queued[item] = true;
            int tail = head + size++;
            queue[tail < queue.length ? tail : tail - queue.length] = item;
        }
    }
}
