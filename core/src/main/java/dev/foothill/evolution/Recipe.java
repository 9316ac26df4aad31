package dev.foothill.evolution;

import dev.foothill.convention.Ranges;
import dev.foothill.convention.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The settings of a genetic algorithm. A {@link Genetic} changes a copy, and never one that it holds. */
final class Recipe {
    /** Stands for a number of generations that the algorithm works out for itself. */
    static final long AUTOMATIC = 0;

    /** Who lives on. */
    enum Survivors {
        FITTEST_DISTINCT,
        FITTEST,
        CHILDREN_AND_ELITES,
        NON_DOMINATED
    }

    int population = 20;
    Selection selection = Selection.tournament(2);

    @Nullable
    Crossover<?> crossover;

    double crossoverRate = 0.5;

    @Nullable
    Mutation<?> mutation;

    double mutationRate = 1;
    Survivors survivors = Survivors.FITTEST_DISTINCT;
    int elites;
    long restartAfter = AUTOMATIC;
    boolean classroom;

    Recipe copy() {
        var copy = new Recipe();
        copy.population = population;
        copy.selection = selection;
        copy.crossover = crossover;
        copy.crossoverRate = crossoverRate;
        copy.mutation = mutation;
        copy.mutationRate = mutationRate;
        copy.survivors = survivors;
        copy.elites = elites;
        copy.restartAfter = restartAfter;
        copy.classroom = classroom;
        return copy;
    }

    /** Returns the name of the algorithm, with the settings that are not those of {@code usual}. */
    String describe(Recipe usual) {
        List<String> ours = settings();
        List<String> changed = new ArrayList<>(ours);
        changed.removeAll(usual.settings());
        String name = survivors == Survivors.NON_DOMINATED ? "NSGA-II" : "genetic algorithm";
        return (classroom ? "classroom " : "") + name + " of " + population
                + Words.settings(changed.toArray(String[]::new));
    }

    private List<String> settings() {
        return List.of(
                name(selection, ""),
                name(crossover, "crossover") + " at " + crossoverRate,
                name(mutation, "mutation")
                        + (mutation instanceof Mutations.PerGene each ? " of " + each.probability : "") + " at "
                        + mutationRate,
                survivors == Survivors.CHILDREN_AND_ELITES ? elites + " elites" : "",
                "restarts after " + restartAfter);
    }

    private static String name(@Nullable Object operator, String byDefault) {
        return operator == null
                ? byDefault
                : operator.getClass().isSynthetic() ? "custom " + byDefault : operator.toString();
    }

    /** Refuses settings that do not fit one another, for a crossover with this mixing number. */
    void check(int mixing) {
        String context = " for a population of " + population;
        Ranges.between(1, classroom ? population / 2 : population, "mixing number" + context, mixing);
        Ranges.between(0, population - 1, "number of elites" + context, elites);
        if (selection instanceof BestOfSample sample) {
            Ranges.between(classroom ? population / 2 : mixing, population, "sample size" + context, sample.size());
        }
        if (mostChildren(mixing) > Genetic.LARGEST_POPULATION) {
            throw new IllegalArgumentException("Every ordered choice of " + mixing + " of " + population / 2
                    + " parents makes more than " + Genetic.LARGEST_POPULATION
                    + " children a generation; lower the population or the mixing number.");
        }
    }

    /** Returns the most children of one generation, or a number above the largest population. */
    long mostChildren(int mixing) {
        if (!classroom) {
            return (long) population - elites;
        }
        long choices = 1;
        int parents = population / 2;
        for (long i = 0; i < mixing && choices <= Genetic.LARGEST_POPULATION; i++) {
            choices *= parents - i;
        }
        return choices;
    }
}
