package dev.foothill.model.list;

import dev.foothill.model.graph.Memo;
import java.util.Arrays;
import java.util.stream.IntStream;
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
    /** Threads may race to fill a place, which is safe since a record is immutable and all make the same. */
    private final @Nullable Rows[] tables;

    private final NearItems near;
    /** For each place, its column in the tables. Near places have near columns, which spares most misses of the cache. */
    final int[] columns;

    /** The distances from an item to all places, and back. They are one array if they are equal. */
    @SuppressWarnings("ArrayRecordComponent")
    record Rows(double[] from, double[] to) {}

    public Roads(int items, int places, int[] starts, int[] ends, Memo.Function2 distance) {
        this.items = items;
        this.places = places;
        this.starts = starts;
        this.ends = ends;
        this.distance = distance;
        tables = new Rows[places <= MOST_TABULATED ? items : 0];
        near = new NearItems(items, this);
        columns = IntStream.range(0, tables.length == 0 ? 0 : places).toArray();
        if (tables.length > 0) {
            System.arraycopy(near.ranksByLocation(), 0, columns, 0, items);
        }
    }

    double between(int one, int other) {
        Rows rows = one < tables.length ? tables[one] : null;
        return rows != null ? rows.from[columns[other]] : into(one, other);
    }

    /** Is {@link #between} by the table of the second place, for a caller who has just used that. */
    double into(int one, int other) {
        Rows rows = other < tables.length ? tables[other] : null;
        return rows != null ? rows.to[columns[one]] : distance.of(one, other);
    }

    /** Returns the distances of an item, unless there are too many places to tabulate them. */
    @Nullable
    Rows rowsOf(int item) {
        return item >= tables.length ? null : tables[item] != null ? tables[item] : tabulate(item);
    }

    private Rows tabulate(int item) {
        double[] from = new double[places];
        double[] to = new double[places];
        for (int place = 0; place < places; place++) {
            if (place != item) {
                from[columns[place]] = distance.of(item, place);
                to[columns[place]] = distance.of(place, item);
            }
        }
        var rows = new Rows(from, Arrays.equals(from, to) ? from : to);
        tables[item] = rows;
        return rows;
    }

    /** Returns the items that lie nearest to an item, the nearest first. */
    public int[] near(int item) {
        return near.of(item).items();
    }

    double[] floors(int item) {
        return near.of(item).floors();
    }
}
