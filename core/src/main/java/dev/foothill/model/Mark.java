package dev.foothill.model;

import java.util.Arrays;

/** A remembered state, kept as the earlier codes of the variables that have changed since. */
final class Mark {
    private static final int UNCHANGED = -1;

    private final int[] earlier;
    private final int[] changed;
    private int changes;

    Mark(int size) {
        earlier = new int[size];
        changed = new int[size];
        Arrays.fill(earlier, UNCHANGED);
    }

    /** Makes the present state the remembered one. */
    void clear() {
        while (changes > 0) {
            earlier[changed[--changes]] = UNCHANGED;
        }
    }

    /** Notes what the drafted move is about to overwrite. */
    void note(Draft draft) {
        for (int i = 0; i < draft.changes; i++) {
            int v = draft.changed[i];
            if (earlier[v] == UNCHANGED) {
                earlier[v] = draft.codes[v];
                changed[changes++] = v;
            }
        }
    }

    /** Drafts the way back as one move. */
    void draftReturn(Draft draft) {
        draft.discard();
        for (int i = 0; i < changes; i++) {
            draft.set(changed[i], earlier[changed[i]]);
        }
    }
}
