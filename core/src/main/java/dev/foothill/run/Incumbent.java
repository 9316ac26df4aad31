package dev.foothill.run;

import static java.util.Objects.requireNonNull;

import dev.foothill.Score;
import dev.foothill.check.Candidate;
import dev.foothill.check.Candidate.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The best state of a run. While a walk stands on it, or can retrace its way to it, no copy is made. */
final class Incumbent<S> {
    private static final Score WORST = Score.of(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);

    private Score score = WORST;
    private Kind kind = Kind.STATE;
    private @Nullable Candidate<S> candidate;
    private @Nullable BestStateLog<S> holder;

    boolean isEmpty() {
        return candidate == null && holder == null;
    }

    Score score() {
        return score;
    }

    Kind kind() {
        return kind;
    }

    boolean isBeatenBy(Kind otherKind, Score otherScore) {
        return isEmpty() || otherKind.beats(otherScore, kind, score);
    }

    void set(Candidate<S> best) {
        candidate = best;
        holder = null;
        score = best.score();
        kind = best.kind();
    }

    /** Notes that the best state is the one that {@code log} leads to. */
    void leaveWith(BestStateLog<S> log, Score newScore, Kind newKind) {
        holder = log;
        score = newScore;
        kind = newKind;
    }

    boolean isHeldBy(BestStateLog<S> log) {
        return holder == log;
    }

    /** Returns the best state, which is built now if a walk holds it. */
    Candidate<S> get() {
        if (holder != null) {
            set(new Candidate<>(holder.best(), score, kind, holder.drift(), List.of()));
        }
        return requireNonNull(candidate);
    }
}
