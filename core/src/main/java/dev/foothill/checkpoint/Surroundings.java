package dev.foothill.checkpoint;

import dev.foothill.Cursor;
import dev.foothill.Landscape;
import dev.foothill.structs.SeededRandom;

/**
 * A hash of the scores around a state: of its neighbours, and along a random walk from it. A rule that has changed
 * without changing the score of the best state itself shows here.
 *
 * @param moves how many moves went into the hash
 */
record Surroundings<S>(S state, int moves, long hash) {
    private static final int MOST_LISTED = 2048;
    private static final int MOST_MOVES = 2 * MOST_LISTED;
    private static final long MOST_NANOS = 100_000_000;

    /** Any weight would do that is no simple ratio, so that a change in cost cannot make up for one in violation. */
    private static final double WEIGHT = Math.PI;

    /** Scores as many moves as take a moment. */
    static <S> Surroundings<S> of(Landscape<S> problem, S state) {
        return score(problem, state, MOST_MOVES, MOST_NANOS);
    }

    boolean areTheSameIn(Landscape<S> problem) {
        Surroundings<S> again = score(problem, state, moves, Long.MAX_VALUE);
        return again.moves == moves && again.hash == hash;
    }

    private static <S> Surroundings<S> score(Landscape<S> problem, S state, int mostMoves, long mostNanos) {
        long began = System.nanoTime();
        Cursor<S> cursor = problem.cursor(state);
        var random = new SeededRandom(0);
        long listed = cursor.moveCount();
        long hash = listed;
        int moves = 0;
        for (; moves < mostMoves && System.nanoTime() - began < mostNanos; moves++) {
            boolean walking = moves >= Math.min(listed, MOST_LISTED);
            long move = walking
                    ? cursor.randomMove(random)
                    : cursor.move(listed <= MOST_LISTED ? moves : random.nextLong(listed));
            if (move != Cursor.NONE) {
                hash = SeededRandom.derive(
                        hash, Double.hashCode(cursor.valueAfter(move, WEIGHT, Double.POSITIVE_INFINITY)));
                if (walking) {
                    cursor.apply(move);
                    hash += cursor.atGoal() ? 1 : 0;
                }
            }
        }
        return new Surroundings<>(state, moves, hash);
    }
}
