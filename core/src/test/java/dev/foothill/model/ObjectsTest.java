package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.foothill.Search;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** Objects in and objects out: answers, penalties, explanations and refusals speak of what the user gave. */
class ObjectsTest {
    private static final List<String> LESSONS = List.of("Ann's art", "Ann's music", "Bob's maths", "Bob's physics");

    private final Model model = new Model();
    private final Choice<String, String> day = model.choose(LESSONS, List.of("Mon", "Tue"));

    private static List<Integer> numbers(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private Stream<String> penalties(int... values) {
        return model.problem().assignment(values).penalties().stream().map(Object::toString);
    }

    @Test
    void aPenaltyNamesItsGroupOrValueAndThenTheObjectsThatItIsDueTo() {
        day.groupedBy(lesson -> lesson.substring(0, 3)).forEach((teacher, theirs) -> {
            model.hard("clash", theirs.allDifferent());
            model.soft("busy", theirs.counts().atMost(1));
        });
        model.soft("full", day.counts().atMost(2));
        model.soft("late", day.cost((lesson, on) -> on.equals("Tue") ? 2 : 0));
        model.soft("each", day.each((lesson, on) -> lesson.endsWith("art") ? 1 : 0));
        model.soft("order", day.between("Bob's maths", "Ann's art", (one, other) -> one.equals(other) ? 1 : 0));
        model.minimize("fullest", day.counts().max());

        assertThat(penalties(0, 0, 0, 1))
                .containsExactly(
                        "clash 1: [Ann, Ann's art, Ann's music]",
                        "busy 1: [Ann, Mon, Ann's art, Ann's music]",
                        "full 1: [Mon, Ann's art, Ann's music, Bob's maths]",
                        "late 2: [Bob's physics]",
                        "each 1: [Ann's art]",
                        "order 1: [Ann's art, Bob's maths]",
                        "fullest 3: [Ann's art, Ann's music, Bob's maths]");
    }

    @Test
    void aClashOfPairsNamesOnlyTheObjectsThatShareBoth() {
        Choice<String, String> room = model.choose(LESSONS, List.of("hall", "lab"));
        model.hard("room", day.pairedWith(room).allDifferent());
        Assignment answer = model.problem().assignment(0, 0, 1, 0, 1, 0, 1, 1);

        assertThat(answer.penalties()).map(Object::toString).containsExactly("room 1: [Ann's art, Bob's physics]");
        assertThat(answer.get(day.pairedWith(room), "Bob's maths")).isEqualTo(Map.entry("Tue", "lab"));
        assertThat(answer.get(room.counts())).containsExactly(entry("hall", 1.0), entry("lab", 3.0));
    }

    @Test
    void aPenaltyOnListsNamesTheOwnerOrTheItem() {
        var lists = model.lists(List.of("small van", "large van"), List.of("piano", "box", "letter"));
        model.hard("load", lists.sum(String::length).atMost(7));
        model.soft("lost", lists.optional(item -> item.equals("letter") ? 4 : Double.POSITIVE_INFINITY));
        model.minimize("longest", lists.count().max());

        assertThat(penalties(0, 0, 0, 0, 0, 2, 1, 0))
                .containsExactly("load 1: [large van]", "lost 4: [letter]", "longest 2: [large van]");
        assertThat(penalties(0, 0, 0, 0, 1, 2, 1, 1)).contains("left over 1.0E-6: [piano]");
    }

    @Test
    void anExplanationNamesWhatStayedInConflictAndDoesNotChangeTheSearch() {
        var slot = model.choose(numbers(30), numbers(5)).pin(3, 1).pin(4, 1);
        slot.groupedBy(lesson -> "class " + lesson / 5)
                .values()
                .forEach(some -> model.hard("clash", some.allDifferent()));
        model.soft("late", slot.cost((lesson, at) -> lesson * at));
        Explanation why = model.problem().explain(search -> search.seed(1).limitEvaluations(20_000));

        assertThat(why.conflicts()).map(Object::toString).containsExactly("clash 1: [class 0, 3, 4]");
        assertThat(why.result().best())
                .isEqualTo(Search.of(model.problem())
                        .seed(1)
                        .limitEvaluations(20_000)
                        .run()
                        .best());
        assertThat(why.rules())
                .map(Explanation.Row::amount)
                .containsExactly(1.0, why.result().cost());
        assertThat(why.rules().stream().mapToDouble(Explanation.Row::timeShare).sum())
                .isCloseTo(1, within(1e-9));
        assertThat(why.gainsByMove()).isNotEmpty();
        assertThat(why.toString()).contains("hard clash: 1", "broken clash 1: [class 0, 3, 4]");
    }

    @Test
    void aLaterLevelDecidesBetweenCostsThatDifferOnlyByRounding() {
        var first = day.only(LESSONS.get(0)::equals);
        model.soft("a", first.cost((lesson, on) -> on.equals("Mon") ? 0.1 : 0.3));
        model.soft("b", first.cost((lesson, on) -> on.equals("Mon") ? 0.2 : 0));
        model.level(1).soft("not on Tuesday", first.counts().get("Tue"));

        assertThat(Search.of(model.problem()).run().best().get(first)).containsValue("Mon");
        assertThat(Search.of(model.problem())
                        .seed(1)
                        .limitSteps(100)
                        .run()
                        .best()
                        .get(first))
                .containsValue("Mon");
    }

    @Test
    void aSumThatCancelsBreaksNoRuleByRounding() {
        double[] amounts = {0.1, 0.2, -0.3, 1000.1};
        Expressions<String> balance = day.loads(lesson -> amounts[LESSONS.indexOf(lesson)]);
        model.hard("even", balance.get("Mon").exactly(0));
        model.hard("a tenth over", balance.get("Tue").minus(1000).exactly(0.1));
        model.hard("three", day.counts().get("Mon").atLeast(3));
        var search = Search.of(model.problem()).seed(1);

        assertThat(search.run().isFeasible()).isTrue();
        assertThat(search.limitSteps(1000).checkEveryMove().run().isFeasible()).isTrue();
    }

    @Test
    void aTargetOrARangeAppliesToEachKey() {
        Expressions<String> counts = day.counts();
        model.hard("all on Monday", counts.exactly(name -> name.equals("Mon") ? LESSONS.size() : 0));
        Assignment best = Search.of(model.problem()).seed(1).run().best();

        assertThat(best.get(counts.exactly(1))).containsEntry("Mon", 3.0).containsEntry("Tue", 1.0);
        assertThat(best.get(counts.between(2, 3))).containsEntry("Mon", 1.0).containsEntry("Tue", 2.0);
    }

    @Test
    void unfairnessSeesSmallDifferencesBetweenLargeLoads() {
        Expression unfairness = day.loads(lesson -> 1e10 + lesson.length()).unfairness();

        // The loads are 9 + 11 and 11 + 13 above a common part, so each is 2 from their mean.
        assertThat(model.problem().assignment(0, 0, 1, 1).get(unfairness)).isEqualTo(8);
    }

    @Test
    void aChainOfManyExpressionsNeedsNoDeepStack() {
        Expression monday = day.counts().get("Mon");
        Expression chain = monday;
        for (int i = 0; i < 10_000; i++) {
            chain = i % 2 == 0 ? chain.plus(monday) : chain.map(x -> x);
        }
        model.minimize("chain", chain);

        assertThat(Search.of(model.problem())
                        .seed(1)
                        .limitSteps(5)
                        .limitEvaluations(50)
                        .run()
                        .cost())
                .isZero();
        assertThat(penalties(0, 1, 1, 1)).containsExactly("chain 5001: [Mon, Ann's art]");
    }

    private static void assertRefused(ThrowingCallable call, String... words) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContainingAll(words);
    }

