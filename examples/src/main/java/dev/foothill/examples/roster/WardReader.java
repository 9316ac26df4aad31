package dev.foothill.examples.roster;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.roster.Sections.Row;
import dev.foothill.examples.roster.Sections.Section;
import dev.foothill.examples.roster.Ward.Contract;
import dev.foothill.examples.roster.Ward.Cover;
import dev.foothill.examples.roster.Ward.Person;
import dev.foothill.examples.roster.Ward.Request;
import dev.foothill.examples.roster.Ward.Shift;
import dev.foothill.text.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads the text format of Curtois and Qu's shift scheduling instances. */
public final class WardReader {
    private static final int MOST_DAYS = 3700;
    private static final int MOST_SHIFTS = 250;
    private static final int MOST_STAFF = 10_000;
    private static final int MOST_CELLS = 1_000_000;
    private static final int MOST_WEIGHT = 1_000_000;

    private final Sections sections;
    private final int days;
    private final Map<String, Integer> shiftIndex = new HashMap<>();
    private final Map<String, Integer> personIndex = new HashMap<>();

    private WardReader(InputFile file) {
        sections = new Sections(file);
        List<Row> horizon = sections.nonEmpty(Section.HORIZON);
        if (horizon.size() > 1) {
            throw horizon.get(1).line().error("the horizon is given twice.");
        }
        days = horizon.get(0).integer(0, "the number of days", 1, MOST_DAYS);
    }

    /**
     * Reads an instance of up to 3,700 days, 250 types of shift and 10,000 people, with up to a million person-days.
     *
     * @throws IllegalArgumentException with the file's name, the line and the cause, if the file is not one
     */
    public static Ward read(InputFile file) {
        return new WardReader(file).ward();
    }

    private Ward ward() {
        index(Section.SHIFTS, "shift", shiftIndex, Ward.OFF + 1, MOST_SHIFTS);
        index(Section.STAFF, "person", personIndex, 0, Math.min(MOST_STAFF, MOST_CELLS / days));
        return new Ward(days, shifts(), staff(), cover());
    }

    private void index(Section section, String what, Map<String, Integer> index, int first, int most) {
        for (Row row : sections.nonEmpty(section)) {
            if (index.size() == most) {
                throw row.line()
                        .error("there are more than " + most + " lines in " + section + ", which is the limit.");
            }
            if (row.text(0).isEmpty()) {
                throw row.line().error("the " + what + " has no ID.");
            }
            if (index.put(row.text(0), first + index.size()) != null) {
                throw row.line().error("the " + what + " \"" + row.text(0) + "\" is defined twice.");
            }
        }
    }

    private List<Shift> shifts() {
        List<Shift> shifts = new ArrayList<>(List.of(new Shift("", 0, Set.of())));
        for (Row row : sections.rows(Section.SHIFTS)) {
            List<Integer> notNext =
                    row.list(2).stream().map(id -> shift(row.line(), id)).toList();
            shifts.add(
                    new Shift(row.text(0), row.integer(1, "the length in minutes", 0, 100_000), Set.copyOf(notNext)));
        }
        return List.copyOf(shifts);
    }

    private List<Person> staff() {
        List<Set<Integer>> daysOff = new ArrayList<>();
        List<List<Request>> requests = new ArrayList<>();
        for (int i = 0; i < personIndex.size(); i++) {
            daysOff.add(new TreeSet<>());
            requests.add(new ArrayList<>());
        }
        for (Row row : sections.rows(Section.DAYS_OFF)) {
            Set<Integer> off = daysOff.get(person(row));
            for (int field = 1; field < row.fields().size(); field++) {
                off.add(day(row, field));
            }
        }
        for (Section section : List.of(Section.SHIFT_ON_REQUESTS, Section.SHIFT_OFF_REQUESTS)) {
            boolean wanted = section == Section.SHIFT_ON_REQUESTS;
            for (Row row : sections.rows(section)) {
                requests.get(person(row))
                        .add(new Request(day(row, 1), shift(row.line(), row.text(2)), wanted, weight(row, 3)));
            }
        }
        List<Person> staff = new ArrayList<>();
        for (Row row : sections.rows(Section.STAFF)) {
            int i = staff.size();
            staff.add(new Person(row.text(0), contract(row), Set.copyOf(daysOff.get(i)), List.copyOf(requests.get(i))));
        }
        return List.copyOf(staff);
    }

