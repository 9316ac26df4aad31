package dev.foothill.model.list;

import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import dev.foothill.structs.IndexSet;
import dev.foothill.structs.Permutations;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Fills a list that has just been opened, so that a greedy start is made of compact lists. It keeps adding the nearby item
 * that fits best, and favours those that are far from the start, which would be dear to serve later (Solomon, 1987).
 */
final class ListFiller {
    private static final int NONE = ListSpace.NONE;
    private static final int NEW_CANDIDATES = 10;
    private static final int MOST_CANDIDATES = 48;
    private static final int LONGEST = 128;
    /** What a unit of distance from the start counts in an item's favour. */
    private static final double REMOTENESS = 0.5;

    private final EditableLists lists;
    private final Roads roads;
    private final Placement placement;
    private final IndexSet candidates;
    private final double[] ranks;

    ListFiller(ListRules rules, Roads roads, Placement placement) {
        this.roads = roads;
        this.placement = placement;
        lists = rules.lists;
        candidates = new IndexSet(lists.space.items);
        ranks = new double[lists.space.items];
    }

    /** Fills the list of an item with items that each add less than {@code worth}, as long as {@code spend} allows. */
    void fill(int seed, IntToDoubleFunction worth, LongPredicate spend) {
        int owner = lists.ownerOf[seed];
        candidates.clear();
        for (int last = seed;
                last != NONE && lists.length[owner] < LONGEST && spend.test(1);
                last = insertBest(owner, worth)) {
            int added = 0;
            for (int item : roads.near(last)) {
                if (added < NEW_CANDIDATES
                        && lists.ownerOf[item] == NONE
                        && !lists.space.comesSecond[item]
                        && lists.space.allows(owner, item)) {
                    candidates.add(item);
                    added++;
                }
            }
        }
    }

    /** Inserts and returns the best candidate, if any fits, and drops the worst. */
    private int insertBest(int owner, IntToDoubleFunction worth) {
        int best = NONE;
        int at = 0;
        int companionAt = 0;
        for (int i = candidates.size() - 1; i >= 0; i--) {
            int item = candidates.get(i);
            placement.reset(worth.applyAsDouble(item));
            placement.floor = 0;
            if (lists.ownerOf[item] == NONE) {
                placement.tryList(
                        owner, item, lists.space.companion(item), lists.firstFree(owner), lists.length[owner]);
            }
            ranks[item] = placement.best
                    - REMOTENESS * placement.costOfLength(owner) * roads.between(item, roads.starts[owner]);
            if (placement.owner == NONE) {
                candidates.remove(item);
            } else if (best == NONE || ranks[item] < ranks[best]) {
                best = item;
                at = placement.at;
                companionAt = placement.companionAt;
            }
        }
        if (candidates.size() > MOST_CANDIDATES) {
            int[] all =
                    IntStream.range(0, candidates.size()).map(candidates::get).toArray();
            Permutations.sortBy(all, all.length, ranks);
            Arrays.stream(all, MOST_CANDIDATES, all.length).forEach(candidates::remove);
        }
        if (best != NONE) {
            lists.insertWithCompanion(owner, at, best, companionAt);
        }
        return best;
    }
}
