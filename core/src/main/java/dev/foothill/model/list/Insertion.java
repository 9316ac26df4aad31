package dev.foothill.model.list;

import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Puts an item, with its companion if it has one, at its best place among the lists that are worth a try. */
final class Insertion {
    private static final int NONE = ListSpace.NONE;
    /** Up to so many lists are all tried. Of more, only those that hold one of the item's nearest neighbours are. */
    private static final int FEW_LISTS = 12;

    private static final int NEIGHBORS = 24;
    private int mostLists;
    private boolean hasRoom;
    /** The least that the way from the item to any on the lists that are still to be tried and back can be. */
    private double floor;
    /** With no distances to go by, so many lists are drawn. */
    private static final int SAMPLED_LISTS = 256;
    /** On a list that is longer than this, only the places beside the item's neighbours and at the ends are tried. */
    private static final int LONG_LIST = 128;
    /** So many of the best lists are scored by the whole graph, if it has rules that join lists. */
    private static final int JOINTLY_SCORED = 4;

    final Placement placement;
    private final ListRules rules;
    private final EditableLists lists;
    private final int[][] ownersByKind;
    /** For each kind of owner, where the search for an empty list of that kind begins. */
    private final int[] nextEmpty;

    private final boolean readsLambdas;
    /** For each owner, the number of the last insertion that tried its list. */
    private final long[] triedIn;

    private long insertions;
    private final List<Option> options = new ArrayList<>();
    private int item;
    private int companion;

    private record Option(double change, int owner, int at, int companionAt) {}

    Insertion(ListRules rules) {
        this.rules = rules;
        lists = rules.lists;
        placement = new Placement(rules);
        ownersByKind = rules.ownersByKind();
        nextEmpty = new int[ownersByKind.length];
        triedIn = new long[lists.space.owners];
        readsLambdas = Arrays.stream(rules.measures).anyMatch(Charges::hasLambdas);
    }

    boolean hasLambdas() {
        return readsLambdas || rules.hasJointRules;
    }

    /** A lambda may tell owners apart that look alike, so each round then tries other empty ones. */
    void startRound(RandomGenerator random, double weight, boolean relaxed, boolean blinks) {
        placement.random = random;
        placement.weight = weight;
        placement.relaxed = relaxed;
        placement.blinks = blinks;
        placement.packs = false;
        mostLists = lists.space.owners;
        for (int kind = 0; hasLambdas() && kind < nextEmpty.length; kind++) {
            nextEmpty[kind] = random.nextInt(ownersByKind[kind].length);
        }
    }

    /** Lets the rest of the round go by nothing but the hard rules and the length, and use no more than so many lists. */
    void packInto(int count) {
        placement.packs = true;
        mostLists = count;
    }

    /** Inserts an item if that adds less than {@code most} to the value, and returns what it adds; otherwise NaN. */
    double insert(int newItem, double most, boolean everywhere) {
        item = newItem;
        companion = lists.space.companion(item);
        insertions++;
        hasRoom = false;
        floor = 0;
        options.clear();
        placement.reset(most);
        int[] takers = lists.space.takersOf(item);
        boolean all = everywhere
                || lists.inUse.size() <= FEW_LISTS
                || (rules.roads == null && lists.inUse.size() <= SAMPLED_LISTS);
        if (takers.length < lists.space.owners && (takers.length <= SAMPLED_LISTS || everywhere)) {
            for (int owner : takers) {
                tryList(owner, everywhere);
            }
        } else {
            if (!everywhere && (rules.roads != null || !all)) {
                tryNearLists();
            }
            boolean nearAreFull = !hasRoom;
            tryEmptyLists();
            // Far lists get their chance before an item is left over, or costs something that outranks the guiding
            // cost.
            if (all
                    || (nearAreFull && rules.isMandatory(item))
                    || (placement.best > placement.weight / 1024 && options.isEmpty())) {
                for (int i = lists.inUse.size() - 1; i >= 0; i--) {
                    tryList(lists.inUse.get(i), everywhere);
                }
            }
        }
        if (rules.hasJointRules) {
            scoreJointly();
        }
        if (placement.owner == NONE) {
            return Double.NaN;
        }
        lists.insertWithCompanion(placement.owner, placement.at, item, placement.companionAt);
        return placement.best;
    }

