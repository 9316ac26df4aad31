package dev.foothill.model.search;

import dev.foothill.Cursor;
import dev.foothill.model.graph.Rebuilder;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.graph.Term;
import dev.foothill.model.rule.Guides;
import dev.foothill.model.space.PendingMove;
import dev.foothill.model.space.Space;
import dev.foothill.structs.IndexSet;
import dev.foothill.structs.Permutations;
import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;

/** Gives variables their best values one after another: all at the start, and later a few that belong together. */
final class VariableRebuilder implements Rebuilder {
    private static final int MOST_FREED = 12;
    private static final int MOST_TRIED = 64;
    private static final int MOST_ASKED = 2048;
    private static final int MOST_MOVED = 128;

    private final Scorer scorer;
    private final Space space;
    private final PendingMove pending;
    private final IndexSet freed;

    /** Whether the values stand for things such as bins or depots, which it can pay to open and to close. */
    private final boolean byValue;

    VariableRebuilder(Scorer scorer) {
        this.scorer = scorer;
        space = scorer.index.space;
        pending = scorer.pending;
        freed = new IndexSet(space.size);
        byValue = Guides.chargesForValues(scorer.index.rules) && !space.hasPermutations;
    }

    @Override
    public String name() {
        return "free and reassign";
    }

    @Override
    public void construct(RandomGenerator random, double weight, LongPredicate spend) {
        int[] order = Arrays.stream(space.free)
                .filter(v -> space.start[v] < 0 && !space.groupOf[v].permuted())
                .toArray();
        if (order.length > 0 && spend.test(1)) {
            Permutations.shuffle(order, order.length, random);
            new GreedyStart(scorer, order, random, spend).build(weight);
        }
    }

    @Override
    public double rebuild(RandomGenerator random, double weight, double limit) {
        int way = byValue ? random.nextInt(4) : 0;
        if (way == 0) {
            reassignSome(random, weight);
        } else {
            int variable = space.free[random.nextInt(space.free.length)];
            int code = way == 1 ? -1 : attract(variable, random, weight);
            if (way != 2 && code != pending.codes[variable]) {
                empty(pending.codes[variable], random, weight);
            }
        }
        return pending.finish(Cursor.NONE) ? scorer.score(weight, limit) : Double.POSITIVE_INFINITY;
    }

    /** Gives a variable another value, as if opening a depot for it, and lets all follow that gain by it. Returns the code. */
    private int attract(int variable, RandomGenerator random, double weight) {
        int code = space.randomCode(variable, random);
        pending.reset(variable, code);
        double value = scorer.score(weight, Double.POSITIVE_INFINITY);
        int[] free = space.free;
        for (int i = 0, from = random.nextInt(free.length);
                i < Math.min(free.length, MOST_ASKED) && pending.changes < MOST_MOVED;
                i++) {
            int v = free[(from + i) % free.length];
            if (pending.next[v] != code && space.allows(v, code)) {
                pending.set(v, code);
                double after = scorer.score(weight, value);
                if (after < value) {
                    value = after;
                } else {
                    pending.reset(v, pending.codes[v]);
                }
            }
        }
        return code;
    }

    /** Sends the holders of a value to their best other values, as if closing a bin or a depot. */
    private void empty(int code, RandomGenerator random, double weight) {
        int[] free = space.free;
        for (int i = 0, from = random.nextInt(free.length); i < free.length && pending.changes < MOST_MOVED; i++) {
            int v = free[(from + i) % free.length];
            if (pending.next[v] == code) {
                settle(v, code, random, weight);
            }
        }
    }

    private void reassignSome(RandomGenerator random, double weight) {
        freed.clear();
        IndexSet rules = scorer.totals.broken.size() > 0 ? scorer.totals.broken : scorer.totals.costly;
        Term rule = rules.size() == 0 ? null : scorer.totals.rules[rules.draw(random)];
        for (int left = 2 + random.nextInt(MOST_FREED - 1); left > 0; left--) {
            int v = rule == null || random.nextBoolean() ? Term.NOBODY : rule.blame(0, random);
            v = v >= 0 && v < space.size ? v : space.free[random.nextInt(space.free.length)];
            if (space.groupOf[v].permuted()) {
                pending.exchange(v, space.rowStart(v) + random.nextInt(space.groupOf[v].columns()));
            } else if (freed.add(v)) {
                pending.set(v, space.randomCode(v, random));
            }
        }
        for (int i = 0; i < freed.size(); i++) {
            settle(freed.get(i), -1, random, weight);
        }
    }

    /** Adds to the pending move the best value of a variable, out of all or a stretch of them. */
    private void settle(int variable, int barred, RandomGenerator random, double weight) {
        int[] domain = space.domains[variable];
        int best = pending.next[variable];
        double lowest = Double.POSITIVE_INFINITY;
        for (int i = 0, from = random.nextInt(domain.length); i < Math.min(domain.length, MOST_TRIED); i++) {
            int code = domain[(from + i) % domain.length];
            pending.reset(variable, code);
            double value = code == barred ? Double.POSITIVE_INFINITY : scorer.score(weight, lowest);
            best = value < lowest ? code : best;
            lowest = Math.min(lowest, value);
        }
        pending.reset(variable, best);
        scorer.invalidate();
    }
}
