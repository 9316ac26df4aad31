package dev.foothill.benchmarks.kinds;

import dev.foothill.model.Model;
import dev.foothill.model.Rule;
import dev.foothill.model.Variables;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The most vertices of a graph of which no two are joined. */
final class IndependentSet {
    private final int cliques;
    private final BitSet[] joined;

    /** Splits the vertices into cliques, which give one each at most, and joins others at random but for a hidden one of each. */
    IndependentSet(int cliques, int sizeOfClique, Random random) {
        this.cliques = cliques;
        joined = Stream.generate(BitSet::new)
                .limit((long) cliques * sizeOfClique)
                .toArray(BitSet[]::new);
        int[] hidden = random.ints(cliques, 0, sizeOfClique).toArray();
        IntPredicate isHidden = vertex -> hidden[vertex / sizeOfClique] == vertex % sizeOfClique;
        for (int a = 0; a < joined.length; a++) {
            for (int b = 0; b < a; b++) {
                boolean edge = a / sizeOfClique == b / sizeOfClique
                        || (random.nextInt(8) == 0 && !(isHidden.test(a) && isHidden.test(b)));
                joined[a].set(b, edge);
                joined[b].set(a, edge);
            }
        }
    }

    Instance asModel() {
        var model = new Model();
        Variables take = model.variables(joined.length, 2);
        IntStream.range(0, joined.length)
                .forEach(a -> joined[a].stream()
                        .filter(b -> b < a)
                        .forEach(b -> model.hard(
                                "edge", take.select(a, b), Rule.count(1).atMost(1))));
        model.maximize("size", take, Rule.table((vertex, taken) -> taken));
        return new Instance(model.problem(), -cliques, -greedySize());
    }

    /** Takes each vertex that is still free, those with the fewest edges first. */
    private int greedySize() {
        var taken = new BitSet();
        for (int vertex : Orders.by(joined.length, one -> joined[one].cardinality())) {
            taken.set(vertex, !joined[vertex].intersects(taken));
        }
        return taken.cardinality();
    }
}
