package dev.foothill;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.portfolio;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.path.PathSearch.aStar;
import static dev.foothill.path.PathSearch.idaStar;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Chains, portfolios, restarts and checkpoints claim no more than their parts have shown. */
@Timeout(60)
class MixedStrategiesTest {
    private static Search<Integer, ? extends Problem<Integer>> line(double stepCost) {
        return Search.of(Problem.from(
                        0,
                        Heuristic.admissible(n -> 5 - n),
                        NeighborGenerator.withCosts((n, to) -> to.accept(n + 1, stepCost)))
                .withGoal(n -> n == 5)
                .withCodec(Codec.ofText("line", String::valueOf, Integer::valueOf)));
    }

    @Test
    void aPathSearchAfterOneThatGaveUpBeginsAtTheStart() {
        var result = line(2).using(aStar().limitCost(7).then(idaStar())).run();

        assertThat(result.path()).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(result.cost()).isEqualTo(10);
    }

    @Test
    void aPathDoesNotBeginAtTheStateThatACheckpointHolds(@TempDir Path folder) {
        var search = line(2).checkpoint(folder.resolve("line"));
        assertThat(search.limitSteps(3).run().best()).isPositive();

        assertThat(search.using(portfolio(aStar(), idaStar())).run().path()).containsExactly(0, 1, 2, 3, 4, 5);
    }

    @Test
    void aSavedPathWhoseStepsHaveChangedIsRefused(@TempDir Path folder) {
        Path file = folder.resolve("line");
        line(2).checkpoint(file).run();

        assertThat(line(2).checkpoint(file).run().cost()).isEqualTo(10);
        assertThatIllegalArgumentException()
                .isThrownBy(line(3).checkpoint(file)::run)
                .withMessageContaining("scores differently");
    }

    @Test
    void aDeadEndOfTheFirstStageDoesNotMakeTheProblemUnsolvable() {
        var trap = Problem.from(
                        "start",
                        state -> state.equals("pit") ? 0 : 1,
                        state -> state.equals("start") ? List.of("pit", "goal") : List.of())
                .withGoal("goal"::equals);

        assertThat(Search.of(trap).using(steepestDescent().then(aStar())).run().path())
                .containsExactly("start", "goal");
    }

    @Test
    void anEstimateDoesNotMeetTheTargetCost() {
        var result = line(2).using(portfolio(aStar().limitCost(7), aStar()))
                .targetCost(10)
                .run();

        assertThat(result.solution()).contains(5);
    }

    @Test
    void aCancelInTheLastStageIsNoLocalOptimum() {
        var cancellation = new Cancellation();
        var valley = Problem.from(0, n -> Math.abs(n), n -> List.of(n - 1, n + 1));
        SearchStrategy<Object, Landscape<?>> cancelled = (problem, context) -> {
            cancellation.cancel();
            annealing().search(problem, context);
        };

        var result = Search.of(valley)
                .using(steepestDescent().then(cancelled))
                .cancelWith(cancellation)
                .run();

        assertThat(result.outcome()).isEqualTo(Outcome.CANCELLED);
    }

    @Test
    void restartsThatNeverStepEndUnderALimitOnSteps() {
        var flat = Problem.of(random -> 0, n -> 1, n -> List.of(n + 1));

        var result = Search.of(flat)
                .using(randomRestart(steepestDescent()))
                .limitSteps(10)
                .run();

        assertThat(result.limit()).contains(Limit.RUNS);
        assertThat(result.runs()).isEqualTo(100_000);
    }
}