    @Test
    void anObjectThatIsNotInTheModelIsRefusedByName() {
        var lists = model.lists(List.of("van"), List.of("box", "crate"));
        Assignment answer = model.problem().assignment(0, 0, 0, 0, 0);
        for (ThrowingCallable call : List.<ThrowingCallable>of(
                () -> day.pin("stray", "Mon"),
                () -> day.pin("Ann's art", "stray"),
                () -> day.between("Ann's art", "stray", (one, other) -> 0),
                () -> day.counts().get("stray"),
                () -> model.choose(List.of("stray"), numbers(2)).pairedWith(day),
                () -> model.choose(List.of("stray", "stray"), numbers(2)),
                () -> lists.pin("stray", List.of("box")),
                () -> lists.pin("van", List.of("stray")),
                () -> lists.pair("box", "stray"),
                () -> answer.get(day, "stray"),
                () -> answer.get(lists, "stray"))) {
            assertRefused(call, "stray");
        }
    }

    @Test
    void whatAnotherModelMadeIsRefused() {
        var other = new Model();
        var theirs = other.choose(LESSONS, numbers(2));
        var theirLists = other.lists(numbers(1), LESSONS);
        Assignment answer = model.problem().assignment(0, 0, 0, 0);
        for (ThrowingCallable call : List.<ThrowingCallable>of(
                () -> model.hard("rule", theirs.allDifferent()),
                () -> model.level(1).soft("rule", theirLists.count()),
                () -> day.distinct().plus(theirs.distinct()),
                () -> day.pairedWith(theirs),
                () -> answer.get(theirs),
                () -> answer.get(theirs.distinct()),
                () -> answer.leftOut(theirLists))) {
            assertRefused(call, "Another model made");
        }
    }

    @Test
    void whatWasAddedAfterTheProblemWasMadeIsRefused() {
        Assignment answer = model.problem().assignment(0, 0, 0, 0);
        var later = model.choose(LESSONS, numbers(2));

        assertRefused(() -> answer.get(later), "call problem() again");
        assertRefused(() -> answer.get(later.pairedWith(day).distinct()), "call problem() again");
        assertRefused(() -> answer.get(model.lists(numbers(1), LESSONS).count()), "call problem() again");
    }

