package dev.foothill.examples.roster;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.StrategyChoice;
import dev.foothill.examples.roster.Roster.Breach;
import dev.foothill.examples.watch.Scene;
import dev.foothill.model.Assignment;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.IntFunction;

/** A ward as the command line searches and shows it. */
record RosterInstance(String name, Rostering rostering) implements Scene.Source<Assignment> {
    private static final int MOST_CELLS_SHOWN = 6000;
    private static final int MOST_BREACHES_SHOWN = 20;

    @Override
    public Search<Assignment, ?> search(StrategyChoice strategy) {
        return strategy.search(rostering.problem());
    }

    @Override
    public boolean isAnswer(SearchResult<Assignment> result) {
        return result.isFeasible();
    }

    @Override
    public Scene<Assignment> scene() {
        return new RosterScene(rostering, rostering.ward());
    }

    @Override
    public void print(SearchResult<Assignment> result, PrintWriter out) {
        Roster roster = Roster.of(rostering, result.best());
        Ward ward = roster.ward();
        if (ward.staff().size() * ward.days() <= MOST_CELLS_SHOWN) {
            printTable(roster, out);
        } else {
            out.println(ward.staff().size() + " people over " + ward.days() + " days; --json prints the roster.");
        }
        roster.costByRule().forEach((rule, cost) -> out.println(rule + ": " + Reports.number(cost)));
        if (result.isFeasible()) {
            out.println("All hard rules are kept.");
            return;
        }
        out.println(
                "NOT FEASIBLE: no roster that keeps all hard rules was found; a longer --time may find one. This one"
                        + " breaks " + roster.breaches().size() + ":");
        roster.breaches().stream()
                .limit(MOST_BREACHES_SHOWN)
                .forEach(breach ->
                        out.println("  " + ward.staff().get(breach.person()).id() + ": " + breach.rule() + ", by "
                                + Reports.number(breach.amount())));
        if (roster.breaches().size() > MOST_BREACHES_SHOWN) {
            out.println("  ... (--json prints them all)");
        }
    }

    private static void printTable(Roster roster, PrintWriter out) {
        Ward ward = roster.ward();
        int idWidth = ward.staff().stream().mapToInt(p -> p.id().length()).max().orElse(1);
        int width = ward.shifts().stream().mapToInt(s -> s.id().length()).max().orElse(1);
        out.println(line(padded("", idWidth), ward.days(), width, day -> "MTWTFSS".substring(day % 7, day % 7 + 1)));
        for (int i = 0; i < ward.staff().size(); i++) {
            int person = i;
            out.println(line(padded(ward.staff().get(i).id(), idWidth), ward.days(), width, day -> {
                String id = roster.shiftId(person, day);
                return id.isEmpty() ? "." : id;
            }));
        }
    }

    private static String line(String title, int days, int width, IntFunction<String> cell) {
        var line = new StringBuilder(title);
        for (int day = 0; day < days; day++) {
            line.append(day % 7 == 0 ? " | " : " ").append(padded(cell.apply(day), width));
        }
        return line.toString().stripTrailing();
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }

    @Override
    public void writeFields(SearchResult<Assignment> result, JsonGenerator json) throws IOException {
        Roster roster = Roster.of(rostering, result.best());
        Ward ward = roster.ward();
        json.writeObjectFieldStart("solution");
        for (int person = 0; person < ward.staff().size(); person++) {
            json.writeArrayFieldStart(ward.staff().get(person).id());
            for (int day = 0; day < ward.days(); day++) {
                String id = roster.shiftId(person, day);
                json.writeString(id.isEmpty() ? null : id);
            }
            json.writeEndArray();
        }
        json.writeEndObject();
        json.writeBooleanField("feasible", result.isFeasible());
        json.writeArrayFieldStart("broken");
        for (Breach breach : roster.breaches()) {
            json.writeStartObject();
            json.writeStringField("staff", ward.staff().get(breach.person()).id());
            json.writeStringField("rule", breach.rule());
            Reports.writeNumber(json, "amount", breach.amount());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeObjectFieldStart("costByRule");
        for (var entry : roster.costByRule().entrySet()) {
            Reports.writeNumber(json, entry.getKey(), entry.getValue());
        }
        json.writeEndObject();
    }
}
