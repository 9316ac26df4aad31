package dev.foothill.examples.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.examples.cli.OutputFile;
import dev.foothill.examples.cli.Reports;
import dev.foothill.examples.cli.Watcher;
import dev.foothill.examples.watch.Recording.Before;
import dev.foothill.examples.watch.Recording.Frame;
import dev.foothill.examples.watch.Recording.Moment;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * Writes a search as one page that needs no network.
 *
 * <p>The markup is fixed. All that comes from the user is in one block of JSON that holds no {@code <}, the scripts put
 * it on the page only as text, and the page's content security policy lets no other script run.
 */
record Page<S>(Heading<S> heading, Scene<S> scene, Recording<S> recording, Path file) implements Watcher<S> {
    private static final int MOST_CHARACTERS_OF_FRAMES = 1_800_000;

    private interface Writing {
        void to(JsonGenerator json) throws IOException;
    }

    @Override
    public Search<S, ?> follow(Search<S, ?> search) {
        return recording.follow(search);
    }

    @Override
    public void save(SearchResult<S> result) {
        try {
            String script = resource("parts.js") + resource(scene.script() + ".js") + resource("player.js");
            String data = text(json -> writeData(result, json)).replace("<", "\\u003c");
            String page = resource("page.html").formatted(digest(script), resource("page.css"), data, script);
            Files.write(file, page.getBytes(UTF_8));
        } catch (IOException e) {
            throw OutputFile.unwritable(file, e);
        }
    }

    private void writeData(SearchResult<S> result, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("title", heading.instance().name());
        json.writeStringField("outcome", heading.outcome(result));
        json.writeStringField("work", heading.work(result));
        json.writeStringField("stepName", heading.step());
        json.writeStringField("costName", scene.costName());
        json.writeStringField("of", lowerCase(recording.of()));
        scene.writeSetting(result.best(), json);
        json.writeArrayFieldStart("frames");
        for (String frame : fitted(recording.finish(result))) {
            json.writeRawValue(frame);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("curve");
        for (Moment moment : recording.curve()) {
            json.writeStartObject();
            writeMoment(moment, json);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** Returns the frames as JSON, thinned further if they are too long. The first and the last stay. */
    private List<String> fitted(List<Frame<S>> frames) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Frame<S> frame : frames) {
            texts.add(text(json -> {
                json.writeStartObject();
                writeMoment(frame.moment(), json);
                json.writeFieldName("state");
                scene.writeState(frame.state(), json);
                Before<S> before = frame.before();
                if (before != null) {
                    Reports.writeNumber(json, "costBefore", before.cost());
                    scene.writeMove(before.state(), frame.state(), json);
                }
                json.writeEndObject();
            }));
        }
        String last = texts.remove(texts.size() - 1);
        while (texts.size() > 1 && texts.stream().mapToLong(String::length).sum() > MOST_CHARACTERS_OF_FRAMES) {
            texts = Thinned.everyOther(texts);
        }
        texts.add(last);
        return texts;
    }

    private static void writeMoment(Moment moment, JsonGenerator json) throws IOException {
        json.writeNumberField("at", moment.index());
        json.writeStringField("kind", lowerCase(moment.kind()));
        json.writeNumberField("inARow", moment.inARow());
        json.writeNumberField("step", moment.step());
        json.writeNumberField("run", moment.run());
        Reports.writeNumber(json, "cost", moment.cost());
        Reports.writeNumber(json, "violation", moment.violation());
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String text(Writing writing) throws IOException {
        var text = new StringWriter();
        try (JsonGenerator json = Reports.jsonTo(new PrintWriter(text))) {
            writing.to(json);
        }
        return text.toString();
    }

    /** A browser hashes a script after it has made all line ends LF. */
    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
        }
    }

    private static String digest(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256.", e);
        }
    }
}
