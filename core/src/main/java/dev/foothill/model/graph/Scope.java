package dev.foothill.model.graph;

import dev.foothill.convention.Words;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** The terms that share a list of inputs, at work in one cursor. As {@link Inputs}, it shows the state after the move. */
public final class Scope implements Inputs {
    private static final Part[] NO_PARTS = {};
    private static final Term[] NO_TERMS = {};

    /** The numbers of the variables, of the lists or of the cells. */
    public final int[] inputs;

    public final PendingMove pending;
    public final Cells cells;
    public final ScoreTotals totals;
    public final Memo.Store memos;

    /** The places among the inputs that the pending move changes. */
    public final int[] positions;

    public int changes;

    /** What the rules add to the totals now, which is the most that a move can save here. */
    public double cost;

    public double weighted;

    public Term[] terms = NO_TERMS;
    final ConstraintIndex.Site site;

    /** The parts by stage: those that are always read come first, then the quick ones, then the lambdas. */
    Part[] parts = NO_PARTS;

    int firstQuick;
    int firstSlow;

    Scope(ConstraintIndex.Site site, PendingMove pending, Cells cells, ScoreTotals totals, Memo.Store memos) {
        this.site = site;
        this.inputs = site.inputs;
        this.pending = pending;
        this.cells = cells;
        this.totals = totals;
        this.memos = memos;
        positions = new int[inputs.length];
    }

    /** Puts the site's inner node to work, and fills its cells. */
    void openNode(Node node, int firstCell) {
        Constraint reader = site.rules.get(0);
        try {
            double[] outputs = node.operator.values(this);
            Term term = node.operator.open(this);
            term.rule = reader;
            term.index = firstCell;
            term.value = outputs.length == 0 ? 0 : outputs[0];
            terms = new Term[] {term};
            System.arraycopy(outputs, 0, cells.now, firstCell, outputs.length);
            System.arraycopy(outputs, 0, cells.next, firstCell, outputs.length);
            Arrays.fill(cells.producers, firstCell, firstCell + outputs.length, term);
        } catch (Overflow overflow) {
            throw overflow.in(reader.name());
        }
    }

    /** Puts the site's rules to work, and enters them in the totals. */
    void openRules() {
        terms = new Term[site.rules.size()];
        parts = new Part[terms.length];
        int count = 0;
        for (int i = 0; i < terms.length; i++) {
            Constraint rule = site.rules.get(i);
            try {
                terms[i] = rule.operator().open(this);
                terms[i].rule = rule;
                totals.enter(terms[i], terms[i].checked(rule.operator().value(this)));
            } catch (Overflow overflow) {
                throw overflow.in(rule.name());
            }
            Part before = count == 0 ? null : parts[count - 1];
            Part part = terms[i].partAfter(before);
            if (!part.equals(before)) {
                parts[count++] = part;
                Part.Stage stage = ConstraintIndex.stageOf(rule);
                firstQuick += stage == Part.Stage.FIRST ? 1 : 0;
                firstSlow += stage != Part.Stage.LAMBDA ? 1 : 0;
            }
        }
        parts = count == parts.length ? parts : Arrays.copyOf(parts, count);
        reweighed();
    }

    public boolean readsVariables() {
        return site.node.variables.length > 0;
    }

    public boolean readsCells() {
        return !site.node.cells.isEmpty();
    }

    public boolean isInner() {
        return site.isInner;
    }

    /** Follows an input back to a variable or an item. */
    public int blame(int place, RandomGenerator random) {
        Scope at = this;
        int input = inputs[place];
        // A long chain of expressions is followed in a loop, as recursion would overflow the stack.
        while (at.readsCells()) {
            Term producer = cells.producers[input];
            at = producer.scope;
            if (!at.readsCells()) {
                return producer.blame(input - producer.index, random);
            }
            input = at.inputs[producer.blameInput(random)];
        }
        if (at.readsVariables()) {
            return input;
        }
        int family = space().familyOfList(input);
        int[] list = pending.lists[family].committed(input - space().firstList[family]);
        return list.length == 0 ? Term.NOBODY : space().firstPosition[family] + list[random.nextInt(list.length)];
    }

    /** Tells whether an array with an entry for each of so many codes is small enough beside the inputs. */
    public boolean affordsTable(int codes) {
        return codes <= 256 + 64L * inputs.length;
    }

    void commit() {
        if (site.isInner) {
            terms[0].keep();
            terms[0].value = cells.next[terms[0].index];
            return;
        }
        for (Part part : parts) {
            part.commit();
        }
        hold();
    }

    void reweighed() {
        for (Part part : parts) {
            part.reweighed();
        }
        hold();
    }

    private void hold() {
        cost = 0;
        weighted = 0;
        for (Part part : parts) {
            part.hold();
        }
    }

    @Override
    public int size() {
        return inputs.length;
    }

    @Override
    public int get(int position) {
        return pending.space.valueOf[pending.next[inputs[position]]];
    }

    @Override
    public double cell(int position) {
        return cells.next[inputs[position]];
    }

    @Override
    public int[] items(int family, int owner) {
        return pending.lists[family].items[owner];
    }

    @Override
    public int length(int family, int owner) {
        return pending.lists[family].length[owner];
    }

    @Override
    public Space space() {
        return pending.space;
    }

    @Override
    public String toString() {
        return Words.list(readsVariables() ? size() : 0, this::get);
    }
}
