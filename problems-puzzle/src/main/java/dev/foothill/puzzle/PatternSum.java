package dev.foothill.puzzle;

import java.util.Arrays;

/** The sum of a board's entries in the pattern tables, or that of its mirror image in the diagonal if that is more. */
final class PatternSum extends Scoring {
    private final View plain;
    private final View reflected;

    PatternSum(Tiles goal, PatternStore store) {
        super(goal);
        if (frame.cells > Partition.MOST_CELLS) {
            throw new IllegalArgumentException("A pattern database covers boards of up to " + Partition.MOST_CELLS
                    + " cells, and this one is " + frame + "; use linear conflict.");
        }
        plain = new View(goal, false, store);
        reflected = new View(goal, true, store);
    }

    @Override
    int score(short[] tiles) {
        return Math.max(plain.score(tiles, plain.newEntries()), reflected.score(tiles, reflected.newEntries()));
    }

    @Override
    TileCursor open(Tiles board) {
        return new Cursor(this, board);
    }

    private static final class Cursor extends TileCursor {
        private final View plain;
        private final View reflected;
        private final int[] plainEntries;
        private final int[] reflectedEntries;
        private int plainSum;
        private int reflectedSum;

        Cursor(PatternSum scoring, Tiles board) {
            super(scoring, board);
            plain = scoring.plain;
            reflected = scoring.reflected;
            plainEntries = plain.newEntries();
            reflectedEntries = reflected.newEntries();
            rescore();
        }

        @Override
        int rescore() {
            plainSum = plain.score(tiles, plainEntries);
            reflectedSum = reflected.score(tiles, reflectedEntries);
            return Math.max(plainSum, reflectedSum);
        }

        @Override
        int scoreAfter(int direction, int from, int to, int tile) {
            return Math.max(
                    plainSum + plain.change(plainEntries, tile, direction),
                    reflectedSum + reflected.change(reflectedEntries, tile, direction));
        }

        @Override
        int commit(int direction, int from, int to, int tile) {
            plainSum += plain.move(plainEntries, tile, direction);
            reflectedSum += reflected.move(reflectedEntries, tile, direction);
            return Math.max(plainSum, reflectedSum);
        }
    }

    /**
     * The board, perhaps transposed, and flipped so that the goal's blank is in the top left quarter. Goals that differ
     * only by such a turn share their tables, and so do the two views if the blank is then on the diagonal.
     */
    private static final class View {
        private final byte[] tables;
        private final int[] offsets;
        private final int[] turned;
        private final int[] groupOfTile;
        private final int[] weightOfTile;

        /** By tile and then by the blank's direction: how far the tile's group moves in its table. */
        private final int[] shifts;

        View(Tiles goal, boolean transposed, PatternStore store) {
            Frame frame = goal.frame;
            boolean flipRows = 2 * frame.row(goal.blank()) >= frame.height;
            boolean flipColumns = 2 * frame.column(goal.blank()) >= frame.width;
            turned = new int[frame.cells];
            int[] tileOfHome = new int[frame.cells];
            for (int cell = 0; cell < frame.cells; cell++) {
                int row = flipRows ? frame.height - 1 - frame.row(cell) : frame.row(cell);
                int column = flipColumns ? frame.width - 1 - frame.column(cell) : frame.column(cell);
                turned[cell] = transposed ? column * frame.height + row : row * frame.width + column;
                tileOfHome[turned[cell]] = goal.tile(cell);
            }
            var partition = new Partition(transposed ? frame.transposed() : frame, turned[goal.blank()]);
            tables = store.tables(partition);
            offsets = Arrays.copyOf(partition.offsets, partition.groups.length);
            groupOfTile = new int[frame.cells];
            weightOfTile = new int[frame.cells];
            for (int group = 0; group < offsets.length; group++) {
                for (int digit = 0; digit < partition.groups[group].length; digit++) {
                    int tile = tileOfHome[partition.groups[group][digit]];
                    groupOfTile[tile] = group;
                    weightOfTile[tile] = partition.weight(digit);
                }
            }
            int down = turned[frame.width] - turned[0];
            int right = turned[1] - turned[0];
            int[] againstBlank = {down, right, -right, -down};
            shifts = new int[frame.cells * Frame.DIRECTIONS];
            Arrays.setAll(shifts, i -> weightOfTile[i / Frame.DIRECTIONS] * againstBlank[i % Frame.DIRECTIONS]);
        }

        int[] newEntries() {
            return new int[offsets.length];
        }

        /** Finds each group's entry, and returns their sum. */
        int score(short[] tiles, int[] entries) {
            System.arraycopy(offsets, 0, entries, 0, offsets.length);
            for (int cell = 0; cell < tiles.length; cell++) {
                entries[groupOfTile[tiles[cell]]] += weightOfTile[tiles[cell]] * turned[cell];
            }
            int sum = 0;
            for (int entry : entries) {
                sum += tables[entry];
            }
            return sum;
        }

        int change(int[] entries, int tile, int direction) {
            int entry = entries[groupOfTile[tile]];
            return tables[entry + shifts[tile * Frame.DIRECTIONS + direction]] - tables[entry];
        }

        int move(int[] entries, int tile, int direction) {
            int change = change(entries, tile, direction);
            entries[groupOfTile[tile]] += shifts[tile * Frame.DIRECTIONS + direction];
            return change;
        }
    }
}
