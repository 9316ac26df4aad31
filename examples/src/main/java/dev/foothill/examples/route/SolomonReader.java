package dev.foothill.examples.route;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.text.Line;
import dev.foothill.text.Tokens;
import dev.foothill.tsp.Metric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Reads the text of Solomon (1987), and that of Li and Lim (2003), who add pickups and deliveries to it. After the
 * fleet, each line is a stop, and the first of them is the depot.
 */
final class SolomonReader {
    private static final Pattern HEADING =
            Pattern.compile("(?i)\"?(VEHICLE[\"\\s,;]*$|CUST\\W* NO|NUMBER[\"\\s,;]+CAPACITY)");
    private static final Pattern FLEET_AND_SPEED = Pattern.compile("[\\d.]+([\\s,;]+[\\d.]+){2}[\\s,;]*$");
    private static final Pattern NINE_NUMBERS = Pattern.compile("[\\d.]+([\\s,;]+[-\\d.]+){8}");

    /** A stop with the numbers of its partners, of which 0 is none. */
    private record Row(Line line, Stop stop, int pickup, int delivery) {}

    private final Tokens words;
    private final boolean paired;
    private final Map<Integer, Row> rows = new LinkedHashMap<>();
    private final List<double[]> points = new ArrayList<>();

    private SolomonReader(Tokens words, boolean paired) {
        this.words = words;
        this.paired = paired;
    }

    static boolean fits(InputFile file) {
        List<Line> head = file.lines().stream()
                .filter(line -> !line.isComment())
                .limit(20)
                .toList();
        return head.stream().anyMatch(line -> line.startsWith(HEADING))
                || (head.size() > 1
                        && head.get(0).startsWith(FLEET_AND_SPEED)
                        && head.get(1).startsWith(NINE_NUMBERS));
    }

    static Deliveries read(InputFile file) {
        // Solomon's files start with a name, which may be a number.
        boolean paired = file.lines().stream().noneMatch(line -> line.startsWith(HEADING));
        List<Line> lines = file.lines().stream()
                .dropWhile(line -> !paired && !line.startsWith(HEADING))
                .toList();
        return new SolomonReader(new InputFile(file.name(), lines).tokens(",;\""), paired).read();
    }

    private Deliveries read() {
        skipHeadings();
        int vehicles = words.integer("the number of vehicles", 1, Integer.MAX_VALUE);
        double capacity = words.decimal("the capacity", 0, Stop.LARGEST);
        // Some of Li and Lim's own files have a speed of 0, and mean 1 as the others do.
        double speed = paired ? words.decimal("the speed", 0, Stop.LARGEST) : 0;
        words.endLine("the fleet");
        skipHeadings();
        do {
            readRow();
        } while (words.hasNext());
        List<Stop> all = rows.values().stream().map(Row::stop).toList();
        Stop depot = all.get(0);
        if (depot.demand() != 0 || depot.service() != 0) {
            throw rows.values()
                    .iterator()
                    .next()
                    .line()
                    .error("the first stop is the depot; give it a demand and a service time of 0.");
        }
        return new Deliveries(
                depot,
                all.subList(1, all.size()),
                paired ? shipments() : List.of(),
                new Fleet(vehicles, capacity, speed == 0 ? 1 : 1 / speed, paired),
                Roads.ofPoints(points.toArray(double[][]::new), Metric.EUCLIDEAN, Rounding.EXACT),
                false);
    }

    private void skipHeadings() {
        while (words.hasNext() && !words.hasNumber()) {
            String word = words.next("a heading");
            if (!word.matches("(?i)VEHICLE|NUMBER|CUST.*")) {
                throw words.error(
                        Line.quote(word) + " is neither a number nor one of Solomon's headings; remove the line.");
            }
            words.skipLine();
        }
    }

    private void readRow() {
        int number = words.integer("the stop's number", 0, Integer.MAX_VALUE);
        points.add(new double[] {field("x", -Stop.LARGEST), field("y", -Stop.LARGEST)});
        double demand = field("the demand", paired ? -Stop.LARGEST : 0);
        var stop = new Stop(
                rows.size(),
                number,
                "",
                demand,
                field("the earliest time", 0),
                field("the latest time", 0),
                field("the service time", 0),
                Stop.UNLIMITED);
        int pickup = paired ? words.onLine("the pickup").integer("the pickup", 0, Integer.MAX_VALUE) : 0;
        int delivery = paired ? words.onLine("the delivery").integer("the delivery", 0, Integer.MAX_VALUE) : 0;
        words.endLine(paired ? "the delivery" : "the service time");
        if (rows.put(number, new Row(words.line(), stop.checkedOn(words.line()), pickup, delivery)) != null) {
            throw words.error("stop " + number + " is listed twice; give each its own number.");
        }
    }

    private double field(String what, double least) {
        return words.onLine(what).decimal(what, least, Stop.LARGEST);
    }

    private List<Shipment> shipments() {
        List<Shipment> shipments = new ArrayList<>();
        for (Row row : rows.values().stream().skip(1).toList()) {
            if ((row.pickup == 0) == (row.delivery == 0)) {
                throw row.line.error(
                        "stop " + row.stop + " must name either its pickup or its delivery, with 0 for the other.");
            }
            boolean picksUp = row.pickup == 0;
            int named = row.pickup + row.delivery;
            Row partner = rows.get(named);
            if (partner == null
                    || partner.stop.index() == 0
                    || (picksUp ? partner.pickup : partner.delivery) != row.stop.number()) {
                throw row.line.error("stop " + row.stop + " names stop " + named + ", which "
                        + (partner == null
                                ? "is not in the file; it may be cut short."
                                : "does not name it back; correct one of them."));
            }
            if (picksUp && (row.stop.demand() < 0 || partner.stop.demand() != -row.stop.demand())) {
                throw row.line.error("stop " + row.stop + " must pick up an amount of 0 or more, and stop " + named
                        + " must have minus that amount.");
            }
            if (picksUp) {
                shipments.add(new Shipment(row.stop, partner.stop));
            }
        }
        return List.copyOf(shipments);
    }
}
