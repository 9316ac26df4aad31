package dev.foothill.examples.cli;

import dev.foothill.examples.cli.CsvTable.Column;
import dev.foothill.examples.cli.CsvTable.Row;
import dev.foothill.tsp.Metric;
import java.util.List;
import java.util.regex.Pattern;

/** A CSV of places: x and y, or a latitude and a longitude in decimal degrees, and perhaps a name. */
public final class Places {
    private static final double LARGEST = 1e9;
    private static final Column X = Column.named("x", "xcoord", "xcoordinate", "easting");
    private static final Column Y = Column.named("y", "ycoord", "ycoordinate", "northing");
    private static final Column Z = Column.named("z", "zcoord", "zcoordinate");
    private static final Column LATITUDE = Column.named("latitude", "lat");
    private static final Column LONGITUDE = Column.named("longitude", "lon", "lng", "long");
    private static final Column NAME = Column.named("name", "place", "city", "town", "stop", "label", "id");
    private static final Pattern TABLE_FILE = Pattern.compile("(?i).*\\.[ct]sv(\\.gz)?");
    private static final Pattern SUMS = Pattern.compile("(?i)(grand )?(total|sum)s?:?");

    private final CsvTable table;
    private final boolean onGlobe;

    /** Reads the table. A file of two columns of numbers and no header holds x and y. */
    public Places(InputFile file) {
        table = CsvTable.read(file, List.of(X, Y, LATITUDE, LONGITUDE), List.of(X, Y));
        onGlobe = table.has(LATITUDE) || table.has(LONGITUDE);
        if (onGlobe && table.has(X) && table.has(Y)) {
            throw table.header().error("there are both x and y and a latitude or longitude; keep one pair.");
        }
        List<Row> rows = table.rows();
        if (rows.isEmpty()) {
            throw table.header().error("no place follows the header.");
        }
        Row last = rows.get(rows.size() - 1);
        if (SUMS.matcher(last.text(NAME)).matches()) {
            throw last.line().error("this looks like a row of sums; remove it, or give the place another name.");
        }
    }

    /** Tells whether a file's name ends in {@code .csv} or {@code .tsv}, with or without {@code .gz}. */
    public static boolean isTable(String fileName) {
        return TABLE_FILE.matcher(fileName).matches();
    }

    /** Returns the table, which has one row for each place. */
    public CsvTable table() {
        return table;
    }

    /** Returns how the distances between the {@link #points} are measured. */
    public Metric metric() {
        return onGlobe ? Metric.GREAT_CIRCLE : Metric.EUCLIDEAN;
    }

    /** Reads the latitude and longitude of each place, or its x, y and any z. */
    public double[][] points() {
        return table.rows().stream().map(this::point).toArray(double[][]::new);
    }

    private double[] point(Row row) {
        if (onGlobe) {
            return new double[] {row.decimal(LATITUDE, -90, 90), row.decimal(LONGITUDE, -180, 360)};
        }
        double x = row.decimal(X, -LARGEST, LARGEST);
        double y = row.decimal(Y, -LARGEST, LARGEST);
        return table.has(Z) ? new double[] {x, y, row.decimal(Z, -LARGEST, LARGEST)} : new double[] {x, y};
    }

    /** Returns the name of each place, or none at all if the table has no such column. */
    public List<String> names() {
        return table.has(NAME)
                ? table.rows().stream().map(row -> row.text(NAME)).toList()
                : List.of();
    }
}
