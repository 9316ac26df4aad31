package dev.foothill.local;

import dev.foothill.Walk;
import dev.foothill.jit.Specializer;
import dev.foothill.run.CursorWalk;
import java.lang.invoke.MethodHandles;

/** Random moves at one temperature. */
interface Metropolis {
    @SuppressWarnings("ClassInitializationDeadlock") // AnnealingLoop is reached only through this interface.
    Specializer<Metropolis> LOOPS = new Specializer<>(MethodHandles.lookup(), Metropolis.class, new AnnealingLoop());

    /** What {@link #climb} returns if the run has ended or there is no move. */
    double ENDED = -1;

    static Metropolis of(Walk<?> walk) {
        return LOOPS.get(walk.cursor().getClass());
    }

    /**
     * Draws so many moves, and makes each with probability exp(-delta / temperature).
     *
     * @return the sum of the uphill moves that it made, or {@link #ENDED}
     */
    double climb(CursorWalk<?> walk, double temperature, long moves);

    /** As {@link #climb}, but tells only whether the walk can go on. */
    default boolean run(CursorWalk<?> walk, double temperature, long moves) {
        return climb(walk, temperature, moves) != ENDED;
    }
}
