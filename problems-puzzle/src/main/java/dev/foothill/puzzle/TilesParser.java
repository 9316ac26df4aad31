package dev.foothill.puzzle;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads a board as people type it. */
final class TilesParser {
    static final int ANY_WIDTH = 0;

    private static final int LONGEST_TEXT = 100_000;
    private static final int LONGEST_QUOTE = 20;
    private static final int MOST_SINGLE_DIGITS = 10;

    /** A slash after a letter is part of a word, so that an error quotes all of #N/A. */
    private static final Pattern ROW_BREAK = Pattern.compile("[;|\\])}\\v]|(?<!\\p{L})/");

    private static final Pattern WORD = Pattern.compile("[^\\h\\uFEFF,\"'\\[({]+");
    private static final Pattern TILE = Pattern.compile("_+|-?[0-9]{1,9}(\\.0)?");

    private TilesParser() {}

    static Tiles parse(String text, int width) {
        if (text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException(
                    "The board is " + text.length() + " characters long; the limit is " + LONGEST_TEXT + ".");
        }
        List<List<String>> rows = ROW_BREAK
                .splitAsStream(text)
                .map(row -> WORD.matcher(row).results().map(MatchResult::group).toList())
                .filter(row -> !row.isEmpty())
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException(
                    "The board is empty; give its tiles row by row, as in 0 1 5 3 7 4 2 6 8.");
        }
        if (isRunTogether(rows)) {
            rows = rows.stream().map(row -> List.of(row.get(0).split(""))).toList();
        }
        int[] tiles =
                rows.stream().flatMap(List::stream).mapToInt(TilesParser::tile).toArray();
        if (rows.size() > 1 && rows.size() < tiles.length) {
            return Tiles.of(widthOfRows(rows, width), tiles);
        }
        return Tiles.of(width == ANY_WIDTH ? sideOfSquare(tiles.length) : width, tiles);
    }

    /** Tells whether single digits were typed with nothing between them, as in 015/374/268. */
    private static boolean isRunTogether(List<List<String>> rows) {
        return rows.stream().allMatch(row -> row.size() == 1 && row.get(0).matches("[0-9_]+"))
                && rows.stream().mapToInt(row -> row.get(0).length()).sum() <= MOST_SINGLE_DIGITS;
    }

    private static int tile(String word) {
        if (!TILE.matcher(word).matches()) {
            String quote = word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word;
            throw new IllegalArgumentException("'" + quote.replaceAll("\\p{Cntrl}", "?")
                    + "' is not a tile; write tiles as numbers, and the blank as 0 or _.");
        }
        return word.charAt(0) == '_' ? 0 : (int) Double.parseDouble(word);
    }

    private static int widthOfRows(List<List<String>> rows, int width) {
        int expected = width == ANY_WIDTH ? rows.get(0).size() : width;
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() != expected) {
                throw new IllegalArgumentException("Row " + (row + 1) + " of the board has "
                        + rows.get(row).size()
                        + " tiles, but " + (width == ANY_WIDTH ? "row 1 has " : "the width is ") + expected
                        + "; all rows must be as long, with the blank as 0 or _.");
            }
        }
        return expected;
    }

    private static int sideOfSquare(int count) {
        int side = (int) Math.round(Math.sqrt(count));
        if (side * side != count) {
            throw new IllegalArgumentException("The board has " + count + " tiles, which do not fill a square; count"
                    + " the blank as a tile, or for another shape put slashes between the rows or give the width.");
        }
        return side;
    }
}
