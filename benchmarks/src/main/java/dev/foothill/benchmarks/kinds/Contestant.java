package dev.foothill.benchmarks.kinds;

import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.evolution.Evolvable;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import java.util.Locale;
import java.util.Optional;

/** A column of the suite: the default, or a built-in strategy with its own defaults. */
enum Contestant {
    DEFAULT,
    ANNEALING,
    LATE,
    TABU,
    ITERATED,
    GENETIC;

    /** Returns the search, or nothing if the strategy does not accept the problem. */
    <S> Optional<Search<S, ?>> on(Landscape<S> problem) {
        Search<S, Landscape<S>> search = Search.of(problem);
        return Optional.ofNullable(
                switch (this) {
                    case DEFAULT -> search;
                    case ANNEALING -> search.using(LocalSearch.annealing());
                    case LATE -> search.using(LocalSearch.lateAcceptance());
                    case TABU -> search.using(LocalSearch.tabuSearch());
                    case ITERATED ->
                        problem instanceof Problem<S> listed
                                ? Search.of(listed).using(LocalSearch.iteratedLocalSearch())
                                : null;
                    case GENETIC ->
                        problem instanceof Evolvable<S, ?> evolvable
                                ? Search.of(evolvable).using(Genetic.genetic())
                                : null;
                });
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
