package dev.foothill.model.rule;

import dev.foothill.model.graph.Inputs;
import dev.foothill.model.graph.Operator;
import dev.foothill.model.graph.Part;
import dev.foothill.model.graph.Scope;
import dev.foothill.model.graph.Term;
import java.util.function.LongToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A penalty on the number of variables that hold one value. */
public record Count(int value, LongToDoubleFunction price) implements Operator {
    @Override
    public double value(Inputs in) {
        return price.applyAsDouble(in.count(value));
    }

    @Override
    public Part.Stage stage(boolean isHard) {
        return isHard ? Part.Stage.TOTAL : Part.Stage.FIRST;
    }

    @Override
    public boolean isSymmetric() {
        return true;
    }

    @Override
    public Term open(Scope scope) {
        return new Running(this, scope);
    }

    /** A count at work. As a rule, the {@link CountsByValue} of its scope scores it, and only when its value comes or goes. */
    static final class Running extends Term {
        final int code;
        private final LongToDoubleFunction price;
        int count;
        private int pendingCount;

        /** The next count of the same code in that part. */
        @Nullable
        Running sibling;

        Running(Count rule, Scope scope) {
            super(rule, scope);
            code = scope.space().codeOf(rule.value);
            price = rule.price;
            count = scope.count(rule.value);
        }

        double valueWith(int more) {
            return price.applyAsDouble((long) count + more);
        }

        @Override
        protected double evaluate() {
            pendingCount = count;
            for (int i = 0; i < scope.changes; i++) {
                int variable = variables[scope.positions[i]];
                pendingCount += (next[variable] == code ? 1 : 0) - (codes[variable] == code ? 1 : 0);
            }
            return price.applyAsDouble(pendingCount);
        }

        void expect(int more) {
            pendingCount = count + more;
            pending = checked(valueWith(more));
        }

        @Override
        protected void keep() {
            count = pendingCount;
        }

        @Override
        protected Part partAfter(@Nullable Part before) {
            if (code < 0 || rule.isSigned() || !scope.affordsTable(scope.space().valueOf.length)) {
                return this;
            }
            CountsByValue counts = before instanceof CountsByValue shared
                            && shared.anyRule().isHard() == rule.isHard()
                            && shared.anyRule().level() == rule.level()
                    ? shared
                    : new CountsByValue(scope);
            counts.add(this);
            return counts;
        }

        @Override
        public int wanted() {
            return count < variables.length && valueWith(1) < value ? code : -1;
        }

        @Override
        protected int blameInput(RandomGenerator random) {
            int position = super.blameInput(random);
            boolean tooMany = count > 0 && valueWith(-1) < value;
            while (tooMany && codes[variables[position]] != code) {
                position = position + 1 == variables.length ? 0 : position + 1;
            }
            return position;
        }
    }
}
