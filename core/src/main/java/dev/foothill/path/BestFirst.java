package dev.foothill.path;

import dev.foothill.run.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One best-first search. The {@link Ordering} makes it A*, weighted A*, greedy, uniform-cost or breadth-first search,
 * and a {@link StateSpace} lists the successors.
 *
 * @param <S> the type of a state
 */
final class BestFirst<S> {
    /** What a search is for. */
    enum Purpose {
        /** To find a path. */
        PATH,
        /** To reach every state, whether it is a goal or not. */
        SWEEP,
        /** To learn, with few nodes that are not counted, whether there is a path. */
        PROBE
    }

    final Nodes<S> nodes;

    /** The key of the state before the one that is being expanded. A step back to it never improves. */
    long parentKey;

    /** The move that led to the state that is being expanded, if that is known. */
    int arrivedBy;

    private final PathRun<S> run;
    private final Run<S> context;
    private final StateSpace<S> space;
    private final OpenList open;
    private final Ordering ordering;
    private final Purpose purpose;
    private final double cutoff;
    private final boolean trustsEstimates;
    private final boolean reopens;
    private final int charge;

    private int expanding;
    private double expandingCost;
    private int successor;
    private double successorCost;

    private long looseSuccessors;
    private long looseRepeats;
    private int goal = Nodes.NONE;
    private double highestPriority;
    private double cheapestCutOff = Double.POSITIVE_INFINITY;
    private double cheapestStep = Double.POSITIVE_INFINITY;

    BestFirst(PathRun<S> run, Ordering ordering, Purpose purpose, double cutoff, long memoryLimit) {
        var memory = new Memory(memoryLimit);
        this.run = run;
        this.ordering = ordering;
        this.purpose = purpose;
        this.cutoff = cutoff;
        context = run.context;
        nodes = new Nodes<>(memory);
        open = new OpenList(memory, run.stepCosts);
        space = StateSpace.of(run, nodes);
        trustsEstimates = run.admissible && ordering.isInformed();
        // Greedy search promises nothing about the cost, unless it has to stay under a cut-off.
        reopens = !ordering.isGreedy() || cutoff < Double.POSITIVE_INFINITY;
        charge = purpose == Purpose.PROBE ? 0 : 1;
    }

    /** Searches until a goal comes first, no node is left, or the search holds more than so many nodes. */
    Ending search(long mostNodes) {
        return Halt.endingOf(() -> {
            space.addStart(this);
            return expandInOrder(mostNodes);
        });
    }

    private Ending expandInOrder(long mostNodes) {
        for (int queued = open.pop(); queued != Nodes.NONE; queued = open.pop()) {
            arrivedBy = queued == OpenList.LOOSE ? open.looseMove : PathCursor.NONE;
            int node = queued == OpenList.LOOSE ? lookUpLate() : queued;
            if (node == Nodes.NONE || !nodes.close(node)) {
                continue; // A way to its state that is no dearer has had its turn, or will.
            }
            if (open.priority() > highestPriority) {
                highestPriority = open.priority();
            }
            parentKey = nodes.key(nodes.parent(node)); // Read early: it is seldom in the cache.
            if (space.visit(node) && purpose != Purpose.SWEEP) {
                goal = node;
                return Ending.FOUND;
            }
            if (!context.spend(0) || nodes.size() > mostNodes) {
                return Ending.STOPPED;
            }
            expanding = node;
            expandingCost = nodes.cost(node);
            run.expansions++;
            space.expand(this, node);
            if (purpose != Purpose.PROBE) {
                context.meter().add(0, 1);
                if (context.recorder().wantsSteps()) {
                    run.showExpanded(
                            space.state(node),
                            ordering.countsSteps() ? run.checks.replay(pathTo(node), false) : expandingCost);
                }
            }
        }
        highestPriority = Double.POSITIVE_INFINITY;
        return cheapestCutOff < Double.POSITIVE_INFINITY ? Ending.CUT_OFF : Ending.EXHAUSTED;
    }

    /** Returns the node of the loose successor whose turn it is, unless its state was reached as cheaply before. */
    private int lookUpLate() {
        int known = nodes.find(open.looseKey, null);
        if (known < 0) {
            return nodes.add(known, open.looseKey, null, open.looseCost, open.looseParent);
        }
        looseRepeats++;
        if (!isCheaper(open.looseCost, known)) {
            return Nodes.NONE;
        }
        nodes.open(known, open.looseCost, open.looseParent);
        return known;
    }

    private boolean isCheaper(double cost, int known) {
        return reopens && cost < nodes.cost(known) && run.stepCosts.level(cost) < nodes.cost(known);
    }

