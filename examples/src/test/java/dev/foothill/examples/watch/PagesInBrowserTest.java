package dev.foothill.examples.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.foothill.examples.Ran;
import dev.foothill.queens.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@EnabledIf(
        value = "dev.foothill.examples.watch.Browser#isInstalled",
        disabledReason = "chromium and chromedriver are not both on the PATH")
class PagesInBrowserTest {
    private static final String HOSTILE = "<script>alert(1)</script>";

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void startBrowser() {
        browser = new Browser(folder.resolve("profile"));
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    private static JsonNode open(String command) throws IOException {
        Path page = Files.createTempFile(folder, "page", ".html");
        Ran ran = Ran.of(command + " --json --html " + page);
        assertThat(ran.err()).isEmpty();
        browser.open(page);
        return ran.json();
    }

    private static Path withText(String sample, String old, String replacement) throws IOException {
        String text = Files.readString(Path.of("samples", sample));
        return Files.writeString(folder.resolve(sample), text.replace(old, replacement));
    }

    private static String fact(int index) {
        return browser.text("#facts div:nth-child(" + (index + 1) + ") dd").replace(",", "");
    }

    /** Steps through the first frames, and returns the value of {@code expression} at each but the very first. */
    private static List<String> atEachFrame(int frames, String expression) {
        Object values = browser.evaluate("""
                data.frames.slice(1, %d).map(() => {
                  byId('next').click();
                  return %s;
                }).join('\\n')""".formatted(frames, expression));
        return ((String) values).lines().toList();
    }

    @Test
    void theNumberedBoardShowsTheHOfEveryMoveAndSpacePlaysWhateverHasTheFocus() throws IOException {
        Board start = Board.parse("6,0,4,3,2,1,0,2");
        JsonNode result = open("queens 8 --strategy steepest --seed 1 --start " + start);
        // The numbers that the page draws, column by column.
        Object drawn = browser.evaluate("""
                (() => {
                  const drawn = [];
                  const pen = document.querySelector('#stage canvas').getContext('2d');
                  pen.fillText = text => drawn.push(text);
                  onresize();
                  delete pen.fillText;
                  return drawn.join(' ');
                })()""");
        assertThat(drawn)
                .isEqualTo(IntStream.range(0, 64)
                        .filter(square -> start.row(square / 8) != square % 8)
                        .mapToObj(square ->
                                "" + start.withRow(square / 8, square % 8).attackingPairs())
                        .collect(Collectors.joining(" ")));
        assertThat(browser.text("#columns").lines()).containsExactly("0", "1", "2", "3", "4", "5", "6", "7");
        assertThat(browser.text("#rows")).isEqualTo(browser.text("#columns"));
        String lowest = fact(1);

        browser.press(Keys.ARROW_RIGHT);
        assertThat(fact(0)).isEqualTo(lowest);
        assertThat(browser.text("#status")).startsWith("Downhill Column ");
        browser.press(Keys.ARROW_LEFT);
        assertThat(fact(0)).isEqualTo("" + start.attackingPairs());
        browser.evaluate("document.getElementById('speed').value = 30");
        browser.press(Keys.SPACE);
        browser.await("document.getElementById('play').textContent === 'Play'");
        assertThat(fact(0)).isEqualTo(result.get("cost").asText());
        browser.press(Keys.HOME, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER);
        assertThat(fact(0)).isEqualTo(lowest);
        browser.checkLayoutAndConsole("queens");

        // With the timer stopped, only a pressed button could change the frame.
        browser.evaluate("window.setInterval = () => 1");
        for (String control : List.of("next", "speed")) {
            browser.evaluate("byId('" + control + "').focus()");
            browser.press(Keys.SPACE);
            assertThat(browser.text("#play")).as(control).isEqualTo("Pause");
            browser.press(Keys.SPACE);
        }
        assertThat(browser.text("#play")).isEqualTo("Play");
        assertThat(fact(0)).isEqualTo(lowest);
    }

    @Test
    void restartsAndSidewaysMovesAreLabelled() throws IOException {
        open("queens 8 --strategy restart --sideways 3 --seed 4");

        List<String> labels = atEachFrame(100, "byId('kind').textContent");

        assertThat(String.join(";", labels))
                .contains("Sideways;Sideways, 2 in a row;Sideways, 3 in a row;Restart;Downhill");
        assertThat(browser.text("#status")).endsWith("Solved.");
        browser.checkLayoutAndConsole("restarts");
    }

    @Test
    void aThinnedRunLabelsEveryRestartShowsEachFramesMoveAndCanBeZoomed() throws IOException {
        open("queens 100 --strategy restart --seed 4 --evaluations 50000000");
        assertThat(browser.text("#notes")).contains("Thinned");

        long before = Long.parseLong(fact(0));
        List<String> frames =
                atEachFrame(25, "byId('facts').querySelector('dd').textContent + '|' + byId('status').textContent");
        for (String frame : frames) {
            long h = Long.parseLong(frame.substring(0, frame.indexOf('|')));
            // Steepest descent only goes down, so h rises at the restarts and nowhere else.
            assertThat(frame).contains(h > before ? "|Restart in the last " : " steps later ");
            assertThat(frame).containsPattern("to " + h + "\\. Column \\d+: row |A climb starts here");
            before = h;
        }
        assertThat(frames).anyMatch(frame -> frame.contains("Restart"));
        browser.checkLayoutAndConsole("hundred");

        browser.press("+", "+", Keys.ARROW_RIGHT);

        assertThat((Long) browser.evaluate("document.querySelector('.scroll').scrollWidth"))
                .isGreaterThan(2000);
        // The first number stands over the middle of its column, wherever the board is scrolled to.
        Number offBy = (Number) browser.evaluate("""
                (([label], box) => (Number(label.textContent) + 0.5) * box.scrollWidth / 100 - box.scrollLeft
                  - parseFloat(label.style.left))(byId('columns').children, document.querySelector('.scroll'))""");
        assertThat(offBy.doubleValue()).isBetween(-1.0, 1.0);
        browser.checkLayoutAndConsole("hundred-zoomed");
    }

    @Test
    void theTilesSlideToTheGoalInMovesThatAreCountedAndNotJudged() throws IOException {
        JsonNode result = open("puzzle 0,1,5,3,7,4,2,6,8");

        assertThat(atEachFrame(100, "byId('kind').textContent + byId('kind').className"))
                .isEqualTo(IntStream.rangeClosed(1, 12)
                        .mapToObj(move -> "Move " + move + " of 12")
                        .toList());
        assertThat(browser.find(".tray").getDomAttribute("aria-label")).endsWith("0 1 2 3 4 5 6 7 8");
        browser.press(Keys.HOME, Keys.ARROW_RIGHT);
        assertThat(browser.text(".slid"))
                .isEqualTo(result.get("solution").get(0).asText());
        browser.await("document.getAnimations().length === 0");
        browser.checkLayoutAndConsole("puzzle");
    }

    @Test
    void aTourWithAScriptForANameStaysText() throws IOException {
        JsonNode result = open("tsp " + withText("towns200.tsp", "towns200", HOSTILE) + " --seed 1 --evaluations 5000");

        assertThat(browser.text("h1")).isEqualTo(HOSTILE);
        assertThat(fact(0)).isEqualTo(result.get("cost").asText());
        browser.press(Keys.HOME);
        assertThat(Long.parseLong(fact(0))).isGreaterThan(result.get("cost").asLong());
        browser.checkLayoutAndConsole("tsp");
    }

    @Test
    void anOpenTourIsDrawnWithoutTheWayBack() throws IOException {
        String strokes =
                "(() => { let count = 0; stroke = () => count++; scene.show(data.frames.at(-1)); return count; })()";

        open("tsp samples/towns200.tsp --open --seed 1 --evaluations 500");

        assertThat(browser.evaluate(strokes)).isEqualTo(199L);
    }

    @Test
    void routesAreListedWithTheStopsThatAreLeftOver() throws IOException {
        JsonNode result = open("route " + withText("orders.csv", "Cafe 2,", HOSTILE + ",")
                + " --capacity 50 --vehicles 6 --seed 1 --evaluations 30000");

        assertThat(browser.text("#details")).contains(HOSTILE, "6 routes");
        assertThat(browser.text("#breaches"))
                .contains("stop " + result.get("leftOut").get(0) + " (", "is left over");
        assertThat(Double.parseDouble(fact(1))).isCloseTo(result.get("distance").asDouble(), within(0.01));
        browser.press("+");
        browser.press("-");
        browser.checkLayoutAndConsole("route");
    }

    @Test
    void aTimetableShowsAllLecturesOrThoseOfOneRoom() throws IOException {
        JsonNode result = open("timetable " + withText("term.ctt", "Hall", HOSTILE) + " --seed 1 --evaluations 30000");
        String cards = "document.querySelectorAll('td div').length";

        assertThat(fact(0)).isEqualTo(result.get("cost").asText());
        assertThat(browser.evaluate(cards))
                .isEqualTo((long) result.get("solution").size());
        browser.checkLayoutAndConsole("timetable");
        browser.find("#week option:nth-last-child(4)").click();
        assertThat(browser.evaluate(cards))
                .isEqualTo(result.findValuesAsText("room").stream()
                        .filter(HOSTILE::equals)
                        .count());
        browser.find("td div").click();
        assertThat(browser.text("#picked")).endsWith("120 seats in " + HOSTILE + ".");
    }

    @Test
    void aRosterShowsItsShiftsAndWhatItBreaks() throws IOException {
        JsonNode result = open("roster " + withText("ward.txt", "Ada", HOSTILE) + " --seed 1 --evaluations 40000");

        assertThat(browser.find("tbody th").getDomProperty("textContent")).isEqualTo(HOSTILE);
        assertThat(browser.text("tbody td"))
                .isEqualTo(result.get("solution").get(HOSTILE).get(0).asText(""));
        assertThat(fact(0)).isEqualTo(result.get("cost").asText());
        browser.checkLayoutAndConsole("roster");
        browser.press(Keys.HOME);
        assertThat(browser.text("#status")).contains("Not feasible");
        assertThat(browser.text("#breaches")).contains(browser.find("th.broken").getDomProperty("textContent"));
        browser.checkLayoutAndConsole("roster-start");
        assertThat(atEachFrame(10, "byId('kind').textContent")).contains("Less violation");
    }

    @Test
    void aRosterSaysWhatEachUnmetRequestAskedAndWhatItCosts() throws IOException {
        // Ann must work on day 0 and be off on day 1, so there is only one feasible roster.
        Path ward = Files.writeString(folder.resolve("ann.txt"), """
                SECTION_HORIZON
                2
                SECTION_SHIFTS
                E,480,
                L,480,
                SECTION_STAFF
                Ann,E=1|L=0,480,480,2,1,1,1
                SECTION_DAYS_OFF
                Ann,1
                SECTION_SHIFT_ON_REQUESTS
                Ann,0,E,9
                Ann,0,L,2
                Ann,1,E,5
                SECTION_SHIFT_OFF_REQUESTS
                Ann,0,E,3
                Ann,1,L,9
                SECTION_COVER
                0,E,0,100,7
                0,L,0,100,7
                1,E,3,0,0
                1,L,2,100,7
                """);

        open("roster " + ward + " --seed 1 --evaluations 200");

        assertThat(browser.text("#details").lines())
                .containsExactly(
                        "3 requests not met, at a cost of 10",
                        "Ann asked to work E on day 1 (Tue), and is off: costs 5.",
                        "Ann asked not to work E on day 0 (Mon), and works it: costs 3.",
                        "Ann asked to work L on day 0 (Mon), and works E: costs 2.",
                        "1 shift with too few staff, at a cost of 200",
                        "Shift L on day 1 (Tue) needs 2 and has 0: costs 200.",
                        "1 shift with too many staff, at a cost of 7",
                        "Shift E on day 0 (Mon) needs 0 and has 1: costs 7.");
        assertThat(browser.text("#facts").lines())
                .startsWith("Cost", "217", "Cost of unmet requests", "10", "Cost of too few staff", "200");
        browser.find("td.refused").click();
        assertThat(browser.text("#picked")).contains("costs 2.", "costs 3.");
    }

    @Test
    void aGanttChartEndsOnTheBestPlanAndTellsATasksTimes() throws IOException {
        for (String sample : List.of("workshop.txt", "project.sm")) {
            JsonNode result = open("schedule samples/" + sample + " --seed 1 --evaluations 3000");

            browser.press(Keys.END);
            assertThat(fact(0)).isEqualTo(result.get("cost").asText());
            browser.evaluate("""
                    [...Array(200).keys()].some(y => {
                      const canvas = document.querySelector('#stage canvas');
                      const box = canvas.getBoundingClientRect();
                      canvas.dispatchEvent(new MouseEvent('click', { clientX: box.left + 50, clientY: box.top + y }));
                      return byId('picked').textContent;
                    })""");
            assertThat(browser.text("#picked")).contains(": from 0 to ");
            browser.checkLayoutAndConsole(sample);
        }
    }

    @Test
    void theReportOfAComparisonKeepsANameAsText() throws IOException {
        open("compare tsp " + withText("towns200.tsp", "towns200", HOSTILE)
                + " --strategies default,annealing --runs 3 --seed 1 --evaluations 1000");

        assertThat(browser.text("body")).contains(HOSTILE);
        assertThat(browser.evaluate("document.scripts.length")).isEqualTo(0L);
        assertThat(browser.find("figure polyline").getRect().getWidth()).isPositive();
        browser.press(Keys.TAB);
        assertThat(browser.evaluate("document.activeElement.querySelectorAll('table').length"))
                .isEqualTo(1L);
        browser.checkLayoutAndConsole("report");
    }
}
