package dev.foothill.examples.timetable;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.examples.Mangler;
import dev.foothill.examples.cli.InputFile;
import dev.foothill.examples.timetable.Term.Period;
import dev.foothill.examples.timetable.Timetable.Booking;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermTest {
    private static final String SMALL = """
            Name: Small
            Courses: 2
            Rooms: 2
            Days: 2
            Periods_per_day: 3
            Curricula: 1
            Constraints: 1
            COURSES:
            Art Kim 2 2 30
            Law Kim 1 1 10
            ROOMS:
            Big 30
            Small 12
            CURRICULA:
            First 2 Art Law
            UNAVAILABILITY_CONSTRAINTS:
            Law 1 2
            END.
            """;

    static Term read(String text) {
        return Term.read(InputFile.of("a.ctt", text));
    }

    /** Takes the room, the day and the hour of each lecture. */
    private static Timetable timetable(int... numbers) {
        Term term = read(SMALL);
        return new Timetable(
                term,
                IntStream.range(0, numbers.length / 3)
                        .mapToObj(i -> new Booking(
                                term.lectures().get(i).course(),
                                term.rooms().get(numbers[3 * i]),
                                new Period(numbers[3 * i + 1], numbers[3 * i + 2])))
                        .toList());
    }

    @Test
    void theSampleIsWhatTheGeneratorWrites() throws IOException {
        assertThat(Files.readString(Path.of("samples/term.ctt"))).isEqualToNormalizingNewlines(GeneratedTerms.sample());
    }

    @Test
    void eachSoftRuleHasItsWeightAndTheNextDayIsNotAdjacent() {
        Timetable timetable = timetable(0, 0, 0, 1, 0, 2, 0, 1, 0);
        assertThat(timetable.faults()).isEmpty();
        assertThat(timetable.costByRule()).isEqualTo(Map.of("seats", 18L, "days", 5L, "rooms", 1L, "isolated", 6L));
        assertThat(timetable(0, 0, 0, 0, 1, 0, 1, 1, 1).cost()).isEqualTo(2);
    }

    @Test
    void eachHardRuleIsNamed() {
        assertThat(timetable(0, 0, 0, 0, 1, 2, 0, 1, 2).faults())
                .containsExactly(
                        "room Big on day 1, period 2 has [Art, Law] at once",
                                "teacher Kim on day 1, period 2 has [Art, Law] at once",
                        "Law cannot be held on day 1, period 2",
                                "curriculum First on day 1, period 2 has [Art, Law] at once");
        assertThat(timetable(0, 0, 0, 0, 1, 2).faults()).containsExactly("Law has 0 of its 1 lectures");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Courses: 2     | Courses: 3             | line 8: COURSES has 2 lines
            Days: 2        | ''                     | line 8: the header has no line like "Days: 5"
            Constraints: 1 | Min_Max_Daily_Lectures | line 7: "Min_Max_Daily_Lectures" is not supported
            Law Kim 1 1 10 | Art Kim 1 1 10         | line 10: "Art" is listed twice
            Big 30         | Big many               | line 12: the number of seats is "many"
            2 Art Law      | 2 Art Lwa              | line 15: the course "Lwa" is not under COURSES
            2 Art Law      | 3 Art Law              | line 15: the line ends before course 3 of 3
            Law 1 2        | Law 2 2                | line 17: the day is 2
            END.           | ROOM_CONSTRAINTS:      | line 18: expected END, but found "ROOM_CONSTRAINTS:"
            """)
    void aFaultIsNamedWithItsLine(String old, String replacement, String message) {
        assertThatThrownBy(() -> read(SMALL.replace(old, replacement)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message);
    }

    @Property(tries = 500)
    void aDamagedFileIsReadOrRefusedWithItsName(@ForAll long seed) {
        try {
            assertThat(read(Mangler.mangle(SMALL, seed)).periods()).isNotEmpty();
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageStartingWith("a.ctt");
        }
    }
}
