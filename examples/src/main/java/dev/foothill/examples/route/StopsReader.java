package dev.foothill.examples.route;

import dev.foothill.examples.cli.CsvTable;
import dev.foothill.examples.cli.CsvTable.Column;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.cli.Places;
import dev.foothill.text.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a CSV of stops, whose first row is the depot. Rows are numbered from 1, and an empty cell sets no limit. */
final class StopsReader {
    private static final Column DEMAND =
            Column.named("demand", "load", "quantity", "qty", "weight", "kg", "kilos", "amount");
    private static final Column SERVICE =
            Column.named("service", "servicetime", "serviceminutes", "servicemin", "serviceduration", "duration");
    private static final Column OPENS = Column.named(
            "opens",
            "open",
            "opening",
            "opentime",
            "earliest",
            "earliesttime",
            "ready",
            "readytime",
            "windowstart",
            "windowopen",
            "windowfrom",
            "timewindowstart",
            "twstart",
            "twearly",
            "start",
            "starttime",
            "from");
    private static final Column CLOSES = Column.named(
            "closes",
            "close",
            "closing",
            "closetime",
            "latest",
            "latesttime",
            "due",
            "duetime",
            "duedate",
            "deadline",
            "windowend",
            "windowclose",
            "windowto",
            "timewindowend",
            "twend",
            "twlate",
            "end",
            "endtime",
            "to",
            "until");
    private static final Column WINDOW = Column.named("window", "timewindow");
    private static final Column PRIZE = Column.named("prize");
    private static final Pattern CLOCK = Pattern.compile("(?i)(\\d{1,3}):([0-5]\\d)(?::([0-5]\\d))?(?:\\h*([ap])m)?");

    /** Whether the windows so far were times of day. A 9 among those is more likely an hour than a minute. */
    private @Nullable Boolean byClock;

    private StopsReader() {}

    static Deliveries read(InputFile file) {
        var places = new Places(file);
        CsvTable table = places.table();
        if (table.has(WINDOW) && (table.has(OPENS) || table.has(CLOSES))) {
            throw table.header()
                    .error("there is a column for the window and one for an end of it; keep one or the other.");
        }
        double[][] points = places.points();
        List<String> names = places.names();
        var reader = new StopsReader();
        List<Stop> all = new ArrayList<>();
        for (CsvTable.Row row : table.rows()) {
            all.add(reader.stop(row, all.size(), names.isEmpty() ? "" : names.get(all.size())));
        }
        Stop depot = all.get(0);
        if (depot.demand() != 0 || depot.service() != 0) {
            throw table.rows()
                    .get(0)
                    .line()
                    .error(
                            "the first row is the depot, but it has a demand or a service time; put the depot first, with 0 for both.");
        }
        return new Deliveries(
                depot,
                List.copyOf(all.subList(1, all.size())),
                List.of(),
                new Fleet(Fleet.ANY_NUMBER, Stop.UNLIMITED, 1, false),
                Roads.ofPoints(points, places.metric(), Rounding.EXACT),
                Objects.equals(reader.byClock, true));
    }

    private Stop stop(CsvTable.Row row, int index, String name) {
        String[] window = row.text(WINDOW).split("\\s*[-\u2013]\\s*", -1);
        if (window.length != 2 && !row.text(WINDOW).isEmpty()) {
            throw row.line()
                    .error("the window " + Line.quote(row.text(WINDOW))
                            + " is not two times; write it like 8:00-12:30 or 480-750.");
        }
        double opens = window.length == 2 ? time(row, WINDOW, window[0], 0) : time(row, OPENS, row.text(OPENS), 0);
        double closes = window.length == 2
                ? time(row, WINDOW, window[1], Stop.UNLIMITED)
                : time(row, CLOSES, row.text(CLOSES), Stop.UNLIMITED);
        return new Stop(
                        index,
                        index + 1,
                        name,
                        number(row, DEMAND, 0),
                        opens,
                        closes,
                        number(row, SERVICE, 0),
                        number(row, PRIZE, Stop.UNLIMITED))
                .checkedOn(row.line());
    }

    private static double number(CsvTable.Row row, Column column, double ifEmpty) {
        return row.text(column).isEmpty() ? ifEmpty : row.decimal(column, 0, Stop.LARGEST);
    }

    /** Reads a number, or a time of day as the minutes since midnight. */
    private double time(CsvTable.Row row, Column column, String text, double ifEmpty) {
        if (text.isEmpty()) {
            return ifEmpty;
        }
        Matcher clock = CLOCK.matcher(text);
        if (byClock != null && byClock != clock.matches()) {
            throw row.line()
                    .error("the time " + Line.quote(text)
                            + " is not written as those before it; write all like 8:30, or all as numbers.");
        }
        byClock = clock.matches();
        if (!byClock) {
            return column.equals(WINDOW)
                    ? row.line().decimal(text, "the window's time", 0, Stop.LARGEST)
                    : number(row, column, ifEmpty);
        }
        int hour = Integer.parseInt(clock.group(1));
        if (clock.group(4) != null) {
            hour = hour % 12 + (clock.group(4).equalsIgnoreCase("p") ? 12 : 0);
        }
        return 60 * hour
                + Integer.parseInt(clock.group(2))
                + (clock.group(3) == null ? 0 : Integer.parseInt(clock.group(3)) / 60.0);
    }
}
