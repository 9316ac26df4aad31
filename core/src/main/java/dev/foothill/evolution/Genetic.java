package dev.foothill.evolution;

import static java.util.Objects.requireNonNull;

import dev.foothill.Restartable;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.convention.Ranges;
import dev.foothill.evolution.Recipe.Survivors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The genetic algorithm: {@code Search.of(problem).using(genetic())}. Each setting returns a changed copy, and is
 * checked against those before it, so set the population first.
 *
 * <p>A step is a generation. A child that equals one of its parents is not scored again, but every generation costs at
 * least one evaluation. A given start is a member of the first population. With no limit given, a search of n genes
 * ends after 50,000 n evaluations or 200 million / n, whichever is less, but no fewer than 10,000.
 *
 * @param <G> the type of the genomes that its operators can handle
 */
public final class Genetic<G> implements SearchStrategy<Object, Evolvable<?, ? extends G>> {
    static final int LARGEST_POPULATION = 10_000_000;

    private final Recipe recipe;

    private Genetic(Recipe recipe) {
        this.recipe = recipe;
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

    /** Sets the number of members, from 2 to 10 million. */
    public Genetic<G> population(int size) {
        return with(next -> next.population = Ranges.between(2, LARGEST_POPULATION, "population", size));
    }

    /** Sets how parents are chosen. */
    public Genetic<G> selection(Selection selection) {
        return with(next -> next.selection = requireNonNull(selection, "selection"));
    }

    /** Sets the crossover, and the probability that a child comes from it instead of copying one parent. */
    public <H extends G> Genetic<H> crossover(Crossover<H> crossover, double rate) {
        return crossoverRate(rate).with(next -> next.crossover = requireNonNull(crossover, "crossover"));
    }

    /** Sets the probability that a child comes from crossover. */
    public Genetic<G> crossoverRate(double rate) {
        return with(next -> next.crossoverRate = Ranges.probability("crossover rate", rate));
    }

    /** Sets the mutation, and the probability that a child undergoes it. */
    public <H extends G> Genetic<H> mutation(Mutation<H> mutation, double rate) {
        return mutationRate(rate).with(next -> next.mutation = requireNonNull(mutation, "mutation"));
    }

    /** Sets the probability that a child undergoes mutation. */
    public Genetic<G> mutationRate(double rate) {
        return with(next -> next.mutationRate = Ranges.probability("mutation rate", rate));
    }

    /**
     * Makes the algorithm generational, as in most textbooks: children replace all but so many of the best members. It
     * then restarts only if {@link #restartAfter} says so. The classroom recipe has no such form.
     */
    public Genetic<G> elites(int count) {
        if (recipe.classroom) {
            throw new IllegalStateException("The classroom recipe keeps the fittest of members and children, so it has"
                    + " no elites; start from genetic() for a generational algorithm.");
        }
        return with(next -> {
            next.survivors = Survivors.CHILDREN_AND_ELITES;
            next.elites = count;
        });
    }

    /** Replaces a population whose best member has not improved for so many generations with a random one. */
    public Genetic<G> restartAfter(int generations) {
        Ranges.atLeast(1, "number of generations before a restart", generations);
        return with(next -> next.restartAfter = generations);
    }

    /** Keeps one population to the end. */
    public Genetic<G> neverRestart() {
        return with(next -> next.restartAfter = Long.MAX_VALUE);
    }

    /**
     * Returns a memetic algorithm: each new genome is replaced by the best state that {@code step} finds from it in so
     * many evaluations. The steps run on one thread.
     */
    public <S, P extends Evolvable<?, ? extends G>> SearchStrategy<S, P> improving(
            SearchStrategy<? super S, ? super P> step, int evaluations) {
        return memetic(step, evaluations, null);
    }

    /** Returns this algorithm for a problem that has no encoding of its own, or is to be bred with another. */
    public <S> SearchStrategy<S, Restartable<S>> over(Encoding<S, ? extends G> encoding) {
        requireNonNull(encoding, "encoding");
        return new Named<>(toString(), (problem, context) -> evolve(encoding, context, null));
    }

    /** Returns the memetic algorithm of {@link #improving}, with the given encoding. */
    public <S, P extends Restartable<S>> SearchStrategy<S, P> over(
            Encoding<S, ? extends G> encoding, SearchStrategy<? super S, ? super P> step, int evaluations) {
        return memetic(step, evaluations, requireNonNull(encoding, "encoding"));
    }

    private <S, P> SearchStrategy<S, P> memetic(
            SearchStrategy<? super S, ? super P> step, int evaluations, @Nullable Encoding<S, ?> encoding) {
        Ranges.atLeast(1, "number of evaluations of a local step", evaluations);
        return new Named<>(
                this + " with " + requireNonNull(step, "step"),
                (problem, context) -> evolve(
                        encoding == null ? encodingOf(context) : encoding,
                        context,
                        state -> context.improve(step, problem, state, evaluations)));
    }

    @Override
    public void search(Evolvable<?, ? extends G> problem, SearchContext<Object> context) {
        evolve(encodingOf(context), context, null);
    }

    private static <S> Encoding<S, ?> encodingOf(SearchContext<S> context) {
        return ((Evolvable<S, ?>) context.problem()).encoding();
    }

    private <S> void evolve(Encoding<S, ?> encoding, SearchContext<S> context, @Nullable UnaryOperator<S> localStep) {
        new Evolution<>(recipe, encoding, context, localStep).run();
    }

    private <H> Genetic<H> with(Consumer<Recipe> change) {
        Recipe next = recipe.copy();
        change.accept(next);
        next.check(next.crossover == null ? 1 : next.crossover.parents());
        return new Genetic<>(next);
    }

    @Override
    public String toString() {
        return (recipe.classroom ? "classroom " : "") + "genetic algorithm of " + recipe.population;
    }

    private record Named<S, P>(String name, BiConsumer<P, SearchContext<S>> body) implements SearchStrategy<S, P> {
        @Override
        public void search(P problem, SearchContext<S> context) {
            body.accept(problem, context);
        }

        @Override
        public String toString() {
            return name;
        }
    }
}
