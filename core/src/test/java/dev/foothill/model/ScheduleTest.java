package dev.foothill.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.foothill.Cursor;
import dev.foothill.Progress;
import dev.foothill.Score;
import dev.foothill.Search;
import dev.foothill.SearchResult;
import dev.foothill.SearchStrategy;
import dev.foothill.evolution.Genetic;
import dev.foothill.local.LocalSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static Search<Assignment, ModelProblem> search(Model model, long evaluations) {
        return Search.of(model.problem()).seed(1).limitEvaluations(evaluations);
    }

    @Property(tries = 60, seed = "1")
    void aStateIsFeasibleJustIfItHasNoCycleAndThenItsTimesKeepAllRules(
            @ForAll long seed, @ForAll @IntRange(max = 3) int machines, @ForAll @IntRange(max = 4) int resources) {
        var random = new Random(seed);
        var plain = new PlainSchedule(random, 1 + random.nextInt(24), machines, resources);
        plain.model.minimize("makespan", plain.plan.makespan());
        plain.model.minimize(
                "starts", plain.plan.starts().only(task -> task % 3 == 0).times(task -> task));
        ModelProblem problem = plain.model.problem();
        Cursor<Assignment> cursor = problem.cursor(problem.initialState(random));
        var focused = (Cursor.Focused<Assignment>) cursor;
        focused.mark();

        for (int step = 1; step <= 60; step++) {
            // Listed moves may close cycles, and most moves are scored but not made.
            long move = random.nextInt(4) == 0
                    ? cursor.move(random.nextLong(cursor.moveCount()))
                    : cursor.randomMove(random);
            double forecast = move == Cursor.NONE ? 0 : cursor.costAfter(move);
            if (move != Cursor.NONE && random.nextBoolean()) {
                cursor.apply(move);
                assertThat(cursor.cost()).isEqualTo(forecast);
            } else if (step % 20 == 0) {
                focused.rewind();
            } else {
                continue;
            }
            Assignment state = cursor.snapshot();
            assertThat(Score.of(cursor.violation(), cursor.cost())).isEqualTo(state.score());
            assertThat(state.isFeasible()).isNotEqualTo(plain.hasCycle(state));
            if (state.isFeasible()) {
                plain.check(state);
            }
        }
    }

    @Property(tries = 60, seed = "2")
    void theDefaultFindsTheLeastMakespan(
            @ForAll long seed, @ForAll @IntRange(max = 3) int machines, @ForAll @IntRange(max = 1) int resources) {
        var plain = new PlainSchedule(new Random(seed), 6, machines, resources);
        plain.model.minimize("makespan", plain.plan.makespan());
        double optimum = plain.optimum(ends -> Arrays.stream(ends).max().orElseThrow());

        SearchResult<Assignment> result =
                search(plain.model, 200_000).targetCost(optimum).run();

        assertThat(result.cost()).isEqualTo(optimum);
        plain.check(result.best());
    }

    @Property(tries = 60, seed = "3")
    void theDefaultFindsTheLeastWeightedTardiness(
            @ForAll long seed, @ForAll @IntRange(max = 3) int machines, @ForAll @IntRange(max = 1) int resources) {
        var plain = new PlainSchedule(new Random(seed), 6, machines, resources);
        plain.model.soft("late", plain.plan.ends().atMost(task -> 2 * task).times(task -> 1 + task % 3));
        double optimum = plain.optimum(ends -> IntStream.range(0, ends.length)
                .map(task -> Math.max(0, ends[task] - 2 * task) * (1 + task % 3))
                .sum());

        SearchResult<Assignment> result =
                search(plain.model, 200_000).targetCost(optimum).run();

        assertThat(result.cost()).isEqualTo(optimum);
        plain.check(result.best());
    }

    @Property(tries = 25, seed = "4")
    void tabuSearchOnCriticalBlocksNeverClosesACycle(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int machines) {
        var plain = new PlainSchedule(new Random(seed), 30, machines, 0);
        plain.model.minimize("makespan", plain.plan.makespan().times(2.5));
        List<Double> violations = new ArrayList<>();

        SearchResult<Assignment> result = search(plain.model, 4000)
                .checkEveryMove()
                .on(Progress.Event.STEP, step -> violations.add(step.violation()))
                .run();

        assertThat(result.strategy()).contains("tabu");
        assertThat(violations).allMatch(violation -> violation == 0);
        assertThat(result.isOptimal() || !violations.isEmpty()).isTrue();
        plain.check(result.best());
    }

    @Test
    void tabuSearchClaimsOnlyTrueOptima() {
        int claims = 0;
        for (int seed = 0; seed < 150; seed++) {
            var plain = new PlainSchedule(new Random(seed), 5, 1 + seed % 2, 0);
            plain.model.minimize("makespan", plain.plan.makespan());

            SearchResult<Assignment> result =
                    search(plain.model, 100).using(LocalSearch.tabuSearch()).run();

            if (result.isOptimal()) {
                claims++;
                assertThat(result.cost())
                        .isEqualTo(
                                plain.optimum(ends -> Arrays.stream(ends).max().orElseThrow()));
            }
        }
        assertThat(claims).isPositive();
    }

    @Test
    void everyStrategyGivesAValidSchedule() {
        var plain = new PlainSchedule(new Random(5), 12, 2, 1);
        plain.model.minimize("makespan", plain.plan.makespan());
        for (SearchStrategy<? super Assignment, ? super ModelProblem> strategy :
                List.<SearchStrategy<? super Assignment, ? super ModelProblem>>of(
                        LocalSearch.steepestDescent(),
                        LocalSearch.tabuSearch(),
                        LocalSearch.lateAcceptance(),
                        LocalSearch.iteratedLocalSearch(),
                        LocalSearch.largeNeighborhoodSearch(),
                        LocalSearch.minConflicts(),
                        Genetic.genetic())) {
            plain.check(search(plain.model, 2000).using(strategy).run().best());
        }
    }

    @Test
    void tenThousandTasksGetAFeasibleStartAndImprove() {
        for (boolean onMachines : new boolean[] {true, false}) {
            int[] draws = new Random(6).ints(10_000, 0, 10_000).toArray();
            List<Integer> tasks = IntStream.range(0, draws.length).boxed().toList();
            var model = new Model();
            Schedule<Integer> plan = model.schedule(tasks, task -> 1 + draws[task] % 97);
            IntStream.range(0, 200).forEach(job -> plan.inOrder(tasks.subList(50 * job, 50 * job + 50)));
            if (onMachines) {
                plan.oneAtATime(model.<Integer, Integer>lists(tasks.subList(0, 100), tasks)
                        .allowing((task, machine) -> draws[task] / 100 == machine));
            } else {
                plan.limit("crew", task -> draws[task] / 100, 300);
            }
            model.minimize("makespan", plan.makespan());
            List<Score> starts = new ArrayList<>();

            SearchResult<Assignment> result = search(model, onMachines ? 20_000 : 12)
                    .on(Progress.Event.START, start -> starts.add(start.score()))
                    .run();

            assertThat(starts.get(0).isFeasible()).isTrue();
            assertThat(result.cost()).isLessThan(starts.get(0).cost());
        }
    }

    @Test
    void manyTasksThatFitSideBySideAllStartAtOnce() {
        var model = new Model();
        Schedule<Integer> plan = model.schedule(
                        IntStream.rangeClosed(1, 1000).boxed().toList(), task -> task)
                .limit("crew", task -> 1, 1000);
        model.minimize("makespan", plan.makespan());

        assertThat(search(model, 1).run().best().get(plan.starts().max())).isZero();
    }

    @Test
    void aDeadlineThatCannotBeMetIsReportedWithItsTask() {
        var model = new Model();
        List<String> tasks = List.of("long", "urgent", "hopeless");
        Schedule<String> plan = model.schedule(tasks, task -> task.equals("long") ? 10 : 2)
                .oneAtATime(model.lists(List.of("oven"), tasks));
        plan.releases(task -> task.equals("hopeless") ? 20 : 0)
                .deadlines(task -> task.equals("long") ? Double.POSITIVE_INFINITY : 2);

        Assignment best = search(model, 2000).run().best();

        assertThat(best.penalties()).singleElement().hasToString("deadline 20: [hopeless]");
        assertThat(best.get(plan.end("urgent"))).isEqualTo(2);
    }

    @Test
    void aReplanKeepsItsPinsAndMendsAnEarlierOrderThatDeadlocks() {
        var model = new Model();
        List<String> tasks = List.of("a", "b", "c", "new");
        Lists<String, String> queue = model.lists(List.of("oven"), tasks);
        queue.pin("oven", List.of("c")).startFrom(Map.of("oven", List.of("c", "a", "b")));
        model.minimize(
                "makespan",
                model.schedule(tasks, task -> 1)
                        .before("new", "b")
                        .oneAtATime(queue)
                        .makespan());

        assertThat(search(model, 2000).run().best().get(queue, "oven")).containsExactly("c", "a", "new", "b");
    }

    @Test
    void timesCombineWithOtherChoices() {
        var model = new Model();
        List<Integer> tasks = List.of(3, 1, 2);
        Schedule<Integer> plan = model.schedule(tasks, task -> task).oneAtATime(model.lists(List.of("oven"), tasks));
        Expression promise = model.expression(model.variables(1, 10), values -> values.get(0));
        model.hard("kept", plan.end(2).minus(promise).atMost(0));
        model.hard("after the short one", plan.end(1).minus(plan.start(2)).atMost(0));
        model.minimize("promise", promise);

        assertThat(search(model, 20_000).run().best().score()).isEqualTo(Score.of(0, 3));
    }

    @Test
    void setUpTimesAreGivenOnceAndThePenaltyOfAMakespanNamesNothing() {
        var model = new Model();
        List<Integer> tasks = List.of(3, 1);
        Schedule<Integer> plan = model.schedule(tasks, task -> task).oneAtATime(model.lists(List.of("oven"), tasks));
        plan.setups((task, next) -> 5);
        model.minimize("makespan", plan.makespan());

        assertThatThrownBy(() -> plan.setups((task, next) -> 1)).hasMessageContaining("set-up times already");
        assertThat(search(model, 100).run().best().penalties()).hasToString("[makespan 9]");
    }

    @Test
    void noTasksAndOneTaskAreScheduledAtOnce() {
        for (int count = 0; count < 2; count++) {
            for (int kind = 0; kind < 4; kind++) {
                var plain = new PlainSchedule(new Random(7), count, kind % 2, kind / 2);
                plain.model.minimize("makespan", plain.plan.makespan());
                plain.check(Search.of(plain.model.problem()).seed(1).run().best());
            }
        }
    }

    @Test
    void aCycleIsRefusedWithItsTasksAndNoOthers() {
        var model = new Model();
        model.schedule(List.of("ship", "cut", "glue", "dry", "buy"), task -> 0)
                .inOrder(List.of("buy", "cut", "glue", "dry", "ship"))
                .before("dry", "cut");

        assertThatThrownBy(model::problem)
                .hasMessage("The precedences form a cycle: dry before cut before glue before dry; remove one of them.");
    }

    @Test
    void badDeclarationsAreRefusedByName() {
        var model = new Model();
        List<String> tasks = List.of("cut", "weld");
        Schedule<String> plan = model.schedule(tasks, task -> task.equals("cut") ? -1 : 1);

        assertThatThrownBy(() -> plan.limit("crew", String::length, 3))
                .hasMessageContaining("weld needs 4 of \"crew\", which has 3");
        assertThatThrownBy(() -> plan.before("cut", "paint")).hasMessageContaining("paint is not among");
        assertThatThrownBy(() -> plan.releases(task -> Double.NaN)).hasMessageContaining("release time of cut is NaN");
        assertThatThrownBy(() -> plan.oneAtATime(model.lists(List.of(1), List.of("cut"))))
                .hasMessageContaining("same tasks");
        assertThatThrownBy(model::problem).hasMessageContaining("duration of cut is -1");
        assertThatThrownBy(() -> plan.oneAtATime(model.lists(List.of(1), tasks)))
                .hasMessageContaining("call oneAtATime before");
    }

    @Test
    void aMoveThatIsScoredButNotMadeLeavesNoTraceOnTheMachines() {
        var model = new Model();
        List<Integer> tasks = List.of(1, 2, 3, 4);
        Schedule<Integer> plan = model.schedule(tasks, task -> task)
                .oneAtATime(model.lists(List.of("saw", "drill"), tasks))
                .limit("crew", task -> task % 2, 1);
        model.minimize("ends", plan.ends());
        ModelProblem problem = model.problem();
        Assignment start = problem.assignment(2, 0, 1, 2, 2, 3, 4, 0, 1, 2, 3);
        Cursor<Assignment> cursor = problem.cursor(start);

        for (long i = 0; i < cursor.moveCount(); i++) {
            long move = cursor.move(i);
            if (move != Cursor.NONE) {
                Cursor<Assignment> fresh = problem.cursor(start);
                fresh.apply(move);
                assertThat(cursor.costAfter(move)).isEqualTo(fresh.snapshot().cost());
            }
        }
    }
}
