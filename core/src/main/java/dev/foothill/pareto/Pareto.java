package dev.foothill.pareto;

import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Genetic;
import dev.foothill.run.Run;

/** The strategies for a {@link TradeOff}. A state that breaks the hard rules less dominates, whatever its objectives. */
public final class Pareto {
    private Pareto() {}

    /**
     * Returns NSGA-II (Deb and others, 2002), as {@link Genetic#nonDominatedSorting()} describes it, with 100 members,
     * tournaments of 2, the encoding's crossover for 90% of the children and its mutation for all. It has the settings
     * and the default limit of any genetic algorithm.
     */
    public static Genetic<Object> nsga2() {
        return Genetic.genetic().population(100).crossoverRate(0.9).nonDominatedSorting();
    }

    /**
     * Returns Pareto local search (Paquete and others, 2004), which adds to the front each neighbour of a member that
     * no member dominates. It draws neighbours while that pays. Then, if they can be listed, it lists those of each
     * member, and ends when none is left. A step is a batch of up to 64 neighbours, which are scored on all the search's
     * threads. With no limit given, it ends after a million evaluations.
     */
    public static SearchStrategy<Object, TradeOff<?>> localSearch() {
        return new LocalSearchStrategy();
    }

    private record LocalSearchStrategy() implements SearchStrategy<Object, TradeOff<?>> {
        @Override
        public void search(TradeOff<?> problem, SearchContext<Object> context) {
            new ParetoLocalSearch<>(Run.of(context)).search();
        }

        @Override
        public String toString() {
            return "Pareto local search";
        }
    }
}
