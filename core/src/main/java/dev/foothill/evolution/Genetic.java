package dev.foothill.evolution;

import static java.util.Objects.requireNonNull;

import dev.foothill.Restartable;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import dev.foothill.evolution.Recipe.Survivors;
import dev.foothill.run.Run;
import dev.foothill.run.Stages;
import org.jspecify.annotations.Nullable;

/**
 * The genetic algorithm: {@code Search.of(problem).using(genetic())}. Each setting returns a changed copy. One that
 * does not fit the population so far is refused.
 *
 * <p>A step is a generation. A child that equals one of its parents is not scored again, but every generation costs at
 * least one evaluation. A given start is a member of the first population. With no limit given, a search of n genes
 * ends after 50,000 n evaluations or 200 million / n, whichever is less, but no fewer than 10,000.
 *
 * @param <G> the type of the genomes that its operators can handle
 */
public final class Genetic<G> extends GeneticSettings<Genetic<G>>
        implements SearchStrategy<Object, Evolvable<?, ? extends G>> {
    static final int LARGEST_POPULATION = 10_000_000;

    private Genetic(Recipe recipe) {
        super(recipe);
    }

    /**
     * Returns the default: 20 members, tournaments of 2, the encoding's crossover for half of the children and its
     * mutation for all. The fittest distinct genomes among members and children survive, and a population that has
     * stopped improving is replaced by a random one.
     */
    public static Genetic<Object> genetic() {
        return new Genetic<>(new Recipe());
    }

    /**
     * Returns the recipe that courses teach on 8 queens. Of 10 members, at most half are drawn as parents, by fitness.
     * Every ordered choice of two has a child by one-point crossover, each gene is redrawn with probability 0.05, and
     * the fittest of members and children survive. It loses diversity, so a few runs take very long.
     */
    public static Genetic<int[]> classroom() {
        var recipe = new Recipe();
        recipe.classroom = true;
        recipe.population = 10;
        recipe.survivors = Survivors.FITTEST;
        return new Genetic<int[]>(recipe)
                .selection(Selection.proportional())
                .crossover(Crossover.cutPoints(2), 1)
                .mutation(Mutation.perGene(0.05), 1);
    }

    /**
     * Lets members survive as in NSGA-II (Deb and others, 2002), for a {@link dev.foothill.pareto.TradeOff}: by
     * violation, then by their non-dominated front, and within a front the least crowded first. It then restarts only
     * if {@link #restartAfter} says so.
     */
    public Genetic<G> nonDominatedSorting() {
        return with(changed(next -> next.survivors = Survivors.NON_DOMINATED));
    }

    /** Sets the crossover, and the probability that a child comes from it instead of copying one parent. */
    public <H extends G> Genetic<H> crossover(Crossover<H> crossover, double rate) {
        return new Genetic<>(withCrossover(crossover, rate));
    }

    /** Sets the mutation, and the probability that a child undergoes it. */
    public <H extends G> Genetic<H> mutation(Mutation<H> mutation, double rate) {
        return new Genetic<>(withMutation(mutation, rate));
    }

    /**
     * Returns a memetic algorithm: each new genome is replaced by the best state that {@code step} finds from it in so
     * many evaluations. The steps run on one thread.
     */
    public <S, P extends Evolvable<?, ? extends G>> Variant<S, P, G> improving(
            SearchStrategy<? super S, ? super P> step, int evaluations) {
        return new Variant<>(recipe, null, requireNonNull(step, "step"), evaluations);
    }

    /** Returns this algorithm for a problem that has no encoding of its own, or is to be bred with another. */
    public <S> Variant<S, Restartable<S>, G> over(Encoding<S, ? extends G> encoding) {
        return new Variant<>(recipe, requireNonNull(encoding, "encoding"), null, 1);
    }

    /** Returns the memetic algorithm of {@link #improving}, with the given encoding. */
    public <S, P extends Restartable<S>> Variant<S, P, G> over(
            Encoding<S, ? extends G> encoding, SearchStrategy<? super S, ? super P> step, int evaluations) {
        return new Variant<>(recipe, requireNonNull(encoding, "encoding"), requireNonNull(step, "step"), evaluations);
    }

    @Override
    public void search(Evolvable<?, ? extends G> problem, SearchContext<Object> context) {
        new Variant<>(recipe, null, null, 1).search(problem, context);
    }

    @Override
    Genetic<G> with(Recipe next) {
        return new Genetic<>(next);
    }

    /**
     * A genetic algorithm with a given encoding, a local step, or both. It takes the same settings.
     *
     * @param <S> the type of a state
     * @param <P> the type of the problems that it accepts
     * @param <G> the type of a genome
     */
    public static final class Variant<S, P, G> extends GeneticSettings<Variant<S, P, G>>
            implements SearchStrategy<S, P> {
        private final @Nullable Encoding<S, ?> encoding;
        private final @Nullable SearchStrategy<? super S, ? super P> step;
        private final int evaluations;

        private Variant(
                Recipe recipe,
                @Nullable Encoding<S, ?> encoding,
                @Nullable SearchStrategy<? super S, ? super P> step,
                int evaluations) {
            super(recipe);
            this.encoding = encoding;
            this.step = step;
            this.evaluations = (int) Ranges.atLeast(1, "number of evaluations of a local step", evaluations);
        }

        /** As {@link Genetic#crossover}. */
        public Variant<S, P, G> crossover(Crossover<? extends G> crossover, double rate) {
            return with(withCrossover(crossover, rate));
        }

        /** As {@link Genetic#mutation}. */
        public Variant<S, P, G> mutation(Mutation<? extends G> mutation, double rate) {
            return with(withMutation(mutation, rate));
        }

        @Override
        public void search(P problem, SearchContext<S> context) {
            Run<S> run = Run.of(context);
            Encoding<S, ?> used = encoding != null ? encoding : ((Evolvable<S, ?>) run.problem()).encoding();
            SearchStrategy<? super S, ? super P> local = step;
            new Evolution<>(
                            recipe,
                            used,
                            run,
                            local == null ? null : state -> Stages.improve(run, local, problem, state, evaluations))
                    .run();
        }

        @Override
        Variant<S, P, G> with(Recipe next) {
            return new Variant<>(next, encoding, step, evaluations);
        }

        @Override
        public String toString() {
            return super.toString()
                    + (step == null ? "" : " with " + step + Words.settings(evaluations + " evaluations"));
        }
    }
}
