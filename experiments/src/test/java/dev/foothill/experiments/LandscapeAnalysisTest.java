package dev.foothill.experiments;

import static dev.foothill.experiments.Fixtures.valleys;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Cancellation;
import dev.foothill.NeighborGenerator;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.experiments.LandscapeAnalysis.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class LandscapeAnalysisTest {
    @Test
    void theValleysHaveThreeStrictMinimaAndAnExactHeuristicInOneValley() {
        var all = LandscapeAnalysis.exhaustive(valleys(), 100);

        assertThat(all.moves()).isEqualTo(200);
        assertThat(all.shareOfMoves(Point::flat)).isEqualTo(8.0 / 200); // Both ways over each of four ridges.
        assertThat(all.where(Point::isStrictMinimum).points())
                .extracting(Point::state)
                .containsExactlyInAnyOrder(37, 62, 87);
        assertThat(all.count(Point::isOnPlateau)).isZero();
        assertThat(all.count(Point::isExact)).isEqualTo(24);
        assertThat(all.points())
                .allSatisfy(at ->
                        assertThat(at.distance()).isEqualTo(Math.min(Math.abs(at.state() - 12), 112 - at.state())));
        assertThat(all.toString()).contains("100 states and 200 moves", "By true distance");
    }

    @Test
    void distancesFollowTheDirectionAndTheCostOfEachStep() {
        NeighborGenerator<String> roads = NeighborGenerator.withCosts((town, to) -> {
            if (town.equals("start")) {
                to.accept("goal", 5);
                to.accept("detour", 1);
                to.accept("dead end", 1);
            } else if (town.equals("detour")) {
                to.accept("goal", 1.5);
            }
        });

        var all = LandscapeAnalysis.exhaustive(
                Problem.from("start", town -> 0, roads).withGoal("goal"::equals), 10);

        assertThat(all.points()).extracting(Point::distance).containsExactly(2.5, 0.0, 1.5, Double.POSITIVE_INFINITY);
    }

    @Test
    void anEndlessSpaceIsRefusedAtTheGivenSize() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LandscapeAnalysis.exhaustive(Problem.from(0, x -> x, x -> List.of(x + 1)), 500))
                .withMessageContaining("more than 500 states")
                .withMessageContaining("sampled");
    }

    @Test
    void aSampleEstimatesTheWholeFromRandomStartsOrFromAWalk() {
        var starts = LandscapeAnalysis.sampled(valleys(), 3000, 1);
        var walk =
                LandscapeAnalysis.sampled(Problem.from(0, x -> x % 2, x -> List.of((x + 1) % 6, (x + 5) % 6)), 500, 1);

        assertThat(starts.share(Point::isStrictMinimum)).isCloseTo(0.03, within(0.01));
        assertThat(walk.share(Point::isStuck)).isCloseTo(0.5, within(0.08));
        assertThat(starts.withDistances(x -> Math.abs(x - 12)).share(Point::isExact))
                .isCloseTo(0.24, within(0.03));
    }

    @Test
    void movesThatCannotBeListedAreDrawn() {
        var slope = Problem.<Double>sampled(
                random -> random.nextDouble(), x -> x, (x, random) -> x + random.nextDouble(-1, 3));

        assertThat(LandscapeAnalysis.sampled(slope, 5, 1).shareOfMoves(Point::improving))
                .isCloseTo(0.25, within(0.03));
    }

    @Test
    void sidewaysMovesCycleOnAPlateauOfTwoStates() {
        var search = Search.of(Problem.from(0, x -> 1, x -> List.of(1 - x))).seed(1);

        var circling = LandscapeAnalysis.ofRuns(search.using(steepestDescent().sideways(2)), 5);
        var crossing = LandscapeAnalysis.ofRuns(search.using(steepestDescent().sideways(1)), 5);

        assertThat(circling.share(Point::cycled)).isEqualTo(1);
        assertThat(crossing.share(Point::cycled)).isZero();
        assertThat(crossing.points()).allMatch(at -> at.state() == 1 && at.isOnPlateau());
    }

    @Test
    void aRunThatWasCutShortByACancelHasNoEnd() {
        var cancellation = new Cancellation();
        var endless = Problem.from(0, x -> 1e9 - x, x -> {
            cancellation.cancel();
            return List.of(x + 1);
        });
        var search = Search.of(endless).using(steepestDescent()).cancelWith(cancellation);

        assertThat(LandscapeAnalysis.ofRuns(search, 3).points()).isEmpty();
    }

    @Test
    void aBadNumberOfRunsIsNamedAsSuch() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LandscapeAnalysis.ofRuns(Search.of(Problem.from(0, x -> x, x -> List.of())), 0))
                .withMessageContaining("number of runs is 0");
    }
}
