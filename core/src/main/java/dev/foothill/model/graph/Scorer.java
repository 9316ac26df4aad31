package dev.foothill.model.graph;

import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.State;
import dev.foothill.structs.IndexSet;
import dev.foothill.structs.IntHeap;
import org.jspecify.annotations.Nullable;

/** Scores and makes the pending move. It reads only the nodes that the move reaches, and no more rules than it must. */
public final class Scorer {
    public final ConstraintIndex index;
    public final PendingMove pending;
    public final ScoreTotals totals;
    public final Cells cells;
    public final Scope[] scopes;
    private final int innerCount;

    // The touched scopes by number: all, those with parts to read first, and those with parts to read later.
    private final int[] touched;
    private final int[] early;
    private final int[] late;
    private int touches;
    private int earlies;
    private int lates;

    /** The touched inner nodes that must wait for their inputs. Their numbers are a topological order. */
    private final IntHeap waiting;

    private boolean complete;

    private @Nullable Stopwatches stopwatches;

    public Scorer(ConstraintIndex index, State state) {
        this(index, state, () -> {});
    }

    /** Calls {@code checkLimits} after each few thousand scopes that it has opened. */
    public Scorer(ConstraintIndex index, State state, Runnable checkLimits) {
        this.index = index;
        pending = new PendingMove(index.space, state);
        totals = new ScoreTotals(index.rules.size(), index.levels);
        cells = new Cells(
                index.cellCount,
                cell -> index.begins[index.firstCellSource + cell] < index.begins[index.firstCellSource + cell + 1]);
        innerCount = index.innerNodes.size();
        waiting = new IntHeap(innerCount);
        var memos = new Memo.Store(index.space);
        scopes = new Scope[index.sites.size()];
        for (int s = 0; s < scopes.length; s++) {
            if (s % 4096 == 4095) {
                checkLimits.run();
            }
            ConstraintIndex.Site site = index.sites.get(s);
            scopes[s] = new Scope(site, pending, cells, totals, memos);
            if (site.isInner) {
                scopes[s].openNode(site.node, index.firstCellOf(site.node));
            } else {
                scopes[s].openRules();
            }
        }
        touched = new int[scopes.length + 1];
        early = new int[touched.length];
        late = new int[touched.length];
        totals.close();
    }

    /** Drops the pending move, so that the edits of another can be made. */
    public PendingMove newMove() {
        complete = false;
        pending.discard();
        return pending;
    }

    /**
     * Returns the value after the pending move, or a number above {@code limit}. The trial sums start as if each touched
     * rule fell to 0 and rise with each rule that is read, so they are a lower bound all along.
     */
    public double score(double weight, double limit) {
        complete = false;
        touch();
        for (int i = 0; i < earlies; i++) {
            Scope scope = scopes[early[i]];
            for (int part = 0; part < scope.firstQuick; part++) {
                scope.parts[part].score();
            }
        }
        if (value(weight) > limit) {
            return value(weight);
        }
        for (int i = 0; i < lates; i++) {
            Scope scope = scopes[late[i]];
            if (exceeds(scope.parts, scope.firstQuick, scope.firstSlow, weight, limit)) {
                return value(weight);
            }
        }
        for (int i = 0; i < lates; i++) {
            Scope scope = scopes[late[i]];
            if (exceeds(scope.parts, scope.firstSlow, scope.parts.length, weight, limit)) {
                return value(weight);
            }
        }
        complete = true;
        return value(weight);
    }

    private boolean exceeds(Part[] parts, int from, int to, double weight, double limit) {
        for (int part = from; part < to; part++) {
            parts[part].score();
            if (value(weight) > limit) {
                return true;
            }
        }
        return false;
    }

    private double value(double weight) {
        return totals.trialCost + weight * totals.trialWeighted;
    }

