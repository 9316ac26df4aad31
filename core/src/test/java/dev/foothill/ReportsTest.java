package dev.foothill;

import static dev.foothill.local.LocalSearch.annealing;
import static dev.foothill.local.LocalSearch.beamSearch;
import static dev.foothill.local.LocalSearch.firstImprovement;
import static dev.foothill.local.LocalSearch.iteratedLocalSearch;
import static dev.foothill.local.LocalSearch.lateAcceptance;
import static dev.foothill.local.LocalSearch.minConflicts;
import static dev.foothill.local.LocalSearch.portfolio;
import static dev.foothill.local.LocalSearch.randomRestart;
import static dev.foothill.local.LocalSearch.steepestDescent;
import static dev.foothill.local.LocalSearch.stochasticBeamSearch;
import static dev.foothill.local.LocalSearch.stochasticHillClimbing;
import static dev.foothill.local.LocalSearch.swaps;
import static dev.foothill.local.LocalSearch.tabuSearch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.path.PathSearch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What results, listeners and names tell a user. */
class ReportsTest {
    private static final LambdaProblem.FixedStart<Integer> COUNTDOWN =
            Problem.from(3, x -> x, x -> x > 0 ? List.of(x - 1) : List.of());

    private static String withoutTime(Search<?, ?> search) {
        return search.seed(5).run().toString().replaceAll("\\d+\\.\\d{3} s", "_ s");
    }

    @Test
    void aResultReadsAsASentence() {
        var descent = Search.of(COUNTDOWN).using(steepestDescent());
        assertThat(withoutTime(descent))
                .isEqualTo("local optimum: cost 0 after 3 steps and 4 evaluations, _ s; steepest descent, seed 5\n"
                        + "best state: 0");
        assertThat(withoutTime(Search.of(COUNTDOWN.withViolation(x -> x / 2.0))
                        .using(steepestDescent())
                        .limitSteps(0)))
                .startsWith("limit reached (steps): NOT FEASIBLE, violation 1.5, cost 3 after 0 steps");
        var route =
                Search.of(COUNTDOWN.withHeuristic(Heuristic.admissible(x -> x)).withGoal(x -> x == 0));
        assertThat(withoutTime(route))
                .startsWith("solved: path cost 3 (optimal) after")
                .endsWith("\nsolution: 0\npath: [3, 2, 1, 0]");
        assertThat(withoutTime(route.using(PathSearch.aStar().limitCost(2))))
                .startsWith("limit reached (cost cutoff): no path, lowest estimate 3 (no path is below 3)");
        assertThat(withoutTime(Search.of(Dials.rugged(2))
                        .using(randomRestart(steepestDescent()).limitClimbs(2))))
                .contains("evaluations in 2 runs");
    }

    @Test
    void aStateIsShownByItsContentsOnItsOwnLinesAndCutShort() {
        assertThat(withoutTime(alone(new int[] {1, 2}))).endsWith("best state: [1, 2]");
        assertThat(withoutTime(alone("a\nb"))).endsWith("best state:\na\nb");
        assertThat(withoutTime(alone("a".repeat(5000)))).endsWith("aaa...").hasSizeLessThan(500);
    }

    private static <S> Search<S, ?> alone(S state) {
        return Search.of(Problem.from(state, any -> 0, any -> List.of())).using(steepestDescent());
    }

    @Test
    void aListenerSeesWhereEachClimbStands() {
        var slope = Problem.<Integer>of(random -> 2, x -> 10 + x, x -> x > 0 ? List.of(x - 1) : List.of())
                .withViolation(x -> x / 2.0);
        List<List<Number>> seen = new ArrayList<>();
        List<Duration> times = new ArrayList<>();
        long began = System.nanoTime();
        var result = Search.of(slope)
                .using(randomRestart(steepestDescent()).limitClimbs(2))
                .on(Progress.Event.STEP, now -> {
                    seen.add(List.of(
                            now.run(),
                            now.steps(),
                            now.evaluations(),
                            now.state(),
                            now.cost(),
                            now.violation(),
                            now.bestCost()));
                    times.add(now.elapsed());
                })
                .run();
        assertThat(seen)
                .containsExactly(
                        List.of(0L, 1L, 2L, 1, 11.0, 0.5, 11.0),
                        List.of(0L, 2L, 3L, 0, 10.0, 0.0, 10.0),
                        List.of(1L, 3L, 5L, 1, 11.0, 0.5, 10.0),
                        List.of(1L, 4L, 6L, 0, 10.0, 0.0, 10.0));
        times.addAll(List.of(result.elapsed(), Duration.ofNanos(System.nanoTime() - began)));
        assertThat(times).isSorted().noneMatch(Duration::isNegative);
    }

    /** A checkpoint tells strategies apart by these names. */
    @Test
    void eachStrategyIsNamedWithItsSettings() {
        assertThat(Stream.of(
                                steepestDescent().sideways(2).ties(TieBreaker.first()),
                                firstImprovement(),
                                stochasticHillClimbing(),
                                minConflicts(),
                                swaps(),
                                lateAcceptance(7),
                                iteratedLocalSearch(3),
                                stochasticBeamSearch(4),
                                randomRestart(beamSearch(2)).limitStepsPerClimb(9),
                                annealing().then(tabuSearch()),
                                portfolio(lateAcceptance(), iteratedLocalSearch()))
                        .map(Object::toString))
                .containsExactly(
                        "steepest descent with 2 sideways moves (first ties)",
                        "first improvement",
                        "stochastic hill climbing",
                        "min-conflicts",
                        "random restart of Sosic-Gu swaps",
                        "late acceptance with a history of 7",
                        "iterated local search with 3 kicks",
                        "stochastic beam search of width 4",
                        "random restart of local beam search of width 2 for 9 steps",
                        "simulated annealing, then tabu search",
                        "portfolio of [late acceptance, iterated local search]");
    }

    @Test
    void aFingerprintChangesWithAllThatChangesTheRunsAndWithNothingElse() {
        var search = Search.of(Dials.rugged(3));
        assertThat(Stream.<Search<?, ?>>of(
                                search,
                                Search.of(Dials.rugged(4)),
                                Search.of(Dials.of(3, state -> -1)),
                                search.using(tabuSearch()),
                                search.startingFrom(List.of(1, 1, 1)),
                                search.limitEvaluations(9),
                                search.limitSteps(9),
                                search.limit(Duration.ofNanos(9)),
                                search.limitStall(9),
                                search.limitStall(Duration.ofNanos(9)),
                                search.targetCost(9),
                                search.targetCost(9.5))
                        .map(Search::fingerprint))
                .doesNotHaveDuplicates();
        assertThat(search.threads(2).seed(3).keepPath().fingerprint()).isEqualTo(search.fingerprint());
    }
}
