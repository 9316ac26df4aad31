package dev.foothill.run;

import dev.foothill.budget.Meter;
import dev.foothill.parallel.Workers;
import java.util.function.IntConsumer;

/** Scores the states of a population at once. */
public final class Batches {
    private Batches() {}

    /**
     * Calls {@code evaluation} with 0 to {@code count - 1} on all the search's threads, and {@code report} with each that
     * is paid for, one at a time and in order. Tells whether all were reported.
     */
    public static boolean evaluate(Run<?> run, int count, IntConsumer evaluation, IntConsumer report) {
        Meter meter = run.meter();
        Workers workers = run.workers();
        int done = 0;
        if (workers != null && meter.isRunning()) {
            int[] reported = {0};
            workers.inOrder(
                    0,
                    Math.min(count, meter.affordable()),
                    meter.signal(),
                    meter::isCutOff,
                    (index, signal) -> {
                        evaluation.accept((int) index);
                        return true;
                    },
                    (evaluated, index) -> {
                        // What was evaluated before time ran out is not thrown away.
                        boolean counts = index == reported[0] && (meter.spend(1) || meter.isCutOff());
                        if (counts) {
                            report.accept(reported[0]++);
                        }
                        return counts;
                    });
            done = reported[0];
        }
        for (; done < count && (workers == null || meter.canContinue()) && meter.spend(1); done++) {
            evaluation.accept(done);
            report.accept(done);
        }
        return done == count;
    }
}
