package dev.foothill.model.schedule;

import dev.foothill.Cursor;
import dev.foothill.model.move.Proposal;
import dev.foothill.model.space.EditableLists;
import java.util.random.RandomGenerator;

/** A way to draw moves at the tasks of a schedule, as the items of one of its families of lists. */
abstract class TaskProposal extends Proposal {
    final TimesTerm times;
    final int family;
    final EditableLists lists;
    private final int firstPosition;

    TaskProposal(String name, TimesTerm times, int family) {
        super(name);
        this.times = times;
        this.family = family;
        lists = times.scope.pending.lists[family];
        firstPosition = times.scope.space().firstPosition[family];
    }

    /** Draws a move of a task, or returns NONE. */
    abstract long drawAt(int task, RandomGenerator random);

    @Override
    protected final int anyPosition(RandomGenerator random) {
        return firstPosition + random.nextInt(lists.space.items);
    }

    @Override
    protected final long draw(int position, int wanted, RandomGenerator random) {
        int task = position - firstPosition;
        return task < 0 || task >= lists.space.items ? Cursor.NONE : drawAt(task, random);
    }
}
