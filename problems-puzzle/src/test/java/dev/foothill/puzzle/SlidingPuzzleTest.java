package dev.foothill.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.foothill.Heuristic;
import dev.foothill.Outcome;
import dev.foothill.Problem;
import dev.foothill.Search;
import dev.foothill.TieBreaker;
import dev.foothill.local.LocalSearch;
import dev.foothill.path.PathSearch;
import dev.foothill.path.PathStrategy;
import dev.foothill.testkit.ProblemCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlidingPuzzleTest {
    private static final Path DATA = Path.of("../../shared/data/puzzles");
    private static final List<TileHeuristic> HEURISTICS = List.of(
            TileHeuristic.misplaced(),
            TileHeuristic.manhattan(),
            TileHeuristic.linearConflict(),
            TileHeuristic.patternDatabase());

    /** Returns a puzzle with any goal, and with tables only where they are quick to build. */
    private static SlidingPuzzle nearItsGoal(long seed) {
        var random = new Random(seed * 0x9E3779B97F4A7C15L);
        int heuristic = random.nextInt(HEURISTICS.size());
        int width = 2 + random.nextInt(heuristic == 3 ? 3 : random.nextBoolean() ? 4 : 9);
        Tiles goal = Boards.any(width, heuristic == 3 ? 2 : 2 + random.nextInt(width), random);
        return SlidingPuzzle.of(goal.randomWalk(random.nextInt(9), random), goal)
                .withHeuristic(HEURISTICS.get(heuristic));
    }

    @Property(seed = "1", tries = 60)
    void aStarAndIdaStarAgreeWithBreadthFirstSearchAndEachDeltaIsRight(@ForAll long seed) {
        SlidingPuzzle puzzle = nearItsGoal(seed);
        double moves = Search.of(puzzle.withHeuristic(Heuristic.zero()))
                .using(PathSearch.breadthFirst())
                .run()
                .cost();
        for (PathStrategy strategy : List.of(PathSearch.aStar(), PathSearch.idaStar(), PathSearch.anytimeAStar())) {
            var result = Search.of(puzzle).using(strategy).checkEveryMove().run();
            assertThat(result.cost()).isEqualTo(moves);
            assertThat(result.isOptimal()).isTrue();
            assertThat(Boards.afterSliding(puzzle.start(), SlidingPuzzle.tilesSlid(result.path())))
                    .isEqualTo(puzzle.goal());
        }
    }

    @Property(seed = "2")
    void theCursorAndThePlainNeighboursGiveTheSameDescent(@ForAll long seed) {
        SlidingPuzzle near = nearItsGoal(seed);
        SlidingPuzzle tuned = near.withStart(near.goal().shuffled(new Random(seed)));
        Problem<Tiles> plain = tuned.withHeuristic(tuned.heuristic());
        var descent = LocalSearch.steepestDescent().sideways(5).ties(TieBreaker.first());
        List<Tiles> path = Search.of(tuned)
                .using(descent)
                .keepPath()
                .checkEveryMove()
                .run()
                .path();
        assertThat(path)
                .isEqualTo(Search.of(plain).using(descent).keepPath().run().path());
        assertThat(path.stream()
                        .map(board -> -tuned.heuristic().estimate(board))
                        .toList())
                .isSorted();
    }

    @Test
    void eachHeuristicKeepsTheLawsOfTheTestKit() {
        Tiles goal = Tiles.parse("4 1 2/3 0 5");
        for (TileHeuristic heuristic : HEURISTICS) {
            ProblemCheck.of(SlidingPuzzle.of(goal.shuffled(new Random(1)), goal).withHeuristic(heuristic))
                    .tries(5)
                    .verify();
        }
    }

    @Test
    void theWrongParityIsAnsweredWithoutASearch() {
        var result = Search.of(SlidingPuzzle.of(Tiles.parse("0 2 1 3 4 5 6 7 8 9 10 11 12 13 14 15")))
                .run();
        assertThat(result.outcome()).isEqualTo(Outcome.UNSOLVABLE);
        assertThat(result.steps()).isZero();
    }

    @Test
    void aStartOfAnotherShapeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Search.of(SlidingPuzzle.of(Tiles.blankFirst(3, 2)))
                        .startingFrom(Tiles.blankFirst(2, 3))
                        .run())
                .withMessageContaining("is 2x3, but the goal is 3x2");
    }

    @Test
    void aLargeBoardGetsAPathThatIsNotCalledShortestAndACheckpointKeepsIt(@TempDir Path folder) {
        Tiles goal = Tiles.blankFirst(5, 5);
        Tiles start = goal.shuffled(new Random(1));
        var puzzle = SlidingPuzzle.of(start).withHeuristic(TileHeuristic.linearConflict());
        var search = Search.of(puzzle).checkpoint(folder.resolve("saved"));
        var result = search.limitEvaluations(60_000).run();
        assertThat(Boards.afterSliding(start, SlidingPuzzle.tilesSlid(result.path())))
                .isEqualTo(goal);
        assertThat(result.isOptimal()).isFalse();
        assertThat(search.limitEvaluations(1).run().path()).isEqualTo(result.path());
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 42, 55, 79})
    void idaStarGeneratesKorfsNodeCounts(int instance) throws IOException {
        assumeTrue(Files.isDirectory(DATA), "The public instances are not there.");
        Tiles board =
                Tiles.parse(Files.readAllLines(DATA.resolve("korf100.txt")).get(instance - 1));
        String[] published =
                Files.readAllLines(DATA.resolve("korf100.tsv")).get(instance).split("\t", -1);
        var result = Search.of(SlidingPuzzle.of(board)).run();
        assertThat(result.cost()).isEqualTo(Double.parseDouble(published[1]));
        assertThat(result.evaluations()).isEqualTo(Long.parseLong(published[3]));
    }

    @Test
    void aPuzzleNamesTheHeuristicThatItUses() {
        SlidingPuzzle puzzle = SlidingPuzzle.of(Tiles.parse("1 0/2 3"));

        assertThat(puzzle).hasToString("sliding puzzle from 1 0/2 3 to 0 1/2 3 with Manhattan distance");
        assertThat(puzzle.withHeuristic(Heuristic.zero()))
                .hasToString("sliding puzzle from 1 0/2 3 to 0 1/2 3 with a heuristic of your own");
    }
}
