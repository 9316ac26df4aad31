package dev.foothill.model;

import dev.foothill.model.graph.Evaluation;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Node;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.rule.Sum;
import dev.foothill.model.rule.VariableLambda;
import dev.foothill.model.space.Group;
import dev.foothill.model.space.Space;
import dev.foothill.model.space.State;
import dev.foothill.vector.Ints;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A rule whose operator the model knows, times a factor. */
record BuiltInRule(Operator operator, double factor) implements Rule {
    BuiltInRule(Operator operator) {
        this(operator, 1);
    }

    static BuiltInRule of(Rule rule) {
        return rule instanceof BuiltInRule built ? built : new BuiltInRule(new VariableLambda(new Penalty(rule)));
    }

    static BuiltInRule of(Rule rule, String name, int variables) {
        BuiltInRule built = of(rule);
        if (built.operator instanceof Sum sum) {
            sum.requireWeightsFor(name, variables);
        }
        return built;
    }

    /** It is a record so that many uses of one lambda are equal, and share a table. */
    private record Penalty(Rule rule) implements ToDoubleFunction<Ints> {
        @Override
        public double applyAsDouble(Ints values) {
            return rule.penalty(values);
        }
    }

    /** The same for a table. */
    record Cost(Rule.Table table) implements Memo.Function2 {
        @Override
        public double of(int first, int second) {
            return table.of(first, second);
        }
    }

    @Override
    public double penalty(Ints values) {
        var space = new Space(
                List.of(new Group(0, 1, values.size(), false)),
                values.stream().mapToObj(value -> new int[] {value}).toList(),
                Map.of(),
                List.of(),
                List.of());
        Node node = Node.onVariables(
                of(this, "sum", values.size()).operator,
                IntStream.range(0, values.size()).toArray());
        return factor * new Evaluation(space, new State(space.firstCodes(), new int[0][][])).value(node, 0, "sum");
    }
}
