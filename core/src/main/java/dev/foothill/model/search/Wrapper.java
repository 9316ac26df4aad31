package dev.foothill.model.search;

import dev.foothill.model.space.State;

/** Turns the states of a model into those that users see, and back. */
public interface Wrapper<S> {
    S wrap(State state);

    State unwrap(S wrapped);
}
