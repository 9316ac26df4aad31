package dev.foothill.benchmarks.newer;

import dev.foothill.benchmarks.jobs.Evolution;
import dev.foothill.benchmarks.jobs.FastRandom;
import dev.foothill.benchmarks.jobs.Zdt;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import dev.foothill.benchmarks.rows.Row;
import dev.foothill.benchmarks.rows.Trial;
import io.jenetics.Alterer;
import io.jenetics.AltererResult;
import io.jenetics.BitChromosome;
import io.jenetics.Chromosome;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.EliteSelector;
import io.jenetics.EnumGene;
import io.jenetics.Gene;
import io.jenetics.Genotype;
import io.jenetics.PartiallyMatchedCrossover;
import io.jenetics.PermutationChromosome;
import io.jenetics.Phenotype;
import io.jenetics.TournamentSelector;
import io.jenetics.engine.Constraint;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionResult;
import io.jenetics.util.MSeq;
import io.jenetics.util.RandomRegistry;
import io.jenetics.util.Seq;
import java.util.List;
import java.util.random.RandomGenerator;

/** Jenetics 9.0.0, on the caller's thread. */
public final class Jenetics implements Library {
    @Override
    public List<Entry> entries() {
        return List.of(
                Entry.of(Row.GENETIC, "Jenetics", () -> queens(Evolution.QUEENS, Evolution.MOST_GENERATIONS)),
                Zdt.timed("Jenetics", JeneticsFronts::solve),
                Zdt.judged("Jenetics", JeneticsFronts::solve));
    }

    @Override
    public void exercise(long seed) {
        // Its deep call chains take the JIT longer than the other libraries' do.
        for (int run = 0; run < 5; run++) {
            queens(Evolution.QUEENS, Evolution.MOST_GENERATIONS).run(run);
        }
        var bits = Engine.builder(
                genes -> genes.chromosome().as(BitChromosome.class).bitCount(), BitChromosome.of(100));
        evolve(bits, 20);
        evolve(
                Engine.<DoubleGene, Double>builder(
                        genes -> Math.cos(genes.gene().doubleValue()), DoubleChromosome.of(0, 6)),
                20);
    }

    private static Trial queens(int size, int generations) {
        int[] rows = new int[size];
        return seed -> {
            var scorer = new Evolution(size);
            RandomRegistry.random(new FastRandom(seed));
            var engine = Engine.builder(
                            (Genotype<EnumGene<Integer>> genes) -> scorer.conflicts(read(genes, rows)),
                            PermutationChromosome.ofInteger(size))
                    .minimizing()
                    .constraint(Constraint.of(member -> true))
                    .populationSize(Evolution.POPULATION)
                    .survivorsSize(Evolution.ELITES)
                    .maximalPhenotypeAge(Long.MAX_VALUE)
                    .survivorsSelector(new EliteSelector<>(Evolution.ELITES))
                    .offspringSelector(new TournamentSelector<>(Evolution.TOURNAMENT))
                    // Its rate is the chance of starting a crossover, which changes two members.
                    .alterers(
                            new PartiallyMatchedCrossover<>(Evolution.CROSSOVER_RATE / 2),
                            (Alterer<EnumGene<Integer>, Integer>) Jenetics::swapOnce)
                    .executor(Runnable::run)
                    .build();
            var last = engine.stream()
                    .filter(result -> result.bestFitness() == 0 || result.generation() == generations)
                    .findFirst()
                    .orElseThrow();
            return () -> Evolution.tally(
                    read(last.bestPhenotype().genotype(), new int[size]),
                    last.bestFitness(),
                    last.generation(),
                    scorer.evaluations());
        };
    }

    private static int[] read(Genotype<EnumGene<Integer>> genes, int[] rows) {
        Chromosome<EnumGene<Integer>> chromosome = genes.chromosome();
        for (int column = 0; column < rows.length; column++) {
            rows[column] = chromosome.get(column).alleleIndex();
        }
        return rows;
    }

    /** The bundled swap mutator has a rate for each gene, where the other libraries swap once in a child. */
    private static <G extends Gene<?, G>> AltererResult<G, Integer> swapOnce(
            Seq<Phenotype<G, Integer>> members, long generation) {
        RandomGenerator random = RandomRegistry.random();
        MSeq<Phenotype<G, Integer>> children = MSeq.of(members);
        int mutants = 0;
        for (int i = 0; i < children.size(); i++) {
            if (random.nextDouble() < Evolution.MUTATION_RATE) {
                Chromosome<G> chromosome = children.get(i).genotype().chromosome();
                MSeq<G> genes = MSeq.<G>ofLength(chromosome.length()).setAll(chromosome);
                genes.swap(random.nextInt(genes.length()), random.nextInt(genes.length()));
                children.set(i, Phenotype.of(Genotype.of(chromosome.newInstance(genes.toISeq())), generation));
                mutants++;
            }
        }
        return new AltererResult<>(children.toISeq(), mutants);
    }

    private static <G extends Gene<?, G>, C extends Comparable<? super C>> void evolve(
            Engine.Builder<G, C> engine, int generations) {
        var unused = engine.executor(Runnable::run).build().stream()
                .limit(generations)
                .collect(EvolutionResult.toBestPhenotype());
    }
}
