package dev.foothill.examples.timetable;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.OutputFile;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.timetable.Timetable.Booking;
import dev.foothill.examples.watch.Scene;
import dev.foothill.experiments.Table;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A term as the command line searches and shows it. All that it reports comes from the {@link Timetable}. */
record TimetableInstance(
        String name, Timetabling timetabling, @Nullable Path csvFile) implements Scene.Source<Assignment> {
    private static final int MOST_LECTURES_SHOWN = 1000;

    @Override
    public Search<Assignment, ?> search(StrategyChoice strategy) {
        return strategy.search(timetabling.problem());
    }

    @Override
    public boolean isAnswer(SearchResult<Assignment> result) {
        return checked(result).faults().isEmpty();
    }

    @Override
    public Scene<Assignment> scene() {
        return new TimetableScene(timetabling, timetabling.term());
    }

    private Timetable checked(SearchResult<Assignment> result) {
        Timetable timetable = timetabling.timetable(result.best());
        if (result.isFeasible() != timetable.faults().isEmpty()
                || (result.isFeasible() && result.cost() != (double) timetable.cost())) {
            throw new IllegalStateException(
                    "The model reports a cost of " + result.cost() + " and a violation of " + result.violation()
                            + ", but the check finds " + timetable.cost() + " and " + timetable.faults() + ".");
        }
        return timetable;
    }

    @Override
    public double cost(SearchResult<Assignment> result) {
        return (double) checked(result).cost();
    }

    private static List<Booking> inOrderOfTime(Timetable timetable) {
        return timetable.bookings().stream()
                .sorted(Comparator.comparingInt(
                                (Booking booking) -> booking.period().day())
                        .thenComparingInt(booking -> booking.period().hour()))
                .toList();
    }

    @Override
    public void print(SearchResult<Assignment> result, PrintWriter out) {
        Timetable timetable = checked(result);
        if (timetable.bookings().size() <= MOST_LECTURES_SHOWN) {
            inOrderOfTime(timetable).stream()
                    .collect(Collectors.groupingBy(
                            Booking::period,
                            LinkedHashMap::new,
                            Collectors.mapping(
                                    booking -> booking.course() + " in " + booking.room(), Collectors.joining(", "))))
                    .forEach((period, lectures) -> out.println(period + ": " + Reports.printable(lectures)));
        } else {
            out.println(timetable.bookings().size() + " lectures; --csv FILE and --json give the timetable.");
        }
        timetable.costByRule().forEach((rule, cost) -> out.println(rule + ": " + cost));
        Reports.printFaults(timetable.faults(), out);
    }

    @Override
    public void writeFields(SearchResult<Assignment> result, JsonGenerator json) throws IOException {
        Timetable timetable = checked(result);
        json.writeArrayFieldStart("solution");
        for (Booking booking : timetable.bookings()) {
            json.writeStartObject();
            json.writeStringField("course", booking.course().name());
            json.writeStringField("room", booking.room().name());
            json.writeNumberField("day", booking.period().day());
            json.writeNumberField("period", booking.period().hour());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeBooleanField("feasible", timetable.faults().isEmpty());
        Reports.writeTexts(json, "broken", timetable.faults());
        Reports.writeCostByRule(json, timetable.costByRule());
    }

    @Override
    public void save(SearchResult<Assignment> result) {
        if (csvFile != null) {
            List<List<?>> rows = inOrderOfTime(checked(result)).stream()
                    .<List<?>>map(booking -> List.of(
                            booking.period().day(),
                            booking.period().hour(),
                            booking.course().name(),
                            booking.course().teacher(),
                            booking.room().name(),
                            booking.course().students(),
                            booking.room().seats()))
                    .toList();
            OutputFile.write(
                    csvFile,
                    new Table(name, List.of("day", "period", "course", "teacher", "room", "students", "seats"), rows)
                            .toCsv());
        }
    }
}
