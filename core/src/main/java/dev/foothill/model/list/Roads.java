package dev.foothill.model.list;

import dev.foothill.model.graph.Memo;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The distances among the places of a family of lists, and where each owner starts and ends. The items are the first
 * places. Where places are few, the distances of an item are tabulated when it is first inserted. Threads may share it.
 */
public final class Roads {
    /** Up to so many places, the tables take at most 50 MB each way. */
    private static final int MOST_TABULATED = 2500;

    final int items;
    final int[] starts;
    final int[] ends;
    private final int places;
    private final Memo.Function2 distance;
    private final AtomicReferenceArray<double @Nullable []> from;
    private final AtomicReferenceArray<double @Nullable []> to;
    private final NearItems near;

    public Roads(int items, int places, int[] starts, int[] ends, Memo.Function2 distance) {
        this.items = items;
        this.places = places;
        this.starts = starts;
        this.ends = ends;
        this.distance = distance;
        from = new AtomicReferenceArray<>(places <= MOST_TABULATED ? items : 0);
        to = new AtomicReferenceArray<>(from.length());
        near = new NearItems(items, places <= MOST_TABULATED, (one, other) -> {
            double[] out = tableFrom(one);
            double[] back = tableTo(one);
            return out == null || back == null ? between(one, other) + between(other, one) : out[other] + back[other];
        });
    }

    double between(int one, int other) {
        double[] row = one < from.length() ? from.get(one) : null;
        if (row != null) {
            return row[other];
        }
        row = other < to.length() ? to.get(other) : null;
        return row != null ? row[one] : distance.of(one, other);
    }

    /** Returns the distances from an item to all places, unless there are too many places. */
    double @Nullable [] tableFrom(int item) {
        return item >= from.length() ? null : from.get(item) == null ? tabulate(item) : from.get(item);
    }

    /** Returns the distances to an item, once {@link #tableFrom} has been called for it. */
    double @Nullable [] tableTo(int item) {
        return item >= to.length() ? null : to.get(item);
    }

    private double[] tabulate(int item) {
        double[] out = new double[places];
        double[] back = new double[places];
        for (int place = 0; place < places; place++) {
            if (place != item) {
                out[place] = distance.of(item, place);
                back[place] = distance.of(place, item);
            }
        }
        to.set(item, Arrays.equals(out, back) ? out : back);
        from.set(item, out);
        return out;
    }

    /** Returns the items that lie nearest to an item, the nearest first. */
    public int[] near(int item) {
        return near.of(item);
    }
}
