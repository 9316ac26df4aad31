package dev.foothill.benchmarks.jobs;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tuned 15-puzzle that peers are given: four bits a tile, an incremental Manhattan distance, and no move that
 * undoes the last. The blank goes up, left, right and down.
 */
public final class PackedTiles {
    private static final int WIDTH = 4;
    private static final int CELLS = WIDTH * WIDTH;
    private static final int NOWHERE = CELLS;
    private static final byte[] DISTANCES = new byte[CELLS * CELLS];
    private static final int[][] TARGETS = new int[CELLS * (NOWHERE + 1)][];

    static {
        for (int i = 0; i < DISTANCES.length; i++) {
            int a = i / CELLS;
            int b = i % CELLS;
            DISTANCES[i] = (byte) (Math.abs(a / WIDTH - b / WIDTH) + Math.abs(a % WIDTH - b % WIDTH));
        }
        Arrays.setAll(
                TARGETS,
                i -> IntStream.range(0, CELLS)
                        .filter(cell -> DISTANCES[i % CELLS * CELLS + cell] == 1 && cell != i / CELLS)
                        .toArray());
    }

    private final long tiles;
    private final byte blank;
    private final byte lastBlank;
    private final byte estimate;

    private PackedTiles(long tiles, int blank, int lastBlank, int estimate) {
        this.tiles = tiles;
        this.blank = (byte) blank;
        this.lastBlank = (byte) lastBlank;
        this.estimate = (byte) estimate;
    }

    /** Packs a 4x4 board. */
    public static PackedTiles of(PlainTiles board) {
        int[] plain = board.toArray();
        long tiles = 0;
        int blank = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            tiles |= (long) plain[cell] << (4 * cell);
            blank = plain[cell] == 0 ? cell : blank;
        }
        return new PackedTiles(tiles, blank, NOWHERE, (int) board.estimate());
    }

    /** Returns the board unpacked. */
    public PlainTiles plain() {
        return new PlainTiles(IntStream.range(0, CELLS).map(this::tile).toArray());
    }

    /** Returns the Manhattan distance. */
    public int estimate() {
        return estimate;
    }

    /** Returns the cells that the blank can go to; not a copy. */
    public int[] targets() {
        return TARGETS[situation()];
    }

    /** Returns the index in {@link #situations()} of the {@link #targets()}. */
    public int situation() {
        return lastBlank * CELLS + blank;
    }

    /** Returns the targets of each situation. */
    public static Stream<int[]> situations() {
        return Stream.of(TARGETS);
    }

    /** Returns the board after the blank has gone to {@code cell}. */
    public PackedTiles after(int cell) {
        int tile = tile(cell);
        long moved = tiles ^ ((long) tile << (4 * cell)) ^ ((long) tile << (4 * blank));
        return new PackedTiles(
                moved, cell, blank, estimate + DISTANCES[tile * CELLS + blank] - DISTANCES[tile * CELLS + cell]);
    }

    private int tile(int cell) {
        return (int) (tiles >>> (4 * cell)) & (CELLS - 1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedTiles board && tiles == board.tiles;
    }

    @Override
    public int hashCode() {
        return (int) ((tiles * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    }
}
