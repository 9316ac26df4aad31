package dev.foothill.vector;

import dev.foothill.Cursor;
import dev.foothill.convention.Words;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.evolution.Mutation;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A vector as its own genes. It mutates by the problem's moves, and is scored in place. */
record VectorEncoding(Space space, Neighborhood moves, Scoring scoring) implements IntEncoding<IntVector> {
    @Override
    public Shape shape() {
        return space.shape;
    }

    @Override
    public int length() {
        return space.size;
    }

    @Override
    public int lowest(int gene) {
        return space.lowest(gene);
    }

    @Override
    public int highest(int gene) {
        return space.highest(gene);
    }

    @Override
    public int[] encode(IntVector state) {
        int[] values = state.toArray();
        var fault = faultIn(values);
        if (fault.isPresent()) {
            throw new IllegalArgumentException(
                    Words.list(state.size(), state::get) + " is not a state of this problem: " + fault.get() + ".");
        }
        return values;
    }

    @Override
    public IntVector decode(int[] genes) {
        return IntVector.of(genes);
    }

    @Override
    public Optional<String> faultIn(int[] genes) {
        var fault = IntEncoding.super.faultIn(genes);
        if (fault.isPresent() || space.shape != Shape.FIXED_SIZE_SUBSET) {
            return fault;
        }
        int chosen = new Window(genes).count(1);
        return chosen == space.chosen ? fault : Optional.of("it has " + chosen + " items instead of " + space.chosen);
    }

    @Override
    public Mutation<int[]> mutation() {
        return this::makeFewMoves;
    }

    private int[] makeFewMoves(int[] genes, RandomGenerator random) {
        do {
            long move = moves.draw(genes, null, random);
            if (move != Cursor.NONE) {
                Moves.make(move, genes);
            }
        } while (random.nextInt(4) == 0);
        return genes;
    }

    @Override
    public Optional<Scorer<int[]>> newScorer() {
        return Optional.of(new VectorScorer(space, scoring));
    }
}
