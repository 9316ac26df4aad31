package dev.foothill.path;

import java.util.function.Supplier;

/** Leaves a listing of successors, which has no other way to be told that the budget or the memory has run out. */
final class Halt extends RuntimeException {
    final Ending ending;

    Halt(Ending ending) {
        super("Path search is leaving this listing of successors; let this exception pass.", null, false, false);
        this.ending = ending;
    }

    /** Runs a search, and returns how it ended, whether it came to an end or was halted. */
    static Ending endingOf(Supplier<Ending> search) {
        try {
            return search.get();
        } catch (Halt halt) {
            return halt.ending;
        } catch (OutOfMemoryError noGapForAState) {
            return Ending.FULL; // Large states can fragment a heap that does not look full.
        }
    }
}
