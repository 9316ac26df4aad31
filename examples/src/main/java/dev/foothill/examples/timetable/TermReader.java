package dev.foothill.examples.timetable;

import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.timetable.Term.Course;
import dev.foothill.examples.timetable.Term.Curriculum;
import dev.foothill.examples.timetable.Term.Period;
import dev.foothill.examples.timetable.Term.Room;
import dev.foothill.text.Line;
import dev.foothill.text.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads the curriculum format of ITC-2007: a header with counts, and then four sections with one entry a line. */
final class TermReader {
    private static final int MOST = 100_000;
    private static final int MOST_PERIODS = 1000;
    private static final List<String> COUNTS =
            List.of("Courses", "Rooms", "Days", "Periods_per_day", "Curricula", "Constraints");
    private static final Pattern HEADING =
            Pattern.compile("(?i)\"?(COURSES|ROOMS|CURRICULA|\\w+_CONSTRAINTS|END)[:.]?[\"\\s,;]*$");

    private final InputFile file;
    private final List<Line> lines;
    private int next;
    private final Map<String, Integer> counts = new HashMap<>();
    private final Map<String, Course> courses = new LinkedHashMap<>();
    private final Map<String, Room> rooms = new LinkedHashMap<>();
    private final Map<String, Curriculum> curricula = new LinkedHashMap<>();
    private final Map<Course, Set<Period>> closed = new HashMap<>();
    private int lectures;

    TermReader(InputFile file) {
        this.file = file;
        lines = file.lines().stream().filter(line -> !line.isComment()).toList();
    }

    Term read() {
        entries(":").forEach(this::readCount);
        for (String key : COUNTS) {
            if (!counts.containsKey(key)) {
                throw nextLine("the header's " + key)
                        .error("the header has no line like \"" + key + ": 5\"; add it above this one.");
            }
        }
        section("COURSES", "Courses", this::readCourse);
        section("ROOMS", "Rooms", this::readRoom);
        section("CURRICULA", "Curricula", this::readCurriculum);
        section("UNAVAILABILITY_CONSTRAINTS", "Constraints", this::readClosedPeriod);
        if (next < lines.size()) {
            heading("END");
        }
        if (next < lines.size()) {
            throw lines.get(next).error("text follows END; keep one instance in a file.");
        }
        closed.replaceAll((course, periods) -> Set.copyOf(periods));
        return new Term(
                count("Days"),
                count("Periods_per_day"),
                List.copyOf(courses.values()),
                List.copyOf(rooms.values()),
                List.copyOf(curricula.values()),
                Map.copyOf(closed));
    }

    /** Takes the lines up to the next heading, and returns the words of each that has any. */
    private List<Tokens> entries(String moreSeparators) {
        List<Tokens> entries = new ArrayList<>();
        while (next < lines.size() && !lines.get(next).startsWith(HEADING)) {
            entries.add(new Tokens(file.name(), List.of(lines.get(next++)).iterator(), ",;\"" + moreSeparators));
        }
        entries.removeIf(words -> !words.hasNext());
        return entries;
    }

    private Line nextLine(String what) {
        if (next == lines.size()) {
            throw file.error("the file ends before " + what + "; it may be cut short.");
        }
        return lines.get(next++);
    }

    private Line heading(String name) {
        Line line = nextLine(name);
        if (!line.text().replaceAll("\\W", "").equalsIgnoreCase(name)) {
            throw line.error("expected " + name + ", but found " + Line.quote(line.text())
                    + ", which is out of order or not supported.");
        }
        return line;
    }

    private void section(String name, String key, Consumer<Tokens> reader) {
        Line heading = heading(name);
        List<Tokens> entries = entries("");
        entries.forEach(reader);
        if (entries.size() != count(key)) {
            throw heading.error(name + " has " + entries.size() + " lines, but the header says \"" + key + ": "
                    + count(key) + "\"; one of them is wrong, or the file is cut short.");
        }
    }

    private int count(String key) {
        return counts.getOrDefault(key, 0);
    }

    private void readCount(Tokens words) {
        String word = words.next("a keyword");
        if (word.equalsIgnoreCase("Name")) {
            return;
        }
        String key = COUNTS.stream()
                .filter(word::equalsIgnoreCase)
                .findAny()
                .orElseThrow(() -> words.error(
                        Line.quote(word) + " is not supported; the header of ITC-2007's curriculum format has Name and "
                                + COUNTS + "."));
        int least = key.equals("Curricula") || key.equals("Constraints") ? 0 : 1;
        if (counts.put(key, field(words, key, least, key.equals("Constraints") ? Integer.MAX_VALUE : MOST)) != null) {
            throw words.error(key + " is given twice; keep one.");
        }
        words.endLine("the number");
        if ((long) count("Days") * count("Periods_per_day") > MOST_PERIODS) {
            throw words.error(
                    "the week has more than " + MOST_PERIODS + " periods; give it fewer days, or fewer periods a day.");
        }
    }

    private void readCourse(Tokens words) {
        var course = new Course(
                words.next("the course"),
                words.onLine("the teacher").next("the teacher"),
                field(words, "the number of lectures", 1, MOST_PERIODS),
                field(words, "the least number of days", 0, MOST_PERIODS),
                field(words, "the number of students", 0, MOST));
        lectures += course.lectures();
        if (lectures > MOST) {
            throw words.error("there are more than " + MOST + " lectures; split the timetable.");
        }
        add(words, courses, course.name(), course);
    }

    private void readRoom(Tokens words) {
        var room = new Room(words.next("the room"), field(words, "the number of seats", 0, Integer.MAX_VALUE));
        add(words, rooms, room.name(), room);
    }

    private void readCurriculum(Tokens words) {
        String name = words.next("the curriculum");
        int size = field(words, "the number of courses", 0, MOST);
        Set<Course> members = new LinkedHashSet<>();
        while (members.size() < size) {
            Course course = course(words.onLine("course " + (members.size() + 1) + " of " + size));
            if (!members.add(course)) {
                throw words.error(
                        "the course " + Line.quote(course.name()) + " is in this curriculum twice; keep one.");
            }
        }
        add(words, curricula, name, new Curriculum(name, List.copyOf(members)));
    }

    private void readClosedPeriod(Tokens words) {
        Course course = course(words);
        Set<Period> periods = closed.computeIfAbsent(course, any -> new HashSet<>());
        periods.add(new Period(
                field(words, "the day", 0, count("Days") - 1),
                field(words, "the period", 0, count("Periods_per_day") - 1)));
        words.endLine("the period");
        if (periods.size() == count("Days") * count("Periods_per_day")) {
            throw words.error("the course " + Line.quote(course.name())
                    + " has no period left; open some, or remove the course.");
        }
    }

    private Course course(Tokens words) {
        String name = words.next("a course");
        Course course = courses.get(name);
        if (course == null) {
            throw words.error("the course " + Line.quote(name) + " is not under COURSES; check its spelling.");
        }
        return course;
    }

    private static int field(Tokens words, String what, int least, int most) {
        return words.onLine(what).integer(what, least, most);
    }

    private static <T> void add(Tokens words, Map<String, T> named, String name, T entry) {
        words.endLine("the last field of " + Line.quote(name));
        if (named.put(name, entry) != null) {
            throw words.error(Line.quote(name) + " is listed twice; give each its own name.");
        }
    }
}
