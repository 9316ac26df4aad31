package dev.foothill.pareto;

import static java.util.Objects.requireNonNull;

import dev.foothill.NeighborGenerator;
import dev.foothill.NeighborSampler;
import dev.foothill.Score;
import dev.foothill.Scored;
import dev.foothill.archive.ParetoArchive;
import dev.foothill.check.Audit;
import dev.foothill.convention.Neighborhoods;
import dev.foothill.run.Batches;
import dev.foothill.run.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;

/** One run of {@link Pareto#localSearch()}. All draws are made on its thread, so any number gives one result. */
final class ParetoLocalSearch<S> {
    private static final long DEFAULT_EVALUATIONS = 1_000_000;
    private static final int BATCH = 64;

    /** Neighbours are drawn until so many for each member, in a row, have added nothing to the front. */
    private static final int FRUITLESS_DRAWS = 64;

    private final Run<S> run;
    private final ParetoArchive<S> front;
    private final TradeOff<S> problem;
    private final List<S> batch = new ArrayList<>();
    private final Score[] scores = new Score[BATCH];

    /** Whether a neighbour takes the place of a member with the same score, which lets the front cross plateaus. */
    private boolean drifting = true;

    ParetoLocalSearch(Run<S> run) {
        this.run = run;
        front = (ParetoArchive<S>) requireNonNull(run.recorder().archive());
        problem = (TradeOff<S>) run.problem();
    }

    void search() {
        run.runOpenEnded(DEFAULT_EVALUATIONS);
        add(run.givenStart().orElseGet(run::initialState));
        run.recorder().knownStates().forEach(this::add);
        scoreBatch();
        if (problem.neighbors() instanceof NeighborGenerator<S> listed) {
            drawWhile(() -> run.evaluations() - run.meter().improvedAt() < (long) FRUITLESS_DRAWS * front.size());
            drifting = false;
            exploreAll(listed);
        } else {
            drawWhile(() -> true);
        }
    }

    /** While the front is small, so is a batch, since its draws cannot build on one another. */
    private void drawWhile(BooleanSupplier paying) {
        NeighborSampler<S> moves = run.isRunning() ? problem.quickDraws(run.bestState()) : problem.neighbors();
        while (run.isRunning() && paying.getAsBoolean()) {
            for (int i = Math.min(BATCH, 2 * front.size()); i > 0 && run.isRunning(); i--) {
                S member = front.get(run.random().nextInt(front.size())).state();
                batch.add(Neighborhoods.requireState(moves.sample(member, run.random()), member));
            }
            step();
        }
    }

    /** Lists the neighbours of each member once, in a random order so that a limit leaves no part of the front out. */
    private void exploreAll(NeighborGenerator<S> listed) {
        Set<Score> explored = new TreeSet<>();
        List<Scored<S>> waiting;
        do {
            waiting = new ArrayList<>(front.members());
            waiting.removeIf(member -> explored.contains(member.score()));
            for (int left = waiting.size(); left > 0 && run.isRunning(); left--) {
                Collections.swap(waiting, run.random().nextInt(left), left - 1);
                Scored<S> member = waiting.get(left - 1);
                explored.add(member.score());
                explore(member, listed);
            }
        } while (!waiting.isEmpty() && run.isRunning());
    }

    /** Stops early if the member is dominated meanwhile, since the neighbours of its better are worth more. */
    private void explore(Scored<S> member, NeighborGenerator<S> listed) {
        if (!front.holds(member.score())) {
            return;
        }
        S state = member.state();
        Iterator<S> neighbors =
                Neighborhoods.requireListed(listed.neighbors(state), state).iterator();
        while (run.isRunning() && front.holds(member.score()) && neighbors.hasNext()) {
            while (batch.size() < BATCH && run.isRunning() && neighbors.hasNext()) {
                batch.add(Neighborhoods.requireState(neighbors.next(), state));
            }
            step();
        }
    }

    private void add(S state) {
        batch.add(state);
        if (batch.size() == BATCH) {
            scoreBatch();
        }
    }

    private void step() {
        scoreBatch();
        run.step();
    }

    private void scoreBatch() {
        Batches.evaluate(run, batch.size(), i -> scores[i] = Audit.scoreOf(run.problem(), batch.get(i)), i -> {
            if (drifting) {
                front.replaceEqual(batch.get(i), scores[i]);
            }
            run.offer(batch.get(i), scores[i]);
        });
        batch.clear();
    }
}
