package dev.foothill.experiments.page;

import dev.foothill.experiments.Table;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The cells that name a row of a table, and so must stay in view while the others scroll. */
public final class RowNames {
    private RowNames() {}

    /** Returns how many columns name the rows: the first, and as many columns of text as it takes to tell them apart. */
    public static int columns(Table table) {
        int count = Math.min(1, table.columns().size());
        while (count < table.columns().size() - 1 && !table.isNumeric(count) && !tellApart(table, count)) {
            count++;
        }
        return count;
    }

    private static boolean tellApart(Table table, int columns) {
        return table.rows().stream()
                        .map(row -> row.subList(0, columns))
                        .distinct()
                        .count()
                == table.rows().size();
    }

    /** Returns the name of a row without its first cell. */
    public static String rest(Table table, int row, int columns) {
        return IntStream.range(1, columns)
                .mapToObj(column -> table.text(row, column))
                .collect(Collectors.joining(", "));
    }
}
