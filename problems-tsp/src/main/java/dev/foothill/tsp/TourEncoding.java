package dev.foothill.tsp;

import dev.foothill.evolution.Crossover;
import dev.foothill.evolution.IntEncoding;
import dev.foothill.evolution.Mutation;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** A tour as the order of its cities, with operators that keep most edges. */
record TourEncoding(Tsp problem) implements IntEncoding<Tour> {
    @Override
    public Shape shape() {
        return Shape.PERMUTATION;
    }

    @Override
    public int length() {
        return problem.size();
    }

    @Override
    public int highest(int gene) {
        return problem.size() - 1;
    }

    @Override
    public int[] encode(Tour tour) {
        return problem.requireFit(tour).toArray();
    }

    @Override
    public Tour decode(int[] genes) {
        return Tour.of(genes);
    }

    @Override
    public Crossover<int[]> crossover() {
        return Crossover.order();
    }

    @Override
    public Mutation<int[]> mutation() {
        return this::joinToCandidate;
    }

    /** Reverses the stretch that brings a city next to one of its candidates. */
    private int[] joinToCandidate(int[] genes, RandomGenerator random) {
        if (genes.length < 4) {
            return genes;
        }
        int from = random.nextInt(genes.length);
        int[] near = problem.candidates.of(genes[from]).cities();
        int candidate = near[random.nextInt(near.length)];
        int to = 0;
        while (genes[to] != candidate) {
            to++;
        }
        int shift = random.nextInt(2);
        for (int low = Math.min(from, to) + shift, high = Math.max(from, to) + shift - 1; low < high; low++, high--) {
            int city = genes[low];
            genes[low] = genes[high];
            genes[high] = city;
        }
        return genes;
    }

    @Override
    public Optional<Scorer<int[]>> newScorer() {
        return Optional.of(new Scorer<>() {
            @Override
            public double cost(int[] genes) {
                return problem.distances.length(genes);
            }

            @Override
            public boolean isGoal(int[] genes, double cost, double violation) {
                return false;
            }
        });
    }
}
