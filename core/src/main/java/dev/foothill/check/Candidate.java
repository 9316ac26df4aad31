package dev.foothill.check;

import dev.foothill.Landscape;
import dev.foothill.Score;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A state that a search may return, with what the search believes about it.
 *
 * @param drift how far rounding may have carried the score from the state's own
 * @param route the way from the start to the state if the kind is {@link Kind#PATH}, and otherwise empty
 */
public record Candidate<S>(S state, Score score, Kind kind, double drift, List<S> route) {
    /** What the state is, and so what its cost means. */
    public enum Kind {
        /** Any state, with its own score. */
        STATE,
        /** The nearest that a path search has come to a goal, with its estimate of the way that is left. */
        NEAREST,
        /** A goal, with its own score. */
        GOAL,
        /** A goal, with the cost of the path to it. */
        PATH;

        public boolean isSolved() {
            return this == GOAL || this == PATH;
        }

        /** Tells whether a state of this kind ranks before another: a path, then a goal, and among equals by score. */
        public boolean beats(Score score, Kind other, Score otherScore) {
            boolean byKind = this != other && (isSolved() || other.isSolved());
            return byKind ? compareTo(other) > 0 : score.beats(otherScore);
        }
    }

    public static <S> Candidate<S> of(S state, Score score, Kind kind) {
        return new Candidate<>(state, score, kind, 0, List.of());
    }

    /** Scores a state. */
    public static <S> Candidate<S> of(Landscape<S> problem, S state) {
        Score score = Audit.scoreOf(problem, state);
        return of(state, score, score.isFeasible() && problem.isGoal(state) ? Kind.GOAL : Kind.STATE);
    }

    public boolean beats(@Nullable Candidate<S> other) {
        return other == null || kind.beats(score, other.kind, other.score);
    }
}