    void addStart(long key, @Nullable S state) {
        successor = nodes.find(key, state);
        add(key, state, run.startEstimate);
    }

    /**
     * Tells whether packed successors should be looked up only at their turn, which about half never get. It pays while
     * few of them are repeats, and they are not the great majority.
     */
    boolean defersLookups() {
        // Under a cut-off, a dear way to a known state would pass for a state that was cut off.
        return purpose == Purpose.PATH
                && cutoff == Double.POSITIVE_INFINITY
                && ordering.isInformed()
                && open.hasOnlyStacks()
                && looseRepeats <= nodes.size() >> 2
                && looseSuccessors <= 3L * nodes.size() + 64;
    }

    /** Queues a successor as a loose one and tells so, unless it may be a goal or has no place on a stack. */
    boolean defer(long key, int move, double step, double estimate) {
        double cost = expandingCost + step;
        double priority = priority(cost, estimate);
        if (estimate <= 0 || estimate < run.nearest || !open.hasStackFor(priority, cost)) {
            return false;
        }
        looseSuccessors++;
        open.pushLoose(key, expanding, move, (int) priority, (int) cost);
        return true;
    }

    private double priority(double cost, double estimate) {
        return ordering.costWeight() * cost + ordering.estimateWeight() * estimate;
    }

    /** Tells whether a step that is paid for may be the cheapest way to a state so far. If so, {@link #add} it. */
    boolean improves(long key, @Nullable S state, double step) {
        double cost = expandingCost + step;
        if (cost == Double.POSITIVE_INFINITY) {
            return false;
        }
        if (ordering.countsSteps()) {
            cheapestStep = Math.min(cheapestStep, step);
            cost = expandingCost + 1;
        }
        int known = nodes.find(key, state);
        if (known >= 0 && !isCheaper(cost, known)) {
            return false;
        }
        successor = known;
        successorCost = cost;
        return true;
    }

    /** Pays for a successor at the end of such a step. */
    void pay(double step) {
        run.stepCosts.note(step);
        if (!context.spend(charge)) {
            throw new Halt(Ending.STOPPED);
        }
    }

    S parentState() {
        return nodes.state(nodes.parent(expanding));
    }

    /** Queues the successor unless it is a dead end or too dear, and tells whether it should be {@link #inspect}ed. */
    boolean add(long key, @Nullable S state, double estimate) {
        if (estimate == Double.POSITIVE_INFINITY) {
            return false;
        }
        double ahead = trustsEstimates && estimate < 0 ? 0 : estimate;
        double least = trustsEstimates ? successorCost + ahead : successorCost;
        if (least > cutoff) {
            cheapestCutOff = Math.min(cheapestCutOff, least);
            return false;
        }
        if (successor < 0) {
            successor = nodes.add(successor, key, state, successorCost, expanding);
        } else {
            nodes.open(successor, successorCost, expanding);
        }
        open.push(successor, priority(successorCost, ahead), successorCost);
        return purpose == Purpose.PATH && (estimate <= 0 || estimate < run.nearest);
    }

    /**
     * Remembers the successor if it is a goal, so that its path is not lost if a limit comes before its turn.
     *
     * @return whether it is no goal but nearer to one than any state before it
     */
    boolean inspect(boolean isGoal, double estimate) {
        if (isGoal && (goal == Nodes.NONE || successorCost < nodes.cost(goal))) {
            goal = successor;
        }
        return !isGoal && estimate < run.nearest;
    }

    /** Reports the best path, if there is one, and the lower bound that the search has proved. */
    void report(Ending ending) {
        if (goal != Nodes.NONE) {
            run.offerPath(pathTo(goal), trustsEstimates);
        }
        if (run.hasPath() && ordering.isInformed() && !run.admissible) {
            return;
        }
        if (trustsEstimates) {
            run.proveLowerBound(run.startEstimate);
        }
        boolean ordered = !ordering.isGreedy() && (trustsEstimates || !ordering.isInformed());
        if (ordered || ending == Ending.CUT_OFF) {
            // Some node of a cheapest path was always open, or else was cut off.
            double bound = Math.min(highestPriority / Math.max(1, ordering.estimateWeight()), cheapestCutOff);
            run.proveLowerBound(ordering.countsSteps() && bound > 0 ? bound * cheapestStep : bound);
        }
    }

    private List<S> pathTo(int last) {
        List<S> path = new ArrayList<>();
        for (int node = last; node != 0; node = nodes.parent(node)) {
            path.add(space.state(node));
        }
        path.add(run.start);
        Collections.reverse(path);
        return path;
    }
}
