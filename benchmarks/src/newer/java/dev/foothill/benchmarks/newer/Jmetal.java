package dev.foothill.benchmarks.newer;

import dev.foothill.benchmarks.jobs.FastRandom;
import dev.foothill.benchmarks.jobs.Zdt;
import dev.foothill.benchmarks.rows.Entry;
import dev.foothill.benchmarks.rows.Library;
import java.util.Collections;
import java.util.List;
import org.uma.jmetal.algorithm.multiobjective.nsgaii.NSGAIIBuilder;
import org.uma.jmetal.operator.crossover.impl.SBXCrossover;
import org.uma.jmetal.operator.mutation.impl.PolynomialMutation;
import org.uma.jmetal.problem.doubleproblem.impl.AbstractDoubleProblem;
import org.uma.jmetal.solution.doublesolution.DoubleSolution;
import org.uma.jmetal.util.pseudorandom.JMetalRandom;
import org.uma.jmetal.util.pseudorandom.impl.JavaRandomGenerator;

/** The NSGA-II of jMetal 6.6, with the operators of Deb's paper and a fast generator for them. */
public final class Jmetal implements Library {
    private static final double DISTRIBUTION_INDEX = 20;

    @Override
    public List<Entry> entries() {
        return List.of(Zdt.timed("jMetal", Jmetal::solve), Zdt.judged("jMetal", Jmetal::solve));
    }

    /** The row has three problems of its own. */
    @Override
    public void exercise(long seed) {}

    private static Zdt.Found solve(Zdt zdt, long seed) {
        JMetalRandom.getInstance().setRandomGenerator(new JavaRandomGenerator(seed));
        var random = new FastRandom(seed);
        var problem = new Counted(zdt);
        var search = new NSGAIIBuilder<>(
                        problem,
                        new SBXCrossover(Zdt.CROSSOVER_RATE, DISTRIBUTION_INDEX, random::nextDouble),
                        new PolynomialMutation(1.0 / Zdt.NUMBERS, DISTRIBUTION_INDEX, random::nextDouble),
                        Zdt.POPULATION)
                .setMaxEvaluations(Zdt.EVALUATIONS)
                .build();
        search.run();
        List<DoubleSolution> front = search.result();
        return new Zdt.Found(
                () -> front.stream()
                        .map(one -> read(one, new double[Zdt.NUMBERS]))
                        .toList(),
                problem.evaluations);
    }

    private static double[] read(DoubleSolution solution, double[] x) {
        List<Double> variables = solution.variables();
        for (int i = 0; i < x.length; i++) {
            x[i] = variables.get(i);
        }
        return x;
    }

    @SuppressWarnings("serial")
    private static final class Counted extends AbstractDoubleProblem {
        private final Zdt zdt;
        private final double[] x = new double[Zdt.NUMBERS];
        long evaluations;

        Counted(Zdt zdt) {
            this.zdt = zdt;
            numberOfObjectives(2);
            variableBounds(Collections.nCopies(Zdt.NUMBERS, 0.0), Collections.nCopies(Zdt.NUMBERS, 1.0));
        }

        @Override
        public DoubleSolution evaluate(DoubleSolution solution) {
            evaluations++;
            solution.objectives()[1] = zdt.second(read(solution, x));
            solution.objectives()[0] = x[0];
            return solution;
        }
    }
}
