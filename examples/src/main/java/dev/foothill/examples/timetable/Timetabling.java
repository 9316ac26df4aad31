package dev.foothill.examples.timetable;

import dev.foothill.examples.timetable.Term.Lecture;
import dev.foothill.examples.timetable.Term.Period;
import dev.foothill.examples.timetable.Term.Room;
import dev.foothill.examples.timetable.Timetable.Booking;
import dev.foothill.model.Assignment;
import dev.foothill.model.Choice;
import dev.foothill.model.Expression;
import dev.foothill.model.Model;
import dev.foothill.model.ModelProblem;
import java.util.List;

/** The rules of a timetable as a model. */
public final class Timetabling {
    private final Term term;
    private final Choice<Lecture, Period> period;
    private final Choice<Lecture, Room> room;
    private final ModelProblem problem;

    /** States the model. */
    public Timetabling(Term term) {
        this.term = term;
        var model = new Model();
        period = model.choose(term.lectures(), term.periods());
        room = model.choose(term.lectures(), term.rooms());
        period.allowing(term::allows);
        model.hard("room", period.pairedWith(room).allDifferent());
        var byTeacher = period.groupedBy(lecture -> lecture.course().teacher());
        byTeacher.forEach((teacher, theirs) -> model.hard("teacher", theirs.allDifferent()));
        for (var curriculum : period.groupedByEach(term::curriculaOf).values()) {
            model.hard("curriculum", curriculum.allDifferent());
            model.soft("isolated", curriculum.apply(this::isolated).times(2));
        }
        model.soft("seats", room.cost(Lecture::standingIn));
        period.groupedBy(Lecture::course).forEach((course, periods) -> {
            Expression days = periods.map(Period::day).distinct();
            model.soft("days", days.atLeast(course.leastDays()).times(5));
        });
        room.groupedBy(Lecture::course)
                .forEach((course, rooms) -> model.soft("rooms", rooms.distinct().atMost(1)));
        problem = model.problem();
    }

    /** Counts the lectures that have none just before or after them. A free hour stands between the days. */
    private double isolated(List<Period> periods) {
        int dayLength = term.periodsPerDay() + 1;
        int[] lectures = new int[term.days() * dayLength + 1];
        periods.forEach(at -> lectures[1 + at.day() * dayLength + at.hour()]++);
        int count = 0;
        for (int hour = 1; hour < lectures.length - 1; hour++) {
            count += lectures[hour - 1] + lectures[hour + 1] == 0 ? lectures[hour] : 0;
        }
        return count;
    }

    /** Returns what is timetabled. */
    public Term term() {
        return term;
    }

    /** Returns the problem to search. */
    public ModelProblem problem() {
        return problem;
    }

    /** Returns the timetable of an answer, checked by plain code. */
    public Timetable timetable(Assignment answer) {
        return new Timetable(
                term,
                period.objects().stream()
                        .map(lecture ->
                                new Booking(lecture.course(), answer.get(room, lecture), answer.get(period, lecture)))
                        .toList());
    }
}
