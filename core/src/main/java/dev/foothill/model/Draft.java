package dev.foothill.model;

import dev.foothill.Cursor;

/** A state, and beside it the state that one move would lead to. */
final class Draft {
    final Space space;
    final int[] codes;
    final int[] next;

    /** The variables on which the two differ. */
    final int[] changed;

    int changes;

    /** Whether the move only exchanges values within columns of a grid. */
    boolean keepsColumns;

    /** The neighbours that were read to draft the move. */
    int neighborsRead;

    /** The move that is drafted, or NONE. */
    long move = Cursor.NONE;

    private final int[][] neighbors;
    private boolean legal;

    Draft(Space space, Wiring wiring, int[] state) {
        neighbors = wiring.graph == null ? new int[0][] : wiring.graph.neighbors;
        this.space = space;
        codes = state.clone();
        next = state.clone();
        changed = new int[state.length];
    }

    /** Drafts a move in place of the last, and tells whether it changes something and keeps to the domains. */
    boolean draft(long newMove) {
        discard();
        int first = Move.first(newMove);
        int second = Move.second(newMove);
        switch (Move.kind(newMove)) {
            case Move.FILL -> fill(first, Move.detail(newMove), second);
            case Move.SWAP -> swap(first, second, newMove);
            case Move.COPY -> copy(first, second, Move.detail(newMove));
            case Move.RELAY -> {
                copy(first, second, Move.relayLength(newMove));
                fill(second, Move.relayLength(newMove), Move.relayCode(newMove));
            }
            case Move.ROTATE -> {
                int by = Move.detail(newMove);
                copy(first, first + by, second + 1 - first - by);
                copy(second + 1 - by, first, by);
            }
            case Move.CHAIN -> chain(first, second);
            default -> reverse(first, second);
        }
        boolean useful = legal && changes > 0;
        move = useful ? newMove : Cursor.NONE;
        return useful;
    }

    void discard() {
        for (int i = changes - 1; i != -1; i--) {
            next[changed[i]] = codes[changed[i]];
        }
        changes = 0;
        neighborsRead = 0;
        keepsColumns = false;
        legal = true;
        move = Cursor.NONE;
    }

    void commit() {
        for (int i = 0; i < changes; i++) {
            codes[changed[i]] = next[changed[i]];
        }
        changes = 0;
        move = Cursor.NONE;
    }

    boolean isLegal() {
        return legal;
    }

    private void fill(int first, int length, int code) {
        for (int v = first; v != first + length && legal; v++) {
            set(v, code);
        }
    }

    private void copy(int to, int from, int length) {
        for (int i = 0; i != length && legal; i++) {
            set(to + i, codes[from + i]);
        }
    }

    private void swap(int first, int second, long swap) {
        int head = Move.swapHead(swap);
        int resume = head + Move.swapHole(swap);
        if (head > 0) {
            exchange(first, second, head);
        }
        exchange(first + resume, second + resume, Move.swapLength(swap) - resume);
        keepsColumns = space.columnOf[first] == space.columnOf[second]
                && space.groupOf[first].first() == space.groupOf[second].first();
    }

    private void exchange(int first, int second, int length) {
        for (int i = 0; i != length && legal; i++) {
            int one = codes[first + i];
            int other = codes[second + i];
            if (one != other) {
                change(first + i, other);
                change(second + i, one);
            }
        }
    }

    private void reverse(int first, int last) {
        for (int v = first; v <= last && legal; v++) {
            set(v, codes[first + last - v]);
        }
    }

    /** The list of changed variables doubles as the queue of a breadth-first search. */
    private void chain(int first, int code) {
        set(first, code);
        for (int i = 0; i < changes && legal; i++) {
            int v = changed[i];
            neighborsRead += neighbors[v].length;
            for (int other : neighbors[v]) {
                if (codes[other] == next[v] && next[other] == codes[other]) {
                    change(other, codes[v]);
                    legal &= !space.groupOf[other].permuted();
                }
            }
        }
    }

    /** Adds the change of a variable that the draft has not changed yet. */
    void set(int variable, int code) {
        if (code != codes[variable]) {
            change(variable, code);
        }
    }

    private void change(int variable, int code) {
        if (space.allows(variable, code)) {
            next[variable] = code;
            changed[changes++] = variable;
        } else {
            legal = false;
        }
    }
}
