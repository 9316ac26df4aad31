package dev.foothill.model.list;

/**
 * What is known of a segment of a list, and how that follows for two segments that are joined (Vidal and others, 2014).
 * Joining must be associative. Summaries are mutable so that joining allocates nothing, but only blank ones are written.
 *
 * @param <A> the type of a summary
 */
public interface Summary<A> {
    /** Returns the summary for one cursor, which may then remember things. */
    default Summary<A> open() {
        return this;
    }

    A blank();

    A ofItem(int item);

    /** Returns the summary of where an owner starts. By default that is a blank one, which must then change no join. */
    default A ofStart(int owner) {
        return blank();
    }

    default A ofEnd(int owner) {
        return blank();
    }

    /** Writes the summary of two segments, one after the other, into a third, which may be the left one. */
    void join(A left, A right, A into);

    /** Returns the measure of a list that has items, from the summary of its start, its items and its end. */
    double value(A whole);

    /** Returns what tells the owners apart. */
    default Object kindOf(int owner) {
        return -1;
    }

    /** Tells whether an insertion can be taken not to lower the value. */
    default boolean grows() {
        return false;
    }

    /** Tells, without joining, that any list which has these segments in this order has a value above 0. */
    default boolean clash(A left, A right) {
        return false;
    }
}
