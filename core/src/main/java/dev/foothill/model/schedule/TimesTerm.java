package dev.foothill.model.schedule;

import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.Tasks;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The times of a schedule at work in one cursor. It blames a time on the tasks of the longest path that leads to it. */
final class TimesTerm extends Term {
    final int schedule;
    final Tasks tasks;
    final @Nullable TaskGraph graph;
    /** The times of the committed state. */
    final double[] starts;

    final double[] ends;

    /** What {@link #tracePath} fills. */
    final int[] path;

    private final SerialScheme scheme;

    private double[] nextStarts;
    private double[] nextEnds;
    private double makespan;
    private int deadlocks;
    /** The starts and ends that other nodes read. They are known only once this one has its cells. */
    private int @Nullable [] readOutputs;

    TimesTerm(Times times, Scope scope) {
        super(times, scope);
        schedule = times.schedule();
        tasks = scope.space().schedules.get(schedule);
        var links = new MachineLinks(tasks);
        scheme = new SerialScheme(links);
        graph = tasks.machines() < 0 ? null : new TaskGraph(scheme, links, scope.pending.lists[tasks.machines()]);
        starts = nextStarts = new double[tasks.count()];
        ends = nextEnds = new double[tasks.count()];
        path = new int[tasks.count()];
        time();
        keep();
        scope.pending.timings[schedule] = new Tasks.Timing(starts, ends);
    }

    /** Returns the terms of the schedules in a cursor. */
    static Stream<TimesTerm> allIn(Scorer scorer) {
        return Arrays.stream(scorer.scopes, 0, scorer.index.innerNodes.size())
                .map(scope -> scope.terms[0])
                .filter(TimesTerm.class::isInstance)
                .map(TimesTerm.class::cast);
    }

    private void time() {
        if (graph != null && graph.sort() && tasks.priorities() < 0) {
            makespan = graph.updateHeads();
            deadlocks = 0;
            nextStarts = graph.starts;
            nextEnds = graph.ends;
        } else {
            scheme.run(tasks.priorities() < 0 ? tasks.order() : scope.items(tasks.priorities(), 0), false);
            makespan = scheme.makespan;
            deadlocks = scheme.deadlocks;
            nextStarts = scheme.starts;
            nextEnds = scheme.ends;
        }
    }

    @Override
    protected void propagate() {
        time();
        if (readOutputs == null) {
            readOutputs = IntStream.range(Times.startOf(0), operator.outputs())
                    .filter(this::isRead)
                    .toArray();
        }
        scope.cells.set(index + Times.MAKESPAN, makespan);
        scope.cells.set(index + Times.DEADLOCKS, deadlocks);
        for (int output : readOutputs) {
            double time = (output % 2 == 0 ? nextStarts : nextEnds)[Times.taskOf(output)];
            if (time != scope.cells.now[index + output]) {
                scope.cells.set(index + output, time);
            }
        }
    }

    boolean isRead(int output) {
        return scope.cells.isRead(index + output);
    }

    boolean isDeadlocked() {
        return scope.cells.now[index + Times.DEADLOCKS] > 0;
    }

    @Override
    protected void keep() {
        System.arraycopy(nextStarts, 0, starts, 0, starts.length);
        System.arraycopy(nextEnds, 0, ends, 0, ends.length);
    }

    @Override
    public int blame(int output, RandomGenerator random) {
        if (path.length == 0) {
            return NOBODY;
        }
        int task = output == Times.DEADLOCKS
                ? random.nextInt(path.length)
                : path[random.nextInt(tracePath(output, random))];
        int family = tasks.priorities() < 0 || (graph != null && random.nextBoolean())
                ? tasks.machines()
                : tasks.priorities();
        return scope.space().firstPosition[family] + task;
    }

    /** Follows a longest path back from an output's task, or from a task that ends last, and returns its length. */
    int tracePath(int output, RandomGenerator random) {
        int length = 0;
        for (int task = output == Times.MAKESPAN ? lastTask(random) : Times.taskOf(output);
                task != NOBODY && length < path.length;
                task = causeOf(task, random)) {
            path[length++] = task;
        }
        return length;
    }

    private int lastTask(RandomGenerator random) {
        int last = 0;
        for (int i = 0, ties = 0; i < (graph == null ? ends.length : graph.lists.space.owners); i++) {
            int task = graph == null ? i : graph.taskAt(i, graph.lists.length[i] - 1);
            if (task < ends.length && ends[task] == value && (ties++ == 0 || random.nextInt(ties) == 0)) {
                last = task;
            }
        }
        return last;
    }

    /** Returns one of the tasks for whose end a task has waited on its machine or by precedence, if there is any. */
    private int causeOf(int task, RandomGenerator random) {
        // A move that was refused may have left the task on no list for the moment.
        int before = graph == null || graph.lists.ownerOf[task] == ListSpace.NONE
                ? ends.length
                : graph.taskAt(graph.lists.ownerOf[task], graph.lists.positionOf[task] - 1);
        int ties = before < ends.length && ends[before] + tasks.setup(before, task) == starts[task] ? 1 : 0;
        int cause = ties == 1 ? before : NOBODY;
        Tasks.Arcs arcs = tasks.predecessors();
        for (int arc = arcs.begins()[task]; arc != arcs.begins()[task + 1]; arc++) {
            if (ends[arcs.tasks()[arc]] + arcs.delays()[arc] == starts[task]
                    && (ties++ == 0 || random.nextInt(ties) == 0)) {
                cause = arcs.tasks()[arc];
            }
        }
        return cause;
    }

    /** Returns the number of tasks on a machine that end by {@code time}. */
    int countEndingBy(EditableLists lists, int machine, double time) {
        int low = 0;
        for (int high = lists.length[machine]; low < high; ) {
            int middle = (low + high) >>> 1;
            if (ends[lists.items[machine][middle]] <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
