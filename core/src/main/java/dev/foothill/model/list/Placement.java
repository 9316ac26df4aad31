package dev.foothill.model.list;

import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import dev.foothill.structs.SeededRandom;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Finds the best place on one list for an item, or for a pair. It asks the cheap measures first, and the others seldom. */
final class Placement {
    private static final double FORBIDDEN = Charges.FORBIDDEN;
    /** The share of the better places that is overlooked, which keeps the same ruin from being undone in the same way. */
    private static final int BLINKS_IN = 100;
    /** Where no rule charges for the length itself, it still decides among places that are otherwise equal. */
    private static final double TIE_BREAK = 1e-9;

    private final EditableLists lists;
    private final ItemSum.Load[] loads;
    private final Charges[] ofLoads;
    /** The first length, which is worked out for all places at once, and the other measures. */
    private final @Nullable Charges ofLength;

    private final Charges[] rest;
    private final double[] before;
    private final double[] detours;
    private final double[] firstDetours;

    RandomGenerator random = new SeededRandom(0);
    double weight;
    /** Whether hard rules may be broken at their weight. */
    boolean relaxed;

    boolean blinks;
    /** Whether costs are ignored, so that the length alone decides among the places that are allowed. */
    boolean packs;
    /** The least that the way from the item to any other on the list and back can be. */
    double floor;

    /** The places that are being tried. */
    private int from;

    private int to;

    /** The best place so far: the change in value, the owner, and the places of the item and of its companion. */
    double best;

    int owner;
    int at;
    int companionAt;

    Placement(ListRules rules) {
        lists = rules.lists;
        ofLoads = Arrays.stream(rules.measures)
                .filter(charges -> charges.measure instanceof ItemSum.Load)
                .toArray(Charges[]::new);
        loads = Arrays.stream(ofLoads)
                .map(charges -> (ItemSum.Load) charges.measure)
                .toArray(ItemSum.Load[]::new);
        ofLength = Arrays.stream(rules.measures)
                .filter(charges -> charges.measure instanceof Length.Legs)
                .findFirst()
                .orElse(null);
        rest = Arrays.copyOfRange(rules.measures, loads.length + (ofLength == null ? 0 : 1), rules.measures.length);
        before = new double[rest.length];
        detours = new double[lists.space.items + 1];
        firstDetours = new double[lists.space.hasPairs ? detours.length : 0];
    }

    /** Forgets the best place, and from now on takes only those that add less than {@code most}. */
    void reset(double most) {
        best = most;
        owner = ListSpace.NONE;
    }

    /** Returns what a unit of length adds on a list. */
    double costOfLength(int on) {
        return ofLength == null ? 0 : ofLength.slope(on, weight);
    }

    /** Returns the size of an item by the first sum. */
    double bulk(int item) {
        return loads.length == 0 ? 0 : loads[0].sum.bulk(item);
    }

    private double charge(Charges charges, int on, double amount, double after) {
        double change = relaxed
                ? charges.change(on, amount, after, weight)
                : charges.unlessForbidden(on, amount, after, weight);
        return packs && change < FORBIDDEN ? 0 : change;
    }

    /** Tells at a glance whether a sum rules out an item on a list. */
    boolean overloads(int on, int item) {
        for (int i = 0; i < loads.length; i++) {
            double after = loads[i].with(on, 0, item);
            if (after > ofLoads[i].most[on] && after > loads[i].totals[on]) {
                return !relaxed && !lists.space.hasPairs;
            }
        }
        return false;
    }

    /** Tries the places of a list from {@code first} to {@code last}. A companion may come anywhere after the item. */
    void tryList(int on, int item, int companion, int first, int last) {
        double base = 0;
        for (int i = 0; i < loads.length; i++) {
            double load = loads[i].totals[on];
            double after = loads[i].with(on, 0, item);
            base += charge(
                    ofLoads[i],
                    on,
                    load,
                    companion == ListSpace.NONE ? after : after + loads[i].with(on, 0, companion) - load);
            if (base == FORBIDDEN) {
                return;
            }
        }
        Arrays.fill(before, Double.NaN);
        if (companion == ListSpace.NONE) {
            if (tryPlaces(on, item, base, first, last, detours, false)) {
                owner = on;
            }
        } else {
            tryPair(on, item, companion, base, first, last);
        }
    }

    /** Each place that the first item could take is tried by putting it there, and placing the second after it. */
    private void tryPair(int on, int item, int companion, double base, int first, int last) {
        for (int i = 0; i < rest.length; i++) {
            before[i] = rest[i].isCharged(on) ? rest[i].measure.now(on) : 0;
        }
        tryPlaces(on, item, base, first, last, firstDetours, true);
        for (int place = first; place <= last; place++) {
            double change = firstDetours[place];
            if (change < best) {
                int bestAt = at;
                floor = 0;
                lists.insert(on, place, item);
                if (tryPlaces(on, companion, change, place + 1, lists.length[on], detours, false)) {
                    owner = on;
                    companionAt = at;
                    bestAt = place;
                }
                at = bestAt;
                lists.remove(item);
            }
        }
    }