    private Contract contract(Row row) {
        int mostMinutes = row.integer(2, "MaxTotalMinutes", 0, Integer.MAX_VALUE);
        int mostInARow = row.integer(4, "MaxConsecutiveShifts", 0, Integer.MAX_VALUE);
        return new Contract(
                mostShifts(row),
                row.integer(3, "MinTotalMinutes", 0, mostMinutes),
                mostMinutes,
                row.integer(5, "MinConsecutiveShifts", 0, mostInARow),
                mostInARow,
                row.integer(6, "MinConsecutiveDaysOff", 0, Integer.MAX_VALUE),
                row.integer(7, "MaxWeekends", 0, Integer.MAX_VALUE));
    }

    /** A shift that is not listed has no limit. */
    private List<Integer> mostShifts(Row row) {
        Integer[] most = new Integer[shiftIndex.size() + 1];
        Arrays.fill(most, days);
        var listed = new BitSet();
        for (String limit : row.list(1)) {
            int equals = limit.lastIndexOf('=');
            if (equals < 0) {
                throw row.line().error("MaxShifts holds " + Line.quote(limit) + "; it must read like E=14|L=7.");
            }
            int shift = shift(row.line(), limit.substring(0, equals).strip());
            if (listed.get(shift)) {
                throw row.line().error("MaxShifts names a shift twice, at " + Line.quote(limit) + ".");
            }
            listed.set(shift);
            most[shift] = row.line().integer(limit.substring(equals + 1), "MaxShifts", 0, Integer.MAX_VALUE);
        }
        return List.of(most);
    }

    /** Every day and shift must have its line: that is how a file that was cut short shows. */
    private List<Cover> cover() {
        List<Cover> cover = new ArrayList<>();
        var given = new BitSet();
        int types = shiftIndex.size();
        List<Row> rows = sections.nonEmpty(Section.COVER);
        for (Row row : rows) {
            int day = day(row, 0);
            int shift = shift(row.line(), row.text(1));
            if (given.get(day * types + shift - 1)) {
                throw row.line().error("the cover of day " + day + ", shift " + row.text(1) + " is given twice.");
            }
            given.set(day * types + shift - 1);
            int needed = row.integer(2, "the requirement", 0, MOST_STAFF);
            cover.add(new Cover(day, shift, needed, weight(row, 3), weight(row, 4)));
        }
        int missing = given.nextClearBit(0);
        if (missing < days * types) {
            String id = sections.rows(Section.SHIFTS).get(missing % types).text(0);
            throw rows.get(rows.size() - 1)
                    .line()
                    .error(Section.COVER + " ends with no line for day " + missing / types + ", shift " + id
                            + ". Is the file cut short? Weights of 0 say that any number will do.");
        }
        return List.copyOf(cover);
    }

    private int day(Row row, int field) {
        return row.integer(field, "the day", 0, days - 1);
    }

    private static int weight(Row row, int field) {
        return row.integer(field, "the weight", 0, MOST_WEIGHT);
    }

    private int person(Row row) {
        return find(row.line(), row.text(0), personIndex, Section.STAFF);
    }

    private int shift(Line line, String id) {
        return find(line, id, shiftIndex, Section.SHIFTS);
    }

    private static int find(Line line, String id, Map<String, Integer> index, Section section) {
        Integer found = index.get(id);
        if (found == null) {
            throw line.error("the ID " + Line.quote(id) + " is not in " + section + "; letter case counts.");
        }
        return found;
    }
}
