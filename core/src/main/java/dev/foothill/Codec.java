package dev.foothill;

import java.util.Objects;
import java.util.function.Function;

/**
 * Writes a problem's states into a {@link Checkpoint}, and reads them back. The bundled problems bring their own.
 *
 * @param <S> the type of a state
 */
public final class Codec<S> {
    private final String problem;
    private final Function<S, int[]> encode;
    private final Function<int[], S> decode;

    private Codec(String problem, Function<S, int[]> encode, Function<int[], S> decode) {
        this.problem = Objects.requireNonNull(problem, "problem");
        this.encode = encode;
        this.decode = decode;
    }

    /**
     * Returns a codec that stores a state as whole numbers.
     *
     * @param problem a name for the instance; a file that was saved under another name is refused
     * @param decode may throw to refuse numbers that are not a state of this problem
     */
    public static <S> Codec<S> ofInts(String problem, Function<S, int[]> encode, Function<int[], S> decode) {
        return new Codec<>(problem, Objects.requireNonNull(encode, "encode"), Objects.requireNonNull(decode, "decode"));
    }

    /** Returns a codec that stores a state as text, and is otherwise as {@link #ofInts}. */
    public static <S> Codec<S> ofText(String problem, Function<S, String> print, Function<String, S> parse) {
        return ofInts(
                problem,
                print.andThen(text -> text.codePoints().toArray()),
                parse.compose(points -> new String(points, 0, points.length)));
    }

    /** Returns the name of the instance. */
    public String problem() {
        return problem;
    }

    /** Returns the numbers that stand for {@code state}. */
    public int[] encode(S state) {
        return encode.apply(state);
    }

    /** Returns the state that {@code values} stand for. */
    public S decode(int[] values) {
        return decode.apply(values);
    }
}
