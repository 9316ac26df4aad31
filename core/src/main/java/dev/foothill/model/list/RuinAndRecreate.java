package dev.foothill.model.list;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Rebuilder;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import dev.foothill.structs.IndexSet;
import dev.foothill.structs.Permutations;
import java.util.function.IntToDoubleFunction;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a part of a family of lists as Christiaens and Vanden Berghe (2020) do: it removes strings of items from some
 * lists near a random item, and puts each back at its best place. Left-out items nearby get their turn too.
 */
public final class RuinAndRecreate implements Rebuilder {
    private static final int NONE = ListSpace.NONE;
    private static final double MEAN_REMOVED = 10;
    private static final int LONGEST_STRING = 10;
    private static final int MOST_LEFT_OUT_TRIED = 10;
    /** One round in so many may break hard rules on the way, which a rule such as "none or at least three" needs. */
    private static final int RELAXED_IN = 16;

    private static final double MEAN_SPARED = 10;
    private static final double EAGER_START = 64;

    // Of eleven rounds, four put the items back in a random order, four the bulkiest first, two the farthest first and
    // one the nearest first.
    private static final int ORDERS = 11;
    private static final int BULKY_FIRST = 4;
    private static final int FAR_FIRST = 8;
    private static final int NEAR_FIRST = 10;

    private final ListRules rules;
    private final Scorer scorer;
    private final EditableLists lists;
    private final Insertion insertion;
    private final int[] pool;
    private final IndexSet pooled;
    private final double[] keys;
    private @Nullable ListClosing closing;
    private int count;
    private boolean isFirstRound = true;
    /** The most that an insertion has been seen to save. A round is given up only if such luck could not save it. */
    private double mostSaved;

    public RuinAndRecreate(Scorer scorer, int family) {
        this.scorer = scorer;
        rules = new ListRules(scorer, family);
        lists = rules.lists;
        insertion = new Insertion(rules);
        pool = new int[lists.space.items];
        pooled = new IndexSet(pool.length);
        keys = new double[pool.length];
        reweighed();
    }

    @Override
    public String name() {
        return "ruin and recreate";
    }

    @Override
    public void reweighed() {
        rules.reweigh();
        closing = rules.countsOnlyLists() ? new ListClosing(rules) : null;
        mostSaved = 0;
    }

    @Override
    public double scale() {
        return rules.meanLeg();
    }

    @Override
    public void construct(RandomGenerator random, double weight, LongPredicate spend) {
        for (int owner = 0; owner < lists.space.owners && lists.space.start == null; owner++) {
            for (int at = lists.length[owner] - 1; at >= lists.firstFree(owner); at--) {
                if (lists.space.mayBeOut(lists.items[owner][at])) {
                    lists.remove(lists.items[owner][at]);
                }
            }
        }
        scorer.invalidate();
        scorer.commit();
        poolLeftOut(random, Integer.MAX_VALUE);
        boolean few = count <= MOST_LEFT_OUT_TRIED;
        order(random, FAR_FIRST);
        insertion.startRound(random, weight, false, false);
        // Optional items that pay only together would never get in one by one, whereas they easily get out again.
        IntToDoubleFunction worth =
                item -> rules.priceIfOut(item, weight) * (few || rules.isMandatory(item) ? 1 : EAGER_START);
        ListFiller filler = few || rules.roads == null || rules.hasJointRules
                ? null
                : new ListFiller(rules, rules.roads, insertion.placement);
        for (int i = 0; i < count && spend.test(1); i++) {
            int item = pool[i];
            int inUse = lists.inUse.size();
            if (lists.ownerOf[item] == NONE) {
                insertion.insert(item, worth.applyAsDouble(item), few);
            }
            if (filler != null && lists.inUse.size() > inUse) {
                filler.fill(item, worth, spend);
            }
            if (rules.hasJointRules) {
                scorer.invalidate();
                scorer.commit();
            }
        }
        scorer.invalidate();
        scorer.commit();
    }

    @Override
    public double rebuild(RandomGenerator random, double weight, double limit) {
        if (closing != null && closing.applies()) {
            return closeLists(closing, random, weight) && scorer.pending.finish(Cursor.NONE)
                    ? Double.NEGATIVE_INFINITY
                    : Double.POSITIVE_INFINITY;
        }
        boolean onlyMends = isFirstRound && lists.leftOut.size() > 0;
        isFirstRound = false;
        boolean isBroken = scorer.totals.broken.size() > 0;
        poolLeftOut(random, isBroken ? MOST_LEFT_OUT_TRIED : 0);
        if (!onlyMends) {
            ruinSomewhere(random);
        }
        order(random, random.nextInt(ORDERS));
        insertion.startRound(
                random,
                weight,
                (isBroken || insertion.hasLambdas()) && !onlyMends && random.nextInt(RELAXED_IN) == 0,
                !onlyMends);
        return recreate(random, weight, limit, onlyMends) ? scorer.score(weight, limit) : Double.POSITIVE_INFINITY;
    }

    private boolean closeLists(ListClosing steering, RandomGenerator random, double weight) {
        if (steering.startRound()) {
            return true;
        }
        poolLeftOut(random, MOST_LEFT_OUT_TRIED);
        ruinSomewhere(random);
        order(random, random.nextInt(ORDERS));
        insertion.startRound(random, weight, false, true);
        insertion.packInto(steering.mostLists);
        for (int i = 0; i < count; i++) {
            insertion.insert(pool[i], rules.priceIfOut(pool[i], weight), false);
        }
        return steering.accepts();
    }

