package dev.foothill.model.list;

import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.EditableLists;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A measure by summaries. It keeps those of each list's prefixes and suffixes, so that an edit takes a few joins. */
public final class Segments<A> extends Measure {
    private final Summary<A> summary;

    public Segments(int family, int owners, Summary<A> summary) {
        super(family, owners);
        this.summary = summary;
    }

    @Override
    double of(int owner, int[] items, int length) {
        return length == 0
                ? 0
                : joined(summary.ofStart(owner), items, 0, length, summary.ofEnd(owner), summary.blank());
    }

    private double joined(A head, int[] items, int from, int to, A tail, A scratch) {
        A last = head;
        for (int at = from; at < to; at++) {
            summary.join(last, summary.ofItem(items[at]), scratch);
            last = scratch;
        }
        summary.join(last, tail, scratch);
        return summary.value(scratch);
    }

    @Override
    Expense expense() {
        return Expense.BY_SEGMENTS;
    }

    @Override
    Object kindOf(int owner) {
        return summary.kindOf(owner);
    }

    @Override
    @Nullable
    Roads roads() {
        return summary instanceof TimeWindows windows ? windows.times : null;
    }

    @Override
    boolean grows() {
        return summary.grows();
    }

    @Override
    public Term open(Scope scope) {
        return new Segments<>(family, owners, summary.open()).new Joining(scope);
    }

    final class Joining extends Running {
        private final Ends prefixes;
        private final Ends suffixes;
        private final A scratch = summary.blank();

        Joining(Scope scope) {
            super(Segments.this, scope);
            prefixes = new Ends(lists, true);
            suffixes = new Ends(lists, false);
        }

        @Override
        public void spliced(int owner, int at, int removed, int added) {
            prefixes.valid[owner] = Math.min(prefixes.valid[owner], at);
            suffixes.valid[owner] = Math.min(suffixes.valid[owner], lists.length[owner] - at - added);
        }

        @Override
        public void settled(int owner, boolean committed) {
            prefixes.settle(owner, committed);
            suffixes.settle(owner, committed);
        }

        @Override
        double now(int owner) {
            if (lists.length[owner] == 0 || !lists.edited.contains(owner)) {
                return lists.length[owner] == 0 ? 0 : committed(owner);
            }
            int head = Math.max(prefixes.valid[owner], lists.samePrefix[owner]);
            int tail = Math.min(Math.max(suffixes.valid[owner], lists.sameSuffix[owner]), lists.length[owner] - head);
            return joined(
                    prefixes.get(owner, head),
                    lists.items[owner],
                    head,
                    lists.length[owner] - tail,
                    suffixes.get(owner, tail),
                    scratch);
        }

        @Override
        double exactly(int owner) {
            summary.join(prefixes.get(owner, lists.length[owner]), suffixes.get(owner, 0), scratch);
            return lists.length[owner] == 0 ? 0 : summary.value(scratch);
        }

        @Override
        double with(int owner, int at, int item) {
            summary.join(prefixes.get(owner, at), summary.ofItem(item), scratch);
            summary.join(scratch, suffixes.get(owner, lists.length[owner] - at), scratch);
            return summary.value(scratch);
        }

        /** Returns the first of some places at which an item does not clash with what would follow it, or {@code last + 1}. */
        int firstFit(int owner, int item, int first, int last) {
            int low = first;
            for (int high = last + 1, at = first; low < high; at = (low + high) >>> 1) {
                boolean clashes = summary.clash(summary.ofItem(item), suffixes.get(owner, lists.length[owner] - at));
                low = clashes ? at + 1 : low;
                high = clashes ? high : at;
            }
            return low;
        }

        /** Returns the last of some places at which an item does not clash with what would precede it, or {@code first - 1}. */
        int lastFit(int owner, int item, int first, int last) {
            int high = last;
            for (int low = first - 1, at = last; low < high; at = (low + high + 1) >>> 1) {
                boolean clashes = summary.clash(prefixes.get(owner, at), summary.ofItem(item));
                high = clashes ? at - 1 : high;
                low = clashes ? low : at;
            }
            return high;
        }
    }

    /** The summaries of the prefixes, or of the suffixes, of all lists, by their number of items. They are joined on demand. */
    private final class Ends {
        private final EditableLists lists;
        private final boolean forward;
        private final Object[][] known = new Object[owners][];
        /** For each list, up to how many items the summaries are right for it as it stands, and as it was committed. */
        final int[] valid = new int[owners];

        private final int[] kept = new int[owners];

        Ends(EditableLists lists, boolean forward) {
            this.lists = lists;
            this.forward = forward;
            Arrays.setAll(known, owner -> new Object[] {forward ? summary.ofStart(owner) : summary.ofEnd(owner)});
        }

        @SuppressWarnings("unchecked")
        A get(int owner, int count) {
            if (count > valid[owner]) {
                extend(owner, count);
            }
            return (A) known[owner][count];
        }

        @SuppressWarnings("unchecked")
        private void extend(int owner, int count) {
            if (known[owner].length <= count) {
                known[owner] = Arrays.copyOf(known[owner], 2 * count + 2);
            }
            Object[] row = known[owner];
            int[] items = lists.items[owner];
            int same = (forward ? lists.samePrefix : lists.sameSuffix)[owner];
            A last = get(owner, valid[owner]);
            for (int size = valid[owner] + 1; size <= count; size++) {
                A next = row[size] == null ? summary.blank() : (A) row[size];
                if (forward) {
                    summary.join(last, summary.ofItem(items[size - 1]), next);
                } else {
                    summary.join(summary.ofItem(items[lists.length[owner] - size]), last, next);
                }
                row[size] = next;
                last = next;
            }
            valid[owner] = count;
            kept[owner] = count > same ? same : Math.max(kept[owner], count);
        }

        void settle(int owner, boolean committed) {
            valid[owner] = committed ? valid[owner] : kept[owner];
            kept[owner] = valid[owner];
        }
    }
}
