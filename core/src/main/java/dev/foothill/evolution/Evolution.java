package dev.foothill.evolution;

import dev.foothill.Score;
import dev.foothill.archive.ParetoArchive;
import dev.foothill.evolution.Recipe.Survivors;
import dev.foothill.run.GreedilyStarted;
import dev.foothill.run.Run;
import java.util.Iterator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of the genetic algorithm. All randomness is drawn on its thread, so any number of threads gives one result. */
final class Evolution<S, G> {
    /** The length that default limits assume for a genome that is not made of integers. */
    private static final int USUAL_LENGTH = 16;

    private final Recipe recipe;
    private final Encoding<S, G> encoding;
    private final Run<S> context;
    private final @Nullable UnaryOperator<S> localStep;
    private final long length;
    private final S start;
    private final Iterator<S> known;
    private final Population<G> population;
    private final FitnessEvaluator<S, G> evaluator;
    private final Breeder<G> breeder;

    Evolution(Recipe recipe, Encoding<S, G> encoding, Run<S> context, @Nullable UnaryOperator<S> localStep) {
        this.recipe = recipe;
        this.encoding = encoding;
        this.context = context;
        this.localStep = localStep;
        length = encoding instanceof IntEncoding<?> ints ? Math.max(1, ints.length()) : USUAL_LENGTH;
        S first = context.givenStart()
                .orElseGet(() -> encoding instanceof GreedilyStarted
                        ? context.walk().cursor().snapshot()
                        : context.start());
        start = first;
        known = context.recorder().knownStates().iterator();
        if (recipe.survivors == Survivors.NON_DOMINATED && !(context.recorder().archive() instanceof ParetoArchive)) {
            throw new IllegalArgumentException(
                    "NSGA-II needs several objectives; give them with TradeOff.of(problem, name), or use genetic().");
        }
        population = new Population<>(recipe.population, encoding, () -> encoding.encode(first));
        evaluator = new FitnessEvaluator<>(context, encoding);
        breeder = new Breeder<>(recipe, encoding, context, population, evaluator);
        requireMemory(recipe.population + breeder.mostChildren());
    }

    private void requireMemory(long genomes) {
        long needed = genomes * (Integer.BYTES * length + 80);
        long heap = Runtime.getRuntime().maxMemory();
        if (needed > heap * 0.75) {
            throw new IllegalArgumentException("A population of " + recipe.population + " and its children need "
                    + (needed >> 20) + " MB, which does not fit the heap of " + (heap >> 20)
                    + " MB; lower the population, or raise the heap with -Xmx.");
        }
    }

    void run() {
        context.runOpenEnded(Math.min(50_000 * length, Math.max(10_000, 200_000_000 / length)));
        population.set(0, newMember(start));
        evaluator.add(population.get(0));
        if (!evaluator.scoreAll() || hasOneGenome()) {
            return;
        }
        double patience = firstPatience();
        for (int kept = 1; populateFrom(kept); kept = 0) {
            evolveUntilStale(patience);
            patience *= recipe.restartAfter == Recipe.AUTOMATIC ? 1.25 : 1;
        }
    }

    private void evolveUntilStale(double patience) {
        if (recipe.survivors == Survivors.NON_DOMINATED) {
            population.keepNonDominated();
        } else {
            population.keepFittest(true); // Of the known states, if there are more than members.
            population.rank();
        }
        Score record = population.get(population.best()).score();
        long improvedAt = context.meter().improvedAt();
        for (long stale = 0; stale < patience && nextGeneration(); stale++) {
            if (recipe.survivors == Survivors.NON_DOMINATED) {
                stale = context.meter().improvedAt() > improvedAt ? -1 : stale;
                improvedAt = context.meter().improvedAt();
            } else if (patience < Double.POSITIVE_INFINITY) {
                Score best = population.get(population.best()).score();
                if (best.beats(record)) {
                    record = best;
                    stale = -1;
                }
            }
        }
    }

    private boolean nextGeneration() {
        long before = context.evaluations();
        breeder.breed();
        boolean complete = improveAndScore();
        if (context.evaluations() > before) {
            context.step();
        }
        if (!complete || !context.isRunning()) {
            return false;
        }
        if (recipe.survivors == Survivors.CHILDREN_AND_ELITES) {
            population.replaceAllBut(recipe.elites);
        } else if (recipe.survivors == Survivors.NON_DOMINATED) {
            population.keepNonDominated();
        } else {
            population.keepFittest(recipe.survivors == Survivors.FITTEST_DISTINCT);
        }
        return context.migrate((int) length).map(this::welcome).orElse(true);
    }

    /** Puts another island's best state in the last member's place, which no elite has. Tells whether the run goes on. */
    private boolean welcome(S immigrant) {
        population.set(population.size() - 1, newMember(immigrant));
        evaluator.add(population.get(population.size() - 1));
        boolean scored = evaluator.scoreAll();
        population.rank();
        return scored;
    }

    private boolean populateFrom(int first) {
        for (int i = first; i < population.size() && context.isRunning(); i++) {
            population.set(i, newMember(known.hasNext() ? known.next() : context.initialState()));
            evaluator.add(population.get(i));
        }
        while (known.hasNext() && context.isRunning()) {
            evaluator.add(population.addCopyOf(newMember(known.next())));
        }
        return improveAndScore() && context.isRunning();
    }

    private Member<G> newMember(S state) {
        G genes = encoding.encode(state);
        Require.valid(encoding, genes, "encoding of a start state");
        return new Member<>(genes);
    }

    private boolean improveAndScore() {
        if (localStep != null) {
            for (Member<G> member : evaluator.waiting()) {
                if (context.isRunning()) {
                    member.genes = encoding.encode(localStep.apply(encoding.decode(member.genes)));
                }
            }
        }
        return evaluator.scoreAll();
    }

    /** Returns the generations without progress after which the first population is given up. */
    private double firstPatience() {
        if (recipe.restartAfter != Recipe.AUTOMATIC) {
            return (double) recipe.restartAfter;
        }
        if (recipe.survivors != Survivors.FITTEST_DISTINCT) {
            return Double.POSITIVE_INFINITY;
        }
        // The last improvements wait for particular pairs of genes, or genes and values, to be drawn.
        return Math.max(50, 20.0 * length * length / recipe.population);
    }

    private boolean hasOneGenome() {
        if (!(encoding instanceof IntEncoding<?> ints)) {
            return false;
        }
        for (int gene = 0; gene < ints.length(); gene++) {
            if (ints.lowest(gene) != ints.highest(gene)) {
                return false;
            }
        }
        return true;
    }
}
