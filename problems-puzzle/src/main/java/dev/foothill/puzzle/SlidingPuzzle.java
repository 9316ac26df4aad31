package dev.foothill.puzzle;

import dev.foothill.Codec;
import dev.foothill.Cursor;
import dev.foothill.Heuristic;
import dev.foothill.NeighborGenerator;
import dev.foothill.Problem;
import dev.foothill.SearchStrategy;
import dev.foothill.path.PathCursor;
import dev.foothill.path.PathProblem;
import dev.foothill.path.PathSearch;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * A sliding-tile puzzle: a start, a goal and a heuristic. Both path search and local search run on it.
 *
 * <pre>{@code
 * var result = Search.of(SlidingPuzzle.of(Tiles.parse("0 1 5 3 7 4 2 6 8"))).run();
 * List<Integer> moves = SlidingPuzzle.tilesSlid(result.path());
 * }</pre>
 */
public final class SlidingPuzzle implements PathProblem<Tiles> {
    private static final int MOST_CELLS_FOR_A_STAR = 12;
    private static final int MOST_CELLS_FOR_IDA_STAR = 16;

    private final Tiles start;
    private final Tiles goal;
    private final TileHeuristic kind;
    private final Scoring scoring;

    private SlidingPuzzle(Tiles start, Tiles goal, TileHeuristic kind, Scoring scoring) {
        this.start = scoring.requireFit(start);
        this.goal = goal;
        this.kind = kind;
        this.scoring = scoring;
    }

    /** Returns the puzzle from {@code start} to {@link Tiles#blankFirst}, with the Manhattan distance. */
    public static SlidingPuzzle of(Tiles start) {
        return of(start, Tiles.inOrder(start.frame, 0));
    }

    /** Returns the puzzle from {@code start} to {@code goal}, which has the same shape, with the Manhattan distance. */
    public static SlidingPuzzle of(Tiles start, Tiles goal) {
        TileHeuristic manhattan = TileHeuristic.manhattan();
        return new SlidingPuzzle(start, goal, manhattan, manhattan.forGoal(goal));
    }

    /** Returns the tiles that are slid, in order, along a path of boards. */
    public static List<Integer> tilesSlid(List<Tiles> path) {
        return IntStream.range(1, path.size())
                .mapToObj(step -> path.get(step).tile(path.get(step - 1).blank()))
                .toList();
    }

    /** Returns this puzzle with another start. It shares the heuristic's tables, so it costs next to nothing. */
    public SlidingPuzzle withStart(Tiles board) {
        return new SlidingPuzzle(board, goal, kind, scoring);
    }

    /** Returns this puzzle with another built-in heuristic. A pattern database is built or read now. */
    public SlidingPuzzle withHeuristic(TileHeuristic heuristic) {
        return new SlidingPuzzle(start, goal, heuristic, heuristic.forGoal(goal));
    }

    /** Returns this puzzle with a heuristic of your own, which scores each board in full. */
    public Problem<Tiles> withHeuristic(Heuristic<Tiles> heuristic) {
        return new WithOwnHeuristic(this, heuristic);
    }

    /** Returns the board to start from. */
    public Tiles start() {
        return start;
    }

    /** Returns the board to reach. */
    public Tiles goal() {
        return goal;
    }

    @Override
    public Tiles initialState(RandomGenerator random) {
        return start;
    }

    @Override
    public Heuristic<Tiles> heuristic() {
        return scoring;
    }

    @Override
    public NeighborGenerator<Tiles> neighbors() {
        return Tiles::neighbors;
    }

    @Override
    public boolean isGoal(Tiles board) {
        return goal.equals(board);
    }

    @Override
    public boolean isUnsolvable() {
        return isUnsolvableFrom(start);
    }

    @Override
    public boolean isUnsolvableFrom(Tiles board) {
        return !scoring.requireFit(board).canReach(goal);
    }

    @Override
    public Cursor<Tiles> cursor(Tiles board) {
        return new SlideCursor(scoring.open(board), board.frame);
    }

    @Override
    public PathCursor<Tiles> pathCursor(Tiles board) {
        return scoring.openForPaths(board);
    }

    /**
     * Returns A* for up to 12 cells, IDA* for 3x5 and 4x4, and otherwise anytime A*, which improves its path until a
     * limit or the heap ends it.
     */
    @Override
    public Optional<SearchStrategy<? super Tiles, ?>> defaultStrategy() {
        if (goal.size() <= MOST_CELLS_FOR_A_STAR) {
            return Optional.of(PathSearch.aStar());
        }
        if (goal.size() <= MOST_CELLS_FOR_IDA_STAR && Math.min(goal.width(), goal.height()) > 2) {
            return Optional.of(PathSearch.idaStar());
        }
        return Optional.of(PathSearch.anytimeAStar(goal.size()));
    }

    @Override
    public Optional<Codec<Tiles>> codec() {
        return Optional.of(Codec.ofInts(
                "the sliding puzzle with the goal " + goal,
                Tiles::toArray,
                tiles -> scoring.requireFit(Tiles.of(goal.width(), tiles))));
    }

    @Override
    public String toString() {
        return describe(kind.toString());
    }

    private String describe(String heuristic) {
        return "sliding puzzle from " + start + " to " + goal + " with " + heuristic;
    }

    private record WithOwnHeuristic(SlidingPuzzle puzzle, Heuristic<Tiles> heuristic) implements Problem<Tiles> {
        @Override
        public Tiles initialState(RandomGenerator random) {
            return puzzle.start;
        }

        @Override
        public NeighborGenerator<Tiles> neighbors() {
            return puzzle.neighbors();
        }

        @Override
        public boolean isGoal(Tiles board) {
            return puzzle.isGoal(board);
        }

        @Override
        public boolean isUnsolvable() {
            return puzzle.isUnsolvable();
        }

        @Override
        public boolean isUnsolvableFrom(Tiles board) {
            return puzzle.isUnsolvableFrom(board);
        }

        @Override
        public Optional<SearchStrategy<? super Tiles, ?>> defaultStrategy() {
            return puzzle.defaultStrategy();
        }

        @Override
        public Optional<Codec<Tiles>> codec() {
            return puzzle.codec();
        }

        @Override
        public String toString() {
            return puzzle.describe("a heuristic of your own");
        }
    }
}
