package dev.foothill.model.space;

import dev.foothill.structs.IndexSet;
import java.util.Arrays;

/** A remembered state, kept as what has been overwritten since. */
public final class UndoLog {
    private final PendingMove pending;
    private final IndexSet variables;
    private final int[] codes;
    private final IndexSet[] owners;
    private final int[][][] lists;

    public UndoLog(PendingMove pending) {
        this.pending = pending;
        codes = new int[pending.codes.length];
        variables = new IndexSet(codes.length);
        owners = Arrays.stream(pending.space.families)
                .map(family -> new IndexSet(family.owners))
                .toArray(IndexSet[]::new);
        lists = Arrays.stream(pending.space.families)
                .map(family -> new int[family.owners][])
                .toArray(int[][][]::new);
    }

    /** Makes the present state the remembered one. */
    public void clear() {
        variables.clear();
        for (IndexSet edited : owners) {
            edited.clear();
        }
    }

    /** Notes what the pending move is about to overwrite. */
    public void note() {
        for (int i = 0; i < pending.changes; i++) {
            if (variables.add(pending.changed[i])) {
                codes[pending.changed[i]] = pending.codes[pending.changed[i]];
            }
        }
        for (int family = 0; family < owners.length; family++) {
            IndexSet edited = pending.lists[family].edited;
            for (int i = 0; i < edited.size(); i++) {
                if (owners[family].add(edited.get(i))) {
                    lists[family][edited.get(i)] = pending.lists[family].committed(edited.get(i));
                }
            }
        }
    }

    /** Makes the way back the pending move. */
    public void draftReturn() {
        pending.discard();
        for (int i = 0; i < variables.size(); i++) {
            pending.set(variables.get(i), codes[variables.get(i)]);
        }
        for (int family = 0; family < owners.length; family++) {
            for (int i = 0; i < owners[family].size(); i++) {
                pending.lists[family].replace(owners[family].get(i), lists[family][owners[family].get(i)]);
            }
        }
        clear();
    }
}
