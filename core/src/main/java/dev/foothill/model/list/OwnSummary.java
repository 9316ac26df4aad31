package dev.foothill.model.list;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A user's summary of segments. Its immutable values stand in boxes, and a box with none is a segment without items. */
public final class OwnSummary<A> implements Summary<OwnSummary.Box<A>> {
    /** Holds a summary. */
    public static final class Box<A> {
        private @Nullable A held;

        private Box(@Nullable A held) {
            this.held = held;
        }
    }

    private final List<Box<A>> items;
    private final BinaryOperator<A> join;
    private final ToDoubleFunction<? super A> value;

    public OwnSummary(List<A> items, BinaryOperator<A> join, ToDoubleFunction<? super A> value) {
        this.items = items.stream()
                .map(item -> new Box<>(requireNonNull(item, "The summary of an item is null.")))
                .toList();
        this.join = join;
        this.value = value;
    }

    @Override
    public Box<A> blank() {
        return new Box<>(null);
    }

    @Override
    public Box<A> ofItem(int item) {
        return items.get(item);
    }

    @Override
    public void join(Box<A> left, Box<A> right, Box<A> into) {
        into.held = left.held == null
                ? right.held
                : right.held == null
                        ? left.held
                        : requireNonNull(join.apply(left.held, right.held), "The join of two summaries is null.");
    }

    @Override
    public double value(Box<A> whole) {
        return whole.held == null ? 0 : value.applyAsDouble(whole.held);
    }
}
