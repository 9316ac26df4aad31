package dev.foothill;

/**
 * A state with its score.
 *
 * @param <S> the type of a state
 */
public record Scored<S>(S state, Score score) {}
