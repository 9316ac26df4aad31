package dev.foothill.model.schedule;

import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.Tasks;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The serial schedule generation scheme: tasks are taken in order of priority, each as soon as all before it are
 * placed, and start at the first time that their predecessors, their machine and the resources allow.
 */
final class SerialScheme {
    private static final int PLACED = -1;

    final double[] starts;
    final double[] ends;
    /** The tasks in the order in which they were placed. */
    final int[] order;

    double makespan;
    /** How often the orders on the machines contradicted the precedences, so that a task had to jump its queue. */
    int deadlocks;

    private final Tasks tasks;
    private final MachineLinks links;
    private final @Nullable ResourceProfile profile;
    /** For each task, what it still waits for: predecessors, the task before it on its machine, and its turn. */
    private final int[] waiting;

    private final double[] earliest;
    private boolean backward;
    private int queued;
    private int placed;

    SerialScheme(MachineLinks links) {
        this.links = links;
        tasks = links.tasks;
        starts = new double[tasks.count()];
        ends = new double[tasks.count()];
        order = new int[tasks.count()];
        waiting = new int[tasks.count() + 1];
        earliest = new double[tasks.count() + 1];
        profile = tasks.resources().isEmpty() ? null : new ResourceProfile(tasks.resources(), tasks.count());
    }

    /** Returns the schedule of the lists as they are now, pending edits included. */
    static SerialScheme forward(Tasks tasks, PendingMove state) {
        return forward(
                tasks,
                state.space,
                (family, owner) -> state.lists[family].items[owner],
                (family, owner) -> state.lists[family].length[owner]);
    }

    /** Returns the schedule of some lists, given the items and the length of each by its family and its owner. */
    static SerialScheme forward(
            Tasks tasks, Space space, BiFunction<Integer, Integer, int[]> items, IntBinaryOperator lengths) {
        var links = new MachineLinks(tasks);
        int family = tasks.machines();
        for (int machine = 0; family >= 0 && machine < space.families[family].owners; machine++) {
            int[] list = items.apply(family, machine);
            for (int place = 0, length = lengths.applyAsInt(family, machine); place < length; place++) {
                links.link(space.families[family], machine, list, length, place);
            }
        }
        var scheme = new SerialScheme(links);
        scheme.run(tasks.priorities() < 0 ? tasks.order() : items.apply(tasks.priorities(), 0), false);
        return scheme;
    }

    /** Places all tasks. Backward, time runs from the end of the schedule, and release times play no part. */
    void run(int[] priorities, boolean backward) {
        this.backward = backward;
        Tasks.Arcs before = backward ? tasks.successors() : tasks.predecessors();
        int[] beforeOnMachine = backward ? links.next : links.previous;
        for (int task = 0; task < order.length; task++) {
            waiting[task] = before.count(task) + (beforeOnMachine[task] == links.none ? 1 : 2);
            earliest[task] = backward ? 0 : tasks.releases()[task];
        }
        if (profile != null) {
            profile.clear();
        }
        waiting[links.none] = PLACED;
        queued = placed = deadlocks = 0;
        makespan = 0;
        for (int i = 0; i < order.length; i++) {
            release(priorities[i], 0);
            placeQueued();
        }
        for (int i = 0; placed < order.length; i++) {
            int task = tasks.order()[backward ? order.length - 1 - i : i];
            if (waiting[task] > 0) {
                deadlocks++;
                release(task, 0);
                placeQueued();
            }
        }
    }

    private void release(int task, double time) {
        earliest[task] = time > earliest[task] ? time : earliest[task];
        if (--waiting[task] == 0) {
            order[queued++] = task;
        }
    }

    private void placeQueued() {
        Tasks.Arcs after = backward ? tasks.predecessors() : tasks.successors();
        while (placed < queued) {
            int task = order[placed++];
            starts[task] = profile == null ? earliest[task] : profile.book(task, earliest[task], links.durations[task]);
            double end = starts[task] + links.durations[task];
            ends[task] = end;
            makespan = Math.max(makespan, end);
            for (int arc = after.begins()[task]; arc < after.begins()[task + 1]; arc++) {
                release(after.tasks()[arc], end + after.delays()[arc]);
            }
            int next = backward ? links.previous[task] : links.next[task];
            release(next, end + links.setups[backward ? task : next]);
        }
    }

    /** Returns the tasks with the last to end first: the priorities for a pass in the other direction. */
    int[] byFallingEnd() {
        // Tasks that end at almost the same time may come in either order, so that the end and the place share a long.
        long[] keys = new long[order.length];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = (Double.doubleToRawLongBits(ends[order[i]]) & -Space.LIMIT) | i;
        }
        Arrays.sort(keys);
        int[] sorted = new int[keys.length];
        for (int i = 0; i < keys.length; i++) {
            sorted[keys.length - 1 - i] = order[(int) keys[i] & (Space.LIMIT - 1)];
        }
        return sorted;
    }
}
