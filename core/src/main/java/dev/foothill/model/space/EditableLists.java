package dev.foothill.model.space;

import static dev.foothill.model.space.ListSpace.NONE;

import dev.foothill.structs.IndexSet;
import java.util.Arrays;

/** The working copy of a family of lists. Edits are made in place, and are then committed or undone together. */
public final class EditableLists {
    /** Keeps something up to date with the lists. */
    public interface Follower {
        /** Hears that at a place in a list, so many items have given way to so many others. */
        void spliced(int owner, int at, int removed, int added);

        /** Hears that the edits to a list have been committed, or else undone. */
        default void settled(int owner, boolean committed) {}
    }

    public final ListSpace space;

    /** Each owner's items; only the first {@link #length} count. */
    public final int[][] items;

    public final int[] length;
    public final int[] ownerOf;
    public final int[] positionOf;

    /** The items on no list, the owners with items, and those with edits. */
    public final IndexSet leftOut;

    public final IndexSet inUse;
    public final IndexSet edited;

    /** The items that have been on no list since the last commit, or were so then. */
    public final IndexSet displaced;

    /** For each owner, how many items at each end of its list are as they were committed. */
    public final int[] samePrefix;

    public final int[] sameSuffix;

    private final int[][] committed;
    private final int[] one = new int[1];
    private Follower[] followers = {};

    EditableLists(ListSpace space, int[][] lists) {
        this.space = space;
        committed = lists.clone();
        items = Arrays.stream(lists)
                .map(list -> Arrays.copyOf(list, list.length + 4))
                .toArray(int[][]::new);
        length = Arrays.stream(lists).mapToInt(list -> list.length).toArray();
        samePrefix = length.clone();
        sameSuffix = length.clone();
        ownerOf = new int[space.items];
        positionOf = new int[space.items];
        leftOut = new IndexSet(space.items);
        displaced = new IndexSet(space.items);
        inUse = new IndexSet(space.owners);
        edited = new IndexSet(space.owners);
        Arrays.fill(ownerOf, NONE);
        for (int owner = 0; owner < lists.length; owner++) {
            inUse.set(owner, length[owner] > 0);
            for (int i = 0; i < length[owner]; i++) {
                ownerOf[lists[owner][i]] = owner;
                positionOf[lists[owner][i]] = i;
            }
        }
        for (int item = 0; item < space.items; item++) {
            leftOut.set(item, ownerOf[item] == NONE);
        }
    }

    public void addFollower(Follower follower) {
        followers = Arrays.copyOf(followers, followers.length + 1);
        followers[followers.length - 1] = follower;
    }

    /** Returns a list as it was committed. Nobody changes the array. */
    public int[] committed(int owner) {
        return committed[owner];
    }

    /** Returns the first position of a list that is not pinned. */
    public int firstFree(int owner) {
        return space.pinned[owner].length;
    }

    public void insert(int owner, int at, int item) {
        one[0] = item;
        splice(owner, at, at, one, 0, 1);
    }

    /** Inserts an item, and then its companion if it has one. */
    public void insertWithCompanion(int owner, int at, int item, int companionAt) {
        insert(owner, at, item);
        if (space.companion(item) != NONE) {
            insert(owner, companionAt, space.companion(item));
        }
    }

    public void removeWithCompanion(int item) {
        remove(item);
        if (space.companion(item) != NONE) {
            remove(space.companion(item));
        }
    }

    /** Takes an item off its list, if it is on one. */
    public void remove(int item) {
        if (ownerOf[item] != NONE) {
            splice(ownerOf[item], positionOf[item], positionOf[item] + 1, one, 0, 0);
        }
    }

    public void replace(int owner, int[] list) {
        splice(owner, 0, length[owner], list, 0, list.length);
    }