    /** Hands each scope its changed inputs, and carries the changes through the inner nodes. */
    private void touch() {
        for (int i = 0; i < touches; i++) {
            scopes[touched[i]].changes = 0;
        }
        touches = 0;
        int[] begins = pending.keepsColumns ? index.columnarEnds : index.begins;
        for (int i = 0; i < pending.changes; i++) {
            touchReaders(begins[pending.changed[i]], pending.changed[i]);
        }
        for (int family = 0; family < pending.lists.length; family++) {
            IndexSet edited = pending.lists[family].edited;
            for (int i = 0; i < edited.size(); i++) {
                int source = index.space.size + index.space.firstList[family] + edited.get(i);
                touchReaders(index.begins[source], source);
            }
        }
        if (innerCount > 0) {
            propagate();
        }
        sortTouched();
    }

    /** The list of touched scopes grows by 0 or 1, as a branch would often be mispredicted. */
    private void touchReaders(int firstLink, int source) {
        int count = touches;
        for (int link = firstLink, end = index.begins[source + 1]; link != end; link++) {
            int site = index.linkedSite[link];
            Scope scope = scopes[site];
            int changes = scope.changes++;
            scope.positions[changes] = index.linkedPosition[link];
            touched[count] = site;
            count += (changes - 1) >>> 31;
        }
        touches = count;
    }

    private void propagate() {
        cells.rollBack();
        waiting.clear();
        int ofSources = touches;
        for (int i = 0; i < ofSources; i++) {
            if (touched[i] < innerCount) {
                propagate(scopes[touched[i]].terms[0]);
            }
        }
        for (int seen = ofSources; ; propagate(scopes[waiting.pop()].terms[0])) {
            for (; seen < touches; seen++) {
                if (touched[seen] < innerCount) {
                    waiting.push(touched[seen]);
                }
            }
            if (waiting.isEmpty()) {
                return;
            }
        }
    }

    private void propagate(Term node) {
        int before = cells.written.size();
        long began = stopwatches == null ? 0 : stopwatches.start();
        try {
            node.propagate();
        } catch (Overflow overflow) {
            throw overflow.in(node.rule.name());
        }
        if (stopwatches != null) {
            stopwatches.stop(began, node.rule);
        }
        for (int i = before; i < cells.written.size(); i++) {
            int cell = cells.written.get(i);
            if (cells.next[cell] != cells.now[cell]) {
                if (!Double.isFinite(cells.next[cell])) {
                    throw node.rule.invalid(cells.next[cell], node.scope);
                }
                touchReaders(index.begins[index.firstCellSource + cell], index.firstCellSource + cell);
            }
        }
    }

    private void sortTouched() {
        double cost = totals.guidingCost;
        double weighted = totals.weightedViolation;
        int first = 0;
        int later = 0;
        for (int i = 0; i < touches; i++) {
            int site = touched[i];
            Scope scope = scopes[site];
            cost -= scope.cost;
            weighted -= scope.weighted;
            early[first] = site;
            late[later] = site;
            first += -scope.firstQuick >>> 31;
            later += (scope.firstQuick - scope.parts.length) >>> 31;
        }
        earlies = first;
        lates = later;
        totals.trialCost = cost;
        totals.trialWeighted = weighted;
    }

    public int touches() {
        return touches;
    }

    /** Returns the number of one of the scopes that the move that was scored last has touched. */
    public int touched(int place) {
        return touched[place];
    }

    /** Notes that the pending move has more edits, or the rules other weights, than when it was scored. */
    public void invalidate() {
        complete = false;
    }

    /** Scores the pending move to the end, in the order of additions that an evaluation from scratch has. */
    public void prepareCommit() {
        if (!complete || cells.forecast) {
            cells.exact = true;
            score(0, Double.POSITIVE_INFINITY);
            cells.exact = false;
        }
    }

    /** Makes the pending move. */
    public void commit() {
        prepareCommit();
        for (int i = 0; i < touches; i++) {
            scopes[touched[i]].commit();
        }
        cells.commit();
        totals.close();
        pending.commit();
        complete = false;
    }

    /** Starts to measure the time that each rule takes. */
    public void time(Profile profile) {
        var watches = new Stopwatches(profile);
        for (Scope scope : scopes) {
            watches.wrap(scope);
        }
        stopwatches = watches;
    }

    public @Nullable Stopwatches stopwatches() {
        return stopwatches;
    }
}
