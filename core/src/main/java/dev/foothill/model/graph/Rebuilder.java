package dev.foothill.model.graph;

import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/** Builds a part of a state greedily: at the start, and again and again for large-neighbourhood search. */
public interface Rebuilder {
    /** Returns what a rebuild is called in an explanation. */
    String name();

    /** Builds and commits a start, for as long as {@code spend} grants evaluations. It keeps what was given to start from. */
    void construct(RandomGenerator random, double weight, LongPredicate spend);

    /** Takes a part out and puts it back as the pending move. Returns the value after that, or any number above the limit. */
    double rebuild(RandomGenerator random, double weight, double limit);

    /** Returns what one part usually adds to the guiding cost, or 0 if that is not known. */
    default double scale() {
        return 0;
    }

    /** Hears that the weights of the rules have changed. */
    default void reweighed() {}
}
