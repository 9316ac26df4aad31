package dev.foothill.model.list;

import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;

/**
 * Steers the rounds while all that counts is how many lists are in use. It empties the shortest list, and then accepts a
 * round if fewer items are left over, or ones that have been so less often (Christiaens and Vanden Berghe, 2020). The
 * items that are hard to place thus get their places first, at the expense of the easy ones.
 */
final class ListClosing {
    private final ListRules rules;
    private final EditableLists lists;
    /** For each item, the rounds for which it has been left over. */
    private final int[] absences;

    int mostLists;
    private int leftOver;
    private long absent;

    ListClosing(ListRules rules) {
        this.rules = rules;
        lists = rules.lists;
        absences = new int[lists.space.items];
        mostLists = lists.space.owners;
    }

    /** Tells whether all hard rules hold, but for items that are left over. */
    boolean applies() {
        count(0);
        return rules.scorer.totals.broken.size() == leftOver;
    }

    /** Begins a round, and tells whether that has emptied a list, which is then all that the round does. */
    boolean startRound() {
        count(1);
        if (rules.scorer.totals.broken.size() == 0) {
            mostLists = Math.max(1, lists.inUse.size() - 1);
        }
        int shortest = ListSpace.NONE;
        for (int i = 0; lists.inUse.size() > mostLists && i < lists.inUse.size(); i++) {
            int owner = lists.inUse.get(i);
            if (lists.firstFree(owner) == 0
                    && (shortest == ListSpace.NONE || lists.length[owner] < lists.length[shortest])) {
                shortest = owner;
            }
        }
        if (shortest != ListSpace.NONE) {
            lists.replace(shortest, new int[0]);
        }
        return shortest != ListSpace.NONE;
    }

    /** Tells whether the round is to be accepted. */
    boolean accepts() {
        int leftOverBefore = leftOver;
        long absentBefore = absent;
        count(0);
        return leftOver < leftOverBefore || absent <= absentBefore;
    }

    private void count(int newAbsence) {
        leftOver = 0;
        absent = 0;
        for (int i = 0; i < lists.leftOut.size(); i++) {
            int item = lists.leftOut.get(i);
            if (rules.isMandatory(item)) {
                absences[item] += newAbsence;
                leftOver++;
                absent += absences[item];
            }
        }
    }
}
