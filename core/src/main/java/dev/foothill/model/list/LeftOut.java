package dev.foothill.model.list;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import dev.foothill.model.space.EditableLists;
import dev.foothill.model.space.ListSpace;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** For each item of a family, 1 if it is on no list. */
public record LeftOut(int family, int owners, int outputs) implements Operator.Several {
    @Override
    public double[] values(Inputs in) {
        double[] out = new double[outputs];
        Arrays.fill(out, 1);
        for (int owner = 0; owner < owners; owner++) {
            for (int at = 0; at < in.length(family, owner); at++) {
                out[in.items(family, owner)[at]] = 0;
            }
        }
        return out;
    }

    @Override
    public boolean isNonNegative() {
        return true;
    }

    @Override
    public IntStream culprits(Inputs in, int output) {
        return IntStream.empty();
    }

    @Override
    public Term open(Scope scope) {
        EditableLists lists = scope.pending.lists[family];
        return new Term(this, scope) {
            @Override
            protected void propagate() {
                for (int i = 0; i < lists.displaced.size(); i++) {
                    int item = lists.displaced.get(i);
                    scope.cells.set(index + item, lists.ownerOf[item] == ListSpace.NONE ? 1 : 0);
                }
            }

            @Override
            public int blame(int output, RandomGenerator random) {
                return scope.space().firstPosition[family] + output;
            }
        };
    }
}
