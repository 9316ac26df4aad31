package dev.foothill.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.model.Model;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ModelsTest {
    private static final List<Integer> SIX = List.of(0, 1, 2, 3, 4, 5);

    private final Model model = new Model();

    private void addChoices() {
        var slot = model.choose(SIX, List.of(0, 1, 2)).pin(0, 1);
        model.hard(
                "clash", slot.pairedWith(model.choose(SIX, List.of("a", "b"))).allDifferent());
        model.soft("fair", slot.loads(lesson -> 0.1 * lesson).unfairness());
        model.level(1).maximize("least", slot.counts().min());
    }

    private void addLists() {
        var tours = model.lists(List.of(-1, -2), SIX).pin(-1, List.of(0)).pair(1, 2);
        var travel = tours.travel(van -> van, order -> order, (a, b) -> a < b ? 0.3 * (b - a) : a - b);
        model.hard(
                "on time",
                travel.timeline(order -> 1)
                        .windows(order -> order, order -> order + 4)
                        .lateness());
        model.soft("lost", tours.optional(order -> order > 3 ? 2.5 : Double.POSITIVE_INFINITY));
        model.minimize("longest", travel.length().max());
    }

    private void verify() {
        ProblemCheck.of(model.problem()).tries(5).steps(15).verify();
    }

    @Test
    void choicesWithLevelsKeepEveryLaw() {
        addChoices();
        verify();
    }

    @Test
    void listsKeepEveryLawAloneAndBesideChoices() {
        addLists();
        verify();
        addChoices();
        verify();
    }

    @Test
    void aLambdaOnAListThatVariesIsFound() {
        var outside = new Random(1);
        model.soft("wobbly", model.lists(List.of("van"), SIX).each((van, list) -> outside.nextInt(3)));

        assertThatThrownBy(this::verify).isInstanceOf(AssertionError.class);
    }
}
