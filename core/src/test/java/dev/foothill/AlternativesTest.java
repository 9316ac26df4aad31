package dev.foothill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import dev.foothill.vector.IntVector;
import dev.foothill.vector.VectorProblem;
import dev.foothill.vector.Vectors;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The k best states of a search, and several states to start from. */
class AlternativesTest {
    /** Each state costs the number that its bits spell. */
    private static final VectorProblem BINARY = Vectors.bits(8).minimize(bits -> bits.dot(bit -> 1 << bit));

    static List<Search<IntVector, VectorProblem>> searches() {
        var search = Search.of(BINARY).seed(1).limitEvaluations(5000);
        return List.of(
                search,
                search.using(Genetic.genetic()),
                search.using(LocalSearch.tabuSearch()),
                search.using(LocalSearch.randomRestart(LocalSearch.firstImprovement()))
                        .threads(2));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void theBestDistinctStatesComeInOrderAndDoNotChangeTheSearch(Search<IntVector, VectorProblem> search) {
        var plain = search.run();
        var kept = search.keepBest(3).run();
        assertThat(kept.alternatives()).extracting(one -> one.score().cost()).containsExactly(0.0, 1.0, 2.0);
        assertThat(plain.alternatives()).containsExactly(new Scored<>(plain.best(), plain.score()));
        assertThat(kept.steps()).isEqualTo(plain.steps());
    }

    @Test
    void arraysAreDistinctByTheirContentsAndSurviveACheckpoint(@TempDir Path folder) {
        var search = Search.of(Problem.reals(1, 2, 2, x -> x[0])).keepBest(5).limitEvaluations(100);
        assertThat(search.run().alternatives()).hasSize(1);
        var saved = Search.of(BINARY)
                .using(Genetic.genetic())
                .seed(1)
                .keepBest(9)
                .limitEvaluations(60)
                .checkpoint(folder.resolve("k"));
        assertThat(saved.run().alternatives()).hasSize(9).isEqualTo(saved.run().alternatives());
    }

    @Test
    void aPopulationBreedsFromAllKnownStatesEvenIfTheyOutnumberIt() {
        var ones = Vectors.bits(64).maximize(bits -> bits.sum() < 32 ? 0 : (double) bits.sum());
        List<IntVector> known = new ArrayList<>(Collections.nCopies(5, IntVector.of(new int[64])));
        known.add(IntVector.of(IntStream.range(0, 64).map(bit -> bit / 32).toArray()));
        known.add(IntVector.of(IntStream.range(0, 64).map(bit -> 1 - bit / 32).toArray()));
        var crossing = Genetic.genetic()
                .population(2)
                .crossover(Crossover.cutPoints(2), 1)
                .mutationRate(0)
                .neverRestart();
        var result = Search.of(ones)
                .using(crossing)
                .startingFromAll(known)
                .seed(1)
                .limitSteps(20)
                .run();
        assertThat(result.best().sum()).isGreaterThan(32);
    }

    @Test
    void differentialEvolutionScoresEachKnownPoint() {
        var needle = Problem.reals(2, 0, 1, x -> x[0] == 0.25 ? 0 : 1);
        var known = List.of(new double[] {0.5, 0.5}, new double[] {0.25, 0.5});
        assertThat(Search.of(needle)
                        .startingFromAll(known)
                        .limitEvaluations(2)
                        .run()
                        .cost())
                .isZero();
    }
}
