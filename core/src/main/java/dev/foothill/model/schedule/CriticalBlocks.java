package dev.foothill.model.schedule;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.move.ListMoves;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.Tasks;
import dev.foothill.run.CriticalMoves;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The moves that can shorten the makespan: those of the tasks on one longest path. A block is a run of that path on one
 * machine. A task goes to an end of its block, or from there into it (N7 of Zhang and others, 2007), or to another
 * machine (Mastrolilli and Gambardella, 2000). The estimate is the longest path through the moved tasks, from the heads
 * and tails of their neighbours (Balas and Vazacopoulos, 1998). No move closes a cycle.
 */
final class CriticalBlocks implements CriticalMoves {
    // The least tenure and the number of longer ones: for an order of two tasks, and for a task's machine.
    private static final int ORDER_TENURE = 5;
    private static final int ORDER_TENURES = 6;
    private static final int MACHINE_TENURE = 10;
    private static final int MACHINE_TENURES = 20;
    /** A machine on which a task takes longer leaves less room for others, so this part of the extra time is added. */
    private static final double WORK_WEIGHT = 0.2;

    /** A task passes at most so many others; fewer between the inner tasks of a block, which only set-ups make useful. */
    private static final int REACH = 32;

    private static final int INNER_REACH = 6;
    /** Of a longer path, a stretch of so many tasks is looked at. */
    private static final int MOST_TASKS = 256;

    private final TimesTerm times;
    private final Scorer scorer;
    private final double weight;
    private final TaskGraph graph;
    private final MachineLinks links;
    private final EditableLists lists;
    private final Tasks tasks;
    private final int[] path;
    private final long[] moves = new long[64];
    private int offered;
    private int length;

    /** Takes the factor of the makespan in the cost. */
    CriticalBlocks(TimesTerm times, Scorer scorer, double weight) {
        this.times = times;
        this.scorer = scorer;
        this.weight = weight;
        graph = Objects.requireNonNull(times.graph);
        links = graph.links;
        lists = graph.lists;
        tasks = links.tasks;
        path = times.path;
    }

    @Override
    public long scan(Cursor.Scan scan, RandomGenerator random) {
        scorer.newMove();
        graph.sort();
        graph.updateHeads();
        graph.updateTails();
        length = times.tracePath(Times.MAKESPAN, random);
        offered = 0;
        int from = length <= MOST_TASKS ? 0 : Math.max(0, random.nextInt(length + MOST_TASKS) - MOST_TASKS);
        int to = Math.min(length, from + MOST_TASKS);
        for (int last = 0, first = 0; last < to; last = ++first) {
            while (first + 1 < length && links.previous[path[first]] == path[first + 1]) {
                first++;
            }
            // The path's two ends are as early and as late as can be.
            boolean front = first + 1 < length || graph.starts[path[first]] > 0 || tasks.setups() != null;
            boolean back = last > 0 || tasks.setups() != null;
            for (int i = Math.max(from, last); i <= first && i < to; i++) {
                offerInBlock(scan, path[i], lists.positionOf[path[first]], lists.positionOf[path[last]], front, back);
                offerOtherMachines(scan, path[i]);
            }
        }
        return offered == 0 ? Cursor.NONE : moves[random.nextInt(Math.min(offered, moves.length))];
    }

    /** No order can shorten a path of precedences alone, or one machine's work from time 0 with no break. */
    @Override
    public boolean isOptimal() {
        long onMachine = IntStream.range(1, length)
                .filter(i -> links.previous[path[i - 1]] == path[i])
                .count();
        return Arrays.stream(path, 0, length).allMatch(task -> lists.space.takersOf(task).length == 1)
                && (onMachine == 0
                        || (onMachine == length - 1 && tasks.setups() == null && startsAtZeroWithoutBreaks()));
    }

    private boolean startsAtZeroWithoutBreaks() {
        return IntStream.range(0, length).allMatch(i -> graph.starts[path[i]] == graph.ends[links.previous[path[i]]]);
    }

    /** Offers the moves between a task and each later one of its block, which runs from one place to another. */
    private void offerInBlock(Cursor.Scan scan, int task, int first, int last, boolean front, boolean back) {
        int machine = lists.ownerOf[task];
        int[] list = lists.items[machine];
        int at = lists.positionOf[task];
        int reach = at == first && front ? REACH : tasks.setups() != null ? INNER_REACH : 0;
        for (int to = at + 1; to <= last && to <= at + REACH && at >= lists.firstFree(machine); to++) {
            if (to - at > reach) {
                if (!back || last - at > REACH) {
                    return;
                }
                to = last;
            }
            if (mayFollow(task, list[to])) {
                offer(scan, ListMoves.AFTER, task, list[to], estimate(machine, at, to, true));
            }
            if (to > at + 1 && mayPrecede(list[to], task)) {
                offer(scan, ListMoves.BEFORE, list[to], task, estimate(machine, at, to, false));
            }
        }
    }

