package dev.foothill.examples.roster;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.roster.Roster.Breach;
import dev.foothill.examples.roster.Ward.Cover;
import dev.foothill.examples.roster.Ward.Request;
import dev.foothill.examples.watch.Changes;
import dev.foothill.examples.watch.Scene;
import dev.foothill.model.Assignment;
import dev.foothill.vector.IntVector;
import java.io.IOException;
import java.util.List;

/** The roster at each improvement, with what it breaks. A cell is numbered person × days + day. */
record RosterScene(Rostering rostering, Ward ward) implements Scene<Assignment> {
    private static final int MOST_CELLS = 200_000;

    @Override
    public String script() {
        return "roster";
    }

    @Override
    public Frames frames() {
        return Frames.IMPROVEMENTS;
    }

    @Override
    public int size() {
        return ward.staff().size() * ward.days();
    }

    @Override
    public void requireDrawable() {
        if (size() > MOST_CELLS) {
            throw new IllegalArgumentException("--html draws up to " + MOST_CELLS + " cells, and this roster has "
                    + size() + "; use --json for it.");
        }
    }

    @Override
    public void writeSetting(Assignment best, JsonGenerator json) throws IOException {
        json.writeNumberField("days", ward.days());
        writeTexts("staff", ward.staff().stream().map(Ward.Person::id).toList(), json);
        writeTexts("shifts", ward.shifts().stream().map(Ward.Shift::id).toList(), json);
        json.writeArrayFieldStart("requests");
        for (int person = 0; person < ward.staff().size(); person++) {
            for (Request request : ward.staff().get(person).requests()) {
                writeRow(json, person, request.day(), request.shift(), request.wanted() ? 1 : 0, request.weight());
            }
        }
        json.writeEndArray();
        json.writeArrayFieldStart("cover");
        for (Cover cover : ward.cover()) {
            writeRow(json, cover.day(), cover.shift(), cover.needed(), cover.underWeight(), cover.overWeight());
        }
        json.writeEndArray();
    }

    private static void writeRow(JsonGenerator json, int... numbers) throws IOException {
        json.writeArray(numbers, 0, numbers.length);
    }

    private static void writeTexts(String field, List<String> texts, JsonGenerator json) throws IOException {
        json.writeFieldName(field);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    @Override
    public void writeState(Assignment assignment, JsonGenerator json) throws IOException {
        Roster roster = Roster.of(rostering, assignment);
        json.writeStartObject();
        json.writeArrayFieldStart("cells");
        for (int cell = 0; cell < size(); cell++) {
            json.writeNumber(shift(roster, cell));
        }
        json.writeEndArray();
        writeUnrestedCells(roster, json);
        json.writeArrayFieldStart("breaches");
        for (Breach breach : roster.breaches()) {
            json.writeStartArray();
            json.writeNumber(breach.person());
            json.writeString(breach.rule() + ", by " + Reports.number(breach.amount()));
            json.writeEndArray();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeUnrestedCells(Roster roster, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("unrested");
        for (int cell = 0; cell < size(); cell++) {
            if (cell % ward.days() > 0 && !ward.mayFollow(shift(roster, cell - 1), shift(roster, cell))) {
                json.writeNumber(cell);
            }
        }
        json.writeEndArray();
    }

    private int shift(Roster roster, int cell) {
        return roster.shifts().get(cell / ward.days()).get(cell % ward.days());
    }

    @Override
    public String move(Assignment from, Assignment to) {
        IntVector before = from.get(rostering.grid());
        IntVector after = to.get(rostering.grid());
        return Changes.of(
                size(),
                cell -> before.get(cell) != after.get(cell),
                cell -> ward.staff().get(cell / ward.days()).id() + " on day " + cell % ward.days() + " to "
                        + (after.get(cell) == Ward.OFF
                                ? "off"
                                : ward.shifts().get(after.get(cell)).id()));
    }
}
