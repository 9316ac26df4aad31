package dev.foothill.testkit;

import dev.foothill.Landscape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** Tries a law on random walks, and shrinks the first that breaks it. */
record Falsifier<S>(Landscape<S> problem, List<S> starts, Law law, Consumer<Trial<S>> check) {
    private static final int PICKS = 10_000;
    private static final int MOST_SHRINKING_TRIES = 800;

    private record Failure(List<Integer> picks, List<String> story, Throwable cause) {}

    void run(long seed, int tries, int steps) {
        var random = new Random(seed);
        long firstStart = random.nextInt(1_000_000);
        for (int i = 0; i < tries; i++) {
            long start = firstStart + i;
            List<Integer> picks =
                    random.ints(random.nextInt(steps + 1), 0, PICKS).boxed().toList();
            var failure = attempt(start, picks);
            if (failure.isPresent()) {
                throw report(shrink(start, failure.get()), seed);
            }
        }
    }

    private Optional<Failure> attempt(long start, List<Integer> picks) {
        var trial = new Trial<>(problem, starts, start, picks);
        try {
            check.accept(trial);
            return Optional.empty();
        } catch (RuntimeException | AssertionError e) {
            return Optional.of(new Failure(picks, trial.story(), e));
        }
    }

    /**
     * Takes stretches out of a walk as long as it still fails: first the whole, then ever shorter ones. Stretches of one
     * and two steps are tried at every place, which finds the steps there and back.
     */
    private Failure shrink(long start, Failure first) {
        Failure smallest = first;
        int left = MOST_SHRINKING_TRIES;
        for (int length = first.picks.size(); length > 0; length = length == 3 ? 2 : length / 2) {
            int stride = length > 2 ? length : 1;
            // From the end, since the steps after the fault can always go.
            for (int end = smallest.picks.size(); end >= length && left > 0; left--) {
                List<Integer> picks = new ArrayList<>(smallest.picks);
                picks.subList(end - length, end).clear();
                var failure = attempt(start, picks);
                smallest = failure.orElse(smallest);
                end = failure.isPresent() ? Math.min(picks.size(), end - length + 1) : end - stride;
            }
        }
        return smallest;
    }

    private AssertionError report(Failure failure, long seed) {
        String what = failure.cause instanceof Fault ? failure.cause.getMessage() : "It threw " + failure.cause;
        var message = new StringBuilder("The law " + law + " is broken. " + what);
        message.append("\nCounter-example, with the seed ").append(seed).append(':');
        failure.story.forEach(event -> message.append("\n  ").append(event));
        return new AssertionError(message.toString(), failure.cause);
    }
}
