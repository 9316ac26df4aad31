package dev.foothill.evolution;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Ranges;
import dev.foothill.evolution.Recipe.Survivors;
import dev.foothill.run.Migrating;
import java.util.function.Consumer;

/**
 * The settings that every form of the {@linkplain Genetic genetic algorithm} has. Each returns a changed copy.
 *
 * @param <T> the type of that copy
 */
@SuppressWarnings("exports") // Migrating is a mark with no methods.
public abstract class GeneticSettings<T> implements Migrating {
    final Recipe recipe;

    GeneticSettings(Recipe recipe) {
        this.recipe = recipe;
    }

    abstract T with(Recipe next);

    /** Sets the number of members, from 2 to 10 million. */
    public T population(int size) {
        return with(
                changed(next -> next.population = Ranges.between(2, Genetic.LARGEST_POPULATION, "population", size)));
    }

    /** Sets how parents are chosen. */
    public T selection(Selection selection) {
        return with(changed(next -> next.selection = requireNonNull(selection, "selection")));
    }

    /** Sets the probability that a child comes from crossover. */
    public T crossoverRate(double rate) {
        return with(changed(next -> next.crossoverRate = Ranges.probability("crossover rate", rate)));
    }

    /** Sets the probability that a child undergoes mutation. */
    public T mutationRate(double rate) {
        return with(changed(next -> next.mutationRate = Ranges.probability("mutation rate", rate)));
    }

    /**
     * Makes the algorithm generational, as in most textbooks: children replace all but so many of the best members. It
     * then restarts only if {@link #restartAfter} says so. The classroom recipe has no such form.
     */
    public T elites(int count) {
        if (recipe.classroom || recipe.survivors == Survivors.NON_DOMINATED) {
            throw new IllegalStateException((recipe.classroom ? "The classroom recipe" : "NSGA-II")
                    + " keeps the fittest of members and children, so it has"
                    + " no elites; start from genetic() for a generational algorithm.");
        }
        return with(changed(next -> {
            next.survivors = Survivors.CHILDREN_AND_ELITES;
            next.elites = count;
        }));
    }

    /** Replaces a population whose best member has not improved for so many generations with a random one. */
    public T restartAfter(int generations) {
        return with(changed(
                next -> next.restartAfter = Ranges.atLeast(1, "number of generations before a restart", generations)));
    }

    /** Keeps one population to the end. */
    public T neverRestart() {
        return with(changed(next -> next.restartAfter = Long.MAX_VALUE));
    }

    Recipe withCrossover(Crossover<?> crossover, double rate) {
        return changed(next -> {
            next.crossover = requireNonNull(crossover, "crossover");
            next.crossoverRate = Ranges.probability("crossover rate", rate);
        });
    }

    Recipe withMutation(Mutation<?> mutation, double rate) {
        return changed(next -> {
            next.mutation = requireNonNull(mutation, "mutation");
            next.mutationRate = Ranges.probability("mutation rate", rate);
        });
    }

    Recipe changed(Consumer<Recipe> change) {
        Recipe next = recipe.copy();
        change.accept(next);
        next.check(next.crossover == null ? 1 : next.crossover.parents());
        return next;
    }

    @Override
    public String toString() {
        return recipe.describe((recipe.classroom ? Genetic.classroom() : Genetic.genetic()).recipe);
    }
}
