package dev.foothill.model.schedule;

import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.Tasks;
import java.util.Arrays;

/** The orders on the machines as links between tasks, with the durations and set-up times that follow from them. */
final class MachineLinks {
    final Tasks tasks;
    /** Stands for no task. It is the number of tasks, and the arrays have a spare entry for it. */
    final int none;

    final int[] previous;
    final int[] next;
    final double[] durations;
    /** The set-up time before each task. */
    final double[] setups;

    private final int[] machineOf;

    MachineLinks(Tasks tasks) {
        this.tasks = tasks;
        none = tasks.count();
        previous = new int[none + 1];
        next = new int[none + 1];
        machineOf = new int[none];
        durations = new double[none + 1];
        setups = new double[none + 1];
        Arrays.fill(previous, none);
        Arrays.fill(next, none);
        Arrays.fill(machineOf, -1);
        for (int task = 0; task < none; task++) {
            durations[task] = tasks.durations()[task][0];
        }
    }

    /** Links the task at a place of a machine's list to its neighbours, and tells whether that changed anything. */
    boolean link(ListSpace machines, int machine, int[] list, int length, int place) {
        int task = list[place];
        int before = place == 0 ? none : list[place - 1];
        int after = place + 1 == length ? none : list[place + 1];
        if (previous[task] == before && next[task] == after && machineOf[task] == machine) {
            return false;
        }
        setups[task] = tasks.setup(before, task);
        durations[task] = tasks.duration(task, machines, machine);
        previous[task] = before;
        next[task] = after;
        machineOf[task] = machine;
        return true;
    }
}
