package dev.foothill.examples.schedule;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;

/**
 * An operation of a job, or an activity of a project.
 *
 * @param index its place among all tasks, from 0
 * @param job the number of its job from 1, or 0 in a project
 * @param step its number within the job or the project, from 1
 * @param durations its duration on each machine that can do it; in a project, on {@link #NO_MACHINE}
 * @param demands what it needs of each resource
 * @param successors the indices of the tasks that must wait for its end
 */
public record Task(
        int index,
        int job,
        int step,
        SortedMap<Integer, Integer> durations,
        List<Integer> demands,
        List<Integer> successors) {
    /** The machine of an activity. */
    public static final int NO_MACHINE = -1;

    /** Tells whether a machine can do the task. */
    public boolean runsOn(int machine) {
        return durations.containsKey(machine);
    }

    /** Returns the duration on a machine that can do the task. */
    public int durationOn(int machine) {
        return Objects.requireNonNull(durations.get(machine));
    }

    /** Returns the duration on the first machine that can do the task, which as a rule is the only one. */
    public int duration() {
        return durationOn(durations.firstKey());
    }

    /** The model looks tasks up often, and the index alone tells those of one workload apart. */
    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return job == 0 ? "activity " + step : "job " + job + " step " + step;
    }
}
