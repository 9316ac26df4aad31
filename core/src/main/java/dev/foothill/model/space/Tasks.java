package dev.foothill.model.space;

import dev.foothill.structs.IndexSet;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The tasks of a schedule and what holds them up. Tasks count from 0, and are also the items of the two families of lists.
 *
 * @param durations for each task, its duration on each machine that may take it, in the order of those; or just one
 * @param deadlines for each task, the time by which it must end, or infinity
 * @param order the tasks in an order that keeps the precedences
 * @param machines the family whose lists are the orders on the machines, or -1
 * @param priorities the family whose one list is the order in which tasks get resources, or -1
 */
@SuppressWarnings("ArrayRecordComponent")
public record Tasks(
        double[][] durations,
        double[] releases,
        double[] deadlines,
        Arcs predecessors,
        Arcs successors,
        int[] order,
        int machines,
        @Nullable Setups setups,
        int priorities,
        Resources resources) {
    /** The time that a machine needs between two tasks. */
    public interface Setups {
        double between(int task, int next);
    }

    /** When each task starts and ends. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Timing(double[] starts, double[] ends) {
        public double middle(int task) {
            return (starts[task] + ends[task]) / 2;
        }
    }

    /** The precedences at each task: those of task t are from {@code begins[t]} up to {@code begins[t + 1]}. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Arcs(int[] begins, int[] tasks, double[] delays) {
        public static Arcs of(int count, int[] at, int[] other, double[] delays) {
            var arcs = new Arcs(new int[count + 1], new int[at.length], new double[at.length]);
            Arrays.stream(at).forEach(task -> arcs.begins[task + 1]++);
            for (int task = 0; task < count; task++) {
                arcs.begins[task + 1] += arcs.begins[task];
            }
            int[] ends = arcs.begins.clone();
            for (int i = 0; i < at.length; i++) {
                arcs.tasks[ends[at[i]]] = other[i];
                arcs.delays[ends[at[i]]++] = delays[i];
            }
            return arcs;
        }

        public int count(int task) {
            return begins[task + 1] - begins[task];
        }

        /** Returns the greatest of {@code least} and, for each arc at a task, its delay plus the time at its other end. */
        public double longest(int task, double[] times, double least) {
            int arc = begins[task];
            int end = begins[task + 1];
            if (arc == end) {
                return least;
            }
            // Most tasks have one arc, for which setting up a loop would cost more than the work.
            double longest = Math.max(least, times[tasks[arc]] + delays[arc]);
            while (++arc != end) {
                longest = Math.max(longest, times[tasks[arc]] + delays[arc]);
            }
            return longest;
        }

        /** Returns the tasks in a random order in which all arcs lead forward, without those that a cycle holds up. */
        public int[] drawOrder(RandomGenerator random) {
            int[] waiting = new int[begins.length - 1];
            Arrays.stream(tasks).forEach(task -> waiting[task]++);
            var ready = new IndexSet(waiting.length);
            IntStream.range(0, waiting.length)
                    .filter(task -> waiting[task] == 0)
                    .forEach(ready::add);
            IntStream.Builder order = IntStream.builder();
            while (ready.size() > 0) {
                int task = ready.draw(random);
                ready.remove(task);
                order.add(task);
                for (int arc = begins[task]; arc < begins[task + 1]; arc++) {
                    ready.set(tasks[arc], --waiting[tasks[arc]] == 0);
                }
            }
            return order.build().toArray();
        }
    }

    public int count() {
        return releases.length;
    }

    public int[] drawOrder(RandomGenerator random) {
        return successors.drawOrder(random);
    }

    public double duration(int task, ListSpace family, int machine) {
        return durations[task][durations[task].length == 1 ? 0 : Arrays.binarySearch(family.takersOf(task), machine)];
    }

    /** Returns the set-up time between two tasks. The number of tasks stands for none. */
    public double setup(int task, int next) {
        return setups == null || task == count() || next == count() ? 0 : setups.between(task, next);
    }
}
