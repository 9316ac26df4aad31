package dev.foothill.evolution;

import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import dev.foothill.SearchContext;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import dev.foothill.evolution.Encoding.Scorer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Scores batches of genomes on the search's threads, and reports the best of each batch to the search. */
final class Judge<S, G> implements IntConsumer {
    private final SearchContext<S> context;
    private final Encoding<S, G> encoding;
    private final Thread owner = Thread.currentThread();
    private final Scorer<G> ownScorer;
    private final Map<Thread, Scorer<G>> otherScorers = new ConcurrentHashMap<>();
    private final List<Member<G>> waiting = new ArrayList<>();
    private @Nullable Member<G> record; // Only its scores are kept up.
    private long batches;

    Judge(SearchContext<S> context, Encoding<S, G> encoding) {
        this.context = context;
        this.encoding = encoding;
        this.ownScorer = newScorer();
    }

    private Scorer<G> newScorer() {
        return encoding.newScorer().orElseGet(() -> new Decoding<>(context.problem(), encoding));
    }

    void add(Member<G> member) {
        waiting.add(member);
    }

    List<Member<G>> waiting() {
        return waiting;
    }

    /** Scores the waiting members, and tells whether all were scored. */
    boolean scoreAll() {
        int count = waiting.size();
        int done = context.evaluateAll(count, this);
        if (done > 0) {
            report(bestOfFirst(done));
        }
        waiting.clear();
        return done == count;
    }

    @Override
    public void accept(int index) {
        Thread thread = Thread.currentThread();
        Scorer<G> scorer = thread.equals(owner) ? ownScorer : otherScorers.computeIfAbsent(thread, any -> newScorer());
        Member<G> member = waiting.get(index);
        member.cost = scorer.cost(member.genes);
        member.violation = scorer.violation(member.genes);
        member.goal = scorer.isGoal(member.genes, member.cost, member.violation);
    }

    private Member<G> bestOfFirst(int count) {
        Member<G> best = waiting.get(0);
        for (int i = 0; i < count; i++) {
            Member<G> member = waiting.get(i);
            if (!(member.cost > Double.NEGATIVE_INFINITY && member.violation >= 0)) {
                audit(member);
            }
            if (member.goal == best.goal ? member.beats(best) : member.goal) {
                best = member;
            }
        }
        return best;
    }

    private void report(Member<G> best) {
        boolean spotCheck = Long.bitCount(++batches) == 1;
        if ((spotCheck || best.goal) && !(ownScorer instanceof Decoding)) {
            audit(best);
        }
        if (record == null || best.goal || best.beats(record)) {
            record = new Member<>(best.genes);
            record.takeScoresOf(best);
            context.offer(encoding.decode(best.genes), best.cost, best.violation);
        }
    }

    /** Asks the problem itself, which refuses an invalid cost by the name of its state. */
    private void audit(Member<G> member) {
        S state = encoding.decode(member.genes);
        double cost = context.costOf(state);
        double violation = context.violationOf(state);
        boolean goal = context.problem().isGoal(state);
        if (!Costs.agree(member.cost, cost, 0) || !Costs.agree(member.violation, violation, 0) || member.goal != goal) {
            throw new IllegalStateException("The encoding's scorer gives "
                    + describe(member.cost, member.violation, member.goal)
                    + " for " + Words.state(state) + ", but the problem gives " + describe(cost, violation, goal)
                    + ". The two must agree.");
        }
    }

    private static String describe(double cost, double violation, boolean goal) {
        return "cost " + cost + ", violation " + violation + (goal ? " and a goal" : " and no goal");
    }

    /** The scorer of an encoding that has none. It decodes once, for the cost, which is always asked first. */
    private static final class Decoding<S, G> implements Scorer<G> {
        private final Landscape<S> problem;
        private final Encoding<S, G> encoding;
        private final Heuristic<S> heuristic;
        private final Heuristic<S> hardRules;
        private double violation;
        private boolean goal;

        Decoding(Landscape<S> problem, Encoding<S, G> encoding) {
            this.problem = problem;
            this.encoding = encoding;
            this.heuristic = problem.heuristic();
            this.hardRules = problem.violation().orElse(state -> 0);
        }

        @Override
        public double cost(G genes) {
            S state = encoding.decode(genes);
            violation = hardRules.estimate(state);
            goal = problem.isGoal(state);
            return heuristic.estimate(state);
        }

        @Override
        public double violation(G genes) {
            return violation;
        }

        @Override
        public boolean isGoal(G genes, double cost, double givenViolation) {
            return goal;
        }
    }
}
