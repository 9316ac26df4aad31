package dev.foothill.examples.grid;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.text.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One query of a Moving AI scenario file.
 *
 * @param line its line in the file
 * @param listedLength the length of a shortest path, as the file gives it
 */
public record Scenario(int line, Route route, double listedLength) {
    private static final int FIELDS = 9;
    private static final int MOST_SCENARIOS = 1_000_000;
    private static final Pattern NO_QUERY = Pattern.compile("(?i)\"?version\\b.*|[\\s,;\"]*");
    private static final Pattern SEPARATOR = Pattern.compile("[\\s;\"]+");
    private static final Pattern SEPARATOR_OR_COMMA = Pattern.compile("[\\s,;\"]+");
    private static final Pattern LENGTH = Pattern.compile("\\d{1,12}([.,]\\d{0,30})?([eE][-+]?\\d{1,2})?");

    /** Reads all queries, or refuses the first that is malformed, does not fit {@code map} or touches a wall. */
    public static List<Scenario> read(InputFile file, GridMap map) {
        List<Scenario> scenarios = new ArrayList<>();
        for (Line line : file.lines()) {
            if (scenarios.size() == MOST_SCENARIOS) {
                throw line.error("a file may hold " + MOST_SCENARIOS + " scenarios at most.");
            }
            if (!line.isComment() && !NO_QUERY.matcher(line.text()).matches()) {
                scenarios.add(parse(line, map));
            }
        }
        if (scenarios.isEmpty()) {
            throw file.error("the file holds no scenario.");
        }
        return scenarios;
    }

    private static Scenario parse(Line line, GridMap map) {
        // A comma separates fields only where nothing else does, as it may be a decimal comma.
        List<String> fields = split(line, SEPARATOR);
        if (fields.size() < FIELDS || fields.get(0).endsWith(",")) {
            fields = split(line, SEPARATOR_OR_COMMA);
        }
        if (fields.size() < FIELDS) {
            throw line.error("a scenario has 9 fields (bucket, map, width, height, start x and y, goal x and y, length)"
                    + ", and this line has " + fields.size() + ". A line that is no scenario must start with #.");
        }
        List<String> last = fields.subList(fields.size() - 7, fields.size()); // The map's name may hold spaces.
        int width = line.integer(last.get(0), "the map's width", 1, Integer.MAX_VALUE);
        int height = line.integer(last.get(1), "the map's height", 1, Integer.MAX_VALUE);
        if (width != map.width() || height != map.height()) {
            throw line.error("the scenario is for a map " + width + " wide and " + height + " high, but the map is "
                    + map.width() + " wide and " + map.height() + " high; give the map that it was made for.");
        }
        Cell start = cell(line, "the start's", last.get(2), last.get(3));
        Cell goal = cell(line, "the goal's", last.get(4), last.get(5));
        if (!LENGTH.matcher(last.get(6)).matches()) {
            throw line.error("the last field must be the path's length, a number of 0 or more.");
        }
        try {
            return new Scenario(
                    line.number(),
                    new Route(map, start, goal),
                    Double.parseDouble(last.get(6).replace(',', '.')));
        } catch (IllegalArgumentException notFree) {
            throw line.error(String.valueOf(notFree.getMessage()));
        }
    }

    private static List<String> split(Line line, Pattern separator) {
        return Arrays.stream(separator.split(line.text()))
                .filter(field -> !field.isEmpty())
                .toList();
    }

    private static Cell cell(Line line, String whose, String x, String y) {
        return new Cell(
                line.integer(x, whose + " x", 0, Integer.MAX_VALUE),
                line.integer(y, whose + " y", 0, Integer.MAX_VALUE));
    }
}
