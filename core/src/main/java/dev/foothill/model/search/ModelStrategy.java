package dev.foothill.model.search;

import dev.foothill.Problem;
import dev.foothill.Restartable;
import dev.foothill.SearchContext;
import dev.foothill.SearchStrategy;
import dev.foothill.defaults.Exhaustive;
import dev.foothill.local.LocalSearch;
import dev.foothill.model.rule.Guides;
import dev.foothill.model.rule.Inequalities;
import dev.foothill.model.schedule.ScheduleMoves;
import dev.foothill.model.space.Odometer;
import dev.foothill.run.Race;
import dev.foothill.run.Run;
import dev.foothill.run.Stages;
import java.util.ArrayList;
import java.util.List;

/** Chooses the strategy for a model by its structure. */
public final class ModelStrategy {
    /** All states are listed only if that takes no more evaluations of single rules than this. */
    private static final double MOST_RULES_READ = 5e7;

    /** Greedy insertion never makes some orders. On lists that are this short, annealing has the time to find those. */
    private static final int FEW_POSITIONS = 20;

    private ModelStrategy() {}

    public static <S, P extends Restartable<S> & Problem<S>> SearchStrategy<? super S, ? super P> of(
            CompiledModel model, Wrapper<S> wrapper) {
        SearchStrategy<? super S, ? super P> search;
        if (model.plainFamilies().findAny().isPresent()) {
            search = model.space.positions() > FEW_POSITIONS
                    ? LocalSearch.largeNeighborhoodSearch()
                    : LocalSearch.<S, P>portfolio(LocalSearch.largeNeighborhoodSearch(), LocalSearch.annealing());
        } else if (model.isColoring) {
            search = LocalSearch.tabuSearch();
        } else {
            search = ModelStrategy.<S, P>forVariables(model, wrapper);
        }
        SearchStrategy<? super S, ? super P> first =
                ScheduleMoves.hasCriticalMoves(model.index) ? LocalSearch.tabuSearch() : search;
        search = model.levels.length > 1 ? new LevelByLevel<S, P>(model.levels.length, first, search) : first;
        var states = new Odometer(model.space);
        double count = states.count();
        return Exhaustive.<S, P>ifSmall(
                count * model.declared.size() <= MOST_RULES_READ ? count : Double.POSITIVE_INFINITY,
                () -> Exhaustive.successive(
                        states.first(), states::advance, digits -> wrapper.wrap(states.stateOf(digits))),
                search);
    }

    /** Annealing suits any rules. Where the structure allows a method that is often far better, the two race. */
    private static <S, P extends Restartable<S> & Problem<S>> SearchStrategy<? super S, ? super P> forVariables(
            CompiledModel model, Wrapper<S> wrapper) {
        List<SearchStrategy<? super S, ? super P>> members = new ArrayList<>();
        Inequalities program = model.program();
        if (program != null) {
            members.add(new CoreSearch<>(model.space, program, wrapper));
        }
        members.add(
                model.hasCost
                        ? LocalSearch.annealing()
                        : LocalSearch.<Object, P>randomRestart(LocalSearch.annealing()));
        if (Guides.chargesForValues(model.index.rules)) {
            members.add(LocalSearch.largeNeighborhoodSearch());
        }
        return members.size() == 1 ? members.get(0) : new Race<S, P>(members);
    }

    /** Lets each level guide the search in turn, from the best state so far. The levels before it then count as hard rules. */
    private record LevelByLevel<S, P>(
            int levels, SearchStrategy<? super S, ? super P> first, SearchStrategy<? super S, ? super P> later)
            implements SearchStrategy<S, P> {
        @Override
        public void search(P problem, SearchContext<S> context) {
            Run<S> run = Run.of(context);
            for (int level = 0; level < levels && (level == 0 || run.meter().canContinue()); level++) {
                run.guideBy(level);
                Stages.run(run, level == 0 ? first : later, problem, 1.0 / (levels - level));
            }
        }

        @Override
        public String toString() {
            return (first.equals(later) ? "" : first + " and ") + later + ", level by level";
        }
    }
}
