package dev.foothill.model.move;

import java.util.random.RandomGenerator;

/** A way to draw moves at a position. The selector draws from each according to how well its moves have paid. */
public abstract class Proposal {
    final String name;

    protected Proposal(String name) {
        this.name = name;
    }

    /** Prepares for a burst of moves. */
    protected void startBurst(RandomGenerator random) {}

    /** Returns a position for a move that is aimed at nothing. */
    protected abstract int anyPosition(RandomGenerator random);

    /**
     * Draws a move that changes {@code position}, or returns NONE where this way does not fit.
     *
     * @param wanted the code that the move should bring in, or -1
     */
    protected abstract long draw(int position, int wanted, RandomGenerator random);
}
