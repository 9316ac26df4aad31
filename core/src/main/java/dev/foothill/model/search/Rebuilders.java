package dev.foothill.model.search;

import dev.foothill.model.graph.Rebuilder;
import dev.foothill.model.graph.RuleWeights;
import dev.foothill.model.graph.Scorer;
import dev.foothill.model.list.RuinAndRecreate;
import dev.foothill.model.schedule.Dispatcher;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The ways to rebuild parts of one cursor's state: one for each family of lists, and one for the variables. */
final class Rebuilders {
    /** While a start is built, a broken rule weighs this much more than all the costs of a random state. */
    private static final double STRICTNESS = 0x1p20;

    private final CompiledModel model;
    private final Scorer scorer;
    private final RuleWeights weights;
    /** They are made when they are first needed. */
    private @Nullable List<Rebuilder> all;

    private String lastName = "";
    private boolean weightsAreNew;

    Rebuilders(CompiledModel model, Scorer scorer, RuleWeights weights) {
        this.model = model;
        this.scorer = scorer;
        this.weights = weights;
    }

    private List<Rebuilder> all() {
        scorer.newMove();
        if (all == null) {
            all = new ArrayList<>();
            model.plainFamilies()
                    .mapToObj(family -> new RuinAndRecreate(scorer, family))
                    .forEach(all::add);
            if (!model.space.schedules.isEmpty()) {
                all.add(new Dispatcher(scorer, model.moves));
            }
            if (model.space.free.length > 0) {
                all.add(new VariableRebuilder(scorer));
            }
        } else if (weightsAreNew) {
            all.forEach(Rebuilder::reweighed);
        }
        weightsAreNew = false;
        return all;
    }

    void reweighed() {
        weightsAreNew = true;
    }

    void construct(RandomGenerator random, LongPredicate spend) {
        if (!spend.test(0)) {
            return;
        }
        weights.guideBy(model.levels.length - 1);
        reweighed();
        double costs = Arrays.stream(scorer.totals.rules)
                .mapToDouble(term -> Math.abs(term.value * term.soft))
                .sum();
        all().forEach(rebuilder ->
                rebuilder.construct(random, Math.min(1e200, STRICTNESS * (costs > 0 ? costs : STRICTNESS)), spend));
    }

    double rebuild(RandomGenerator random, double weight, double limit) {
        List<Rebuilder> ways = all();
        if (ways.isEmpty()) {
            return Double.POSITIVE_INFINITY;
        }
        Rebuilder way = ways.get(ways.size() == 1 ? 0 : random.nextInt(ways.size()));
        lastName = way.name();
        return way.rebuild(random, weight, limit);
    }

    double scale() {
        return all().stream().mapToDouble(Rebuilder::scale).max().orElse(0);
    }

    String lastName() {
        return lastName;
    }
}
