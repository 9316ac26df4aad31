package dev.foothill.testkit;

import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.Encoding;
import dev.foothill.evolution.Encoding.Scorer;
import dev.foothill.evolution.Mutation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Breeds a line of genomes with an encoding's own operators, and holds each against the problem. */
final class EncodingLaws<S, G> {
    private final Trial<S> trial;
    private final Encoding<S, G> encoding;
    private final Crossover<G> crossover;
    private final Mutation<G> mutation;
    private final int parents;
    private final @Nullable Scorer<G> scorer;

    EncodingLaws(Trial<S> trial, Encoding<S, G> encoding) {
        this.trial = trial;
        this.encoding = encoding;
        this.parents = encoding.crossover().parents();
        this.crossover = encoding.crossover().forRun(encoding);
        this.mutation = encoding.mutation().forRun(encoding);
        this.scorer = encoding.newScorer().orElse(null);
    }

    void encoding() {
        S state = trial.start();
        G genes = encoding.encode(state);
        S back = requireValid(genes, "encode");
        Fault.unless(Fault.same(back, state), "Encoding and decoding {} gave {}.", state, back);
        for (int pick : trial.picks) {
            var states = new Watch();
            states.add(state);
            states.add(back);
            genes = breed(genes, pick);
            states.requireUnchanged("Breeding", "encode and decode must copy what can change");
            back = requireValid(genes, pick % 2 == 0 ? "The mutation" : "The crossover");
        }
    }

    /** Breeds twice with one seed: from a copy, which must leave the original alone, and then in place. */
    private G breed(G genes, int pick) {
        List<G> mates = new ArrayList<>();
        var others = new Watch();
        for (int i = 1; i < parents; i++) {
            mates.add(others.add(randomGenome(pick + i)));
        }
        G copy = encoding.copy(genes, randomGenome(~pick));
        Fault.unless(
                encoding.same(copy, genes),
                "The copy {} is not the same as {}; copy must copy all, and same must compare contents.",
                copy,
                genes);
        var original = new Watch();
        original.add(genes);
        S parent = encoding.decode(genes);
        G twin = apply(copy, mates, pick);
        others.requireUnchanged("The crossover", "it may change only the child");
        original.requireUnchanged("Breeding from a copy", "copy must not return a genome that operators change");
        Fault.unless(
                !encoding.same(twin, genes) || Fault.same(encoding.decode(twin), parent),
                "same calls {} and {} equal, but they stand for different states.",
                twin,
                genes);
        G child = apply(genes, mates, pick);
        trial.note((pick % 2 == 0 ? "mutate" : "cross") + " into " + Fault.name(child));
        Fault.unless(
                encoding.same(child, twin),
                "Breeding twice with one seed gave {} and {}; take all randomness from the generator that"
                        + " is passed in.",
                child,
                twin);
        return child;
    }

    private G apply(G genes, List<G> mates, int pick) {
        return pick % 2 == 0
                ? mutation.mutate(genes, trial.random(pick))
                : crossover.cross(genes, mates, trial.random(pick));
    }

    private G randomGenome(int pick) {
        return encoding.encode(trial.problem.initialState(trial.random(pick)));
    }

    private S requireValid(G genes, String source) {
        encoding.faultIn(genes).ifPresent(fault -> {
            throw new Fault("{} gave {}, which is not a valid genome: {}.", source, genes, fault);
        });
        S state = encoding.decode(genes);
        if (scorer != null) {
            var watch = new Watch();
            watch.add(genes);
            double cost = scorer.cost(genes);
            double violation = scorer.violation(genes);
            boolean goal = scorer.isGoal(genes, cost, violation);
            watch.requireUnchanged("The scorer", "it may only read");
            Fault.unlessClose(cost, trial.cost(state), 0, "For {}, the scorer's cost", state);
            Fault.unlessClose(violation, trial.violation(state), 0, "For {}, the scorer's violation", state);
            Fault.unless(
                    goal == trial.problem.isGoal(state),
                    "The scorer's isGoal gives {} for {}, which the problem contradicts.",
                    goal,
                    state);
        }
        return state;
    }
}
