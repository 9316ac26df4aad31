package dev.foothill.path;

import static dev.foothill.path.PathCursor.NONE;

/**
 * A depth-first pass of IDA*, on a stack of its own so that depth is no limit. It is copied for each class of cursor,
 * so it has no lambdas or nested classes. Whatever takes a call is left to a pause, so that the rest stays in registers.
 */
final class DeepeningLoop implements Deepening.Loop {
    @Override
    public <S> boolean advance(Deepening<S> search, PathCursor<S> cursor, int batch, int affordable) {
        int[] moves = search.moves;
        double[] costs = search.costs;
        double bound = search.bound;
        double nextBound = search.nextBound;
        int depth = search.depth;
        int move = search.tried;
        int arrivedBy = moves[depth];
        double cost = costs[depth];
        int scored = 0;
        boolean exhausted = false;
        while (scored < batch) {
            move = cursor.nextMoveBelow(move, arrivedBy, nextBound - cost);
            scored += cursor.passedOver();
            if (move == NONE) {
                if (depth == 0) {
                    exhausted = true;
                    break;
                }
                move = arrivedBy;
                cursor.undo(move);
                arrivedBy = moves[--depth];
                cost = costs[depth];
                continue;
            }
            if (scored++ >= affordable) {
                break;
            }
            double reached = cost + cursor.stepCost(move);
            double estimate = cursor.estimateAfter(move);
            double total = reached + estimate;
            if (total > bound) {
                if (total < nextBound) {
                    nextBound = total;
                }
                continue;
            }
            if (!(total > Double.NEGATIVE_INFINITY)) {
                throw search.run.cursorChecks.invalidMove(cursor, move);
            }
            if ((reached <= cost || reached > search.unhindered) && !search.admits(move, reached)) {
                continue;
            }
            cursor.apply(move);
            moves[++depth] = move;
            costs[depth] = reached;
            arrivedBy = move;
            cost = reached;
            move = NONE;
            search.steps++;
            if (scored >= batch || cursor.atGoal() || estimate < search.run.nearest || depth == moves.length - 1) {
                search.estimate = estimate;
                break;
            }
        }
        search.pause(depth, move, nextBound, scored);
        return exhausted;
    }
}