    /** Replaces a stretch of a list by items of another array. Any that were on other lists must be taken off those too. */
    public void splice(int owner, int from, int to, int[] source, int offset, int count) {
        int tail = length[owner] - to;
        int end = from + count + tail;
        int[] list = items[owner];
        for (int i = from; i < to; i++) {
            if (ownerOf[list[i]] == owner) {
                ownerOf[list[i]] = NONE;
                leftOut.add(list[i]);
                displaced.add(list[i]);
            }
        }
        if (end > list.length) {
            list = items[owner] = Arrays.copyOf(list, 2 * end);
        }
        System.arraycopy(list, to, list, from + count, tail);
        for (int i = 0; i < count; i++) {
            int item = source[offset + i];
            list[from + i] = item;
            if (ownerOf[item] == NONE) {
                leftOut.remove(item);
                displaced.add(item);
            }
            ownerOf[item] = owner;
        }
        for (int i = from, shifted = count == to - from ? to : end; i < shifted; i++) {
            if (ownerOf[list[i]] == owner) {
                positionOf[list[i]] = i;
            }
        }
        length[owner] = end;
        inUse.set(owner, end > 0);
        edited.add(owner);
        samePrefix[owner] = Math.min(samePrefix[owner], from);
        sameSuffix[owner] = Math.min(sameSuffix[owner], tail);
        for (Follower follower : followers) {
            follower.spliced(owner, from, to - from, count);
        }
    }

    /** Tells whether the edited stretches keep to the pins, the owners that may take each item, and the pairs. */
    boolean areLegal() {
        for (int i = 0; i < edited.size(); i++) {
            int owner = edited.get(i);
            if (samePrefix[owner] < firstFree(owner)) {
                return false;
            }
            for (int at = samePrefix[owner]; at < length[owner] - sameSuffix[owner]; at++) {
                if (!space.allows(owner, items[owner][at])) {
                    return false;
                }
            }
        }
        for (int i = 0; i < displaced.size(); i++) {
            int item = displaced.get(i);
            int other = space.partner[item];
            if (ownerOf[item] == NONE
                    ? !space.mayBeOut(item) || (other != NONE && ownerOf[other] != NONE)
                    : other != NONE
                            && (ownerOf[other] != ownerOf[item]
                                    || space.comesSecond[item] != positionOf[item] > positionOf[other])) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether the edits have changed any list. */
    public boolean differ() {
        for (int i = 0; i < edited.size(); i++) {
            int owner = edited.get(i);
            if (!Arrays.equals(items[owner], 0, length[owner], committed[owner], 0, committed[owner].length)) {
                return true;
            }
        }
        return false;
    }

    void undo() {
        for (int i = 0; i < displaced.size(); i++) {
            ownerOf[displaced.get(i)] = NONE;
        }
        for (int i = 0; i < edited.size(); i++) {
            int owner = edited.get(i);
            int[] list = committed[owner];
            for (int at = samePrefix[owner]; at < list.length; at++) {
                items[owner][at] = list[at];
                ownerOf[list[at]] = owner;
                positionOf[list[at]] = at;
            }
            length[owner] = list.length;
            inUse.set(owner, list.length > 0);
        }
        for (int i = 0; i < displaced.size(); i++) {
            leftOut.set(displaced.get(i), ownerOf[displaced.get(i)] == NONE);
        }
        settle(false);
    }

    void commit() {
        for (int i = 0; i < edited.size(); i++) {
            committed[edited.get(i)] = Arrays.copyOf(items[edited.get(i)], length[edited.get(i)]);
        }
        settle(true);
    }

    private void settle(boolean wasCommitted) {
        for (int i = 0; i < edited.size(); i++) {
            int owner = edited.get(i);
            samePrefix[owner] = length[owner];
            sameSuffix[owner] = length[owner];
            for (Follower follower : followers) {
                follower.settled(owner, wasCommitted);
            }
        }
        edited.clear();
        displaced.clear();
    }

    int[][] snapshot() {
        return committed.clone();
    }
}
