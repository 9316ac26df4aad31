package dev.foothill.examples.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.foothill.SearchResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The result of one search, for people and as JSON. */
public final class Reports {
    private static final int MOST_FAULTS_SHOWN = 20;

    private Reports() {}

    /** Returns the outcome, the cost and the work of a search in one line. */
    public static <S> String summary(Instance<S> instance, SearchResult<S> result) {
        String limit =
                result.limit().isEmpty() ? "" : " (" + name(result.limit().get()) + ")";
        return name(result.outcome()) + limit + ": cost " + number(instance.cost(result)) + ", " + result.steps()
                + " steps, " + result.evaluations() + " evaluations, " + seconds(result.elapsed()) + " s; "
                + result.strategy() + ", seed " + result.seed();
    }

    static <S> void writeJson(Instance<S> instance, SearchResult<S> result, PrintWriter out) throws IOException {
        try (JsonGenerator json = jsonTo(out)) {
            json.writeStartObject();
            json.writeStringField("outcome", name(result.outcome()));
            if (result.limit().isPresent()) {
                json.writeStringField("limit", name(result.limit().get()));
            }
            instance.writeFields(result, json);
            writeNumber(json, "cost", instance.cost(result));
            json.writeStringField("strategy", result.strategy());
            json.writeNumberField("seed", result.seed());
            json.writeNumberField("steps", result.steps());
            json.writeNumberField("evaluations", result.evaluations());
            json.writeFieldName("seconds");
            json.writeNumber(seconds(result.elapsed()));
            json.writeEndObject();
        }
        out.println();
    }

    /** Returns a generator that leaves {@code out} open. */
    public static JsonGenerator jsonTo(PrintWriter out) throws IOException {
        return JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out);
    }

    /** Writes a whole number without a fraction, and null for a number that is missing or infinite. */
    public static void writeNumber(JsonGenerator json, String field, double value) throws IOException {
        json.writeFieldName(field);
        if (Double.isFinite(value)) {
            json.writeNumber(number(value));
        } else {
            json.writeNull();
        }
    }

    /** Writes a list of texts. */
    public static void writeTexts(JsonGenerator json, String field, List<String> texts) throws IOException {
        json.writeFieldName(field);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    /** Writes the field {@code costByRule}. */
    public static void writeCostByRule(JsonGenerator json, Map<String, ? extends Number> costs) throws IOException {
        json.writeObjectFieldStart("costByRule");
        for (var entry : costs.entrySet()) {
            writeNumber(json, entry.getKey(), entry.getValue().doubleValue());
        }
        json.writeEndObject();
    }

    /** Prints the first of the hard rules that an answer breaks, or that it keeps them all. */
    public static void printFaults(List<String> faults, PrintWriter out) {
        out.println(
                faults.isEmpty()
                        ? "All hard rules are kept."
                        : "NOT FEASIBLE: nothing was found that keeps all hard rules. In the best answer:");
        faults.stream().limit(MOST_FAULTS_SHOWN).forEach(fault -> out.println("  " + printable(fault)));
        if (faults.size() > MOST_FAULTS_SHOWN) {
            out.println("  ... (--json prints all " + faults.size() + ")");
        }
    }

    /** Returns a user's text without the control characters that a terminal would obey. */
    public static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }

    /** Returns a number as text, a whole one without a fraction. */
    public static String number(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e18
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos() / 1000, 6).toPlainString();
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
