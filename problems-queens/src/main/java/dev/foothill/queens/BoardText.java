package dev.foothill.queens;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads boards as people type them. */
final class BoardText {
    private static final String SEPARATORS = "[\\s\\p{Z}\\uFEFF\"',;/|()\\[\\]{}]+";

    private BoardText() {}

    static int[] rows(String text) {
        List<String> words = Arrays.stream(text.split(SEPARATORS, -1))
                .filter(word -> !word.isEmpty())
                .toList();
        String squares = String.join("", words).toUpperCase(Locale.ROOT);
        if (squares.contains("Q") && squares.matches("[Q._-]+")) {
            return fromDiagram(squares);
        }
        int[] rows = new int[words.size()];
        for (int column = 0; column < rows.length; column++) {
            try {
                rows[column] = Integer.parseInt(words.get(column));
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(
                        "\"" + words.get(column) + "\" in column " + column
                                + " is not a row; give each column's row, from 0, such as 1,3,0,2.",
                        e);
            }
        }
        return rows;
    }

    private static int[] fromDiagram(String squares) {
        int size = (int) Math.sqrt(squares.length());
        if (size * size != squares.length()) {
            throw new IllegalArgumentException("The diagram has " + squares.length()
                    + " squares, so it is not square; give it as many rows as columns.");
        }
        int[] rows = new int[size];
        for (int column = 0; column < size; column++) {
            int queens = 0;
            for (int row = 0; row < size; row++) {
                if (squares.charAt(row * size + column) == 'Q') {
                    rows[column] = row;
                    queens++;
                }
            }
            if (queens != 1) {
                throw new IllegalArgumentException(
                        "Column " + column + " of the diagram has " + queens + " queens; it needs exactly one.");
            }
        }
        return rows;
    }
}
