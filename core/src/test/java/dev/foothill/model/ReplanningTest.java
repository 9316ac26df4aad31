package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.foothill.Search;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plans that start from earlier ones, and plans in which not all fits. */
class ReplanningTest {
    private static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    private static Assignment solve(Model model) {
        return Search.of(model.problem()).seed(1).limitEvaluations(40_000).run().best();
    }

    /** Each five lessons share a teacher, and there are seven slots. Of the many plans, none is better than another. */
    private static Choice<Integer, Integer> lessons(Model model, List<Integer> lessons) {
        var slot = model.choose(lessons, range(0, 7));
        slot.groupedBy(lesson -> lesson / 5).values().forEach(some -> model.hard("clash", some.allDifferent()));
        model.soft("crowded", slot.counts().atMost(8));
        return slot;
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 40})
    void anAnswerThatIsStillGoodIsKeptWhenObjectsComeAndGo(int count) {
        var before = new Model();
        var earlier = lessons(before, range(0, count));
        Map<Integer, Integer> agreed = solve(before).get(earlier);
        var model = new Model();
        var slot = lessons(model, range(2, count + 3)).startFrom(agreed);
        Assignment plan = solve(model);
        Map<Integer, Integer> kept = new HashMap<>(agreed);
        kept.keySet().removeAll(range(0, 2));

        assertThat(plan.isFeasible()).isTrue();
        assertThat(plan.get(slot)).containsAllEntriesOf(kept);
    }

    @Test
    void aChargeForChangesMovesOnlyWhatAPinForces() {
        var model = new Model();
        var slot = lessons(model, range(0, 40));
        Map<Integer, Integer> agreed = solve(model).get(slot);
        model.level(1).soft("changes", slot.changesFrom(agreed));
        slot.pin(0, agreed.get(1));
        Assignment plan = solve(model);

        assertThat(plan.isFeasible()).isTrue();
        assertThat(plan.penalties()).map(Object::toString).containsExactly("changes 1: [0]", "changes 1: [1]");
    }

    @Test
    void aChargeForChangingTheDayDoesNotReplaceTheStartOfTheSlots() {
        var model = new Model();
        var slot = lessons(model, range(0, 40));
        var day = slot.map(at -> at / 3);
        Assignment agreed = solve(model);
        slot.startFrom(agreed.get(slot));
        model.soft("another day", day.changesFrom(agreed.get(day)));

        assertThat(solve(model)).isEqualTo(agreed);
    }

    /** Orders lie along a road, at their numbers. The depot is at 0. */
    private static Lists<String, Integer> tours(Model model, List<String> vans, List<Integer> orders, int capacity) {
        var tours = model.lists(vans, orders);
        model.hard("capacity", tours.count().atMost(capacity));
        model.minimize(
                "way",
                tours.travel(van -> 0, order -> order, (a, b) -> Math.abs(a - b))
                        .length());
        return tours;
    }

    @Test
    void aLateOrderIsInsertedBehindThePinsAndTheRestStaysAsItWas() {
        Map<String, List<Integer>> agreed = Map.of("a", range(1, 10), "b", range(11, 21), "gone", List.of(99));
        var model = new Model();
        var tours = tours(model, List.of("a", "b"), range(1, 21), 10).pin("a", range(1, 4));
        model.level(1).soft("changes", tours.changesFrom(agreed));
        Assignment plan = solve(model);
        List<Integer> first = new ArrayList<>(plan.get(tours, "a"));

        assertThat(plan.cost()).isEqualTo(2 * 10 + 2 * 20);
        assertThat(first.remove((Integer) 10)).isTrue();
        assertThat(first).isEqualTo(range(1, 10));
        assertThat(plan.get(tours, "b")).isEqualTo(range(11, 21));
    }

    @Test
    void theOrdersOfAVanThatIsGoneAreSharedOut() {
        var model = new Model();
        var tours = tours(model, List.of("a", "b"), range(1, 13), 6)
                .startFrom(Map.of("a", range(1, 5), "b", range(5, 9), "c", range(9, 13)));

        assertThat(solve(model).leftOut(tours)).isEmpty();
        assertThat(solve(model).cost()).isEqualTo(2 * 6 + 2 * 12);
    }

    @Test
    void aFleetThatIsTooSmallServesAllItCanAtTheLeastCostAndNamesTheRest() {
        var model = new Model();
        var tours = tours(model, List.of("a", "b"), range(1, 14), 5);
        Assignment plan = solve(model);

        assertThat(plan.leftOut(tours)).containsExactly(11, 12, 13);
        assertThat(plan.cost()).isEqualTo(2 * 5 + 2 * 10);
        assertThat(plan.penalties().stream().filter(Assignment.Penalty::hard).map(Object::toString))
                .containsExactly("left over 1.0E-6: [11]", "left over 1.0E-6: [12]", "left over 1.0E-6: [13]");
    }

    @Test
    void ordersThatNoVanCanServeAreLeftOverAndTheOthersPlannedWell() {
        var model = new Model();
        var tours = tours(model, List.of("a", "b"), range(1, 14), 6).allowing((order, van) -> order != 13);
        model.hard("weight", tours.sum(order -> order == 12 ? 100 : 1).atMost(50));
        model.hard(
                "on time",
                tours.travel(van -> 0, order -> order, (a, b) -> Math.abs(a - b))
                        .timeline(order -> 0)
                        .windows(order -> 0, order -> order == 11 ? 10 : 99)
                        .lateness());
        Assignment plan = solve(model);

        assertThat(plan.leftOut(tours)).containsExactly(11, 12, 13);
        assertThat(plan.cost()).isEqualTo(2 * 4 + 2 * 10);
    }

    @Test
    void everyStrategyReturnsTheOnlyPlanOfAModelWithNothingToDecide() {
        for (int items = 0; items < 3; items++) {
            var model = new Model();
            var tours = tours(model, List.of("a"), range(0, items), 1).pin("a", range(0, items));
            model.soft("nothing", model.choose(List.of(), List.of()).counts().unfairness());
            for (var strategy : GraphPropertiesTest.STRATEGIES) {
                var result = Search.of(model.problem())
                        .using(strategy)
                        .seed(1)
                        .limitEvaluations(60)
                        .run();

                assertThat(result.best().get(tours, "a")).isEqualTo(range(0, items));
            }
        }
    }
}
