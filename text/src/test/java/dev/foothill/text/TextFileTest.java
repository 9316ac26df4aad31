package dev.foothill.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @TempDir
    Path folder;

    private List<Line> read(String name, byte[] bytes) throws IOException {
        List<Line> lines = new ArrayList<>();
        try (var file = TextFile.open(Files.write(folder.resolve(name), bytes), 1)) {
            file.forEachRemaining(lines::add);
        }
        return lines;
    }

    private static byte[] gzip(String text) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private static TextFile text(String text) {
        return TextFile.of("a.txt", new StringReader(text), 1);
    }

    @Test
    void linesKeepTheirNumbersWithAnyLineEndsPackedOrNot() throws IOException {
        String text = "\uFEFFone\r\n \r\ttwo\u00A0\n\nZürich";

        for (List<Line> lines : List.of(read("a.txt", text.getBytes(UTF_8)), read("a.txt.GZ", gzip(text)))) {
            assertThat(lines).map(line -> line.number() + line.text()).containsExactly("1one", "3two", "5Zürich");
        }
    }

    @Test
    void gzipThatIsMisnamedCutShortOrTooLargeIsRefused() throws IOException {
        byte[] packed = gzip("one\ntwo\n");

        assertThatIllegalArgumentException().isThrownBy(() -> read("a", packed)).withMessageContaining(".gz");
        assertThatIOException()
                .isThrownBy(() -> read("a.gz", "one".getBytes(UTF_8)))
                .withMessageContaining("not packed");
        assertThatThrownBy(() -> read("a.gz", Arrays.copyOf(packed, packed.length - 9)))
                .isInstanceOf(UncheckedIOException.class);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("a.gz", gzip("x".repeat(2 << 20))))
                .withMessageContaining("limit of 1 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-32", "ISO-8859-1"})
    void anotherEncodingIsNamedAndNeverGarbled(String encoding) {
        byte[] bytes = "Jürg".getBytes(Charset.forName(encoding));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("a", bytes).get(0).text())
                .withMessageContainingAll("line 1", "not UTF-8");
    }

    @Test
    void bytesThatArePassedOverDoNoHarm() throws IOException {
        List<Line> lines = read("a", "# für Jürg\nNOTE für Jürg\nNAME Jürg".getBytes(ISO_8859_1));
        var tokens = new Tokens("a", lines.listIterator(1), "");

        assertThat(lines.get(0).isComment()).isTrue();
        assertThat(tokens.next("a key")).isEqualTo("NOTE");
        tokens.skipLine();
        assertThat(tokens.next("a key")).isEqualTo("NAME");
        assertThatIllegalArgumentException().isThrownBy(tokens::restOfLine).withMessageContaining("\"J?rg\" is not");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"#", " # a, b", "#remark", "#0 1 2 3", "#A,1", "####", "###,,,", "\"# a, b\",,", "\"#a\",\"\""})
    void aHashStartsAComment(String line) {
        assertThat(text(line).next().isComment()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#N/A",
                "#N/A,2",
                "#DIV/0! 2",
                "#NAME?;2",
                "#NV\t2",
                "#¡VALOR!,2",
                "\"#REF!\",2",
                "####,2",
                "\"#7\",2",
                "a #"
            })
    void aCellThatStartsWithAHashIsNoComment(String line) {
        assertThat(text(line).next().isComment()).isFalse();
    }

    @Test
    void wordsRunAcrossLinesAndKnowTheirOwn() {
        var tokens = new Tokens("a.txt", text("Name: a b,,\n\n3.0, -.5\n,,\n7 x"), ":,");

        assertThat(tokens.hasNumber()).isFalse();
        assertThat(tokens.next("a key") + "=" + tokens.restOfLine()).isEqualTo("Name=a b");
        assertThat(tokens.integer("the count", 0, 3)).isEqualTo(3);
        assertThat(tokens.decimal("x", -1, 1)).isEqualTo(-0.5);
        assertThat(tokens.hasNumber()).isTrue();
        assertThat(tokens.hasNextOnLine()).isFalse();
        assertThat(tokens.line().number()).isEqualTo(3);
        assertThatThrownBy(() -> tokens.integer("the day", 0, 6))
                .hasMessage("a.txt, line 5: the day is 7; it must be a whole number from 0 to 6.");
        assertThat(tokens.next("a name")).isEqualTo("x");
        assertThatThrownBy(() -> tokens.next("the room")).hasMessageContaining("line 5: the file ends before the room");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "Infinity", "0x1p3", "1d", "1,5", "1.2.3", "1e999", "-1"})
    void onlyAPlainNumberInRangeIsADecimal(String word) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> text("a").next().decimal(word, "the price", 0, 1e9))
                .withMessageContainingAll("a.txt, line 1: the price", "\"" + word + "\"");
    }
}
