package dev.foothill.path;

import static dev.foothill.path.PathCursor.NONE;

/** Expands a packed state. It is copied for each class of cursor, so it has no lambdas or nested classes. */
final class PackedLoop implements PackedSpace.Loop {
    @Override
    public boolean visit(PathCursor.Packed<?> cursor, long key) {
        cursor.load(key);
        return cursor.atGoal();
    }

    @Override
    public <S> void expand(PathRun<S> run, BestFirst<S> search, PathCursor.Packed<S> cursor) {
        boolean defer = search.defersLookups();
        int arrivedBy = search.arrivedBy;
        for (int move = cursor.nextMove(NONE, arrivedBy); move != NONE; move = cursor.nextMove(move, arrivedBy)) {
            double step = cursor.stepCost(move);
            if (!(step >= 0)) {
                throw run.cursorChecks.invalidMove(cursor, move);
            }
            long key = cursor.keyAfter(move);
            if (key == search.parentKey) {
                continue;
            }
            search.pay(step);
            if ((defer && search.defer(key, move, step, cursor.estimateAfter(move)))
                    || !search.improves(key, null, step)) {
                continue;
            }
            double estimate = cursor.estimateAfter(move);
            if (!(estimate > Double.NEGATIVE_INFINITY)) {
                throw run.cursorChecks.invalidMove(cursor, move);
            }
            if (search.add(key, null, estimate)) {
                cursor.apply(move);
                if (search.inspect(cursor.atGoal(), estimate)) {
                    run.offerNearest(cursor.snapshot(), estimate);
                }
                cursor.undo(move);
            }
        }
    }
}
