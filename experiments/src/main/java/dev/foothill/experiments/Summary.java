package dev.foothill.experiments;

import dev.foothill.experiments.Tally.Group;
import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/**
 * The runs of one strategy on one instance. A run is <em>solved</em> if it reached a goal or the target cost, and
 * otherwise <em>failed</em>, also when a limit cut it off or the problem has no goal.
 */
public final class Summary implements Serializable {
    private static final long serialVersionUID = 2;

    /** The place among the summaries of the whole experiment. */
    final int index;

    /** The fingerprint of the search, or nothing if no run has begun. */
    final String search;

    final Tally tally;
    private final String instance;
    private final String strategy;

    Summary(int index, String instance, String strategy, String search, Tally tally) {
        this.index = index;
        this.instance = instance;
        this.strategy = strategy;
        this.search = search;
        this.tally = tally;
    }

    /** Adds the later runs of the same search. */
    Summary plus(Summary later) {
        if (runs() == 0 || later.runs() == 0) {
            return runs() == 0 ? later : this;
        }
        if (!search.equals(later.search)) {
            throw new IllegalArgumentException("One part ran \"" + strategy + "\" on \"" + instance + "\" as " + search
                    + ", and another as " + later.search + "; build the same experiment for each part, with a fixed"
                    + " seed for any instance that is generated.");
        }
        var sum = new Tally();
        sum.add(tally);
        sum.add(later.tally);
        return new Summary(index, instance, strategy, search, sum);
    }

    /** Returns the name of the instance. */
    public String instance() {
        return instance;
    }

    /** Returns the name of the strategy. */
    public String strategy() {
        return strategy;
    }

    /** Returns the limits of each run in words, which are unknown until a run has begun. */
    String budget() {
        return search.isEmpty() ? "unknown" : Budget.of(search).words();
    }

    /** Returns the number of runs. */
    public long runs() {
        return feasibleRuns() + tally.count(Group.INFEASIBLE);
    }

    /** Returns the number of solved runs. */
    public long solvedRuns() {
        return tally.count(Group.SOLVED);
    }

    /** Returns the number of runs that were solved or ended with a feasible state. */
    public long feasibleRuns() {
        return solvedRuns() + tally.count(Group.UNSOLVED_BUT_FEASIBLE);
    }

    /** Returns the share of solved runs, from 0 to 1. */
    public double successRate() {
        return (double) solvedRuns() / (double) runs();
    }

    /** Returns the lower end of the success rate's 95% confidence interval (Wilson, 1927). */
    public double successRateLow() {
        return solvedRuns() == 0 ? 0 : interval().getLowerBound();
    }

    /** Returns the upper end of the success rate's 95% confidence interval. */
    public double successRateHigh() {
        return solvedRuns() == runs() ? 1 : interval().getUpperBound();
    }

    private Interval interval() {
        return BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate((int) runs(), (int) solvedRuns(), 0.05);
    }

    /** Returns a measure over all runs. */
    public Distribution all(Measure measure) {
        return tally.distribution(measure, Group.values());
    }

    /** Returns a measure over the solved runs. */
    public Distribution solved(Measure measure) {
        return tally.distribution(measure, Group.SOLVED);
    }

    /** Returns a measure over the failed runs. That of the cost tells where they stop. */
    public Distribution failed(Measure measure) {
        return tally.distribution(measure, Group.UNSOLVED_BUT_FEASIBLE, Group.INFEASIBLE);
    }

    /** Returns a measure over the {@linkplain #feasibleRuns() feasible runs}. */
    public Distribution feasible(Measure measure) {
        return tally.distribution(measure, Group.SOLVED, Group.UNSOLVED_BUT_FEASIBLE);
    }

    /** Returns the costs of the answers that the runs gave: of paths if they are paths, and else of feasible states. */
    Distribution costOfAnswers() {
        return tally.hasPaths() ? solved(Measure.COST) : feasible(Measure.COST);
    }

    /** Returns the number of failed runs for each reason, such as "local optimum" or "limit on time". */
    public Map<String, Long> failures() {
        return Collections.unmodifiableMap(tally.failures());
    }

    /** Returns what these runs predict for restarting their strategy until it succeeds. */
    public RestartAnalysis restarts() {
        return new RestartAnalysis(this);
    }

    @Override
    public String toString() {
        return strategy + " on " + instance + ": " + solvedRuns() + " of " + runs() + " runs solved";
    }
}
