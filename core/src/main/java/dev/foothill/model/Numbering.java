package dev.foothill.model;

import static java.util.Objects.requireNonNull;

import dev.foothill.convention.Words;
import dev.foothill.model.space.Space;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Some of the user's objects, numbered from 0 in their order. Objects are told apart by {@code equals}. */
final class Numbering<T> {
    final List<T> objects;
    private final String what;
    private final Map<T, Integer> numbers = new HashMap<>();

    /** Takes what the objects are, in the plural, for error messages. */
    Numbering(Collection<? extends T> objects, String what) {
        if (objects.size() > Space.LIMIT) {
            throw new IllegalArgumentException(
                    "There are " + objects.size() + " " + what + "; a model takes up to " + Space.LIMIT + ".");
        }
        this.what = what;
        for (T object : objects) {
            if (numbers.putIfAbsent(requireNonNull(object, () -> "One of the " + what + " is null."), numbers.size())
                    != null) {
                throw new IllegalArgumentException(
                        "The " + what + " hold " + Words.state(object)
                                + " twice. Objects that are equal cannot be told apart; give each a name or a number of its own.");
            }
        }
        this.objects = List.copyOf(objects);
    }

    int size() {
        return objects.size();
    }

    T get(int number) {
        return objects.get(number);
    }

    /** Returns an object's number, or -1. */
    int find(@Nullable Object object) {
        return numbers.getOrDefault(object, -1);
    }

    int numberOf(T object) {
        int number = find(object);
        if (number < 0) {
            throw new IllegalArgumentException(
                    Words.state(object) + " is not among the " + size() + " " + what + " that the model was given.");
        }
        return number;
    }

    IntStream numbers() {
        return IntStream.range(0, size());
    }

    /** Returns what a function gives for each object, which must not be null. */
    <R> List<R> images(Function<? super T, ? extends R> function, String name) {
        return objects.stream()
                .<R>map(object -> requireNonNull(
                        function.apply(object), () -> "The " + name + " of " + Words.state(object) + " is null."))
                .toList();
    }

    /** Returns a finite number for each object. */
    double[] amounts(ToDoubleFunction<? super T> amount, String name) {
        return objects.stream()
                .mapToDouble(object ->
                        require(amount.applyAsDouble(object), Double::isFinite, name, object, "a finite number"))
                .toArray();
    }

    static double require(double amount, DoublePredicate valid, String name, Object object, String wanted) {
        if (!valid.test(amount)) {
            throw new IllegalArgumentException("The " + name + " of " + Words.state(object) + " is "
                    + Words.number(amount) + "; it must be " + wanted + ".");
        }
        return amount;
    }

    <V> Map<T, V> toMap(IntFunction<V> ofNumber) {
        Map<T, V> map = new LinkedHashMap<>();
        numbers().forEach(number -> map.put(get(number), ofNumber.apply(number)));
        return Collections.unmodifiableMap(map);
    }
}
