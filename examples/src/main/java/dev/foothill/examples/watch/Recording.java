package dev.foothill.examples.watch;

import dev.foothill.Heuristic;
import dev.foothill.Progress;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The course of one search in bounded memory: a thinned series of states, and a finer one of costs. */
final class Recording<S> {
    private static final int MOST_MOMENTS = 2000;
    private static final int FEWEST_FRAMES = 8;
    private static final int VARIABLES_KEPT = 2_000_000;

    /** How a state was reached. */
    enum Kind {
        START,
        RESTART,
        DOWNHILL,
        SIDEWAYS,
        UPHILL,
        /** The search had left it, and returns it as its best. */
        RESULT
    }

    /**
     * A point of the search.
     *
     * @param index its number among all moments, kept or not
     * @param inARow the number of sideways moves that end here
     */
    record Moment(long index, Kind kind, long inARow, long step, long run, double cost, double violation) {}

    /** The state that a move was made from. */
    record Before<S>(S state, double cost) {}

    /** A state to show. If a move led to it, it keeps the state before, since thinning may drop that one's frame. */
    record Frame<S>(Moment moment, S state, @Nullable Before<S> before) {}

    private final Scene.Frames of;
    private final Thinned<Moment> curve = new Thinned<>(MOST_MOMENTS);
    private final Thinned<Frame<S>> frames;
    private Heuristic<S> heuristic = Heuristic.zero();

    private long count;
    private Kind kind = Kind.START;
    private long inARow;
    private long step;
    private long run;
    private double cost;
    private double violation;
    private @Nullable S current;
    private @Nullable Before<S> before;

    Recording(Scene<S> scene, Scene.Frames of) {
        this.of = of;
        frames = new Thinned<>(Math.max(FEWEST_FRAMES, Math.min(MOST_MOMENTS, VARIABLES_KEPT / scene.size())));
    }

    Scene.Frames of() {
        return of;
    }

    Search<S, ?> follow(Search<S, ?> search) {
        heuristic = search.problem().heuristic();
        return switch (of) {
            // On several threads the steps of different climbs would mingle.
            case STEPS ->
                search.threads(1)
                        .on(Progress.Event.START, now -> note(now, true))
                        .on(Progress.Event.STEP, now -> note(now, false));
            case IMPROVEMENTS -> search.on(Progress.Event.BEST, now -> note(now, false));
            case PATH -> search;
        };
    }

    private void note(Progress<S> now, boolean starts) {
        step = now.steps();
        run = now.run();
        note(kindOf(starts, now.cost(), now.violation()), now.cost(), now.violation(), now::state);
    }

    private Kind kindOf(boolean starts, double newCost, double newViolation) {
        if (count == 0 || starts) {
            return count == 0 ? Kind.START : Kind.RESTART;
        }
        double change = newViolation != violation ? newViolation - violation : newCost - cost;
        return change < 0 ? Kind.DOWNHILL : change > 0 ? Kind.UPHILL : Kind.SIDEWAYS;
    }

    private void note(Kind newKind, double newCost, double newViolation, Supplier<S> state) {
        if (of != Scene.Frames.IMPROVEMENTS) {
            // Every state is taken, since any move may turn out to be the last, whose frame is always kept.
            before = current == null || newKind == Kind.RESTART ? null : new Before<>(current, cost);
            current = state.get();
        }
        kind = newKind;
        inARow = kind == Kind.SIDEWAYS ? inARow + 1 : 0;
        cost = newCost;
        violation = newViolation;
        long index = count++;
        if (curve.wants(index)) {
            curve.add(latest());
        }
        if (frames.wants(index)) {
            frames.add(new Frame<>(latest(), current != null ? current : state.get(), before));
        }
    }

    private Moment latest() {
        return new Moment(count - 1, kind, inARow, step, run, cost, violation);
    }

    /** Returns the frames that were kept. The last one holds the result's best state. */
    List<Frame<S>> finish(SearchResult<S> result) {
        if (of == Scene.Frames.PATH) {
            for (S state : result.path()) {
                step = count;
                double estimate = heuristic.estimate(state);
                note(kindOf(false, estimate, 0), estimate, 0, () -> state);
            }
        }
        List<Frame<S>> all = new ArrayList<>(frames.items());
        Frame<S> last = all.isEmpty() ? null : all.get(all.size() - 1);
        boolean lastIsKept = last != null && last.moment().index() == count - 1;
        if (last != null && lastIsKept && last.state().equals(result.best())) {
            return all;
        }
        boolean endedOnBest = count > 0
                && !lastIsKept
                && (of == Scene.Frames.IMPROVEMENTS || result.best().equals(current));
        Moment moment = endedOnBest
                ? latest()
                : new Moment(count, Kind.RESULT, 0, step, run, heuristic.estimate(result.best()), result.violation());
        all.add(new Frame<>(moment, result.best(), endedOnBest ? before : null));
        return all;
    }

    List<Moment> curve() {
        return curve.items();
    }
}
