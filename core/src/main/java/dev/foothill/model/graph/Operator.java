package dev.foothill.model.graph;

import dev.foothill.model.space.Space;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What a node computes. It is immutable; {@link #open} gives the form that follows moves in one cursor. */
@FunctionalInterface
public interface Operator {
    /** Computes the first output from scratch. Incremental forms are held to this. */
    double value(Inputs in);

    default int outputs() {
        return 1;
    }

    /** Computes all outputs from scratch. */
    default double[] values(Inputs in) {
        return new double[] {value(in)};
    }

    /** Returns the working form. By default it computes the value afresh for each move that touches an input. */
    default Term open(Scope scope) {
        return new Term(this, scope);
    }

    /** Returns when the operator is read as a rule. All but lambdas take constant time for each changed input. */
    default Part.Stage stage(boolean isHard) {
        return Part.Stage.LAMBDA;
    }

    /** Returns roughly how many values it reads for one changed input, out of so many. */
    default double effort(int inputs, Space space) {
        return stage(true) == Part.Stage.LAMBDA ? inputs : 1;
    }

    default boolean isNonNegative() {
        return false;
    }

    /** Tells whether the order of the inputs makes no difference. */
    default boolean isSymmetric() {
        return false;
    }

    /** Tells whether it may matter which variables are adjacent, so that moving them in blocks can pay. */
    default boolean readsSequence(int[] variables) {
        return false;
    }

    /** Returns the positions of the inputs that an output is due to, for naming the objects in a penalty. */
    default IntStream culprits(Inputs in, int output) {
        return IntStream.range(0, in.size());
    }

    /** Returns the culprits of each output. An operator with many outputs finds them all in one pass. */
    default IntFunction<IntStream> culprits(Inputs in) {
        return output -> culprits(in, output);
    }

    /** An operator with several outputs. */
    interface Several extends Operator {
        @Override
        default double value(Inputs in) {
            return values(in)[0];
        }

        @Override
        default Part.Stage stage(boolean isHard) {
            return Part.Stage.TOTAL;
        }
    }
}
