package dev.foothill.model.schedule;

import dev.foothill.model.graph.Scorer;
import dev.foothill.model.move.MoveFamily;
import dev.foothill.model.move.Proposal;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.Move;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.Tasks;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Takes a task to an earlier or a later time on its machine, and with it the tasks that its precedences then push along.
 * A late job gains nothing until it has moved up on all its machines, which single shifts seldom achieve. The operands
 * are the task and the shift as a part of the makespan, and the detail is the schedule's number.
 */
public final class ChainShift implements MoveFamily {
    /** The operand that stands for no shift. Twice as much stands for a whole makespan later. */
    private static final int NO_SHIFT = Space.LIMIT / 2;

    @Override
    public void draft(long move, PendingMove pending) {
        Tasks tasks = pending.space.schedules.get(Move.detail(move));
        Tasks.Timing timing = timingOf(Move.detail(move), pending);
        double[] starts = timing.starts();
        double[] ends = timing.ends();
        boolean later = Move.second(move) > NO_SHIFT;
        Tasks.Arcs arcs = later ? tasks.successors() : tasks.predecessors();
        double makespan = 0;
        for (double end : ends) {
            makespan = end > makespan ? end : makespan;
        }
        double[] shifts = new double[ends.length];
        shifts[Move.first(move)] = makespan * Math.abs(Move.second(move) - NO_SHIFT) / NO_SHIFT;
        EditableLists lists = pending.lists[tasks.machines()];
        for (int i = 0; i < ends.length; i++) {
            int task = tasks.order()[later ? i : ends.length - 1 - i];
            if (shifts[task] > 0) {
                for (int arc = arcs.begins()[task]; arc < arcs.begins()[task + 1]; arc++) {
                    int next = arcs.tasks()[arc];
                    double slack = (later ? starts[next] - ends[task] : starts[task] - ends[next]) - arcs.delays()[arc];
                    shifts[next] = Math.max(shifts[next], shifts[task] - slack);
                }
                moveAlong(lists, task, later ? 1 : -1, shifts, timing);
            }
        }
    }

    /** Takes a task past those on its machine whose middles its own passes. Orders by time hold no cycle. */
    private static void moveAlong(EditableLists lists, int task, int step, double[] shifts, Tasks.Timing timing) {
        int machine = lists.ownerOf[task];
        int place = lists.positionOf[task];
        double middle = step * timing.middle(task) + shifts[task];
        for (int at = place + step; at >= 0 && at < lists.length[machine]; at += step) {
            int other = lists.items[machine][at];
            if (step * timing.middle(other) >= middle) {
                break;
            }
            place = step * timing.middle(other) + shifts[other] < middle ? at : place;
        }
        if (place != lists.positionOf[task]) {
            lists.remove(task);
            lists.insert(machine, place, task);
        }
    }

    private static Tasks.Timing timingOf(int schedule, PendingMove pending) {
        Tasks.Timing kept = pending.timings[schedule];
        if (kept != null) {
            return kept;
        }
        SerialScheme scheme = SerialScheme.forward(pending.space.schedules.get(schedule), pending);
        return new Tasks.Timing(scheme.starts, scheme.ends);
    }

    @Override
    public String describe(long move, Space space) {
        return "a shift of task " + Move.first(move) + " with its chain";
    }

    @Override
    public void addProposals(Scorer scorer, List<Proposal> proposals) {
        TimesTerm.allIn(scorer)
                .filter(times -> times.graph != null
                        && times.tasks.successors().tasks().length > 0
                        && (!ScheduleMoves.hasCriticalMoves(scorer.index) || scorer.index.levels.length > 1))
                .forEach(times -> IntStream.of(-NO_SHIFT / 2, -NO_SHIFT / 8, NO_SHIFT / 8, NO_SHIFT / 2)
                        .forEach(most -> proposals.add(new UpTo(times, most))));
    }

    private static final class UpTo extends TaskProposal {
        private final int most;

        UpTo(TimesTerm times, int most) {
            super("shift a chain of tasks", times, times.tasks.machines());
            this.most = most;
        }

        @Override
        long drawAt(int task, RandomGenerator random) {
            return Move.of(Move.CHAIN_SHIFT, task, NO_SHIFT + (int) (most * random.nextDouble(0.1, 1)), times.schedule);
        }
    }
}
