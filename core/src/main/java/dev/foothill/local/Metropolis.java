package dev.foothill.local;

import dev.foothill.Walk;
import dev.foothill.jit.Specializer;
import dev.foothill.run.CursorWalk;
import java.lang.invoke.MethodHandles;

/** Random moves at one temperature. */
interface Metropolis {
    Specializer<Metropolis> LOOPS = new Specializer<>(MethodHandles.lookup(), Metropolis.class, new AnnealingLoop());

    static Metropolis of(Walk<?> walk) {
        return LOOPS.get(walk.cursor().getClass());
    }

    /**
     * Draws so many moves, and makes each with probability exp(-delta / temperature).
     *
     * @return false if the run has ended or there is no move
     */
    boolean run(CursorWalk<?> walk, double temperature, long moves);
}