    @Test
    void aBadNumberOrAMissingValueNamesItsObject() {
        var lists = model.lists(List.of("van"), List.of("box", "crate"));
        Map<String, Integer> places = Map.of("van", 0, "box", 1);

        assertRefused(() -> day.loads(lesson -> Double.NaN), "Ann's art", "NaN");
        assertRefused(
                () -> day.allowing((lesson, on) -> !lesson.endsWith("maths")), "Bob's maths", "nothing to choose");
        assertRefused(() -> day.counts().atMost(on -> Double.NaN), "Mon", "NaN");
        assertRefused(() -> lists.optional(item -> -1), "box", "-1");
        assertRefused(() -> model.choose(LESSONS, List.of()), "no values");
        assertThatThrownBy(() -> lists.travel(places::get, places::get, (a, b) -> 1))
                .hasMessageContaining("crate");
        assertThatThrownBy(() -> lists.travel((a, b) -> 1).endingAt(van -> null))
                .hasMessage("The end of van is null.");
        assertThatThrownBy(() -> day.groupedBy(places::get)).hasMessageContaining("Ann's art");
    }

    @Test
    void aLambdaThatGivesNoNumberNamesItsRuleInEveryKindOfSearch() {
        model.soft(
                "root",
                day.counts().get("Mon").map(count -> Math.sqrt(2 - count)).atMost(0));

        assertRefused(() -> Search.of(model.problem()).run(), "\"root\"", "NaN");
        assertRefused(() -> Search.of(model.problem()).seed(1).limitSteps(1000).run(), "\"root\"", "NaN");
    }

    @Test
    void anOverflowNamesItsRule() {
        for (double large : new double[] {0x1p60, Double.MAX_VALUE}) {
            var test = new ObjectsTest();
            test.model.maximize(
                    "huge",
                    test.day
                            .loads(lesson -> lesson.startsWith("Ann") ? large : 1)
                            .get("Mon"));
            var search = Search.of(test.model.problem()).seed(1);

            assertThatThrownBy(search::run).hasMessageContaining("\"huge\"");
            assertThatThrownBy(search.limitSteps(1000)::run).hasMessageContaining("\"huge\"");
        }
    }

    @Test
    void aResultThatIsIgnoredIsRefusedUntilItIsUsed() {
        var lists = model.lists(List.of(0), numbers(3));
        var roads = lists.travel(van -> 0, item -> item, (a, b) -> Math.abs(a - b));
        var times = roads.timeline(item -> 1);
        lists.optional(item -> 0);

        assertNeedsUse("optional", lists.optional(item -> 5), lost -> lost);
        assertNeedsUse("changesFrom", lists.changesFrom(Map.of()), moved -> moved.times(2));
        assertNeedsUse("changesFrom", day.changesFrom(Map.of()), moved -> moved.only(lesson -> true));
        assertNeedsUse("open", roads.open(), open -> open.timeline(item -> 1).duration());
        assertNeedsUse("endingAt", roads.open().endingAt(van -> 2), Travel::length);
        assertNeedsUse("windows", times.windows(item -> 0, item -> 2), Timeline::lateness);
        assertNeedsUse("shifts", times.windows(item -> 0, item -> 2).shifts(van -> 0, van -> 4), Timeline::duration);
    }

    private <R> void assertNeedsUse(String method, R result, Function<R, Expressions<?>> use) {
        assertThatThrownBy(model::problem).hasMessageStartingWith("What " + method + " returned is never used");
        model.soft(method, use.apply(result));
        model.problem();
    }

    @Test
    void anAmountIsAskedOnlyOfOwnersThatMayTakeTheItem() {
        var lists = model.lists(numbers(3), numbers(12)).allowing((item, owner) -> item % 3 != owner);
        model.minimize(
                "most",
                lists.sumBy((owner, item) -> item % 3 == owner ? Double.NaN : 1).max());

        assertThat(Search.of(model.problem())
                        .seed(1)
                        .limitEvaluations(2000)
                        .run()
                        .cost())
                .isEqualTo(4);
    }

    @Test
    void aSecondPinMayExtendTheFirstButNotDropIt() {
        var lists =
                model.lists(List.of("van"), numbers(3)).pin("van", List.of(2)).pin("van", List.of(2, 1));

        assertRefused(() -> lists.pin("van", List.of(0)), "van", "other pins");
        assertRefused(() -> lists.pin("van", List.of(2)), "van", "other pins");
        assertThat(Search.of(model.problem()).seed(1).run().best().get(lists, "van"))
                .containsExactly(2, 1, 0);
    }

    @Test
    void whatFollowsFromAChoiceDoesNotPassOffThatChoicesVariablesAsItsOwn() {
        assertThatThrownBy(day.map(String::length)::variables).hasMessageContaining("no variables of its own");
    }
}
