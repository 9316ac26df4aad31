package dev.foothill.model.schedule;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Rebuilder;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.move.MoveSelector;
import dev.foothill.model.move.Moves;
import dev.foothill.model.move.Proposal;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Tasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a start for a schedule by dispatching: of the tasks whose predecessors are placed, one after another goes to
 * the machine on which it would end first. It tries two rules for which goes next, the most urgent and the first ready.
 */
public final class Dispatcher implements Rebuilder {
    private final Scorer scorer;
    private final Moves moves;
    private @Nullable MoveSelector selector;

    public Dispatcher(Scorer scorer, Moves moves) {
        this.scorer = scorer;
        this.moves = moves;
    }

    @Override
    public String name() {
        return "shift a task";
    }

    /** Taking tasks out of a schedule pays no better than moving them, so a rebuild is one move. */
    @Override
    public double rebuild(RandomGenerator random, double weight, double limit) {
        if (selector == null) {
            List<Proposal> proposals = new ArrayList<>();
            new ScheduleMoves().addProposals(scorer, proposals);
            new ChainShift().addProposals(scorer, proposals);
            selector = proposals.isEmpty() ? null : new MoveSelector(scorer, moves, proposals);
        }
        return selector == null || selector.draw(random) == Cursor.NONE
                ? Double.POSITIVE_INFINITY
                : scorer.score(weight, limit);
    }

    @Override
    public void construct(RandomGenerator random, double weight, LongPredicate spend) {
        for (Tasks tasks : scorer.index.space.schedules) {
            for (int rule = 0; rule < 2 && spend.test(1); rule++) {
                dispatch(tasks, rule == 0, scorer.newMove());
                if (scorer.score(weight, Double.POSITIVE_INFINITY)
                        < scorer.totals.guidingCost + weight * scorer.totals.weightedViolation) {
                    scorer.commit();
                }
            }
        }
        scorer.newMove();
    }

    private static void dispatch(Tasks tasks, boolean byUrgency, PendingMove pending) {
        EditableLists lists = pending.lists[tasks.machines() < 0 ? tasks.priorities() : tasks.machines()];
        int[] machineOf = lists.ownerOf.clone();
        int[] order;
        if (lists.space.start == null) {
            order = dispatch(tasks, byUrgency, lists.space, machineOf);
        } else {
            // An earlier answer stays as it is, but for the tasks that have to jump their queue to undo a deadlock.
            order = SerialScheme.forward(tasks, pending).order;
        }
        int[][] dealt = lists.space.legalize(lists.space.deal(order, machineOf));
        for (int machine = 0; machine < dealt.length; machine++) {
            lists.replace(machine, dealt[machine]);
        }
        if (tasks.priorities() >= 0) {
            pending.lists[tasks.priorities()].replace(0, order);
        }
    }

    /** Returns the order in which it placed the tasks, and notes the machine of each. Resources play no part. */
    private static int[] dispatch(Tasks tasks, boolean byUrgency, ListSpace machines, int[] machineOf) {
        double[] urgency = urgencies(tasks);
        double[] ready = tasks.releases().clone();
        int[] waiting = IntStream.range(0, tasks.count())
                .map(tasks.predecessors()::count)
                .toArray();
        Comparator<Integer> mostUrgent = Comparator.comparingDouble(task -> -urgency[task]);
        var queue = new PriorityQueue<>(
                byUrgency
                        ? mostUrgent
                        : Comparator.<Integer>comparingDouble(task -> ready[task])
                                .thenComparing(mostUrgent));
        IntStream.range(0, tasks.count()).filter(task -> waiting[task] == 0).forEach(queue::add);
        double[] freeAt = new double[machines.owners];
        int[] last = new int[machines.owners];
        Arrays.fill(last, tasks.count());
        int[] order = new int[tasks.count()];
        for (int i = 0; i < order.length; i++) {
            int task = queue.remove();
            order[i] = task;
            double end = Double.POSITIVE_INFINITY;
            for (int machine : machines.takersOf(task)) {
                double there = Math.max(ready[task], freeAt[machine] + tasks.setup(last[machine], task))
                        + tasks.duration(task, machines, machine);
                machineOf[task] = there < end ? machine : machineOf[task];
                end = Math.min(end, there);
            }
            freeAt[machineOf[task]] = tasks.machines() < 0 ? 0 : end;
            last[machineOf[task]] = task;
            Tasks.Arcs arcs = tasks.successors();
            for (int arc = arcs.begins()[task]; arc < arcs.begins()[task + 1]; arc++) {
                int next = arcs.tasks()[arc];
                ready[next] = Math.max(ready[next], end + arcs.delays()[arc]);
                if (--waiting[next] == 0) {
                    queue.add(next);
                }
            }
        }
        return order;
    }

    /** Returns how long before the last deadline each task must start. Tasks with no deadline have to end by then. */
    private static double[] urgencies(Tasks tasks) {
        double horizon =
                Arrays.stream(tasks.deadlines()).filter(Double::isFinite).max().orElse(0)
                        + Arrays.stream(tasks.durations())
                                .mapToDouble(durations -> durations[0])
                                .sum();
        double[] urgency = new double[tasks.count()];
        for (int i = tasks.count() - 1; i >= 0; i--) {
            int task = tasks.order()[i];
            urgency[task] = tasks.successors().longest(task, urgency, Math.max(0, horizon - tasks.deadlines()[task]))
                    + Arrays.stream(tasks.durations()[task]).min().orElseThrow();
        }
        return urgency;
    }
}
