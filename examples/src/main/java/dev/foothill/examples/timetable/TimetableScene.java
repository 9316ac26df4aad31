package dev.foothill.examples.timetable;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.timetable.Term.Course;
import dev.foothill.examples.timetable.Timetable.Booking;
import dev.foothill.examples.watch.Changes;
import dev.foothill.examples.watch.Scene;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.util.List;

/** The timetable at each improvement. The page knows a lecture, a course, a room and a period by its index. */
record TimetableScene(Timetabling timetabling, Term term) implements Scene<Assignment> {
    private static final int MOST_LECTURES = 20_000;
    private static final int MOST_FAULTS_LISTED = 100;

    @Override
    public String script() {
        return "timetable";
    }

    @Override
    public Frames frames() {
        return Frames.IMPROVEMENTS;
    }

    @Override
    public int size() {
        return Math.max(1, 2 * term.lectures().size());
    }

    @Override
    public void requireDrawable() {
        if (term.lectures().size() > MOST_LECTURES) {
            throw new IllegalArgumentException("--html draws up to " + MOST_LECTURES + " lectures, and there are "
                    + term.lectures().size() + "; use --csv for the timetable.");
        }
    }

    @Override
    public void writeSetting(Assignment best, JsonGenerator json) throws IOException {
        json.writeNumberField("days", term.days());
        json.writeNumberField("hours", term.periodsPerDay());
        json.writeArrayFieldStart("courses");
        for (Course course : term.courses()) {
            json.writeStartObject();
            json.writeStringField("name", course.name());
            json.writeStringField("teacher", course.teacher());
            json.writeNumberField("lectures", course.lectures());
            json.writeNumberField("students", course.students());
            Reports.writeTexts(
                    json,
                    "curricula",
                    term.curriculaOf(new Term.Lecture(course, 1)).stream()
                            .map(Term.Curriculum::name)
                            .toList());
            json.writeEndObject();
        }
        json.writeEndArray();
        Reports.writeTexts(
                json, "rooms", term.rooms().stream().map(Term.Room::name).toList());
        json.writeFieldName("seats");
        json.writeArray(
                term.rooms().stream().mapToInt(Term.Room::seats).toArray(),
                0,
                term.rooms().size());
    }

    /** Writes for each lecture its period, its room, and 1 if it has a part in a broken rule. */
    @Override
    public void writeState(Assignment state, JsonGenerator json) throws IOException {
        Timetable timetable = timetabling.timetable(state);
        json.writeStartObject();
        json.writeArrayFieldStart("lectures");
        for (Booking booking : timetable.bookings()) {
            json.writeNumber(booking.period().day() * term.periodsPerDay()
                    + booking.period().hour());
            json.writeNumber(term.rooms().indexOf(booking.room()));
            json.writeNumber(timetable.isAtFault(booking) ? 1 : 0);
        }
        json.writeEndArray();
        json.writeNumberField("faultCount", timetable.faults().size());
        Reports.writeTexts(
                json,
                "faults",
                timetable.faults().stream().limit(MOST_FAULTS_LISTED).toList());
        Reports.writeCostByRule(json, timetable.costByRule());
        json.writeEndObject();
    }

    @Override
    public String move(Assignment from, Assignment to) {
        List<Booking> before = timetabling.timetable(from).bookings();
        List<Booking> after = timetabling.timetable(to).bookings();
        return Changes.of(
                after.size(),
                i -> !before.get(i).equals(after.get(i)),
                i -> after.get(i).course() + " to " + after.get(i).room() + " on "
                        + after.get(i).period());
    }
}
