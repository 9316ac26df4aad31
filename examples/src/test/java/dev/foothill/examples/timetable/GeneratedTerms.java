package dev.foothill.examples.timetable;

import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Writes random terms: the bundled sample, and input for the tests. */
final class GeneratedTerms {
    private static final List<String> SUBJECTS =
            List.of("Algebra", "Biology", "Chemistry", "Design", "Ethics", "French", "Geology", "History");
    private static final List<String> TEACHERS =
            List.of("Abara", "Berg", "Costa", "Dietz", "Endo", "Faye", "Gill", "Horn", "Ito");
    private static final List<String> ROOMS = List.of("Hall 120", "North 70", "South 70", "Studio 35");
    private static final int HOURS = 5;

    private GeneratedTerms() {}

    /** Returns the text of {@code samples/term.ctt}. */
    static String sample() {
        return text(1, 24, 5);
    }

    /** The courses form curricula of four, each of which shares one with the next. */
    static String text(long seed, int courses, int days) {
        var random = new Random(seed);
        List<String> names = IntStream.range(0, courses)
                .mapToObj(i -> SUBJECTS.get(i % SUBJECTS.size()) + (1 + i / SUBJECTS.size()))
                .toList();
        int curricula = (courses - 1) / 3;
        var text = new StringJoiner("\n", "", "\n");
        text.add("Name: Generated\nCourses: " + courses + "\nRooms: " + ROOMS.size() + "\nDays: " + days
                + "\nPeriods_per_day: " + HOURS + "\nCurricula: " + curricula + "\nConstraints: " + 2 * courses
                + "\n\nCOURSES:");
        for (String name : names) {
            int lectures = 2 + random.nextInt(3);
            text.add(name + " " + TEACHERS.get(random.nextInt(TEACHERS.size())) + " " + lectures + " "
                    + Math.min(days, lectures) + " " + (15 + random.nextInt(110)));
        }
        text.add("\nROOMS:\n" + String.join("\n", ROOMS) + "\n\nCURRICULA:");
        for (int i = 0; i < curricula; i++) {
            text.add("Class" + (i + 1) + " 4 " + String.join(" ", names.subList(3 * i, 3 * i + 4)));
        }
        text.add("\nUNAVAILABILITY_CONSTRAINTS:");
        for (String name : names) {
            int day = random.nextInt(days);
            int hour = random.nextInt(HOURS - 1);
            text.add(name + " " + day + " " + hour).add(name + " " + day + " " + (hour + 1));
        }
        return text.add("\nEND.").toString();
    }
}