    /**
     * Tells whether one of the places is the best so far. With {@code onlyScreen}, it instead writes for each place what
     * the sums and the length add, or FORBIDDEN where the item alone already breaks a rule that more items cannot mend.
     */
    private boolean tryPlaces(
            int on, int item, double base, int first, int last, double[] changes, boolean onlyScreen) {
        from = first;
        to = last;
        if (onlyScreen) {
            Arrays.fill(changes, first, last + 1, FORBIDDEN);
        }
        // The summaries of a list that has not been edited are at hand. Those of the others are put off.
        boolean isNarrowed = !lists.edited.contains(on) || onlyScreen;
        if (isNarrowed && !narrow(on, item)) {
            return false;
        }
        double mostSaved = onlyScreen ? 0 : mostSaved(on);
        int shortest = chargeLength(on, item, best + mostSaved - base, changes);
        double least = base + changes[shortest] - mostSaved;
        boolean found =
                !onlyScreen && least < best && tryPlace(on, item, shortest, base + changes[shortest], mostSaved);
        if (!onlyScreen && (!(least < best) || (!isNarrowed && !narrow(on, item)))) {
            return found;
        }
        for (int place = from; place <= to; place++) {
            double change = base + changes[place];
            if (onlyScreen) {
                changes[place] =
                        change < best && chargeRest(on, item, place, change, best, true) < best ? change : FORBIDDEN;
            } else if (place != shortest && change - mostSaved < best) {
                found |= tryPlace(on, item, place, change, mostSaved);
            }
        }
        return found;
    }

    /** Drops the places at both ends at which an item is sure to miss a time window, and tells whether any are left. */
    private boolean narrow(int on, int item) {
        for (Charges charges : rest) {
            if (charges.most[on] == 0
                    && !relaxed
                    && charges.measure instanceof Segments<?>.Joining segments
                    && segments.committed(on) == 0) {
                from = segments.firstFit(on, item, from, to);
                to = segments.lastFit(on, item, from, to);
            }
        }
        return from <= to;
    }

    private boolean tryPlace(int on, int item, int place, double soFar, double mostSaved) {
        double change = chargeRest(on, item, place, soFar, best + mostSaved, false);
        boolean taken = change < best && (!blinks || random.nextInt(BLINKS_IN) > 0);
        if (taken) {
            best = change;
            at = place;
        }
        return taken;
    }

    /** Writes what the length adds at each place, and returns the place at which it grows least. */
    private int chargeLength(int on, int item, double most, double[] changes) {
        if (ofLength == null) {
            Arrays.fill(changes, from, to + 1, 0);
            return from + random.nextInt(to - from + 1);
        }
        var legs = (Length.Legs) ofLength.measure;
        double slope = ofLength.slope(on, weight);
        boolean linear = slope > 0 && ofLength.isPlain(on) && ofLength.most[on] == FORBIDDEN;
        int shortest = legs.detours(on, item, from, to, linear ? floor - most / slope : -1, changes);
        double length = legs.totals[on];
        for (int place = from; place <= to && !(linear && slope == 1); place++) {
            changes[place] = linear
                    ? slope * changes[place]
                    : charge(ofLength, on, length, length + changes[place])
                            + (slope == 0 ? TIE_BREAK * changes[place] : 0);
            shortest = place == from || changes[place] < changes[shortest] ? place : shortest;
        }
        return shortest;
    }

    /** Returns how much an insertion might save by the costlier measures: all that is charged for those that can fall. */
    private double mostSaved(int on) {
        double saved = 0;
        for (int i = 0; i < rest.length; i++) {
            if (!rest[i].measure.measure.grows() && rest[i].isCharged(on)) {
                saved += rest[i].mostSaved(on, before(i, on), weight);
            }
        }
        return saved;
    }

    private double before(int measure, int on) {
        if (Double.isNaN(before[measure])) {
            before[measure] = rest[measure].measure.now(on);
        }
        return before[measure];
    }

    private double chargeRest(int on, int item, int place, double soFar, double limit, boolean onlyGrowing) {
        double change = soFar;
        for (int i = 0; i < rest.length && change < limit; i++) {
            Charges charges = rest[i];
            if (charges.isCharged(on) && (!onlyGrowing || charges.measure.measure.grows())) {
                change += charge(charges, on, before(i, on), charges.measure.with(on, place, item));
            }
        }
        return change;
    }
}
