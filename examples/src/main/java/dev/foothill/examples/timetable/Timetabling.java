package dev.foothill.examples.timetable;

import dev.foothill.model.Assignment;
import dev.foothill.model.Choice;
import dev.foothill.model.Expression;
import dev.foothill.model.Expressions;
import java.util.List;
import dev.foothill.model.Model;
import dev.foothill.model.ModelProblem;

import dev.foothill.examples.timetable.Term.Lecture;
import dev.foothill.examples.timetable.Term.Period;
import dev.foothill.examples.timetable.Term.Room;
import dev.foothill.examples.timetable.Timetable.Booking;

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
        for (var teacher : period.groupedBy(lecture -> lecture.course().teacher()).values()) {
            model.hard("teacher", teacher.allDifferent());
        }
        for (var curriculum : period.groupedByEach(term::curriculaOf).values()) {
            model.hard("curriculum", curriculum.allDifferent());
            Expressions<Period> busy = curriculum.counts();
            for (int day = 0; day < term.days(); day++) {
                List<Expression> hours = term.periodsOn(day).stream().map(busy::get).toList();
                model.soft("isolated", Expression.of(hours, Timetabling::isolated).times(2));
            }
        }
        model.soft("seats", room.cost((lecture, in) -> Math.max(0, lecture.course().students() - in.seats())));
        period.map(Period::day).groupedBy(Lecture::course).forEach((course, days) -> model.soft("days", days.distinct().atLeast(course.leastDays()).times(5)));
        room.groupedBy(Lecture::course).forEach((course, rooms) -> model.soft("rooms", rooms.distinct().atMost(1)));
        problem = model.problem();
    }

    /** Counts the lectures of a day that have none just before or after them, given how many each hour has. */
    private static double isolated(double[] lectures) {
        double count = 0;
        for (int hour = 0; hour < lectures.length; hour++) {
            boolean before = hour > 0 && lectures[hour - 1] > 0;
            boolean after = hour + 1 < lectures.length && lectures[hour + 1] > 0;
            count += before || after ? 0 : lectures[hour];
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
        return new Timetable(term, period.objects().stream().map(lecture -> new Booking(lecture.course(), answer.get(room, lecture), answer.get(period, lecture))).toList());
    }
}
