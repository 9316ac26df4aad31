package dev.foothill.run;

import dev.foothill.Cursor;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/**
 * The few moves that can lower a cursor's cost, with estimates of their values. An estimate guides tabu search, and is
 * never booked as a cost. Each move gives up and brings in several features, such as the order of two tasks.
 */
public interface CriticalMoves {
    /** Offers the moves with their estimates, and returns one of them at random, or {@link Cursor#NONE}. */
    long scan(Cursor.Scan scan, RandomGenerator random);

    /** Tells whether the state of the last scan meets a lower bound on the cost. */
    boolean isOptimal();

    /** Tells whether a move would bring in a feature whose key is {@code forbidden}. */
    boolean gainsAny(long move, LongPredicate forbidden);

    /** Hands over the key of each feature that a move would give up. */
    void forEachLost(long move, LongConsumer keys);

    /** Draws the number of steps for which the features that a move gives up stay forbidden. */
    int drawTenure(long move, RandomGenerator random);
}
