package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Memo;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import dev.foothill.model.space.Keys;

/** A function of the keys of one object or two. */
public record KeyLambda(Keys keys, Memo.Function2 function) implements Operator {
    @Override
    public double value(Inputs in) {
        return function.of(keys.key(0, in), keys.key(keys.members() - 1, in));
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return Part.Stage.TOTAL;
    }
}