    private void ruinSomewhere(RandomGenerator random) {
        ruin(count > 0 && random.nextBoolean() ? pool[random.nextInt(count)] : random.nextInt(pool.length), random);
    }

    private void poolLeftOut(RandomGenerator random, int most) {
        count = 0;
        pooled.clear();
        int size = lists.leftOut.size();
        for (int i = 0; i < Math.min(size, most); i++) {
            int item = lists.leftOut.get(size <= most ? i : random.nextInt(size));
            if (most > MOST_LEFT_OUT_TRIED || rules.isMandatory(item)) {
                addToPool(item);
            }
        }
    }

    /** A pair is in the pool as its first item. */
    private void addToPool(int item) {
        int leader = lists.space.comesSecond[item] && lists.space.companion(item) != NONE
                ? lists.space.companion(item)
                : item;
        if (pooled.add(leader)) {
            pool[count++] = leader;
        }
    }

    private void ruin(int seed, RandomGenerator random) {
        double longest = Math.min(
                LONGEST_STRING,
                Math.max(1, (double) (pool.length - lists.leftOut.size()) / Math.max(1, lists.inUse.size())));
        int strings = (int) (1 + random.nextDouble() * (4 * MEAN_REMOVED / (1 + longest) - 1));
        int[] near = rules.roads == null ? new int[0] : rules.roads.near(seed);
        int leftOut = 0;
        for (int i = -1; strings > 0 && i < Math.max(near.length, 4 * LONGEST_STRING); i++) {
            int item = i < 0 ? seed : i < near.length ? near[i] : random.nextInt(pool.length);
            int owner = lists.ownerOf[item];
            if (owner == NONE && !pooled.contains(item) && leftOut++ < MOST_LEFT_OUT_TRIED) {
                addToPool(item);
            } else if (owner != NONE
                    && !lists.space.isPinned(item)
                    && (!lists.edited.contains(owner) || lists.length[owner] > 10 * LONGEST_STRING)) {
                removeString(owner, lists.positionOf[item], longest, random);
                strings--;
            }
        }
    }

    /** Removes a string around a place. Half of the strings spare some items in their middle. */
    private void removeString(int owner, int around, double longest, RandomGenerator random) {
        int firstFree = lists.firstFree(owner);
        int free = lists.length[owner] - firstFree;
        int size = Math.min(free, (int) (1 + random.nextDouble() * Math.min(free, longest)));
        int spared = 0;
        if (size > 1 && size < free && random.nextBoolean()) {
            spared = (int) Math.min(free - size, 1 - MEAN_SPARED * StrictMath.log(1 - random.nextDouble()));
        }
        int span = size + spared;
        int from = random.nextInt(
                Math.max(firstFree, around - span + 1), Math.min(around, lists.length[owner] - span) + 1);
        int head = spared == 0 ? size : random.nextInt(1, size);
        int firstNew = count;
        remove(owner, from + head + spared, from + span);
        remove(owner, from, from + head);
        for (int i = firstNew; lists.space.hasPairs && i < count; i++) {
            lists.removeWithCompanion(pool[i]);
        }
    }

    private void remove(int owner, int from, int to) {
        for (int at = from; at < to; at++) {
            addToPool(lists.items[owner][at]);
        }
        if (from < to) {
            lists.splice(owner, from, to, pool, 0, 0);
        }
    }

    private void order(RandomGenerator random, int order) {
        Permutations.shuffle(pool, count, random);
        Roads roads = rules.roads;
        for (int i = 0; i < count && order >= BULKY_FIRST; i++) {
            int item = pool[i];
            keys[item] = order < FAR_FIRST || roads == null
                    ? -insertion.placement.bulk(item)
                    : roads.between(item, roads.starts[0]) * (order < NEAR_FIRST ? -1 : 1);
        }
        if (order >= BULKY_FIRST) {
            Permutations.sortBy(pool, count, keys);
        }
    }

    /** Tells whether the round was finished, which it is not once it is sure to end above the limit. */
    private boolean recreate(RandomGenerator random, double weight, double limit, boolean everywhere) {
        double value =
                scorer.totals.guidingCost + weight * scorer.totals.weightedViolation + rules.changeOfLists(weight);
        for (int i = 0; i < count; i++) {
            value -= lists.displaced.contains(pool[i]) ? 0 : rules.priceIfOut(pool[i], weight);
        }
        // Items that pay only together get in if some rounds take them to be worth more than they are.
        double eagerness = random.nextBoolean() || everywhere ? 1 : 1 / (1 - random.nextDouble());
        for (int i = 0; i < count; i++) {
            double slack = rules.hasJointRules
                    ? Double.MAX_VALUE
                    : Math.min(Double.MAX_VALUE, limit - value + (count - i) * mostSaved);
            if (slack < 0) {
                return false;
            }
            int item = pool[i];
            double price = rules.priceIfOut(item, weight);
            boolean must = !lists.space.mayBeOut(item) || insertion.placement.relaxed;
            double change = insertion.insert(
                    item, must ? slack : Math.min(slack, Math.max(price, price * eagerness)), everywhere);
            value += Double.isNaN(change) ? price : change;
            mostSaved = Math.max(mostSaved, -(Double.isNaN(change) ? price : change));
        }
        return scorer.pending.finish(Cursor.NONE);
    }
}
