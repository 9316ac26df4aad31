package dev.foothill.queens;

import dev.foothill.evolution.IntEncoding;
import java.util.Optional;
import java.util.OptionalDouble;

/** The row of each column as a genome. Its fitness is the number of pairs that do not attack each other. */
record QueensEncoding(int length, Shape shape) implements IntEncoding<Board> {
    @Override
    public int highest(int gene) {
        return length - 1;
    }

    @Override
    public int[] encode(Board board) {
        return board.toArray();
    }

    @Override
    public Board decode(int[] genes) {
        return Board.of(genes);
    }

    @Override
    public OptionalDouble zeroFitnessCost() {
        return OptionalDouble.of(length * (length - 1.0) / 2);
    }

    @Override
    public Optional<Scorer<int[]>> newScorer() {
        return Optional.of(new PairCounter(length, shape == Shape.VECTOR));
    }

    /** Counts the queens on each line, in an array that it keeps. */
    private static final class PairCounter implements Scorer<int[]> {
        /** Up to this size, the squares of the counts add up within an int, and so by vector instructions. */
        private static final int LARGEST_FOR_INTS = 26_000;

        /** Its length is a power of 2, so that masking an index lets the JIT drop its check. */
        private final int[] counts;

        private final boolean rowsRepeat;

        PairCounter(int size, boolean rowsRepeat) {
            this.rowsRepeat = rowsRepeat;
            counts = new int[Integer.highestOneBit((rowsRepeat ? Lines.all(size) : Lines.row(size, 0)) - 1) * 2];
        }

        @Override
        public double cost(int[] rows) {
            int size = rows.length;
            int[] onLine = counts;
            int mask = onLine.length - 1;
            for (int column = 0; column < size; column++) {
                int row = rows[column];
                onLine[Lines.rising(column, row) & mask]++;
                onLine[Lines.falling(size, column, row) & mask]++;
            }
            if (rowsRepeat) {
                for (int row : rows) {
                    onLine[Lines.row(size, row) & mask]++;
                }
            }
            // A line of k queens has (k * k - k) / 2 pairs.
            long squares = size <= LARGEST_FOR_INTS ? takeSquares(onLine) : takeLargeSquares(onLine);
            return (double) (squares - (rowsRepeat ? 3L : 2L) * size) / 2;
        }

        private static int takeSquares(int[] onLine) {
            int squares = 0;
            for (int i = 0; i < onLine.length; i++) {
                squares += onLine[i] * onLine[i];
                onLine[i] = 0;
            }
            return squares;
        }

        private static long takeLargeSquares(int[] onLine) {
            long squares = 0;
            for (int i = 0; i < onLine.length; i++) {
                squares += (long) onLine[i] * onLine[i];
                onLine[i] = 0;
            }
            return squares;
        }

        @Override
        public boolean isGoal(int[] rows, double cost, double violation) {
            return cost == 0;
        }
    }
}
