package dev.foothill.evolution;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Turns states into genomes and back, and names the operators that suit them. It is an immutable value. A genome may be
 * mutable, such as an array, and is then reused from generation to generation. For integers see {@link IntEncoding}.
 *
 * @param <S> the type of a state
 * @param <G> the type of a genome
 */
public interface Encoding<S, G> {
    /** Returns the genome of {@code state}. The two must share nothing that can change. */
    G encode(S state);

    /** Returns the state of {@code genes}. The two must share nothing that can change. */
    S decode(G genes);

    /** Returns a copy of {@code genes}: {@code spare} overwritten, a new genome, or {@code genes} if it is immutable. */
    G copy(G genes, G spare);

    /** Returns the crossover of a search that names none. */
    Crossover<G> crossover();

    /** Returns the mutation of a search that names none. */
    Mutation<G> mutation();

    /** Tells whether two genomes are equal. The default compares arrays by content, and else uses {@code equals}. */
    default boolean same(G one, G other) {
        return Objects.deepEquals(one, other);
    }

    /** Returns what is wrong with {@code genes}, such as "the value 3 occurs twice", if it stands for no state. */
    default Optional<String> faultIn(G genes) {
        return Optional.empty();
    }

    /** Returns the cost at which the fitness of {@link Selection#proportional()} is 0, if there is a natural one. */
    default OptionalDouble zeroFitnessCost() {
        return OptionalDouble.empty();
    }

    /** Opens a scorer that works on genes directly. Without one, each child is decoded and handed to the problem. */
    default Optional<Scorer<G>> newScorer() {
        return Optional.empty();
    }

    /**
     * Returns the encoding in which a state is its own genome. The operators return new states, except that they may
     * change an array in place, as they are handed a copy.
     */
    static <S> Encoding<S, S> ofStates(Crossover<S> crossover, Mutation<S> mutation) {
        return new StateEncoding<>(
                Objects.requireNonNull(crossover, "crossover"), Objects.requireNonNull(mutation, "mutation"));
    }

    /**
     * Says of a genome what the problem says of its state. One thread uses a scorer, so it may keep working memory.
     *
     * @param <G> the type of a genome
     */
    interface Scorer<G> {
        /** Returns the cost. */
        double cost(G genes);

        /**
         * Returns the cost of {@code child} less that of {@code parent}, which is finite, if that is quicker to tell
         * than the child's cost. By default it is NaN, which has the child scored in full. It must change neither.
         */
        default double costChange(G parent, G child) {
            return Double.NaN;
        }

        /** Returns the violation. Override it for hard rules. */
        default double violation(G genes) {
            return 0;
        }

        /** Tells whether {@code genes}, which were scored last and as given here, stand for a goal. */
        boolean isGoal(G genes, double cost, double violation);
    }
}
