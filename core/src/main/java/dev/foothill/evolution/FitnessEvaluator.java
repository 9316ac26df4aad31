package dev.foothill.evolution;

import dev.foothill.Heuristic;
import dev.foothill.Landscape;
import dev.foothill.Score;
import dev.foothill.check.Audit;
import dev.foothill.convention.Costs;
import dev.foothill.convention.Rounding;
import dev.foothill.convention.Words;
import dev.foothill.evolution.Encoding.Scorer;
import dev.foothill.run.Batches;
import dev.foothill.run.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Scores batches of genomes on the search's threads, and reports each new best to the search. */
final class FitnessEvaluator<S, G> {
    private final Run<S> context;
    private final Encoding<S, G> encoding;
    private final Thread owner = Thread.currentThread();
    private final Scorer<G> ownScorer;
    private final Map<Thread, Scorer<G>> otherScorers = new ConcurrentHashMap<>();
    private final List<Member<G>> waiting = new ArrayList<>();
    private final IntConsumer evaluation = this::evaluate;
    private final IntConsumer report = this::report;
    private final boolean hasFurtherCosts;
    private @Nullable Member<G> record; // Only its scores are kept up.
    private final Rounding rounding = new Rounding(0);
    private long evaluated;

    FitnessEvaluator(Run<S> context, Encoding<S, G> encoding) {
        this.context = context;
        this.encoding = encoding;
        this.hasFurtherCosts = !context.problem().furtherCosts().isEmpty();
        this.ownScorer = newScorer();
    }

    private Scorer<G> newScorer() {
        Optional<Scorer<G>> own = hasFurtherCosts ? Optional.empty() : encoding.newScorer(); // It knows only one cost.
        return own.orElseGet(() -> new Decoding<>(context.problem(), encoding));
    }

    void add(Member<G> member) {
        waiting.add(member);
    }

    List<Member<G>> waiting() {
        return waiting;
    }

    /** Scores the waiting members, and tells whether all were scored. */
    boolean scoreAll() {
        boolean complete = Batches.evaluate(context, waiting.size(), evaluation, report);
        waiting.clear();
        return complete;
    }

    /** Returns the calling thread's scorer. Reports, too, come on any of the threads. */
    private Scorer<G> scorer() {
        Thread thread = Thread.currentThread();
        return thread.equals(owner) ? ownScorer : otherScorers.computeIfAbsent(thread, any -> newScorer());
    }

    private void evaluate(int index) {
        Scorer<G> scorer = scorer();
        Member<G> member = waiting.get(index);
        Member<G> parent = member.parent;
        member.cost = parent == null || parent.isForbidden()
                ? Double.NaN
                : parent.cost + scorer.costChange(parent.genes, member.genes);
        if (!Double.isFinite(member.cost)) {
            member.parent = null;
            member.cost = scorer.cost(member.genes);
        }
        member.violation = scorer.violation(member.genes);
        member.goal = scorer.isGoal(member.genes, member.cost, member.violation);
        if (hasFurtherCosts && scorer instanceof Decoding<?, G> decoding) {
            member.levels = decoding.score(member.cost);
        }
    }

    private void report(int index) {
        Member<G> member = waiting.get(index);
        boolean valid = Costs.isValid(member.cost) && member.violation >= 0;
        boolean spotCheck = (++evaluated & (evaluated - 1)) == 0 && evaluated != 2 && !context.isOutOfTime();
        Member<G> parent = member.parent;
        if (parent != null) {
            auditSum(member, parent, spotCheck || !valid || context.checksEveryMove());
        } else if (!valid || ((spotCheck || member.goal) && !(ownScorer instanceof Decoding))) {
            audit(member);
        }
        if (record == null || member.goal || member.beats(record)) {
            record = new Member<>(member.genes);
            record.takeScoresOf(member);
            context.offer(encoding.decode(member.genes), member.score());
        } else if (context.recorder().archive() != null) {
            context.recorder().keep(() -> encoding.decode(member.genes), member.score());
        }
    }

    /** A cost that is a sum of changes may have drifted, so a member is scored in full before it counts as the best. */
    private void auditSum(Member<G> member, Member<G> parent, boolean due) {
        member.parent = null;
        rounding.added(member.cost - parent.cost);
        if (due || member.goal || record == null || member.beats(record)) {
            double actual = scorer().cost(member.genes);
            double drift = rounding.drift() + new Rounding(actual).drift();
            if (Costs.isValid(actual) && !Rounding.agree(member.cost, actual, drift)) {
                S state = encoding.decode(member.genes);
                Audit.requireSteady(context.problem(), state);
                throw Audit.fault("Wrong delta on the way to " + Words.state(state) + " from its parent "
                        + Words.state(encoding.decode(parent.genes)) + " or before: the changes add up to cost "
                        + Words.number(member.cost) + ", but recomputing gives " + Words.number(actual)
                        + ". checkEveryMove() finds the first bad child.");
            }
            member.cost = actual;
            member.goal = scorer().isGoal(member.genes, actual, member.violation);
            audit(member);
        }
    }

    /** Asks the problem itself, which refuses an invalid cost by the name of its state. */
    private void audit(Member<G> member) {
        S state = encoding.decode(member.genes);
        Score actual = Audit.scoreOf(context.problem(), state);
        boolean goal = context.problem().isGoal(state);
        if (!Audit.agree(member.score(), actual, new Rounding(actual.cost()).drift()) || member.goal != goal) {
            Audit.requireSteady(context.problem(), state);
            throw Audit.fault("The encoding's scorer gives " + describe(member.score(), member.goal) + " for "
                    + Words.state(state) + ", but the problem gives " + describe(actual, goal)
                    + ". The two must agree, and any delta must be right.");
        }
    }

    private static String describe(Score score, boolean goal) {
        return score + (goal ? " and a goal" : " and no goal");
    }

    /** The scorer of an encoding that has none. It decodes once, for the cost, which is always asked first. */
    private static final class Decoding<S, G> implements Scorer<G> {
        private final Landscape<S> problem;
        private final Encoding<S, G> encoding;
        private final Heuristic<S> heuristic;
        private final Heuristic<S> hardRules;
        private @Nullable S state;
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
            state = encoding.decode(genes);
            violation = hardRules.estimate(state);
            goal = problem.isGoal(state);
            return heuristic.estimate(state);
        }

        /** Returns all the costs of the genome that was scored last. */
        Score score(double cost) {
            return Audit.scoreOf(problem, Objects.requireNonNull(state), cost, violation);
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
