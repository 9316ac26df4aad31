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
 * @param machines the family whose lists are the orders on the machines, or -1
 * @param priorities the family whose one list is the order in which tasks get resources, or -1
 * @param demands for each resource, what each task needs of it
 */
@SuppressWarnings("ArrayRecordComponent")
public record Tasks(
        double[][] durations,
        double[] releases,
        Arcs predecessors,
        Arcs successors,
        int machines,
        @Nullable Setups setups,
        int priorities,
        double[][] demands,
        double[] capacities) {
    /** The time that a machine needs between two tasks. */
    public interface Setups {
        double between(int task, int next);
    }

    /** The precedences at each task: those of task t are from {@code begins[t]} up to {@code begins[t + 1]}. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Arcs(int[] begins, int[] tasks, double[] delays) {
        public static Arcs of(int count, int[] at, int[] other, double[] delays) {
            var arcs = new Arcs(new int[count + 1], new int[at.length], new double[at.length]);
            Arrays.stream(at).forEach(task -> arcs.begins[task + 1]++);
            Arrays.parallelPrefix(arcs.begins, Integer::sum);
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
    }

    public int count() {
        return releases.length;
    }

    /** Returns the tasks in a random order that keeps the precedences, without those that a cycle holds up. */
    public int[] drawOrder(RandomGenerator random) {
        int[] waiting = IntStream.range(0, count()).map(predecessors::count).toArray();
        var ready = new IndexSet(count());
        IntStream.range(0, count()).filter(task -> waiting[task] == 0).forEach(ready::add);
        IntStream.Builder order = IntStream.builder();
        while (ready.size() > 0) {
            int task = ready.draw(random);
            ready.remove(task);
            order.add(task);
            for (int arc = successors.begins[task]; arc < successors.begins[task + 1]; arc++) {
                ready.set(successors.tasks[arc], --waiting[successors.tasks[arc]] == 0);
            }
        }
        return order.build().toArray();
    }
}
