package dev.foothill.model.schedule;

import dev.foothill.model.graph.Constraint;
import dev.foothill.model.graph.ConstraintIndex;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.move.ListMoves;
import dev.foothill.model.move.MoveFamily;
import dev.foothill.model.move.Proposal;
import dev.foothill.model.rule.Price;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.Tasks;
import dev.foothill.run.CriticalMoves;
import dev.foothill.structs.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The moves on schedules. Most are ordinary moves on lists. The one of its own kind shifts a few tasks in the priority
 * list and then justifies the schedule: it packs all tasks to the end, and lists them for packing to the start again,
 * which closes gaps (Valls and others, 2005). Its operands seed the shifts, and its detail is the schedule's number.
 */
public final class ScheduleMoves implements MoveFamily {
    private static final int MOST_SHIFTS = 3;

    @Override
    public void draft(long move, PendingMove pending) {
        Tasks tasks = pending.space.schedules.get(Move.detail(move));
        EditableLists priorities = pending.lists[tasks.priorities()];
        var random = new SeededRandom(move);
        for (int left = random.nextInt(MOST_SHIFTS); left >= 0; left--) {
            int task = random.nextInt(tasks.count());
            int place = drawPlace(tasks, priorities, task, random);
            priorities.remove(task);
            priorities.insert(0, place, task);
        }
        if (!priorities.differ()) {
            return;
        }
        SerialScheme scheme = SerialScheme.forward(tasks, pending);
        scheme.run(scheme.byFallingEnd(), true);
        int[] justified = scheme.byFallingEnd();
        // A move that changes nothing would be drawn again and again, at no charge to the budget.
        if (!Arrays.equals(justified, priorities.committed(0))) {
            priorities.replace(0, justified);
        }
    }

    /** Draws a place in the priority list between a task's predecessors and its successors, or any if there is none. */
    private static int drawPlace(Tasks tasks, EditableLists priorities, int task, RandomGenerator random) {
        int first = 0;
        int end = tasks.count();
        Tasks.Arcs before = tasks.predecessors();
        Tasks.Arcs after = tasks.successors();
        for (int arc = before.begins()[task]; arc < before.begins()[task + 1]; arc++) {
            first = Math.max(first, priorities.positionOf[before.tasks()[arc]] + 1);
        }
        for (int arc = after.begins()[task]; arc < after.begins()[task + 1]; arc++) {
            end = Math.min(end, priorities.positionOf[after.tasks()[arc]]);
        }
        return first < end ? random.nextInt(first, end) : random.nextInt(tasks.count());
    }

    @Override
    public String describe(long move, Space space) {
        return "a justification of schedule " + Move.detail(move);
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        TimesTerm.allIn(scorer).filter(times -> times.tasks.count() > 0).forEach(times -> {
            TaskGraph graph = times.graph;
            for (MachineShift.Kind kind : MachineShift.Kind.values()) {
                if (graph != null && (kind != MachineShift.Kind.OTHER_MACHINE || hasChoices(graph.lists.space))) {
                    proposals.add(new MachineShift(kind, times, graph));
                }
            }
            if (times.tasks.priorities() >= 0 && times.isRead(Times.MAKESPAN)) {
                proposals.add(new PriorityShift(times, true));
            }
            if (times.tasks.priorities() >= 0
                    && (makespanWeight(scorer.index) == 0 || scorer.index.levels.length > 1)) {
                proposals.add(new PriorityShift(times, false));
            }
        });
    }

    private static boolean hasChoices(ListSpace machines) {
        return IntStream.range(0, machines.items).anyMatch(task -> machines.takersOf(task).length > 1);
    }

    /** Returns the factor of the makespan, if to shorten one schedule is all that a model asks, and otherwise 0. */
    private static double makespanWeight(ConstraintIndex index) {
        double weight = 0;
        for (Constraint rule : index.rules) {
            if (!rule.isHard() && rule.level() != index.levels[0]) {
                continue;
            }
            List<Node.Cell> cells = rule.node().cells;
            if (!rule.operator().equals(Price.IDENTITY)
                    || !(cells.get(0).node().operator instanceof Times)
                    || cells.get(0).output() != (rule.isHard() ? Times.DEADLOCKS : Times.MAKESPAN)) {
                return 0;
            }
            weight += rule.isHard() ? 0 : rule.factor();
        }
        return index.space.schedules.size() == 1 ? Math.max(0, weight) : 0;
    }

    /** Tells whether a model's first level only asks for the least makespan on machines, so that critical blocks show all useful moves. */
    public static boolean hasCriticalMoves(ConstraintIndex index) {
        Space space = index.space;
        return makespanWeight(index) > 0
                && space.families.length == 1
                && space.schedules.get(0).priorities() < 0
                && space.families[0].items > 0
                && !space.families[0].hasPairs;
    }

    /** Returns the critical moves of a cursor, if its model {@linkplain #hasCriticalMoves has them}. */
    public static @Nullable CriticalMoves criticalMoves(Scorer scorer) {
        return hasCriticalMoves(scorer.index)
                ? new CriticalBlocks(
                        TimesTerm.allIn(scorer).findFirst().orElseThrow(), scorer, makespanWeight(scorer.index))
                : null;
    }

    private static final class PriorityShift extends TaskProposal {
        private final boolean justifies;

        PriorityShift(TimesTerm times, boolean justifies) {
            super(justifies ? "justify the schedule" : "change a task's priority", times, times.tasks.priorities());
            this.justifies = justifies;
        }

        @Override
        long drawAt(int task, RandomGenerator random) {
            if (justifies) {
                return Move.of(Move.SCHEDULE, task, random.nextInt(Space.LIMIT), times.schedule);
            }
            int place = drawPlace(times.tasks, lists, task, random);
            return ListMoves.of(
                    family,
                    place > lists.positionOf[task] ? ListMoves.AFTER : ListMoves.BEFORE,
                    task,
                    lists.items[0][place],
                    1);
        }
    }
}
