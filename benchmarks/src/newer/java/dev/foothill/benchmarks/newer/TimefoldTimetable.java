package dev.foothill.benchmarks.newer;

import static ai.timefold.solver.core.api.score.HardSoftScore.ONE_HARD;
import static ai.timefold.solver.core.api.score.HardSoftScore.ONE_SOFT;
import static ai.timefold.solver.core.api.score.stream.ConstraintCollectors.count;
import static ai.timefold.solver.core.api.score.stream.ConstraintCollectors.countDistinct;
import static ai.timefold.solver.core.api.score.stream.ConstraintCollectors.toList;

import ai.timefold.solver.core.api.domain.entity.PlanningEntity;
import ai.timefold.solver.core.api.domain.solution.PlanningEntityCollectionProperty;
import ai.timefold.solver.core.api.domain.solution.PlanningScore;
import ai.timefold.solver.core.api.domain.solution.PlanningSolution;
import ai.timefold.solver.core.api.domain.solution.ProblemFactCollectionProperty;
import ai.timefold.solver.core.api.domain.valuerange.ValueRangeProvider;
import ai.timefold.solver.core.api.domain.variable.PlanningVariable;
import ai.timefold.solver.core.api.score.HardSoftScore;
import ai.timefold.solver.core.api.score.stream.Constraint;
import ai.timefold.solver.core.api.score.stream.ConstraintFactory;
import ai.timefold.solver.core.api.score.stream.ConstraintProvider;
import dev.foothill.examples.timetable.Term;
import dev.foothill.examples.timetable.Term.Course;
import dev.foothill.examples.timetable.Term.Period;
import dev.foothill.examples.timetable.Term.Room;
import dev.foothill.examples.timetable.Timetable.Booking;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A timetable as Timefold's planning solution. Its rules count by groups, which is quicker than joining pairs. */
@PlanningSolution
public class TimefoldTimetable {
    @ProblemFactCollectionProperty
    @ValueRangeProvider
    private List<Room> rooms = List.of();

    @PlanningEntityCollectionProperty
    private List<Lesson> lessons = List.of();

    @PlanningScore
    private @Nullable HardSoftScore score;

    /** For Timefold's cloning. */
    public TimefoldTimetable() {}

    TimefoldTimetable(Term term) {
        rooms = term.rooms();
        lessons = term.lectures().stream()
                .map(lecture -> new Lesson(term, lecture))
                .toList();
    }

    /** Returns the lessons that have been placed. */
    List<Booking> bookings() {
        return lessons.stream()
                .filter(lesson -> lesson.room != null && lesson.period != null)
                .map(lesson -> new Booking(lesson.course, lesson.room, lesson.period))
                .toList();
    }

    public List<Room> getRooms() {
        return rooms;
    }

    public List<Lesson> getLessons() {
        return lessons;
    }

    public @Nullable HardSoftScore getScore() {
        return score;
    }

    public void setScore(HardSoftScore score) {
        this.score = score;
    }

    /** A lecture, which is offered only the periods that its course can have. */
    @PlanningEntity
    @SuppressWarnings("NullAway.Init") // Timefold fills the variables, and copies the fields into a clone.
    public static class Lesson {
        private Course course;
        private List<String> curricula;

        @ValueRangeProvider
        private List<Period> periods;

        @PlanningVariable
        private Period period;

        @PlanningVariable
        private Room room;

        /** For Timefold's cloning. */
        public Lesson() {}

        Lesson(Term term, Term.Lecture lecture) {
            course = lecture.course();
            curricula = term.curricula().stream()
                    .filter(curriculum -> curriculum.courses().contains(course))
                    .map(Term.Curriculum::name)
                    .toList();
            periods = term.periods().stream()
                    .filter(open -> term.allows(lecture, open))
                    .toList();
        }

        public List<Period> getPeriods() {
            return periods;
        }

        public Period getPeriod() {
            return period;
        }

        public void setPeriod(Period period) {
            this.period = period;
        }

        public Room getRoom() {
            return room;
        }

        public void setRoom(Room room) {
            this.room = room;
        }
    }

    /** The rules as constraint streams. */
    public static final class Rules implements ConstraintProvider {
        @Override
        public Constraint[] defineConstraints(ConstraintFactory factory) {
            var lessons = factory.forEach(Lesson.class);
            var curriculumDays = lessons.flatten(lesson -> lesson.curricula)
                    .groupBy(
                            (lesson, curriculum) -> curriculum,
                            (lesson, curriculum) -> lesson.period.day(),
                            toList((Lesson lesson, String curriculum) -> lesson.period.hour()));
            var courses = lessons.groupBy(
                    lesson -> lesson.course,
                    countDistinct(lesson -> lesson.period.day()),
                    countDistinct(Lesson::getRoom));
            return new Constraint[] {
                lessons.groupBy(Lesson::getRoom, Lesson::getPeriod, count())
                        .filter((room, period, count) -> count > 1)
                        .penalize(ONE_HARD, (room, period, count) -> count - 1)
                        .asConstraint("room"),
                lessons.groupBy(lesson -> lesson.course.teacher(), Lesson::getPeriod, count())
                        .filter((teacher, period, count) -> count > 1)
                        .penalize(ONE_HARD, (teacher, period, count) -> count - 1)
                        .asConstraint("teacher"),
                curriculumDays
                        .penalize(ONE_HARD, (curriculum, day, hours) -> clashes(hours))
                        .asConstraint("curriculum"),
                curriculumDays
                        .penalize(ONE_SOFT, (curriculum, day, hours) -> 2 * isolated(hours))
                        .asConstraint("isolated"),
                lessons.filter(lesson -> lesson.course.students() > lesson.room.seats())
                        .penalize(ONE_SOFT, lesson -> lesson.course.students() - lesson.room.seats())
                        .asConstraint("seats"),
                courses.penalize(
                                ONE_SOFT,
                                (course, days, rooms) -> 5L * Math.max(0, course.leastDays() - days) + rooms - 1)
                        .asConstraint("days and rooms")
            };
        }

        private static long clashes(List<Integer> hours) {
            return hours.size() - Long.bitCount(asBits(hours));
        }

        private static long isolated(List<Integer> hours) {
            long busy = asBits(hours);
            return Long.bitCount(busy & ~(busy << 1) & ~(busy >>> 1));
        }

        private static long asBits(List<Integer> hours) {
            long bits = 0;
            for (int hour : hours) {
                bits |= 1L << hour;
            }
            return bits;
        }
    }
}
