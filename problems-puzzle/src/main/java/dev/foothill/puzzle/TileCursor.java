package dev.foothill.puzzle;

import dev.foothill.path.PathCursor;

/** A board that is changed in place, by the {@link Moves} of its blank. A subclass scores it under one heuristic. */
abstract class TileCursor implements PathCursor.Packed<Tiles> {
    private static final long UNKNOWN = 0;

    final short[] tiles;
    final Moves moves;
    int blank;
    int estimate;

    private final Scoring scoring;

    /** The board as {@link Nibbles}. IDA* has no use for it, so a move only marks it as unknown. */
    private long key = UNKNOWN;

    TileCursor(Scoring scoring, Tiles board) {
        this.scoring = scoring;
        tiles = scoring.requireFit(board).tiles.clone();
        blank = board.blank();
        moves = scoring.moves;
        estimate = scoring.score(tiles);
    }

    /** Returns the estimate after the blank has moved in {@code direction} and changed places with {@code tile}. */
    abstract int scoreAfter(int direction, int from, int to, int tile);

    /** As {@link #scoreAfter}, for a move that is about to be made. */
    int commit(int direction, int from, int to, int tile) {
        return scoreAfter(direction, from, to, tile);
    }

    /** Returns the estimate of a board that has just been loaded. */
    int rescore() {
        return scoring.score(tiles);
    }

    @Override
    public final boolean atGoal() {
        return estimate == 0;
    }

    @Override
    public final boolean isQuick() {
        return true;
    }

    @Override
    public final int nextMove(int previous, int arrivedBy) {
        return moves.next(blank, previous, arrivedBy);
    }

    @Override
    public final double estimateAfter(int move) {
        return scoreAfter(Moves.direction(move), Moves.from(move), Moves.to(move), tiles[Moves.to(move)]);
    }

    @Override
    public final void apply(int move) {
        moveBlank(Moves.direction(move), Moves.from(move), Moves.to(move));
    }

    @Override
    public final void undo(int move) {
        moveBlank(Frame.opposite(Moves.direction(move)), Moves.to(move), Moves.from(move));
    }

    private void moveBlank(int direction, int from, int to) {
        short tile = tiles[to];
        estimate = commit(direction, from, to, tile);
        tiles[from] = tile;
        tiles[to] = 0;
        blank = to;
        key = UNKNOWN;
    }

    @Override
    public final Tiles snapshot() {
        return new Tiles(scoring.frame, tiles.clone(), blank);
    }

    @Override
    public final boolean hasKeys() {
        return tiles.length <= Nibbles.MOST_CELLS;
    }

    @Override
    public final long key() {
        if (key == UNKNOWN) {
            key = Nibbles.pack(tiles);
        }
        return key;
    }

    @Override
    public final long keyAfter(int move) {
        return Nibbles.slide(key(), Moves.to(move), Moves.from(move));
    }

    @Override
    public final void load(long packed) {
        key = packed;
        blank = Nibbles.blank(packed);
        Nibbles.unpack(packed, tiles);
        estimate = rescore();
    }
}
