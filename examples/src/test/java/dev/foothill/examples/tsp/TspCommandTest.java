package dev.foothill.examples.tsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.examples.Ran;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TspCommandTest {
    private static final String SAMPLE = "samples/towns200.tsp";

    @TempDir
    Path folder;

    @Test
    void theReportedCostIsTheLengthOfTheReportedTour() throws IOException {
        Ran ran = Ran.of("tsp " + SAMPLE + " --seed 1 --evaluations 3000 --json");

        List<String> lines = Files.readAllLines(Path.of(SAMPLE));
        int header = lines.indexOf("NODE_COORD_SECTION");
        JsonNode tour = ran.json().get("solution");
        long length = 0;
        for (int i = 0; i < 200; i++) {
            String[] from = lines.get(header + tour.get(i).asInt()).split(" ", -1);
            String[] to = lines.get(header + tour.get((i + 1) % 200).asInt()).split(" ", -1);
            length += Math.round(Math.hypot(
                    Double.parseDouble(from[1]) - Double.parseDouble(to[1]),
                    Double.parseDouble(from[2]) - Double.parseDouble(to[2])));
        }
        assertThat(tour).hasSize(200).doesNotHaveDuplicates();
        assertThat(ran.status()).isZero();
        assertThat(ran.json().get("cost").asLong()).isEqualTo(length);
    }

    @Test
    void aWrittenTourServesAsAStart() throws IOException {
        Path tour = folder.resolve("best.tour");
        Ran first = Ran.of("tsp " + SAMPLE + " --evaluations 2000 --moves or-opt --json --tour " + tour);

        Ran second = Ran.of("tsp " + SAMPLE + " --evaluations 1 --json --start " + tour);

        assertThat(second.json().get("solution")).isEqualTo(first.json().get("solution"));
    }

    @Test
    void theInstanceIsNeverOverwritten() throws IOException {
        Path copy = Files.copy(Path.of(SAMPLE), folder.resolve("towns.tsp"));

        assertThat(Ran.of("tsp " + copy + " --tour " + folder.resolve("./towns.tsp"))
                        .status())
                .isEqualTo(2);

        assertThat(copy).hasSameTextualContentAs(Path.of(SAMPLE));
    }

    @Test
    void aMissingFileOrFolderIsNamedBeforeTheSearch() {
        Ran noFolder = Ran.of("tsp " + SAMPLE + " --tour nowhere/best.tour");

        assertThat(Ran.of("tsp nowhere.tsp").err()).contains("nowhere.tsp: there is no such file");
        assertThat(noFolder.err()).contains("cannot be written");
        assertThat(noFolder.out()).isEmpty();
    }

    @Test
    void theTourMayReplaceTheStartButNotTheCheckpoint() {
        Path tour = folder.resolve("best.tour");
        String command = "tsp " + SAMPLE + " --evaluations 10 --tour " + tour;

        assertThat(Ran.of(command + " --checkpoint " + tour).err()).contains("also uses for something else");
        assertThat(Ran.of(command).status()).isZero();
        assertThat(Ran.of(command + " --start " + tour).status()).isZero();
    }
}
