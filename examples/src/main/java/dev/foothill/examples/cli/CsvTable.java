package dev.foothill.examples.cli;

import dev.foothill.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A {@link Csv} file whose columns are found by name. Titles may stand above the header, columns may come in any order,
 * and those that nobody asks for are ignored.
 */
public final class CsvTable {
    private static final int MOST_TITLE_LINES = 50;
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("\\(.*\\)|\\[.*]|[^\\p{L}\\p{N}]");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    /** A name may start with #, as in "#1 Store", so a line with a cell that starts as a number is no comment. */
    private static final Pattern HOLDS_A_NUMBER = Pattern.compile("[^\n]*?[,;\t][ \"]*+[-+.]?\\d");

    /**
     * A column that a reader knows.
     *
     * @param names what a header may call it, in lower case and without spaces, punctuation or a unit in brackets
     */
    public record Column(List<String> names) {
        /** Returns the column with these names; errors use the first. */
        public static Column named(String... names) {
            return new Column(List.of(names));
        }

        @Override
        public String toString() {
            return names.get(0);
        }
    }

    private final Line header;
    private final List<String> names;
    private final char separator;
    private final List<Row> rows = new ArrayList<>();

    /** The decimal mark of the numbers read so far, or 0 if they had none. */
    private char decimalMark;

    private CsvTable(Line header, List<String> names, List<Line> body) {
        this.header = header;
        this.names = names;
        separator = Csv.separator(header);
        Csv.rows(body, separator, (line, cells) -> {
            if (cells.size() > names.size()) {
                throw line.error("the row has " + cells.size() + " cells, but there are " + names.size()
                        + " columns; name each in the header, and put a cell in quotes if it holds a separator.");
            }
            if (!cells.isEmpty()) {
                rows.add(new Row(line, cells));
            }
        });
    }

    /**
     * Reads a table whose header is the first line that names one of {@code landmarks} among two or more cells. A file
     * that starts with a row of just as many numbers as there are {@code unnamed} columns needs no header.
     */
    public static CsvTable read(InputFile file, List<Column> landmarks, List<Column> unnamed) {
        List<Line> lines = file.lines();
        for (int at = 0; at < Math.min(lines.size(), MOST_TITLE_LINES); at++) {
            Line line = lines.get(at);
            List<String> cells = cellsIfReadable(line);
            List<String> names = cells.stream().map(CsvTable::name).toList();
            if (names.size() > 1
                    && landmarks.stream()
                            .anyMatch(column -> column.names.stream().anyMatch(names::contains))) {
                return new CsvTable(line, names, data(lines.subList(at + 1, lines.size())));
            }
            long numbers = cells.stream()
                    .filter(cell -> cell.matches("[-+]?[.,]?\\d[-+.,\\deE]*"))
                    .count();
            if (numbers > 1 && !line.isComment()) {
                if (numbers != cells.size()
                        || numbers != unnamed.size()
                        || data(lines.subList(0, at)).size() > 0) {
                    break;
                }
                return new CsvTable(
                        line, unnamed.stream().map(Column::toString).toList(), data(lines.subList(at, lines.size())));
            }
        }
        throw data(lines).stream()
                .findFirst()
                .map(first ->
                        first.error(Line.quote(first.text()) + " is no header, and none follows; start with a line"
                                + " that names the columns, with some of " + landmarks + "."))
                .orElseGet(() -> file.error("the file holds only comments."));
    }

    /** A title or a comment may hold any bytes, and stray quotes. */
    private static List<String> cellsIfReadable(Line line) {
        List<String> cells = new ArrayList<>();
        try {
            Csv.rows(List.of(line), Csv.separator(line), (first, row) -> cells.addAll(row));
        } catch (IllegalArgumentException unreadable) {
            return List.of();
        }
        return cells;
    }

    private static String name(String cell) {
        return NOT_IN_A_NAME.matcher(cell).replaceAll("").toLowerCase(Locale.ROOT);
    }

    private static List<Line> data(List<Line> lines) {
        return lines.stream()
                .filter(line -> !line.isComment() || line.startsWith(HOLDS_A_NUMBER))
                .toList();
    }

    /** Returns the line of the header. */
    public Line header() {
        return header;
    }

    /** Tells whether the table has {@code column}. */
    public boolean has(Column column) {
        return indexOf(column) >= 0;
    }

    private int indexOf(Column column) {
        for (String name : column.names) {
            int index = names.indexOf(name);
            if (index != names.lastIndexOf(name)) {
                throw header.error("two columns are named " + name + "; keep one.");
            }
            if (index >= 0) {
                return index;
            }
        }
        return -1;
    }

    /** Returns the rows that are not empty. */
    public List<Row> rows() {
        return List.copyOf(rows);
    }

    /** One row below the header. */
    public final class Row {
        private final Line line;
        private final List<String> cells;

        private Row(Line line, List<String> cells) {
            this.line = line;
            this.cells = cells;
        }

        /** Returns the line on which the row starts. */
        public Line line() {
            return line;
        }

        /** Returns the cell in {@code column}, which is empty if the table has no such column. */
        public String text(Column column) {
            int index = indexOf(column);
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        }

        /** Returns the number in {@code column}. Its decimal mark is a point or a comma, and the same in all cells. */
        public double decimal(Column column, double least, double most) {
            if (!has(column)) {
                throw header.error("the header has no column " + column + "; add it.");
            }
            String cell = text(column);
            char mark = cell.indexOf(',') >= 0 ? ',' : cell.indexOf('.') >= 0 ? '.' : decimalMark;
            boolean mayBeThousands = mark == ','
                    && separator != ';'
                    && decimalMark != ','
                    && THOUSANDS.matcher(cell).matches()
                    && Math.abs(Double.parseDouble(cell.replace(",", ""))) <= Math.max(-least, most);
            if (mayBeThousands || (decimalMark != 0 && mark != decimalMark) || (mark == ',' && cell.contains("."))) {
                throw line.error("the " + column + " " + Line.quote(cell) + " can be read in two ways; write all"
                        + " numbers with a decimal point, and with no mark between thousands.");
            }
            decimalMark = mark;
            return line.decimal(cell.replace(',', '.'), "the " + column, least, most);
        }
    }
}
