package dev.foothill.examples.cli;

import dev.foothill.text.Line;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Splits lines into cells, with the quoting of RFC 4180. Cells are stripped of white space, and the empty ones that
 * spreadsheets add at the end of a row are left out.
 */
public final class Csv {
    private static final Pattern ANY_SEPARATOR = Pattern.compile("[,;\t]");
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private Csv() {}

    /** Returns the cells of one line, which commas, semicolons or tabs separate. */
    public static List<String> cells(Line line) {
        String text = line.text();
        if (text.indexOf('"') < 0) {
            return trimmed(Arrays.asList(ANY_SEPARATOR.split(text, -1)));
        }
        List<String> cells = new ArrayList<>();
        rows(List.of(line), separator(line), (first, row) -> cells.addAll(row));
        return cells;
    }

    /** Returns the separator of a line. Outside quotes, a semicolon wins over a comma, which may be a decimal one. */
    static char separator(Line line) {
        String unquoted = QUOTED.matcher(line.text()).replaceAll("");
        return unquoted.indexOf(';') >= 0 ? ';' : unquoted.indexOf('\t') >= 0 ? '\t' : ',';
    }

    /** Hands each row to {@code action} with its first line, as a quoted cell may run over several. */
    static void rows(List<Line> lines, char separator, BiConsumer<Line, List<String>> action) {
        String text = lines.stream().map(Line::textWithIndent).collect(Collectors.joining("\n"));
        var format = CSVFormat.RFC4180.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true);
        int first = 0;
        try (var parser = CSVParser.parse(text, format.get())) {
            for (CSVRecord row : parser) {
                action.accept(lines.get(first), trimmed(row.toList()));
                first = (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException e) {
            throw lines.get(first)
                    .error(
                            "a quote is not closed where its cell ends; close it, and write a quote within a cell twice.");
        }
    }

    private static List<String> trimmed(List<String> row) {
        List<String> cells = new ArrayList<>(row);
        cells.replaceAll(String::strip);
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }
}
