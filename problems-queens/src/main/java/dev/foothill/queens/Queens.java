package dev.foothill.queens;

import dev.foothill.Codec;
import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Evolvable;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.local.ConflictProblem;
import dev.foothill.local.ConflictProblem.ConflictCursor;
import dev.foothill.local.LocalSearch;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The N-queens problem. The heuristic is {@link Board#attackingPairs()}, and a board with none is a goal. Sizes 2 and 3
 * have no solution, and a search says so at once.
 *
 * <p>For another heuristic, reuse the parts: {@code Problem.of(queens::initialState, mine, queens.neighbors())}.
 */
public final class Queens implements ConflictProblem<Board>, Evolvable<Board, int[]> {
    /** The largest size. Beyond it, the attacking pairs of a bad board would come near the end of exact doubles. */
    public static final int LARGEST = 100_000_000;

    private static final long BYTES_PER_QUEEN = 14;
    private static final long MEGABYTE = 1 << 20;
    private static final int PLACED_AT_ONCE = 1 << 16;

    private final int size;
    private final boolean permutation;

    private Queens(int size, boolean permutation) {
        if (size < 1 || size > LARGEST) {
            throw new IllegalArgumentException(
                    "The number of queens is " + size + "; it must be from 1 to " + LARGEST + ".");
        }
        long needed = size * BYTES_PER_QUEEN / MEGABYTE;
        long heap = Runtime.getRuntime().maxMemory() / MEGABYTE;
        if (needed > heap) {
            throw new IllegalArgumentException(
                    size + " queens need a heap of about " + needed + " MB, and this one has " + heap
                            + " MB; start Java with -Xmx" + (needed * 3 / 2) + "m, or take fewer queens.");
        }
        this.size = size;
        this.permutation = permutation;
    }

    /** Returns the textbook form: any row in each column. A move takes one queen to another row of its column. */
    public static Queens byColumn(int size) {
        return new Queens(size, false);
    }

    /** Returns the form for large boards: each row is used once. A move swaps the rows of two columns. */
    public static Queens permutation(int size) {
        return new Queens(size, true);
    }

    /** Returns the number of queens. */
    public int size() {
        return size;
    }

    @Override
    public Board initialState(RandomGenerator random) {
        int[] rows = new int[size];
        placeAtRandom(rows, 0, size, random);
        return new Board(rows);
    }

    /** Once {@code running} turns false, the columns that are left take every second row, which is quick to score. */
    @Override
    public Board initialState(RandomGenerator random, BooleanSupplier running) {
        int[] rows = new int[size];
        int placed = 0;
        do {
            int from = placed;
            placed = Math.min(size, from + PLACED_AT_ONCE);
            placeAtRandom(rows, from, placed, random);
        } while (placed < size && running.getAsBoolean());
        for (int left = size - placed, i = 0; i < left; i++) {
            rows[placed + i] = placed + (2 * i + 1) % (left | 1);
        }
        return new Board(rows);
    }

    private void placeAtRandom(int[] rows, int from, int to, RandomGenerator random) {
        for (int column = from; column < to; column++) {
            if (permutation) {
                int other = random.nextInt(column + 1);
                rows[column] = rows[other];
                rows[other] = column;
            } else {
                rows[column] = random.nextInt(size);
            }
        }
    }

    @Override
    public Heuristic<Board> heuristic() {
        return AttackingPairs.INSTANCE;
    }

    @Override
    public boolean isGoal(Board board) {
        return board.attackingPairs() == 0;
    }

    @Override
    public boolean isUnsolvable() {
        return size == 2 || size == 3;
    }

    @Override
    public boolean isUnsolvableFrom(Board start) {
        requireFit(start);
        return isUnsolvable();
    }

    /** Returns the boards one move away, by column and then by row or other column. Each is built when it is read. */
    @Override
    public NeighborGenerator<Board> neighbors() {
        return board -> () -> new Successors(board);
    }

    @Override
    public ConflictCursor<Board> cursor(Board board) {
        requireFit(board);
        return open(board.rows, board);
    }

    @Override
    public ConflictCursor<Board> greedyStart(RandomGenerator random) {
        return open(GreedyPlacement.rows(size, random), null);
    }

    private ConflictCursor<Board> open(int[] rows, @Nullable Board sharedWith) {
        return permutation ? new SwapCursor(rows, sharedWith) : new ColumnCursor(rows, sharedWith);
    }

    /** Returns the row of each column as genes, with {@link Board#nonAttackingPairs()} as the fitness. */
    @Override
    public IntEncoding<Board> encoding() {
        return new QueensEncoding(size, permutation ? IntEncoding.Shape.PERMUTATION : IntEncoding.Shape.VECTOR);
    }

    /** Returns swaps for a permutation, and min-conflicts by column. */
    @Override
    public Optional<SearchStrategy<? super Board, ?>> defaultStrategy() {
        return Optional.of(permutation ? LocalSearch.swaps() : LocalSearch.minConflicts());
    }

    @Override
    public Optional<Codec<Board>> codec() {
        return Optional.of(Codec.ofInts(toString(), board -> board.rows, Board::of));
    }

    private void requireFit(Board board) {
        Board.requireSize(board.size(), size);
        if (permutation) {
            long[] used = Bits.of(size);
            for (int row : board.rows) {
                if (Bits.testAndSet(used, row) != 0) {
                    throw new IllegalArgumentException("Row " + row + " is used twice, so the board is not a"
                            + " permutation; use each row once, or search by column.");
                }
            }
        }
    }

    @Override
    public String toString() {
        return size + " queens " + (permutation ? "as a permutation" : "by column");
    }

    /** Not a lambda, whose first use costs a cold JVM as much as placing a million queens. */
    private enum AttackingPairs implements Heuristic<Board> {
        INSTANCE;

        @Override
        public double estimate(Board board) {
            return (double) board.attackingPairs();
        }
    }

    private final class Successors implements Iterator<Board> {
        private final Board board;
        private int column;
        private int target = -1;

        Successors(Board board) {
            this.board = board;
            advance();
        }

        private void advance() {
            do {
                if (++target == board.size()) {
                    target = 0;
                    column++;
                }
            } while (hasNext() && (permutation ? target <= column : target == board.row(column)));
        }

        @Override
        public boolean hasNext() {
            return column < board.size();
        }

        @Override
        public Board next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            int[] rows = board.toArray();
            rows[column] = permutation ? board.row(target) : target;
            if (permutation) {
                rows[target] = board.row(column);
            }
            advance();
            return new Board(rows);
        }
    }
}