    /** Tells whether it is sure that no path leads from a successor of {@code task} to {@code other}. */
    private boolean mayFollow(int task, int other) {
        Tasks.Arcs arcs = tasks.successors();
        for (int arc = arcs.begins()[task]; arc < arcs.begins()[task + 1]; arc++) {
            if (mayLead(arcs.tasks()[arc], other)) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether it is sure that no path leads from {@code other} to a predecessor of {@code task}. */
    private boolean mayPrecede(int task, int other) {
        Tasks.Arcs arcs = tasks.predecessors();
        for (int arc = arcs.begins()[task]; arc < arcs.begins()[task + 1]; arc++) {
            if (mayLead(other, arcs.tasks()[arc])) {
                return false;
            }
        }
        return true;
    }

    private boolean mayLead(int from, int to) {
        return from == to
                || (from != links.none
                        && graph.rankOf[from] < graph.rankOf[to]
                        && graph.ends[from] <= graph.starts[to]
                        && graph.tails[from] >= graph.tails[to] + links.durations[from]);
    }

    /** Returns the longest path through a stretch of a machine whose first task goes to its end, or its last to the front. */
    private double estimate(int machine, int from, int to, boolean firstGoes) {
        int[] list = lists.items[machine];
        int before = links.previous[list[from]];
        double time = graph.ends[before];
        double longest = 0;
        for (int i = from; i <= to; i++) {
            int task = list[firstGoes ? (i == to ? from : i + 1) : (i == from ? to : i - 1)];
            time = Math.max(time + tasks.setup(before, task), graph.ready[task]) + links.durations[task];
            longest = Math.max(longest, time + graph.following[task]);
            before = task;
        }
        int after = links.next[list[to]];
        return Math.max(longest, time + tasks.setup(before, after) + graph.tails[after]);
    }

    private void offerOtherMachines(Cursor.Scan scan, int task) {
        int[] machines = lists.space.takersOf(task);
        if (machines.length == 1) {
            return;
        }
        double closed = graph.ends[links.previous[task]]
                + tasks.setup(links.previous[task], links.next[task])
                + graph.tails[links.next[task]];
        for (int machine : machines) {
            if (machine == lists.ownerOf[task]) {
                continue;
            }
            double duration = tasks.duration(task, lists.space, machine);
            double extraWork = WORK_WEIGHT * (duration - links.durations[task]);
            if (weight * (Math.max(closed, graph.ready[task] + duration + graph.following[task]) + extraWork)
                    <= scan.bound()) {
                offerBestPlace(scan, task, machine, duration, closed, extraWork);
            }
        }
    }

    private void offerBestPlace(
            Cursor.Scan scan, int task, int machine, double duration, double closed, double extraWork) {
        int bestAfter = -1;
        double shortest = Double.POSITIVE_INFINITY;
        // Tasks that end before it is ready stay in front of it, and those with a shorter tail than it has stay behind.
        int from = Math.max(lists.firstFree(machine), times.countEndingBy(lists, machine, graph.ready[task]));
        for (int place = from; place <= lists.length[machine] && place <= from + REACH; place++) {
            int before = graph.taskAt(machine, place - 1);
            int after = graph.taskAt(machine, place);
            double head = Math.max(graph.ready[task], graph.ends[before] + tasks.setup(before, task));
            double tail = Math.max(graph.following[task], tasks.setup(task, after) + graph.tails[after]);
            if (head + tail < shortest && mayPrecede(task, after) && mayFollow(task, before)) {
                shortest = head + tail;
                bestAfter = before;
            }
            if (tail == graph.following[task]) {
                break;
            }
        }
        if (bestAfter >= 0) {
            boolean isFirst = bestAfter == links.none;
            offer(
                    scan,
                    isFirst ? ListMoves.TO_START : ListMoves.AFTER,
                    task,
                    isFirst ? machine : bestAfter,
                    Math.max(closed, shortest + duration) + extraWork);
        }
    }

    private void offer(Cursor.Scan scan, int type, int task, int target, double estimate) {
        long move = ListMoves.of(tasks.machines(), type, task, target, 1);
        moves[offered++ % moves.length] = move;
        if (scan.spend(1)) {
            scan.offer(move, weight * estimate);
        }
    }

    private int machineAfter(long move) {
        return ListMoves.typeOf(move) == ListMoves.TO_START ? Move.second(move) : lists.ownerOf[Move.second(move)];
    }

    @Override
    public boolean gainsAny(long move, LongPredicate forbidden) {
        return anyFeature(move, true, forbidden);
    }

    @Override
    public void forEachLost(long move, LongConsumer keys) {
        anyFeature(move, false, key -> {
            keys.accept(key);
            return false;
        });
    }

    /** A feature is that one task comes before another, or that a task is on a machine. */
    private boolean anyFeature(long move, boolean gained, LongPredicate test) {
        int task = Move.first(move);
        int machine = lists.ownerOf[task];
        if (machineAfter(move) != machine) {
            return test.test(Move.of(1, task, gained ? machineAfter(move) : machine, 0));
        }
        int to = lists.positionOf[Move.second(move)];
        int step = to > lists.positionOf[task] ? 1 : -1;
        for (int place = lists.positionOf[task]; place != to; ) {
            place += step;
            int passed = lists.items[machine][place];
            if (test.test(step > 0 == gained ? Move.of(0, passed, task, 0) : Move.of(0, task, passed, 0))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int drawTenure(long move, RandomGenerator random) {
        return machineAfter(move) == lists.ownerOf[Move.first(move)]
                ? ORDER_TENURE + random.nextInt(ORDER_TENURES)
                : MACHINE_TENURE + random.nextInt(MACHINE_TENURES);
    }
}
