package dev.foothill.run;

import dev.foothill.Limit;
import dev.foothill.Score;
import dev.foothill.budget.Meter;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One island's side of an {@link Exchange}: when it posts its state, and which state it takes over. */
final class Island<S> {
    /** The exchanges over the whole budget. */
    private static final int EXCHANGES = 200;

    /** Taking a state over means scoring it in full, so at least this many evaluations for each variable come between. */
    private static final long EVALUATIONS_PER_VARIABLE = 20;

    private static final long EVALUATIONS_PER_LOOK = 64;

    private final Exchange<S> exchange;
    private final int index;
    private final List<Meter> all;
    private final Meter meter;
    private long round;
    private long lookedAt;
    private long postedAt;
    private Exchange.@Nullable Post<S> seen;

    /** Takes the meter of the island's outermost run, and adds it to those of all islands. */
    Island(Exchange<S> exchange, int index, Meter meter, List<Meter> all) {
        this.exchange = exchange;
        this.index = index;
        this.meter = meter;
        this.all = all;
        all.add(meter);
    }

    /** Returns the work of the other islands, which may be a moment old. */
    long ofOthers(ToLongFunction<Meter> work) {
        return all.stream()
                .filter(other -> !other.equals(meter))
                .mapToLong(work)
                .sum();
    }

    /** Posts the state of {@code run} if that is due, and returns another island's post if that is new and better. */
    Exchange.@Nullable Post<S> migrate(Run<S> run, int variables, Supplier<S> state, Supplier<Score> score) {
        long work = run.origin().evaluations() + run.evaluations();
        if (work - lookedAt < EVALUATIONS_PER_LOOK || !run.isRunning()) {
            return null;
        }
        lookedAt = work;
        long now = (long) (meter.progress() * EXCHANGES);
        if (now != round && work - postedAt >= EVALUATIONS_PER_VARIABLE * variables) {
            round = now;
            postedAt = work;
            if (!exchange.post(round, index, state.get(), score.get(), meter.signal())) {
                run.stop(Limit.RUNS);
            }
        }
        Exchange.Post<S> best = exchange.best();
        if (best == null || (seen != null && best.round() == seen.round() && best.island() == seen.island())) {
            return null;
        }
        seen = best;
        return best.island() != index && best.score().beats(score.get()) && run.isRunning() ? best : null;
    }
}
