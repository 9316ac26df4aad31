package dev.foothill.model.list;

import dev.foothill.model.graph.Cells;
import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.EditableLists;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A number for each list of a family, such as its load or its length. The outputs are numbered as the owners are. */
public abstract class Measure implements Operator.Several {
    /** How much work it is to measure a list with one more item. Insertion asks the cheaper measures first. */
    enum Expense {
        ORDER_FREE,
        BY_NEIGHBORS,
        BY_SEGMENTS,
        WHOLE_LIST
    }

    final int family;
    final int owners;

    Measure(int family, int owners) {
        this.family = family;
        this.owners = owners;
    }

    /** Measures the first so many items of an array from scratch. */
    abstract double of(int owner, int[] items, int length);

    abstract Expense expense();

    /** Returns what the measure knows of an owner. Owners that are equal in this are measured alike. */
    abstract Object kindOf(int owner);

    /** Returns the distances that the measure goes by, if any. */
    @Nullable
    Roads roads() {
        return null;
    }

    /** Tells whether an insertion can be taken not to lower the measure. */
    boolean grows() {
        return false;
    }

    @Override
    public final int outputs() {
        return owners;
    }

    @Override
    public final double[] values(Inputs in) {
        return IntStream.range(0, owners)
                .mapToDouble(owner -> of(owner, in.items(family, owner), in.length(family, owner)))
                .toArray();
    }

    @Override
    public final IntStream culprits(Inputs in, int output) {
        return IntStream.of(output);
    }

    /** A measure at work. It follows each edit of the lists at once, so that it can be asked between edits. */
    abstract static class Running extends Term implements EditableLists.Follower {
        final Measure measure;
        final EditableLists lists;

        Running(Measure measure, Scope scope) {
            super(measure, scope);
            this.measure = measure;
            lists = scope.pending.lists[measure.family];
            lists.addFollower(this);
        }

        /** Returns the measure of a list as it stands, which may be off by rounding. */
        abstract double now(int owner);

        /** Returns what the measure would be with an item at a place. */
        abstract double with(int owner, int at, int item);

        /** Returns exactly what measuring from scratch would. */
        abstract double exactly(int owner);

        /** Tells whether {@link #now} is exact. */
        boolean isExact() {
            return false;
        }

        final double committed(int owner) {
            return scope.cells.now[index + owner];
        }

        @Override
        protected final void propagate() {
            Cells cells = scope.cells;
            for (int i = 0; i < scope.changes; i++) {
                int owner = scope.positions[i];
                if (cells.isRead(index + owner)) {
                    cells.set(index + owner, cells.exact ? exactly(owner) : now(owner));
                }
            }
            cells.forecast |= !cells.exact && !isExact();
        }

        @Override
        public final int blame(int output, RandomGenerator random) {
            return scope.blame(output, random);
        }
    }
}
