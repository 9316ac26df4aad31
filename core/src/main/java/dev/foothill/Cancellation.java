package dev.foothill;

import dev.foothill.parallel.Signal;

/** A switch that ends, from any thread, the searches that were {@linkplain Search#cancelWith given it}. */
public final class Cancellation {
    final Signal signal = new Signal();

    /** Makes a switch that is not yet thrown. */
    public Cancellation() {}

    /** Makes the searches return their best state after the evaluation in hand. Later ones return their start. */
    public void cancel() {
        signal.cancel();
    }

    /** Tells whether {@link #cancel()} has been called. */
    public boolean isCancelled() {
        return signal.isCancelled();
    }
}
