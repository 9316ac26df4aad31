package dev.foothill.model.schedule;

import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.Tasks;
import dev.foothill.structs.IndexSet;

/**
 * The graph of precedences and machine orders, which follows the edits to the machines' lists. It keeps a topological
 * order, so that only the heads after an edit, and the tails before it, have to be computed again.
 */
final class TaskGraph implements EditableLists.Follower {
    /** With more links than this against the order, sorting afresh is quicker than a repair for each. */
    private static final int MOST_REPAIRS = 8;

    final MachineLinks links;
    final EditableLists lists;
    /** The earliest start that a task's release and predecessors allow, and its end once its machine is free too. */
    final double[] ready;

    final double[] starts;
    final double[] ends;
    /** The longest way to the end of the schedule: from a task's end through its successors, and from its start. */
    final double[] following;

    final double[] tails;
    final int[] rankOf;

    private final Tasks tasks;
    private final SerialScheme scheme;
    private final int[] order;
    private final IndexSet editedMachines;
    private final IndexSet relinked;
    private final int[] postponed;
    private final boolean[] isPostponed;
    private int firstStaleHead;
    private int lastStaleTail;

    TaskGraph(SerialScheme scheme, MachineLinks links, EditableLists lists) {
        this.scheme = scheme;
        this.links = links;
        this.lists = lists;
        tasks = links.tasks;
        int count = tasks.count();
        ready = new double[count];
        starts = new double[count];
        ends = new double[count + 1];
        following = new double[count];
        tails = new double[count + 1];
        order = new int[count];
        rankOf = new int[count + 1];
        postponed = new int[count];
        isPostponed = new boolean[count + 1];
        relinked = new IndexSet(count);
        editedMachines = new IndexSet(lists.space.owners);
        for (int machine = 0; machine < lists.space.owners; machine++) {
            editedMachines.add(machine);
        }
        rankOf[count] = -1;
        adopt(tasks.order());
        lists.addFollower(this);
    }

    @Override
    public void spliced(int owner, int at, int removed, int added) {
        editedMachines.add(owner);
    }

    @Override
    public void settled(int owner, boolean committed) {
        if (!committed) {
            editedMachines.add(owner);
        }
    }

    /** Brings the links and the order up to date with the lists. Returns false if the graph has a cycle. */
    boolean sort() {
        for (int i = 0; i < editedMachines.size(); i++) {
            int machine = editedMachines.get(i);
            for (int place = 0; place < lists.length[machine]; place++) {
                if (links.link(lists.space, machine, lists.items[machine], lists.length[machine], place)) {
                    relinked.add(lists.items[machine][place]);
                }
            }
        }
        editedMachines.clear();
        for (int i = 0, repairs = 0; i < relinked.size(); i++) {
            int task = relinked.get(i);
            if (rankOf[links.previous[task]] > rankOf[task]) {
                if (++repairs > MOST_REPAIRS) {
                    scheme.run(tasks.order(), false);
                    if (scheme.deadlocks > 0) {
                        return false;
                    }
                    adopt(scheme.order);
                } else if (!postpone(task, links.previous[task])) {
                    return false;
                }
            }
        }
        for (int i = 0; i < relinked.size(); i++) {
            firstStaleHead = Math.min(firstStaleHead, rankOf[relinked.get(i)]);
            lastStaleTail = Math.max(lastStaleTail, rankOf[relinked.get(i)]);
        }
        relinked.clear();
        return true;
    }

    private void adopt(int[] sorted) {
        for (int rank = 0; rank < order.length; rank++) {
            place(sorted[rank], rank);
        }
        firstStaleHead = 0;
        lastStaleTail = order.length - 1;
    }

    private void place(int task, int rank) {
        order[rank] = task;
        rankOf[task] = rank;
    }

    /**
     * Moves a task and all that wait for it behind {@code leader} in the order (Marchetti-Spaccamela and others, 1996).
     * Returns false if the leader is one of those. No link that agreed with the order comes to disagree.
     */
    private boolean postpone(int task, int leader) {
        int from = rankOf[task];
        int to = rankOf[leader];
        int[] begins = tasks.predecessors().begins();
        int[] predecessors = tasks.predecessors().tasks();
        int count = 0;
        for (int rank = from; rank <= to; rank++) {
            int other = order[rank];
            boolean waits = rank == from || isPostponed[links.previous[other]];
            for (int arc = begins[other]; arc < begins[other + 1]; arc++) {
                waits |= isPostponed[predecessors[arc]];
            }
            isPostponed[other] = waits;
            postponed[count] = other;
            place(other, rank - count);
            count += waits ? 1 : 0;
        }
        boolean isAcyclic = !isPostponed[leader];
        for (int i = 0; i < count; i++) {
            isPostponed[postponed[i]] = false;
            place(postponed[i], to - count + 1 + i);
        }
        firstStaleHead = firstStaleHead > to ? firstStaleHead : Math.min(firstStaleHead, from);
        lastStaleTail = lastStaleTail < from ? lastStaleTail : Math.max(lastStaleTail, to);
        return isAcyclic;
    }

    /** Computes the starts and ends of a sorted graph, and returns the makespan. */
    double updateHeads() {
        Tasks.Arcs predecessors = tasks.predecessors();
        for (int rank = firstStaleHead; rank < order.length; rank++) {
            int task = order[rank];
            double time = predecessors.longest(task, ends, tasks.releases()[task]);
            ready[task] = time;
            starts[task] = Math.max(time, ends[links.previous[task]] + links.setups[task]);
            ends[task] = starts[task] + links.durations[task];
        }
        firstStaleHead = order.length;
        double makespan = 0;
        for (int machine = 0; machine < lists.length.length; machine++) {
            makespan = Math.max(makespan, ends[taskAt(machine, lists.length[machine] - 1)]);
        }
        return makespan;
    }

    void updateTails() {
        Tasks.Arcs successors = tasks.successors();
        for (int rank = lastStaleTail; rank >= 0; rank--) {
            int task = order[rank];
            double time = successors.longest(task, tails, 0);
            following[task] = time;
            tails[task] =
                    Math.max(time, tails[links.next[task]] + links.setups[links.next[task]]) + links.durations[task];
        }
        lastStaleTail = -1;
    }

    /** Returns the task at a place on a machine, or the number for none beyond either end. */
    int taskAt(int machine, int place) {
        return place < 0 || place >= lists.length[machine] ? links.none : lists.items[machine][place];
    }
}
