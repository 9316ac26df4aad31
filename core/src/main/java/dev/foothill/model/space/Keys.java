package dev.foothill.model.space;

import dev.foothill.vector.Ints;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * For each of some objects, a key that its variables determine: a choice, a function of one, or a tuple of several.
 *
 * @param variables for each part of the tuple, the variable of each object; its values count from 0
 * @param radices the number of values of each part
 * @param keyOfTuple the key of each tuple, which is read as a number with these radices; null if that number is the key
 * @param size the number of keys
 */
@SuppressWarnings("ArrayRecordComponent")
public record Keys(int[][] variables, int[] radices, int @Nullable [] keyOfTuple, int size) {
    public int members() {
        return variables[0].length;
    }

    public int parts() {
        return variables.length;
    }

    public int tuples() {
        return Arrays.stream(radices).reduce(1, Math::multiplyExact);
    }

    /** Returns all variables: the first part of every member, then the second, and so on. */
    public int[] flat() {
        return parts() == 1
                ? variables[0]
                : Arrays.stream(variables).flatMapToInt(Arrays::stream).toArray();
    }

    public int keyOf(int tuple) {
        return keyOfTuple == null ? tuple : keyOfTuple[tuple];
    }

    /** Returns a member's key, given the values of the {@linkplain #flat variables}. */
    public int key(int member, Ints values) {
        int tuple = 0;
        for (int part = 0; part < variables.length; part++) {
            tuple = tuple * radices[part] + values.get(part * members() + member);
        }
        return keyOf(tuple);
    }

    public Keys select(int[] members) {
        int[][] selected = Arrays.stream(variables)
                .map(part -> Arrays.stream(members).map(member -> part[member]).toArray())
                .toArray(int[][]::new);
        return new Keys(selected, radices, keyOfTuple, size);
    }

    public Keys map(int[] newKeyOfKey, int newSize) {
        return new Keys(
                variables,
                radices,
                IntStream.range(0, tuples())
                        .map(tuple -> newKeyOfKey[keyOf(tuple)])
                        .toArray(),
                newSize);
    }

    public Keys pairWith(Keys other) {
        int[][] both = Stream.concat(Arrays.stream(variables), Arrays.stream(other.variables))
                .toArray(int[][]::new);
        int width = other.tuples();
        int[] table = keyOfTuple == null && other.keyOfTuple == null
                ? null
                : IntStream.range(0, tuples() * width)
                        .map(tuple -> keyOf(tuple / width) * other.size + other.keyOf(tuple % width))
                        .toArray();
        return new Keys(
                both,
                IntStream.concat(Arrays.stream(radices), Arrays.stream(other.radices))
                        .toArray(),
                table,
                size * other.size);
    }
}
