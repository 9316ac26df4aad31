package dev.foothill.examples.roster;

import dev.foothill.examples.cli.Csv;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.text.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The lines of a roster file by section, split into fields. */
final class Sections {
    private static final String PREFIX = "SECTION_";
    private static final Pattern NUMBERED_PERSON = Pattern.compile("#\\d+ *[,;\t]");

    enum Section {
        HORIZON(1, 1, "the number of days"),
        SHIFTS(2, 3, "ID, minutes, shifts that cannot follow"),
        STAFF(
                8,
                8,
                "ID, MaxShifts, MaxTotalMinutes, MinTotalMinutes, MaxConsecutiveShifts, MinConsecutiveShifts, "
                        + "MinConsecutiveDaysOff, MaxWeekends"),
        DAYS_OFF(1, Integer.MAX_VALUE, "ID, days"),
        SHIFT_ON_REQUESTS(4, 4, "ID, day, shift, weight"),
        SHIFT_OFF_REQUESTS(4, 4, "ID, day, shift, weight"),
        COVER(5, 5, "day, shift, requirement, weight for under, weight for over");

        private final int leastFields;
        private final int mostFields;
        private final String layout;

        Section(int leastFields, int mostFields, String layout) {
            this.leastFields = leastFields;
            this.mostFields = mostFields;
            this.layout = layout;
        }

        @Override
        public String toString() {
            return PREFIX + name();
        }
    }

    /** A line with its fields, without the empty ones at the end that spreadsheets add. */
    record Row(Line line, List<String> fields) {
        String text(int field) {
            return field < fields.size() ? fields.get(field) : "";
        }

        int integer(int field, String what, int least, int most) {
            return line.integer(text(field), what, least, most);
        }

        List<String> list(int field) {
            return Arrays.stream(text(field).split("\\|", -1))
                    .map(String::strip)
                    .filter(item -> !item.isEmpty())
                    .toList();
        }
    }

    private final InputFile file;
    private final Map<Section, List<Row>> rows = new EnumMap<>(Section.class);

    Sections(InputFile file) {
        this.file = file;
        Section section = null;
        for (Line line : file.lines()) {
            if (line.isComment()) {
                if (section == Section.STAFF && line.startsWith(NUMBERED_PERSON)) {
                    throw line.error("this may be a comment or a person whose ID starts with #; put a space after"
                            + " the #, or put the ID in quotes wherever it stands.");
                }
                continue;
            }
            Row row = new Row(line, Csv.cells(line));
            if (row.fields().isEmpty()) {
                continue;
            }
            if (row.text(0).toUpperCase(Locale.ROOT).startsWith(PREFIX)) {
                section = open(row);
            } else if (section == null) {
                throw line.error("expected " + Section.HORIZON + ", or a comment that starts with #, but found "
                        + Line.quote(line.text()) + ".");
            } else {
                add(section, row);
            }
        }
    }

    private Section open(Row row) {
        for (Section section : Section.values()) {
            if (row.fields().size() == 1 && row.text(0).equalsIgnoreCase(section.toString())) {
                if (rows.put(section, new ArrayList<>()) != null) {
                    throw row.line().error(section + " appears twice.");
                }
                return section;
            }
        }
        throw row.line()
                .error(Line.quote(row.line().text()) + " is not one of " + Arrays.toString(Section.values()) + ".");
    }

    private void add(Section section, Row row) {
        int fields = row.fields().size();
        if (fields < section.leastFields || fields > section.mostFields) {
            throw row.line()
                    .error("found " + fields + " field(s), but a line of " + section + " holds, separated by commas: "
                            + section.layout + ".");
        }
        rows(section).add(row);
    }

    List<Row> rows(Section section) {
        List<Row> found = rows.get(section);
        if (found == null) {
            throw file.error("the file ends with no " + section + ". Is it cut short?");
        }
        return found;
    }

    List<Row> nonEmpty(Section section) {
        if (rows(section).isEmpty()) {
            throw file.error("the file ends with no line in " + section + ".");
        }
        return rows(section);
    }
}
