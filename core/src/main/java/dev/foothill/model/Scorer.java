package dev.foothill.model;

import dev.foothill.Cursor;
import org.jspecify.annotations.Nullable;

/** Scores and makes the drafted move, reading only the rules that it touches and no more of them than it must. */
final class Scorer {
    final Ledger ledger = new Ledger();
    final Scope[] scopes;

    private final Draft draft;
    private final Wiring wiring;

    // The touched scopes by index: all, those with parts to read first, and those with parts to read later.
    private final int[] touched;
    private final int[] early;
    private final int[] late;
    private int touches;
    private int earlies;
    private int lates;

    /** The move that the terms have all scored, or NONE. */
    private long scored = Cursor.NONE;

    Scorer(Draft draft, Wiring wiring) {
        this.draft = draft;
        this.wiring = wiring;
        var memos = new Memo.Store(draft.space);
        scopes = new Scope[wiring.sites.size()];
        for (int s = 0; s < scopes.length; s++) {
            scopes[s] = new Scope(wiring.sites.get(s).variables().ids, draft, ledger, memos);
            scopes[s].open(wiring.clauses.get(s));
        }
        touched = new int[scopes.length + 1];
        early = new int[touched.length];
        late = new int[touched.length];
        ledger.close();
    }

    /**
     * Returns the value after the drafted move, or a number above {@code limit}. The trial sums start as if each touched
     * rule fell to 0 and rise with each rule that is read, so they are a lower bound all along.
     */
    double score(double weight, double limit) {
        scored = Cursor.NONE;
        touch();
        for (int i = 0; i < earlies; i++) {
            for (Part part : scopes[early[i]].first) {
                part.score();
            }
        }
        if (value(weight) > limit) {
            return value(weight);
        }
        for (int i = 0; i < lates; i++) {
            if (exceeds(scopes[late[i]].quick, weight, limit)) {
                return value(weight);
            }
        }
        for (int i = 0; i < lates; i++) {
            if (exceeds(scopes[late[i]].slow, weight, limit)) {
                return value(weight);
            }
        }
        scored = draft.move;
        return value(weight);
    }

    private boolean exceeds(Part[] parts, double weight, double limit) {
        for (Part part : parts) {
            part.score();
            if (value(weight) > limit) {
                return true;
            }
        }
        return false;
    }

    private double value(double weight) {
        return ledger.trialCost + weight * ledger.trialWeighted;
    }

    /** Hands each scope its changed positions. The lists grow by 0 or 1, as a branch would often be mispredicted. */
    private void touch() {
        for (int i = 0; i < touches; i++) {
            scopes[touched[i]].changes = 0;
        }
        int count = 0;
        int[] begins = draft.keepsColumns ? wiring.columnarEnds : wiring.begins;
        for (int i = 0; i < draft.changes; i++) {
            int variable = draft.changed[i];
            int link = begins[variable];
            for (int end = wiring.begins[variable + 1]; link != end; link++) {
                int site = wiring.linkedSite[link];
                Scope scope = scopes[site];
                int changes = scope.changes++;
                scope.positions[changes] = wiring.linkedPosition[link];
                touched[count] = site;
                count += (changes - 1) >>> 31;
            }
        }
        touches = count;
        sortTouched();
    }

    private void sortTouched() {
        double cost = ledger.cost;
        double weighted = ledger.weighted;
        int first = 0;
        int later = 0;
        for (int i = 0; i < touches; i++) {
            int site = touched[i];
            Scope scope = scopes[site];
            cost -= scope.cost;
            weighted -= scope.weighted;
            early[first] = site;
            late[later] = site;
            first += scope.isEarly;
            later += scope.isLate;
        }
        earlies = first;
        lates = later;
        ledger.trialCost = cost;
        ledger.trialWeighted = weighted;
    }

    int touches() {
        return touches;
    }

    int siteOfTouched(int index) {
        return touched[index];
    }

    Scope touched(int index) {
        return scopes[touched[index]];
    }

    /** Tells whether the drafted move was scored to the end. */
    boolean isComplete() {
        return scored != Cursor.NONE && scored == draft.move;
    }

    /** Makes the drafted move. A descent's agenda, if there is one, learns of it. */
    void commit(@Nullable MoveAgenda agenda) {
        if (!isComplete()) {
            score(0, Double.POSITIVE_INFINITY);
        }
        if (agenda != null) {
            agenda.addNear(this);
        }
        for (int i = 0; i < touches; i++) {
            touched(i).commit();
        }
        ledger.close();
        draft.commit();
        scored = Cursor.NONE;
    }

    /** Brings all sums up to date with the weights of the hard rules. */
    void reweighed() {
        ledger.sumViolations();
        scored = Cursor.NONE;
    }
}
