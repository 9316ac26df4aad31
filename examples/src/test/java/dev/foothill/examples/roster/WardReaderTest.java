package dev.foothill.examples.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.foothill.examples.Mangler;
import dev.foothill.examples.cli.InputFile;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WardReaderTest {
    private static final String CLEAN = """
            SECTION_HORIZON
            2
            SECTION_SHIFTS
            E,480,
            L,600,E
            SECTION_STAFF
            A,E=2|L=1,960,480,5,2,3,1
            SECTION_DAYS_OFF
            A,1
            SECTION_SHIFT_ON_REQUESTS
            A,0,L,3
            SECTION_SHIFT_OFF_REQUESTS
            SECTION_COVER
            0,E,1,100,1
            0,L,0,100,1
            1,E,0,100,1
            1,L,1,100,1
            """;

    private static Ward read(String text) {
        return WardReader.read(InputFile.of("ward.txt", text));
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() {
        for (String text : List.of(
                "\uFEFF" + CLEAN.replace("\n", "\r\n\r\n"),
                CLEAN.replace(",", ";"),
                CLEAN.replace(",", "\t"),
                CLEAN.replace(",", " , ").replace("|", " | ").replace("=", " = "),
                CLEAN.replace("\n", ",,,\n"),
                CLEAN.replaceAll("[^,\n]+", "\"$0\""),
                CLEAN.replace("SECTION_COVER", "section_cover").replace("0,L,0", "0,L,-0"))) {
            assertThat(read(text)).isEqualTo(read(CLEAN));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Smith, Anna", "a;b", "Anna \"Nan\" Smith", "#7"})
    void aQuotedIdIsOneId(String id) {
        String quoted = "\n\"" + id.replace("\"", "\"\"") + "\"";

        for (String separator : List.of(",", ";", "\t", " , ")) {
            Ward ward = read(CLEAN.replace(",", separator).replace("\nA", quoted));

            assertThat(ward.staff()).singleElement().satisfies(person -> {
                assertThat(person.id()).isEqualTo(id);
                assertThat(person.daysOff()).containsExactly(1);
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            HORIZON\\n2   > HORIZON\\n4000000000 > 2  > the number of days
            L,600,E      > L,600,X             > 5  > "X" is not in SECTION_SHIFTS
            L,600,E      > E,600,E             > 5  > defined twice
            960,480      > 480,960             > 7  > MinTotalMinutes
            E=2          > E2                  > 7  > must read like
            A,1\\n        > A,2\\n               > 9  > the day is 2
            A,0,L,3      > a,0,L,3             > 11 > letter case
            A,0,L,3      > #REF!,0,L,3         > 11 > "#REF!" is not in SECTION_STAFF
            A,0,L,3      > "A,0,L,3            > 11 > quote
            A,E=2        > #7,E=2              > 7  > a comment or a person
            A,E=2        > J\uFFFDrg,E=2        > 7  > not UTF-8
            A,0,L,3      > A,0,L               > 11 > found 3 field(s)
            SECTION_COVER > SECTION_CAVER      > 13 > is not one of
            1,E,0        > 0,E,0               > 16 > given twice
            """)
    void aFaultIsReportedWithItsLineAndCause(String good, String bad, int line, String cause) {
        String text = CLEAN.replace(good.translateEscapes(), bad.translateEscapes());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(text))
                .withMessageContainingAll("ward.txt, line " + line + ":", cause);
    }

    @Test
    void aFileThatIsCutShortAnywhereIsRefused() {
        for (int length = 0; length < CLEAN.length() - 1; length++) {
            String cut = CLEAN.substring(0, length);
            assertThatIllegalArgumentException().isThrownBy(() -> read(cut)).withMessageStartingWith("ward.txt");
        }
    }

    @Property(seed = "1", tries = 500)
    void anyMangledFileGivesAProblemOrAClearError(@ForAll long seed) {
        try {
            var problem = new Rostering(read(Mangler.mangle(CLEAN, seed))).problem();
            assertThat(problem.initialState(new Random(seed)).cost()).isNotNegative();
        } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageMatching("ward.txt(, line \\d+)?: .+");
        }
    }
}
