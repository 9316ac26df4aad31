package dev.foothill.examples.cli;

import dev.foothill.Landscape;
import dev.foothill.Problem;
import dev.foothill.Restartable;
import dev.foothill.evolution.Evolvable;
import dev.foothill.local.ConflictProblem;
import dev.foothill.model.ModelProblem;
import dev.foothill.path.PathProblem;
import java.util.List;
import java.util.Locale;

/** The strategies of the command line, each with the kind of problem that it needs. */
public enum StrategyName {
    DEFAULT(Landscape.class),
    STEEPEST(Problem.class),
    SIDEWAYS(Problem.class),
    RESTART(Problem.class, Restartable.class),
    FIRST_IMPROVEMENT(Problem.class),
    STOCHASTIC(Problem.class),
    SWAPS(ConflictProblem.class),
    MIN_CONFLICTS(ConflictProblem.class),
    ANNEALING(Landscape.class),
    LATE_ACCEPTANCE(Landscape.class),
    TABU(Landscape.class),
    ITERATED(Problem.class),
    LARGE_NEIGHBORHOOD(ModelProblem.class),
    BEAM(Problem.class),
    STOCHASTIC_BEAM(Problem.class),
    GENETIC(Evolvable.class),
    CLASSROOM(Evolvable.class),
    ASTAR(PathProblem.class),
    IDASTAR(PathProblem.class),
    WEIGHTED(PathProblem.class),
    ANYTIME(PathProblem.class),
    GREEDY(PathProblem.class),
    UNIFORM_COST(PathProblem.class),
    BREADTH_FIRST(PathProblem.class);

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<Class<?>> needs;

    StrategyName(Class<?>... needs) {
        this.needs = List.of(needs);
    }

    /** Tells whether this is a path search on a problem that asks for a path. */
    public boolean findsPaths() {
        return this == DEFAULT || needs.contains(PathProblem.class);
    }

    boolean fits(Landscape<?> problem) {
        for (Class<?> kind : needs) {
            if (!kind.isInstance(problem)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the name as it is typed; picocli matches it and lists it in the help. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
