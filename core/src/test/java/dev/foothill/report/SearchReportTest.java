package dev.foothill.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Heuristic;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.local.LocalSearch;
import dev.foothill.model.Model;
import dev.foothill.path.PathSearch;
import dev.foothill.vector.Ints;
import dev.foothill.vector.Vectors;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SearchReportTest {
    /** Returns the pixels from the top at which the only curve of a page runs. */
    private static List<Double> heights(String page) {
        return Pattern.compile("(?m)^H\\S+ V(\\S+)$")
                .matcher(page)
                .results()
                .map(step -> Double.parseDouble(step.group(1)))
                .toList();
    }

    @Test
    void recordingDoesNotChangeTheSearchAndAValueIsDrawnRising() {
        var search = Search.of(Vectors.bits(200).maximize(Ints::sum)).seed(1).limitEvaluations(20_000);
        var report = SearchReport.of(search);

        assertThat(report.result().best()).isEqualTo(search.run().best());
        assertThat(report.toHtml()).contains("Value of the best state: 200").doesNotContain("Violation");
        assertThat(heights(report.toHtml())).isNotEmpty().isSortedAccordingTo((a, b) -> Double.compare(b, a));
    }

    @Test
    void aPageStaysSmallHoweverOftenTheBestImproves() {
        Problem<Integer> slope = Problem.from(200_000, x -> x, x -> x == 0 ? List.of() : List.of(x - 1));
        String page = SearchReport.of(Search.of(slope).using(LocalSearch.steepestDescent()))
                .toHtml();

        assertThat(page).contains("Cost of the best state: 0").hasSizeLessThan(100_000);
        assertThat(heights(page)).isSorted();
    }

    @Test
    void forbiddenStatesAndPathsHavePagesToo() {
        var forbidden = Search.of(Vectors.bits(3).minimize(bits -> Double.POSITIVE_INFINITY));
        var path = Search.of(
                Problem.from(0, Heuristic.<Integer>zero(), x -> List.of(x + 1)).withGoal(x -> x == 5));

        assertThat(SearchReport.of(forbidden).toHtml()).contains("forbidden").doesNotContain("NaN");
        assertThat(SearchReport.of(path.using(PathSearch.aStar())).toHtml()).contains("Cost of the best state: 5");
    }

    @Test
    void aModelsPageShowsRulesObjectsAndMovesAndItsUsersTextStaysText() {
        var model = new Model();
        var lists = model.lists(List.of("van"), List.of("<script>a", "b", "c"));
        model.hard("</table><img src=x>", lists.sum(item -> item.length()).atMost(2));
        model.minimize(
                "way & 'time'",
                lists.travel((from, to) -> from.compareTo(to) > 0 ? 5 : 1).length());
        model.level(1).minimize("vans", lists.used());
        String page = model.problem()
                .explain(search -> search.using(LocalSearch.annealing())
                        .startingFrom(search.problem().assignment(0))
                        .seed(1)
                        .limitEvaluations(2000))
                .toHtml();

        assertThat(page)
                .contains("Violation of", "Cost 1 of 2", "Cost 2 of 2", "Broken rules", "Moves that paid")
                .contains(
                        "<td>left over<td>1.0E-6<td>[&#60;script&#62;a]", "<td>way &#38; &#39;time&#39;<td>cost<td>1<")
                .doesNotContain("<script", "<img");
    }
}
