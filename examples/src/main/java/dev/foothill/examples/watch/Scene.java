package dev.foothill.examples.watch;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.foothill.Landscape;
import dev.foothill.examples.cli.Instance;
import java.io.IOException;

/**
 * How the states of one instance are shown.
 *
 * @param <S> the type of a state
 */
public interface Scene<S> {
    /** Which states of a search are worth a frame. */
    enum Frames {
        /** Each start and each move. */
        STEPS,
        /** Each new best state. */
        IMPROVEMENTS,
        /** The states of the result's path. */
        PATH
    }

    /**
     * An instance that can be shown.
     *
     * @param <S> the type of a state
     */
    interface Source<S> extends Instance<S> {
        /** Returns the scene. It is asked for only if the user wants to watch. */
        Scene<S> scene();
    }

    /** Returns the name of the script that draws the states: a resource in this package, without its {@code .js}. */
    String script();

    /** Returns the states to show of a search that moves one state about. */
    Frames frames();

    /** Returns the number of variables in a state, which limits how many states are kept. */
    int size();

    /** Returns the word for the cost of a state. */
    default String costName() {
        return "cost";
    }

    /** Refuses, before the search, an instance that is too large for a page. */
    default void requireDrawable() {}

    /** Writes the fields that all frames share. It is called before any state is written. */
    void writeSetting(S best, JsonGenerator json) throws IOException;

    /** Writes a state as one JSON value. */
    void writeState(S state, JsonGenerator json) throws IOException;

    /** Writes the fields that a frame needs to show its move. The state that it came from may have no frame. */
    default void writeMove(S from, S to, JsonGenerator json) throws IOException {}

    /** Returns in words what changed from one state to the next. */
    String move(S from, S to);

    /** Returns a picture of a state and its neighbours for the terminal, or an empty text if it would be too large. */
    default String table(Landscape<S> problem, S state) {
        return "";
    }
}
