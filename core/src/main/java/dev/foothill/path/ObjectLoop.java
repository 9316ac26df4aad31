package dev.foothill.path;

import dev.foothill.convention.Neighborhoods;

/** Expands a state that is an object. It is copied for each class of generator, so it has no lambdas. */
final class ObjectLoop implements ObjectSpace.Loop {
    @Override
    public <S> void takeAll(PathRun<S> run, BestFirst<S> search, S from, Iterable<S> neighbors) {
        for (S to : neighbors) {
            take(run, search, from, to, 1);
        }
    }

    @Override
    public <S> void take(PathRun<S> run, BestFirst<S> search, S from, S to, double step) {
        long key = Neighborhoods.requireState(to, from).hashCode();
        if (!(step >= 0)) {
            throw ProblemChecks.invalidStep(step, from, to);
        }
        search.pay(step);
        if ((key != search.parentKey || !to.equals(search.parentState())) && search.improves(key, to, step)) {
            double estimate = run.estimate(to);
            if (search.add(key, to, estimate) && search.inspect(run.problem.isGoal(to), estimate)) {
                run.offerNearest(to, estimate);
            }
        }
    }
}
