package dev.foothill;

/**
 * A strategy that fits any problem, whatever its states, as annealing, late acceptance and tabu search do. Use it as the
 * type of a variable or a list that holds one or another of them.
 */
@FunctionalInterface
public interface GeneralStrategy extends SearchStrategy<Object, Landscape<?>> {}
