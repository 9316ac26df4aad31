package dev.foothill.model.schedule;

import dev.foothill.Cursor;
import dev.foothill.model.move.ListMoves;
import dev.foothill.model.space.PendingMove;
import java.util.random.RandomGenerator;

/** Draws moves that take a task to another place, on its machine or on another one, and that close no cycle. */
final class MachineShift extends TaskProposal {
    /** How far from its present time a task goes, and what it does there. */
    enum Kind {
        NEAR("shift a task a little"),
        FAR("shift tasks far"),
        OTHER_MACHINE("change the machine"),
        SWAP("swap two tasks");

        final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    private static final int LONGEST_STRING = 3;

    private final Kind kind;
    private final TaskGraph graph;
    private final ListMoves listMoves = new ListMoves((anyFamily, item) -> new int[0]);

    MachineShift(Kind kind, TimesTerm times, TaskGraph graph) {
        super(kind.words, times, times.tasks.machines());
        this.kind = kind;
        this.graph = graph;
    }

    @Override
    long drawAt(int task, RandomGenerator random) {
        int[] machines = lists.space.takersOf(task);
        int own = lists.ownerOf[task];
        int machine = kind == Kind.NEAR || kind == Kind.FAR ? own : machines[random.nextInt(machines.length)];
        if (kind == Kind.OTHER_MACHINE && machine == own) {
            return Cursor.NONE;
        }
        // Every order of magnitude is as likely as any other.
        int reach = kind == Kind.NEAR
                ? 2
                : 1 << random.nextInt(Integer.SIZE - Integer.numberOfLeadingZeros(lists.length[machine] | 1));
        int offset = random.nextInt(-reach, reach + 1);
        int place = offset
                + (machine == own ? lists.positionOf[task] : times.countEndingBy(lists, machine, times.starts[task]));
        int target = graph.taskAt(machine, Math.max(0, Math.min(place, lists.length[machine] - 1)));
        int type = kind == Kind.SWAP
                ? ListMoves.SWAP
                : (machine == own ? offset > 0 : place >= lists.length[machine]) ? ListMoves.AFTER : ListMoves.BEFORE;
        long move = lists.length[machine] == 0
                ? ListMoves.of(family, ListMoves.TO_START, task, machine, 1)
                : ListMoves.of(
                        family,
                        type,
                        task,
                        target,
                        kind == Kind.NEAR || random.nextBoolean() ? 1 : 1 + random.nextInt(LONGEST_STRING));
        return target != task && (times.isDeadlocked() || closesNoCycle(move)) ? move : Cursor.NONE;
    }

    private boolean closesNoCycle(long move) {
        PendingMove pending = times.scope.pending;
        listMoves.draft(move, pending);
        boolean isAcyclic = pending.finish(move) && graph.sort();
        pending.discard();
        return isAcyclic;
    }
}
