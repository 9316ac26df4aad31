package dev.foothill.tsp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.text.TextFile;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TspFileTest {
    private static final String SQUARE = """
            NAME: a square
            TYPE: TSP
            DIMENSION: 4
            EDGE_WEIGHT_TYPE: EUC_2D
            NODE_COORD_SECTION
            10 0 0
            30 3 4
            20 3 0
            40 0 4
            EOF
            """;
    private static final String TOUR = "TYPE: TOUR\nDIMENSION: 4\nTOUR_SECTION\n10\n20\n30\n40\n-1\n";

    private static TspFile read(String text) throws IOException {
        return TspFile.read(new StringReader(text), "test.tsp");
    }

    private static String matrix(String layout, String weights) {
        return "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: " + layout + "\nEDGE_WEIGHT_SECTION\n"
                + weights;
    }

    @ParameterizedTest
    @CsvSource({
        "EUC_2D, 0 0, 1.5 2, 3",
        "CEIL_2D, 0 0, 1 1, 2",
        "MAN_2D, 0 0, 1.4 -1.4, 3",
        "MAX_2D, 0 0, 1.4 -2.5, 3",
        "EUC_3D, 0 0 0, 2 3 6, 7",
        "MAN_3D, 0 0 0, 2 3 -6, 11",
        "MAX_3D, 0 0 0, 2 3 -6, 6",
        "ATT, 0 0, 10 0, 4",
        "GEO, 0 0, -0.30 0, 56",
        "XRAY1, 1 0 0, 359 1 1, 200",
        "XRAY2, 0 0 0, 0 3 0, 200"
    })
    void measuresEachDistanceType(String type, String one, String other, double distance) throws IOException {
        var file = read("DIMENSION: 2\nEDGE_WEIGHT_TYPE: " + type + "\nNODE_COORD_SECTION\n1 " + one + "\n2 " + other);

        assertThat(file.problem().distance(0, 1)).isEqualTo(distance);
    }

    @ParameterizedTest
    @CsvSource({
        "FULL_MATRIX, 9 12 13 14 12 9 23 24 13 23 9 34 14 24 34 9",
        "UPPER_ROW, 12 13 14 23 24 34",
        "LOWER_ROW, 12 13 23 14 24 34",
        "UPPER_DIAG_ROW, 0 12 13 14 0 23 24 0 34 0",
        "LOWER_DIAG_ROW, 0 12 0 13 23 0 14 24 34 0",
        "UPPER_COL, 12 13 23 14 24 34",
        "LOWER_COL, 12 13 14 23 24 34",
        "UPPER_DIAG_COL, 0 12 0 13 23 0 14 24 34 0",
        "LOWER_DIAG_COL, 0 12 13 14 0 23 24 0 34 0"
    })
    void readsEachMatrixLayout(String layout, String weights) throws IOException {
        Tsp tsp = read(matrix(layout, weights)).problem();

        for (int a = 1; a <= 4; a++) {
            for (int b = a + 1; b <= 4; b++) {
                assertThat(tsp.distance(b - 1, a - 1)).isEqualTo(10 * a + b);
            }
        }
    }

    @Test
    void readsFilesAsPeopleSaveThem() throws IOException {
        for (String text : List.of(
                SQUARE,
                "\uFEFF" + SQUARE.replace("\n", "\r\n"),
                SQUARE.replace("\n", "\r"),
                SQUARE.replace("\n", ",,\n").replace("30 3 4", "\"30\",\"3\",\"4\""),
                SQUARE.replace("\n", " \n\n").replace(": ", " : "),
                SQUARE.toLowerCase(Locale.ROOT).replace("eof\n", ""),
                SQUARE.replace("TSP", "TSP (remark)").replace("30 3 4", "030\t3.0e0;+4"))) {
            TspFile file = read(text);

            assertThat(file.name()).isEqualTo("a square");
            assertThat(file.numbers(Tour.of(0, 1, 2, 3))).containsExactly(10, 20, 30, 40);
            assertThat(file.problem().length(Tour.of(0, 1, 2, 3))).isEqualTo(14);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TYPE: TSP | TYPE: SOP | 2 | "SOP"
            DIMENSION: 4 | DIMENSION: 4000000000 | 3 | from 1 to 2000000
            DIMENSION: 4 | DIMENSION: 5 | 10 | after 4 of 5 cities
            DIMENSION: 4 | DIMENSION: 3 | 9 | more than 3 cities
            DIMENSION: 4 | COMMENT: 4 | 5 | needs a line with DIMENSION
            EUC_2D | SPECIAL | 4 | "SPECIAL" is not supported
            NAME: a square | FIXED_EDGES_SECTION | 1 | FIXED_EDGES_SECTION is not supported
            NAME: a square | My cities | 1 | not a keyword
            20 3 0 | 30 3 0 | 8 | city 30 is listed twice
            20 3 0 | 20 3 | 8 | 1 coordinate
            20 3 0 | 20 3,5 0 | 8 | decimals with a point
            20 3 0 | 20 3 NaN | 8 | "NaN" is not a number
            20 3 0 | 20 3 1e300 | 8 | from -1e9 to 1e9
            """)
    void aFaultIsNamedWithItsLine(String good, String bad, int line, String cause) {
        refused(SQUARE.replace(good, bad), "line " + line + ": ", cause);
    }

    private static String points(String type, String... cities) {
        var text = new StringBuilder(
                "DIMENSION: " + cities.length + "\nEDGE_WEIGHT_TYPE: " + type + "\nNODE_COORD_SECTION");
        for (int city = 0; city < cities.length; city++) {
            text.append('\n').append(city + 1).append(' ').append(cities[city]);
        }
        return text.toString();
    }

    @Test
    void coordinatesThatDoNotFitTheirMetricAreRefused() {
        refused(points("GEO", "46.10 7.45", "46.99 7.45"), "line 5", "46.99 as degrees.minutes");
        refused(points("GEO", "-122.25 37.46", "-118.15 34.03"), "line 4", "latitude -122.25 is beyond 90");
        refused(points("GEO", "12.25 737.46"), "line 4", "longitude 737.46");
        for (String type : List.of("EUC_2D", "CEIL_2D", "MAN_2D", "MAX_2D", "ATT")) {
            refused(points(type, "0.1 0.1", "0.9 0.9", "0.1 0.9", "0.9 0.1", "0.5 0.5"), "line 4", "round to 0");
        }
    }

    @Test
    void aRareSlipInTheMinutesIsReadAsTsplibReadsIt() throws IOException {
        String[] cities = new String[30];
        Arrays.setAll(cities, city -> city + ".30 " + (city == 0 ? "1.80" : "2.20"));

        assertThat(read(points("GEO", cities)).problem().distance(0, 1)).isEqualTo(112);
    }

    @Test
    void aBadMatrixIsRefused() {
        refused(matrix("UPPER_ROW", "1 2 3\n4 5"), "line 6", "after 5 of the 6 distances");
        refused(matrix("UPPER_ROW", "1 2 3 4 5 6 7"), "line 5", "more than the 6");
        refused(matrix("UPPER_ROW", "1 2 3 4 5 -6"), "line 5", "-6");
        refused(matrix("FULL_MATRIX", "0 1 1 1\n2 0 1 1"), "line 6", "symmetric");
        refused(matrix("UPPER_ROW", "1").replace(": 4", ": 1000000"), "line 4", "10000 cities at most");
    }

    private static void refused(String text, String line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(text))
                .withMessageStartingWith("test.tsp, " + line)
                .withMessageContaining(cause);
    }

    @Test
    void aOneWayInstanceAndItsTourKeepTheirDirection(@TempDir Path folder) throws IOException {
        TspFile file = read("TYPE: ATSP\n" + matrix("FULL_MATRIX", "1e30 9 9 1 1 -1\n9 9 9 1 0 9 9 9 1 0"));
        Path path = folder.resolve("ring.tour");

        file.writeTour(file.problem().tour(2, 1, 0, 3), path);

        assertThat(path).content().contains("Length 4\n", "\n1\n4\n3\n2\n");
        assertThat(file.readTour(path).toArray()).containsExactly(0, 3, 2, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> file.withProblem(file.problem().withEnd(0)).readTour(path))
                .withMessageContaining("runs from city 1 to city 2");
    }

    @Test
    void aWrittenTourReadsBack(@TempDir Path folder) throws IOException {
        TspFile file = read(SQUARE);
        Path path = folder.resolve("square.tour");

        file.writeTour(Tour.of(2, 0, 3, 1), path);

        assertThat(path).content().contains("Length 18\n").endsWith("TOUR_SECTION\n10\n30\n20\n40\n-1\nEOF\n");
        assertThat(file.readTour(path)).isEqualTo(Tour.of(2, 0, 3, 1));
    }

    @Test
    void packedFilesAreReadAndWritten(@TempDir Path folder) throws IOException {
        Path packed = folder.resolve("square.tsp.gz");
        try (var out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            out.write(SQUARE.getBytes(UTF_8));
        }
        TspFile file = TspFile.read(packed);
        file.writeTour(Tour.of(2, 0, 3, 1), packed);

        assertThat(file.problem().length(file.readTour(packed))).isEqualTo(18);
    }

    @Test
    void bytesThatAreNotUtf8AreRefusedInANameButNotInAComment(@TempDir Path folder) throws IOException {
        Path path = folder.resolve("square.tsp");

        Files.writeString(path, "COMMENT: Grötschel\n" + SQUARE, ISO_8859_1);
        assertThat(TspFile.read(path).name()).isEqualTo("a square");
        Files.writeString(path, SQUARE.replace("a square", "Zürich"), ISO_8859_1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TspFile.read(path))
                .withMessageContaining("not UTF-8");
    }

    @ParameterizedTest
    @CsvSource({"30, 20, visited twice", "30, 31, not in the instance", "40, -1, ends after 3", ": 4, : 5, another one"
    })
    void aBadTourIsRefused(String good, String bad, String cause, @TempDir Path folder) throws IOException {
        Path path = Files.writeString(folder.resolve("bad.tour"), TOUR.replace(good, bad));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(SQUARE).readTour(path))
                .withMessageContainingAll("bad.tour, line ", cause);
    }

    @Property(seed = "1", tries = 600)
    void aMangledFileGivesAValueOrAnErrorWithItsLine(@ForAll long seed) throws IOException {
        var random = new Random(seed);
        int kind = random.nextInt(3);
        var text = new StringBuilder(
                List.of(SQUARE, matrix("UPPER_ROW", "1 2 3\n4 5\n6\n"), TOUR).get(kind));
        List<String> junk = List.of("", "\n", " ", "-", "9", ".", "e", ":", "\0", "99999999999", "é", "EOF");
        for (int i = random.nextInt(3); i >= 0; i--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(4), junk.get(random.nextInt(junk.size())));
        }
        try {
            if (kind == 2) {
                var words = TspFile.words(TextFile.of("test.tsp", new StringReader(text.toString()), 1));
                assertThat(TourReader.read(words, new int[] {10, 20, 30, 40})).containsExactlyInAnyOrder(0, 1, 2, 3);
            } else {
                Tsp tsp = read(text.toString()).problem();
                assertThat(tsp.length(tsp.initialState(random))).isFinite().isNotNegative();
            }
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageMatching("test\\.tsp, line \\d+: .+\\.");
        }
    }
}
