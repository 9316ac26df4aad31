package dev.foothill.model.graph;

import org.jspecify.annotations.Nullable;

/** One or more rules on a scope, which are scored in one go. */
public abstract class Part {
    /** When a part is scored: those that are cheap, and likely to rule a move out, come first. */
    public enum Stage {
        /** Always read: what may lower the cost, and soft counts, which leave much room for doubt until they are. */
        FIRST,
        SEQUENCE,
        TOTAL,
        LAMBDA
    }

    /** Adds to the trial totals what this part would come to after the pending move. */
    protected abstract void score();

    /** Takes on the move that was scored last. */
    protected abstract void commit();

    /** Adds to its scope's sums what this part comes to now. */
    protected abstract void hold();

    /** Returns its rule, or one of its rules, to charge time to. */
    protected abstract Constraint anyRule();

    /** Returns the term if the part is just one, whose pending value is then that of the move scored last. */
    protected @Nullable Term single() {
        return null;
    }

    /** Notes that the weights of the rules have changed. */
    protected void reweighed() {}
}
