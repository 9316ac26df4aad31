package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A random schedule as plain data, with a model of it, a check of answers, and its optimum by brute force. */
final class PlainSchedule {
    final int count;
    final List<Integer> tasks;
    final Model model = new Model();
    final Schedule<Integer> plan;
    final @Nullable Lists<Integer, Integer> queues;

    /** For each task and machine, or -1 where the machine cannot do it. With no machines there is one column. */
    private final int[][] durations;
    /** From each task to each other, or -1 where there is no precedence. */
    private final int[][] delays;

    private final int[][] setups;
    private final int[] releases;
    private final int[][] demands;
    private final int[] capacities;

    /** A third of the tasks take no time. The tasks' numbers say nothing about their order. */
    PlainSchedule(Random random, int count, int machines, int resources) {
        this.count = count;
        tasks = IntStream.range(0, count).boxed().toList();
        durations = new int[count][Math.max(1, machines)];
        delays = new int[count][count];
        setups = new int[count][count];
        releases = random.ints(count, -12, 6).map(time -> Math.max(0, time)).toArray();
        capacities = random.ints(resources, 1, random.nextBoolean() ? 6 : Integer.MAX_VALUE)
                .toArray();
        demands = Arrays.stream(capacities)
                .mapToObj(most -> random.ints(count, 0, most + 1).toArray())
                .toArray(int[][]::new);
        double[] rank = random.doubles(count).toArray();
        boolean hasSetups = machines > 0 && random.nextBoolean();
        for (int task : tasks) {
            int sure = random.nextInt(durations[task].length);
            Arrays.setAll(
                    durations[task],
                    machine -> machine == sure || random.nextInt(3) == 0 ? Math.max(0, random.nextInt(-3, 9)) : -1);
            Arrays.setAll(
                    delays[task],
                    next -> rank[task] < rank[next] && random.nextInt(count) < 2
                            ? Math.max(0, random.nextInt(-6, 3))
                            : -1);
            Arrays.setAll(setups[task], next -> hasSetups ? random.nextInt(5) : 0);
        }
        plan = model.schedule(tasks, task -> durations[task][0]).releases(task -> releases[task]);
        tasks.forEach(task -> tasks.stream()
                .filter(next -> delays[task][next] >= 0)
                .forEach(next -> plan.before(task, next, delays[task][next])));
        queues = machines == 0
                ? null
                : model.lists(IntStream.range(0, machines).boxed().toList(), tasks);
        if (queues != null) {
            plan.oneAtATime(
                    queues.allowing((task, machine) -> durations[task][machine] >= 0),
                    (task, machine) -> durations[task][machine]);
        }
        if (hasSetups) {
            plan.setups((task, next) -> setups[task][next]);
        }
        IntStream.range(0, resources).forEach(r -> plan.limit("r" + r, task -> demands[r][task], capacities[r]));
    }

    /** Tells whether the precedences and the orders on the machines close a cycle, by their transitive closure. */
    boolean hasCycle(Assignment answer) {
        boolean[][] leads = new boolean[count][count];
        tasks.forEach(task -> tasks.forEach(next -> leads[task][next] = delays[task][next] >= 0));
        for (List<Integer> queue : queuesOf(answer).values()) {
            IntStream.range(1, queue.size()).forEach(i -> leads[queue.get(i - 1)][queue.get(i)] = true);
        }
        tasks.forEach(via ->
                tasks.forEach(from -> tasks.forEach(to -> leads[from][to] |= leads[from][via] && leads[via][to])));
        return tasks.stream().anyMatch(task -> leads[task][task]);
    }

    private Map<Integer, List<Integer>> queuesOf(Assignment answer) {
        return queues == null ? Map.of() : answer.get(queues);
    }

    /** Asserts that the times of an answer keep every rule. */
    void check(Assignment answer) {
        int[] starts = answer.get(plan.starts()).values().stream()
                .mapToInt(Double::intValue)
                .toArray();
        int[] ends = answer.get(plan.ends()).values().stream()
                .mapToInt(Double::intValue)
                .toArray();
        int[] machineOf = new int[count];
        queuesOf(answer).forEach((machine, queue) -> {
            queue.forEach(task -> machineOf[task] = machine);
            for (int i = 1; i < queue.size(); i++) {
                assertThat(starts[queue.get(i)])
                        .isGreaterThanOrEqualTo(ends[queue.get(i - 1)] + setups[queue.get(i - 1)][queue.get(i)]);
            }
        });
        for (int task : tasks) {
            assertThat(ends[task] - starts[task]).isEqualTo(durations[task][machineOf[task]]);
            assertThat(starts[task]).isGreaterThanOrEqualTo(readyAt(task, ends));
            assertThat(hasRoom(task, starts, ends)).isTrue();
        }
        assertThat(answer.get(plan.makespan()))
                .isEqualTo(Arrays.stream(ends).max().orElse(0));
    }

    /** An end of -1 stands for a task that is not placed yet; then so does the result. */
    private int readyAt(int task, int[] ends) {
        int time = releases[task];
        for (int other = 0; other < count; other++) {
            if (delays[other][task] >= 0) {
                time = time < 0 || ends[other] < 0 ? -1 : Math.max(time, ends[other] + delays[other][task]);
            }
        }
        return time;
    }

    private boolean hasRoom(int task, int[] starts, int[] ends) {
        for (int resource = 0; resource < capacities.length; resource++) {
            for (int time = starts[task]; time < ends[task]; time++) {
                long use = 0;
                for (int other = 0; other < count; other++) {
                    use += starts[other] <= time && time < ends[other] ? demands[resource][other] : 0;
                }
                if (use > capacities[resource]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the least cost of the ends, over all orders of the tasks and all their machines. */
    double optimum(ToDoubleFunction<int[]> cost) {
        int[] ends = new int[count];
        int[] last = new int[durations[0].length];
        Arrays.fill(ends, -1);
        Arrays.fill(last, -1);
        return optimum(cost, new int[count], ends, last, count);
    }

    private double optimum(ToDoubleFunction<int[]> cost, int[] starts, int[] ends, int[] last, int left) {
        double best = left == 0 ? cost.applyAsDouble(ends) : Double.POSITIVE_INFINITY;
        for (int task = 0; task < count; task++) {
            int ready = ends[task] < 0 ? readyAt(task, ends) : -1;
            for (int machine = 0; machine < last.length && ready >= 0; machine++) {
                int before = last[machine];
                if (durations[task][machine] >= 0) {
                    starts[task] = Math.max(ready, before < 0 ? 0 : ends[before] + setups[before][task]) - 1;
                    do {
                        ends[task] = ++starts[task] + durations[task][machine];
                    } while (!hasRoom(task, starts, ends));
                    last[machine] = queues == null ? -1 : task;
                    best = Math.min(best, optimum(cost, starts, ends, last, left - 1));
                    last[machine] = before;
                    ends[task] = -1;
                }
            }
        }
        return best;
    }
}
