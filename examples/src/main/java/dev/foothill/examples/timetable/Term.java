package dev.foothill.examples.timetable;

import dev.foothill.examples.cli.InputFile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What is to be timetabled: the lectures of one week.
 *
 * @param closed for each course, the periods in which it cannot be taught
 */
public record Term(
        int days,
        int periodsPerDay,
        List<Course> courses,
        List<Room> rooms,
        List<Curriculum> curricula,
        Map<Course, Set<Period>> closed) {
    /** A course, whose lectures should be spread over {@code leastDays} days or more. */
    public record Course(String name, String teacher, int lectures, int leastDays, int students) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** One of the lectures of a course, numbered from 1. */
    public record Lecture(Course course, int number) {
        /** Returns how many of its students have no seat in a room. */
        public int standingIn(Room room) {
            return Math.max(0, course.students - room.seats);
        }

        @Override
        public String toString() {
            return course + "/" + number;
        }
    }

    /** A room. */
    public record Room(String name, int seats) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** A period of the week. Days, and the hours of a day, count from 0. */
    public record Period(int day, int hour) {
        @Override
        public String toString() {
            return "day " + day + ", period " + hour;
        }
    }

    /** Courses that have students in common. */
    public record Curriculum(String name, List<Course> courses) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** Reads a file, and refuses a malformed one with its line. */
    public static Term read(InputFile file) {
        return new TermReader(file).read();
    }

    /** Returns all lectures, course by course. */
    public List<Lecture> lectures() {
        return courses.stream()
                .flatMap(course ->
                        IntStream.rangeClosed(1, course.lectures).mapToObj(number -> new Lecture(course, number)))
                .toList();
    }

    /** Returns the periods of the week in order. */
    public List<Period> periods() {
        return IntStream.range(0, days * periodsPerDay)
                .mapToObj(i -> new Period(i / periodsPerDay, i % periodsPerDay))
                .toList();
    }

    /** Returns the curricula that a lecture belongs to. */
    public List<Curriculum> curriculaOf(Lecture lecture) {
        return curricula.stream()
                .filter(curriculum -> curriculum.courses.contains(lecture.course))
                .toList();
    }

    /** Tells whether a lecture may be held in a period. */
    public boolean allows(Lecture lecture, Period period) {
        return !closed.getOrDefault(lecture.course, Set.of()).contains(period);
    }
}