    private void tryNearLists() {
        if (rules.roads == null) {
            for (int i = 0; i < SAMPLED_LISTS; i++) {
                tryList(lists.inUse.draw(placement.random), false);
            }
        } else {
            int[] near = rules.roads.near(item);
            double[] floors = rules.roads.floors(item);
            for (int i = 0; i < Math.min(near.length, NEIGHBORS); i++) {
                int owner = lists.ownerOf[near[i]];
                floor = floors[i];
                if (owner != NONE && triedIn[owner] != insertions) {
                    tryList(owner, false);
                }
            }
        }
        for (int i = 0; i < lists.edited.size() && lists.edited.size() <= FEW_LISTS; i++) {
            tryList(lists.edited.get(i), false);
        }
    }

    private void tryEmptyLists() {
        for (int kind = 0; kind < nextEmpty.length && lists.inUse.size() < mostLists; kind++) {
            int[] owners = ownersByKind[kind];
            int next = nextEmpty[kind];
            for (int left = owners.length;
                    left > 0 && (lists.length[owners[next]] > 0 || !lists.space.allows(owners[next], item));
                    left--) {
                next = next + 1 == owners.length ? 0 : next + 1;
            }
            nextEmpty[kind] = next;
            tryList(owners[next], false);
        }
    }

    private void tryList(int owner, boolean everywhere) {
        if (triedIn[owner] != insertions) {
            triedIn[owner] = insertions;
            if ((lists.length[owner] > 0 || lists.inUse.size() < mostLists)
                    && !placement.overloads(owner, item)
                    && lists.space.allows(owner, item)) {
                hasRoom = true;
                tryPlaces(owner, everywhere);
            }
        }
    }

    private void tryPlaces(int owner, boolean everywhere) {
        int partner = companion == NONE ? lists.space.partner[item] : NONE;
        int first = partner == NONE
                ? lists.firstFree(owner)
                : Math.max(lists.firstFree(owner), lists.positionOf[partner] + 1);
        int last = lists.length[owner];
        double most = placement.best;
        placement.floor = floor;
        if (last - first <= LONG_LIST || everywhere) {
            placement.tryList(owner, item, companion, first, last);
        } else {
            placement.tryList(owner, item, companion, first, first);
            placement.tryList(owner, item, companion, last, last);
            int[] near = rules.roads == null
                    ? placement
                            .random
                            .ints(NEIGHBORS, 0, last)
                            .map(at -> lists.items[owner][at])
                            .toArray()
                    : rules.roads.near(item);
            for (int other : near) {
                if (lists.ownerOf[other] == owner && lists.positionOf[other] >= first) {
                    placement.tryList(owner, item, companion, lists.positionOf[other], lists.positionOf[other] + 1);
                }
            }
        }
        if (rules.hasJointRules && placement.owner == owner) {
            options.add(new Option(placement.best, owner, placement.at, placement.companionAt));
            placement.reset(most);
        }
    }

    /** Chooses among the best places of the best lists by making each insertion and scoring it. */
    private void scoreJointly() {
        options.sort(Comparator.comparingDouble(Option::change));
        double weight = placement.weight;
        double without = rules.scorer.score(weight, Double.POSITIVE_INFINITY) - rules.priceIfOut(item, weight);
        for (int i = 0;
                i < options.size() && (i < JOINTLY_SCORED || placement.owner == NONE || placement.best > weight / 1024);
                i++) {
            Option option = options.get(
                    i < JOINTLY_SCORED - 1 || i >= JOINTLY_SCORED ? i : placement.random.nextInt(i, options.size()));
            lists.insertWithCompanion(option.owner, option.at, item, option.companionAt);
            double change = rules.scorer.score(weight, without + placement.best) - without;
            if (change < placement.best) {
                placement.best = change;
                placement.owner = option.owner;
                placement.at = option.at;
                placement.companionAt = option.companionAt;
            }
            lists.removeWithCompanion(item);
        }
    }
}
