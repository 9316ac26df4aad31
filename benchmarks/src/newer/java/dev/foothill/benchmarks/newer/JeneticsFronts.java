package dev.foothill.benchmarks.newer;

import dev.foothill.benchmarks.jobs.FastRandom;
import dev.foothill.benchmarks.jobs.Zdt;
import io.jenetics.DoubleGene;
import io.jenetics.Mutator;
import io.jenetics.Optimize;
import io.jenetics.TournamentSelector;
import io.jenetics.engine.Codecs;
import io.jenetics.engine.Engine;
import io.jenetics.ext.SimulatedBinaryCrossover;
import io.jenetics.ext.moea.NSGA2Selector;
import io.jenetics.ext.moea.Vec;
import io.jenetics.util.DoubleRange;
import io.jenetics.util.RandomRegistry;

/** NSGA-II from the selectors of Jenetics 9.0.0. Its population holds both the survivors and their children. */
final class JeneticsFronts {
    private JeneticsFronts() {}

    static Zdt.Found solve(Zdt zdt, long seed) {
        RandomRegistry.random(new FastRandom(seed));
        long[] evaluations = {0};
        var codec = Codecs.ofVector(new DoubleRange(0, 1), Zdt.NUMBERS);
        NSGA2Selector<DoubleGene, Vec<double[]>> byFront = NSGA2Selector.ofVec();
        var engine = Engine.builder(
                        (double[] x) -> {
                            evaluations[0]++;
                            return Vec.of(-x[0], -zdt.second(x));
                        },
                        codec)
                .maximizing() // When it minimises, its fronts miss half of the hypervolume.
                .populationSize(2 * Zdt.POPULATION)
                .survivorsSize(Zdt.POPULATION)
                .maximalPhenotypeAge(Long.MAX_VALUE)
                .survivorsSelector(byFront)
                .offspringSelector(new TournamentSelector<>(2))
                // A crossover changes two members, and the mutator's rate is that of a gene.
                .alterers(new SimulatedBinaryCrossover<>(Zdt.CROSSOVER_RATE / 2), new Mutator<>(1.0 / Zdt.NUMBERS))
                .executor(Runnable::run)
                .build();
        var last = engine.stream()
                .filter(result -> evaluations[0] >= Zdt.EVALUATIONS)
                .findFirst()
                .orElseThrow();
        var front = byFront.select(last.population(), Zdt.POPULATION, Optimize.MAXIMUM);
        return new Zdt.Found(
                () -> front.stream().map(one -> codec.decode(one.genotype())).toList(), evaluations[0]);
    }
}
