package dev.foothill.model.space;

import dev.foothill.Cursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A state, and beside it the edits of the one move that is being considered. */
public final class PendingMove {
    public final Space space;

    /** The codes of the variables now, and after the move. */
    public final int[] codes;

    public final int[] next;

    /** The variables on which the two differ. */
    public final int[] changed;

    public int changes;

    /** The lists, which hold their edits themselves. */
    public final EditableLists[] lists;

    /** The times of each schedule without the edits, if a cursor keeps them. They save a move from working them out. */
    public final Tasks.@Nullable Timing[] timings;

    /** Whether the move only exchanges values within columns of a grid. */
    public boolean keepsColumns;

    /** The work that it took to find the edits, in units of one draw. */
    public double work;

    /** The move that the edits stand for, or NONE. */
    public long move = Cursor.NONE;

    private boolean legal = true;

    public PendingMove(Space space, State state) {
        this.space = space;
        timings = new Tasks.Timing[space.schedules.size()];
        codes = state.codes().clone();
        next = codes.clone();
        changed = new int[codes.length];
        lists = new EditableLists[state.lists().length];
        Arrays.setAll(lists, family -> new EditableLists(space.families[family], state.lists()[family]));
    }

    /** Tells whether each edit of a variable so far keeps to its domain. */
    public boolean isLegal() {
        return legal;
    }

    public void refuse() {
        legal = false;
    }

    /** Names the edits as {@code newMove} if they are legal and change something, and tells whether they do. */
    public boolean finish(long newMove) {
        boolean differs = changes > 0;
        for (EditableLists family : lists) {
            legal = legal && family.areLegal();
            differs = differs || family.differ();
        }
        move = legal && differs ? newMove : Cursor.NONE;
        return legal && differs;
    }

    /** Adds the change of a variable that the move has not changed yet. */
    public void set(int variable, int code) {
        if (code == codes[variable]) {
            return;
        }
        if (space.allows(variable, code)) {
            next[variable] = code;
            changed[changes++] = variable;
        } else {
            legal = false;
        }
    }

    /** Gives a variable a code that it may take, whether or not the move has changed it already. */
    public void reset(int variable, int code) {
        if (next[variable] != codes[variable]) {
            int place = changes - 1;
            while (changed[place] != variable) {
                place--;
            }
            changed[place] = changed[--changes];
            next[variable] = codes[variable];
        }
        set(variable, code);
    }

    /** Exchanges the codes that two variables are to have, if each may take the other's. */
    public void exchange(int one, int other) {
        int code = next[one];
        if (space.allows(one, next[other]) && space.allows(other, code)) {
            reset(one, next[other]);
            reset(other, code);
        }
    }

    /** Adds all edits that lead to {@code state}. */
    public void setAll(State state) {
        for (int v = 0; v < codes.length; v++) {
            set(v, state.codes()[v]);
        }
        for (int family = 0; family < lists.length; family++) {
            for (int owner = 0; owner < space.families[family].owners; owner++) {
                if (!Arrays.equals(lists[family].committed(owner), state.lists()[family][owner])) {
                    lists[family].replace(owner, state.lists()[family][owner]);
                }
            }
        }
    }

    public void discard() {
        for (int i = changes - 1; i != -1; i--) {
            next[changed[i]] = codes[changed[i]];
        }
        for (EditableLists family : lists) {
            family.undo();
        }
        clear();
    }

    public void commit() {
        for (int i = 0; i < changes; i++) {
            codes[changed[i]] = next[changed[i]];
        }
        for (EditableLists family : lists) {
            family.commit();
        }
        clear();
    }

    private void clear() {
        changes = 0;
        work = 0;
        keepsColumns = false;
        legal = true;
        move = Cursor.NONE;
    }

    /** Returns the state with the pending edits. */
    public State result() {
        State state = new State(next.clone(), snapshot().lists());
        for (int family = 0; family < lists.length; family++) {
            for (int i = 0; i < lists[family].edited.size(); i++) {
                int owner = lists[family].edited.get(i);
                state.lists()[family][owner] = Arrays.copyOf(lists[family].items[owner], lists[family].length[owner]);
            }
        }
        return state;
    }

    /** Returns the state without the pending edits. */
    public State snapshot() {
        int[][][] all = new int[lists.length][][];
        Arrays.setAll(all, family -> lists[family].snapshot());
        return new State(codes.clone(), all);
    }
}
