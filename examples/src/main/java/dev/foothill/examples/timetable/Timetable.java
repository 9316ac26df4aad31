package dev.foothill.examples.timetable;

import static java.util.stream.Collectors.groupingBy;

import dev.foothill.examples.timetable.Term.Course;
import dev.foothill.examples.timetable.Term.Curriculum;
import dev.foothill.examples.timetable.Term.Period;
import dev.foothill.examples.timetable.Term.Room;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A timetable as plain code scores it. It knows nothing of the model, and so can check what a search returns. */
public final class Timetable {
    /** The place and time of a lecture. */
    public record Booking(Course course, Room room, Period period) {}

    private final List<Booking> bookings;
    private final List<String> faults = new ArrayList<>();
    private final Set<Booking> atFault = new HashSet<>();
    private final Map<String, Long> costByRule = new LinkedHashMap<>();

    /** Checks and scores the bookings, of which there should be one for each lecture. */
    public Timetable(Term term, List<Booking> bookings) {
        this.bookings = List.copyOf(bookings);
        findClashes("room", bookings, booking -> booking.room().name());
        findClashes("teacher", bookings, booking -> booking.course().teacher());
        charge(
                "seats",
                bookings.stream()
                        .mapToLong(booking -> Math.max(
                                0, booking.course().students() - booking.room().seats()))
                        .sum());
        Map<Course, List<Booking>> byCourse = bookings.stream().collect(groupingBy(Booking::course));
        for (Course course : term.courses()) {
            checkCourse(
                    course,
                    byCourse.getOrDefault(course, List.of()),
                    term.closed().getOrDefault(course, Set.of()));
        }
        charge("isolated", 0);
        for (Curriculum curriculum : term.curricula()) {
            checkCurriculum(
                    curriculum,
                    curriculum.courses().stream()
                            .flatMap(course -> byCourse.getOrDefault(course, List.of()).stream())
                            .toList());
        }
    }

    private void checkCourse(Course course, List<Booking> own, Set<Period> closed) {
        if (own.size() != course.lectures()) {
            faults.add(course + " has " + own.size() + " of its " + course.lectures() + " lectures");
        }
        for (Booking booking : own) {
            if (closed.contains(booking.period())) {
                faults.add(course + " cannot be held on " + booking.period());
                atFault.add(booking);
            }
        }
        long days =
                own.stream().map(booking -> booking.period().day()).distinct().count();
        charge("days", 5 * Math.max(0, course.leastDays() - days));
        charge("rooms", Math.max(0, own.stream().map(Booking::room).distinct().count() - 1));
    }

    private void checkCurriculum(Curriculum curriculum, List<Booking> own) {
        findClashes("curriculum", own, booking -> curriculum.name());
        Set<Period> busy = own.stream().map(Booking::period).collect(Collectors.toSet());
        for (Booking booking : own) {
            Period at = booking.period();
            if (!busy.contains(new Period(at.day(), at.hour() - 1))
                    && !busy.contains(new Period(at.day(), at.hour() + 1))) {
                charge("isolated", 2);
            }
        }
    }

    private void findClashes(String kind, List<Booking> among, Function<Booking, String> user) {
        Map<String, List<Booking>> together = among.stream()
                .collect(groupingBy(
                        booking -> kind + " " + user.apply(booking) + " on " + booking.period(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        together.forEach((who, theirs) -> {
            if (theirs.size() > 1) {
                faults.add(who + " has " + theirs.stream().map(Booking::course).toList() + " at once");
                atFault.addAll(theirs);
            }
        });
    }

    private void charge(String rule, long amount) {
        costByRule.merge(rule, amount, Long::sum);
    }

    /** Returns the bookings as they were given. */
    public List<Booking> bookings() {
        return bookings;
    }

    /** Returns the hard rules that are broken, in words. */
    public List<String> faults() {
        return List.copyOf(faults);
    }

    /** Tells whether a booking has a part in a broken rule. */
    public boolean isAtFault(Booking booking) {
        return atFault.contains(booking);
    }

    /** Returns the cost of each of the four soft rules. */
    public Map<String, Long> costByRule() {
        return Collections.unmodifiableMap(costByRule);
    }

    /** Returns the cost of all soft rules. */
    public long cost() {
        return costByRule.values().stream().mapToLong(Long::longValue).sum();
    }
}
