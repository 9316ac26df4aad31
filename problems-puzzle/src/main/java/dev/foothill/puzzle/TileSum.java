package dev.foothill.puzzle;

import dev.foothill.path.PathCursor;
import org.jspecify.annotations.Nullable;

/** The sum of the tiles' distances from their places, each up to a cap: with a cap of 1, the misplaced tiles. */
final class TileSum extends Scoring {
    private final int stride;

    /** By cell and then by tile, at least 16 of each. */
    final byte[] costs;

    private final @Nullable NibbleTables packed;

    TileSum(Tiles goal, int cap) {
        super(goal);
        stride = Math.max(Nibbles.MOST_CELLS, frame.cells);
        costs = new byte[stride * stride];
        int[] homes = goal.cellsOfTiles();
        for (int tile = 1; tile < frame.cells; tile++) {
            int homeRow = frame.row(homes[tile]);
            int homeColumn = frame.column(homes[tile]);
            for (int row = 0, at = tile; row < frame.height; row++) {
                for (int column = 0; column < frame.width; column++, at += stride) {
                    costs[at] = (byte) Math.min(cap, Math.abs(row - homeRow) + Math.abs(column - homeColumn));
                }
            }
        }
        packed = frame.cells <= Nibbles.MOST_CELLS ? new NibbleTables(this) : null;
    }

    @Override
    int score(short[] tiles) {
        int sum = 0;
        for (int cell = 0; cell < tiles.length; cell++) {
            sum += costs[cell * stride + tiles[cell]];
        }
        return sum;
    }

    /** Returns the change if {@code tile} slides from one cell to another. */
    int slide(int tile, int source, int target) {
        return costs[target * stride + tile] - costs[source * stride + tile];
    }

    @Override
    TileCursor open(Tiles board) {
        return new TileCursor(this, board) {
            @Override
            int scoreAfter(int direction, int from, int to, int tile) {
                return estimate + slide(tile, to, from);
            }
        };
    }

    @Override
    PathCursor<Tiles> openForPaths(Tiles board) {
        return packed != null ? new NibbleCursor(packed, board) : open(board);
    }
}
