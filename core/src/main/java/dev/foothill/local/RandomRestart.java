package dev.foothill.local;

import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.convention.Ranges;
import dev.foothill.run.IndependentRuns;
import dev.foothill.run.Run;
import java.util.List;

/**
 * Runs a strategy from one random start after another, until a climb reaches a goal or the budget ends.
 *
 * <p>With no limit given, no climb starts after 100,000 climbs or 10 million evaluations. A strategy that does not end
 * by itself, such as annealing, gets an equal share of the budget if the climbs are limited, and otherwise its default
 * evaluations for each climb.
 *
 * @param <S> the type of the states that the inner strategy can handle
 * @param <P> the type of the problems that it accepts
 */
public final class RandomRestart<S, P> implements SearchStrategy<S, P> {
    private final SearchStrategy<S, ? super P> climb;
    private final long climbs;
    private final long stepsPerClimb;

    RandomRestart(SearchStrategy<S, ? super P> climb, long climbs, long stepsPerClimb) {
        this.climb = climb;
        this.climbs = climbs;
        this.stepsPerClimb = stepsPerClimb;
    }

    /** Stops after so many climbs. */
    public RandomRestart<S, P> limitClimbs(long climbs) {
        return new RandomRestart<>(climb, Ranges.atLeast(1, "number of climbs", climbs), stepsPerClimb);
    }

    /** Gives up a climb after so many steps. */
    public RandomRestart<S, P> limitStepsPerClimb(long steps) {
        return new RandomRestart<>(climb, climbs, Ranges.atLeast(1, "number of steps per climb", steps));
    }

    @Override
    public void search(P problem, SearchContext<S> context) {
        IndependentRuns.run(Run.of(context), problem, List.of(climb), climbs, stepsPerClimb);
    }

    @Override
    public String toString() {
        return "random restart of " + climb
                + (stepsPerClimb == Long.MAX_VALUE ? "" : " for " + stepsPerClimb + " steps");
    }
}
