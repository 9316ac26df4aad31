package dev.foothill.model.space;

import dev.foothill.structs.IndexSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A family of lists: items that are shared out among owners, and what restricts that. Items and owners count from 0. */
public final class ListSpace {
    /** The owner of an item that is on no list, and the partner of an item that has none. */
    public static final int NONE = -1;

    public final int items;
    public final int owners;

    /** Whether an item can be on no list, if only at the price of a broken rule. */
    public final boolean mayLeaveOut;

    /** For each owner, the items with which its list begins. */
    public final int[][] pinned;

    /** For each item, the other one of its pair. */
    public final int[] partner;

    public final boolean[] comesSecond;
    public final boolean hasPairs;

    /** The lists of an earlier answer, from which a search starts. */
    public final int @Nullable [][] start;

    /** For each item, the owners that may take it, ascending. Items that any may take share one array. */
    private final int[][] takers;

    private final boolean[] isPinned;

    /** Takes the first and the second item of each pair. */
    public ListSpace(int[][] takers, int[][] pinned, List<int[]> pairs, int @Nullable [][] start, boolean mayLeaveOut) {
        items = takers.length;
        owners = pinned.length;
        this.takers = takers.clone();
        this.pinned = pinned;
        this.start = start;
        this.mayLeaveOut = mayLeaveOut;
        hasPairs = !pairs.isEmpty();
        partner = new int[items];
        comesSecond = new boolean[items];
        isPinned = new boolean[items];
        Arrays.fill(partner, NONE);
        for (int owner = 0; owner < owners; owner++) {
            for (int item : pinned[owner]) {
                isPinned[item] = true;
                this.takers[item] = new int[] {owner};
            }
        }
        for (int[] pair : pairs) {
            partner[pair[0]] = pair[1];
            partner[pair[1]] = pair[0];
            comesSecond[pair[1]] = true;
            int[] both = this.takers[pair[0]];
            if (!Arrays.equals(both, this.takers[pair[1]])) {
                both = Arrays.stream(both)
                        .filter(owner -> allows(owner, pair[1]))
                        .toArray();
            }
            this.takers[pair[0]] = both;
            this.takers[pair[1]] = both;
        }
    }

    public int[] takersOf(int item) {
        return takers[item];
    }

    public boolean allows(int owner, int item) {
        return takers[item].length == owners || Arrays.binarySearch(takers[item], owner) >= 0;
    }

    public boolean isPinned(int item) {
        return isPinned[item];
    }

    /** Returns the other item of a pair if the two come and go together, which they do unless one is pinned. */
    public int companion(int item) {
        return partner[item] == NONE || isPinned[partner[item]] ? NONE : partner[item];
    }

    /** Tells whether an item may be on no list. The second of a pair whose first is pinned may not. */
    public boolean mayBeOut(int item) {
        return mayLeaveOut && !isPinned[item] && companion(item) == partner[item];
    }

    /** Returns the start, or else lists that deal out the items in the given order to owners drawn at random. */
    int[][] draw(int[] order, RandomGenerator random) {
        if (start != null && mayLeaveOut) {
            return legalize(start);
        }
        int[] ownerOf = new int[items];
        for (int item : order) {
            ownerOf[item] = takers[item].length == 0 ? NONE : takers[item][random.nextInt(takers[item].length)];
        }
        return legalize(start != null ? start : deal(order, ownerOf));
    }

    /** Returns how many {@linkplain #arrangement arrangements} there are. */
    double arrangements() {
        double count = 1;
        for (int item = 0, places = owners + 1; item < items && count < Double.POSITIVE_INFINITY; item++) {
            count *= isPinned[item] ? 1 : places++;
        }
        return count;
    }

    /**
     * Returns the lists that a number stands for. Its digits say where each item goes in one row of all lists, behind which
     * stand those that are left out. Each legal arrangement has a number, and some have several.
     */
    int[][] arrangement(int number) {
        List<Integer> row = new ArrayList<>(Collections.nCopies(owners, NONE));
        for (int item = 0, digits = number; item < items; item++) {
            if (!isPinned[item]) {
                row.add(digits % (row.size() + 1), item);
                digits /= row.size();
            }
        }
        int[][] lists = new int[owners][];
        for (int owner = 0, from = 0; owner < owners; from += lists[owner++].length + 1) {
            lists[owner] = row.subList(from, row.size()).stream()
                    .mapToInt(item -> item)
                    .takeWhile(item -> item != NONE)
                    .toArray();
        }
        return legalize(lists);
    }

    /** Returns the lists that hold the items in the given order, each with its owner. */
    public int[][] deal(int[] order, int[] ownerOf) {
        int[] lengths = new int[owners];
        Arrays.stream(order).filter(item -> ownerOf[item] != NONE).forEach(item -> lengths[ownerOf[item]]++);
        int[][] lists = Arrays.stream(lengths).mapToObj(int[]::new).toArray(int[][]::new);
        for (int i = order.length - 1; i >= 0; i--) {
            int owner = ownerOf[order[i]];
            if (owner != NONE) {
                lists[owner][--lengths[owner]] = order[i];
            }
        }
        return lists;
    }

    /** Returns the lists that keep to all restrictions and differ least from the given ones. */
    public int[][] legalize(int[][] wanted) {
        var order = new IndexSet(items);
        int[] ownerOf = new int[items];
        Arrays.fill(ownerOf, NONE);
        for (int[][] lists : List.of(pinned, wanted)) {
            for (int owner = 0; owner < owners; owner++) {
                for (int item : lists[owner]) {
                    boolean waits = item >= 0 && item < items && comesSecond[item] && ownerOf[partner[item]] != owner;
                    if (item >= 0 && item < items && allows(owner, item) && !waits && order.add(item)) {
                        ownerOf[item] = owner;
                    }
                }
            }
        }
        for (int item = 0; item < items; item++) {
            if (!comesSecond[item] && !mayLeaveOut && order.add(item)) {
                ownerOf[item] = takers[item][0];
            }
        }
        for (int item = 0; item < items; item++) {
            if (comesSecond[item] && order.add(item)) {
                ownerOf[item] = ownerOf[partner[item]];
            }
        }
        return deal(IntStream.range(0, order.size()).map(order::get).toArray(), ownerOf);
    }
}
