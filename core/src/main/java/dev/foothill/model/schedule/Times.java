package dev.foothill.model.schedule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.Space;
import java.util.stream.IntStream;

/** The times of a schedule's tasks. They follow from the orders on the machines, and from the priorities for resources. */
public record Times(int schedule, int taskCount) implements Operator.Several {
    public static final int MAKESPAN = 0;
    public static final int DEADLOCKS = 1;

    // The work of timing one task, in units of reading a variable.
    private static final double EFFORT_ON_MACHINES = 4;
    private static final double EFFORT_WITH_RESOURCES = 300;

    /** Counting so many more tasks keeps the default search of a small project short. */
    private static final int TASKS_OF_OVERHEAD = 100;

    /** Returns the output that is a task's start. The next one is its end. */
    public static int startOf(int task) {
        return 2 + 2 * task;
    }

    static int taskOf(int output) {
        return output / 2 - 1;
    }

    @Override
    public int outputs() {
        return startOf(taskCount);
    }

    @Override
    public double[] values(Inputs in) {
        if (schedule >= in.space().schedules.size()) {
            throw new IllegalArgumentException(
                    "This schedule was added after the problem was made; call problem() again.");
        }
        SerialScheme scheme =
                SerialScheme.forward(in.space().schedules.get(schedule), in.space(), in::items, in::length);
        double[] values = new double[outputs()];
        values[MAKESPAN] = scheme.makespan;
        values[DEADLOCKS] = scheme.deadlocks;
        for (int task = 0; task < taskCount; task++) {
            values[startOf(task)] = scheme.starts[task];
            values[startOf(task) + 1] = scheme.ends[task];
        }
        return values;
    }

    @Override
    public Term open(Scope scope) {
        return new TimesTerm(this, scope);
    }

    @Override
    public double effort(int inputs, Space space) {
        return space.schedules.get(schedule).priorities() < 0
                ? EFFORT_ON_MACHINES * taskCount
                : EFFORT_WITH_RESOURCES * (taskCount + TASKS_OF_OVERHEAD);
    }

    @Override
    public boolean isNonNegative() {
        return true;
    }

    /** Any machine may hold a task up, so naming them all would say nothing. */
    @Override
    public IntStream culprits(Inputs in, int output) {
        return IntStream.empty();
    }
}
