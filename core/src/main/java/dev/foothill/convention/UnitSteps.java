package dev.foothill.convention;

import java.util.function.ObjDoubleConsumer;

/** A receiver of successors that is faster if it gets all the steps of cost 1 at once. */
public interface UnitSteps<S> extends ObjDoubleConsumer<S> {
    void acceptAll(Iterable<S> neighbors);

    /** Hands each neighbour to {@code successor} at a cost of 1. */
    static <S> void handOver(Iterable<S> neighbors, ObjDoubleConsumer<S> successor) {
        if (successor instanceof UnitSteps<S> atOnce) {
            atOnce.acceptAll(neighbors);
        } else {
            neighbors.forEach(neighbor -> successor.accept(neighbor, 1));
        }
    }
}
