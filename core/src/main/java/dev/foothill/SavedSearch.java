package dev.foothill;

import dev.foothill.convention.Costs;
import dev.foothill.convention.Words;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The checkpoint of one search: what it finds in the file, and what it puts there. */
final class SavedSearch<S> {
    /** The finished runs of a restart or a portfolio, and the best of them. */
    record Finished<S>(long runs, long evaluations, long steps, long improvedAt, Incumbent<S> best) {}

    private final Landscape<S> problem;
    private final Codec<S> codec;
    private final CheckpointFile file;
    private final String strategy;

    /** A start state. Its cost tells this problem from another of the same name. */
    private final Incumbent<S> sample = new Incumbent<>();

    private final boolean hasFixedStart;
    private Incumbent<S> best = new Incumbent<>();
    private volatile @Nullable Finished<S> finished;
    private double lowerBound = Double.NEGATIVE_INFINITY;

    long seed;

    // The work that this process need not repeat, unless the finished runs account for it.
    long evaluationsBefore;
    long stepsBefore;
    long nanosBefore;

    SavedSearch(Landscape<S> problem, Settings<S> settings, Checkpoint checkpoint, Object strategy, long seed) {
        this.problem = problem;
        this.codec = problem.codec()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "A checkpoint needs a way to write this problem's states; give it one with withCodec or codec()."));
        this.strategy = CheckpointFile.stableName(strategy);
        this.seed = seed;
        S start = settings.start != null ? settings.start : problem.initialState(new SeededRandom(0));
        sample.set(start, Audit.costOf(problem, start), Audit.violationOf(problem, start));
        hasFixedStart = !(problem instanceof Restartable);
        file = new CheckpointFile(checkpoint, "a search of " + codec.problem());
        file.load(in -> read(in, settings.seeded));
    }

    private void read(DataInput in, boolean seeded) throws IOException {
        Incumbent<S> savedSample = readState(in);
        if (hasFixedStart && !Arrays.equals(codec.encode(savedSample.state()), codec.encode(sample.state()))) {
            throw new IOException("it starts from " + Words.state(savedSample.state()));
        }
        best = readState(in);
        double savedBound = in.readDouble();
        lowerBound = hasFixedStart ? savedBound : lowerBound;
        long savedSeed = in.readLong();
        // Another strategy or seed is a new search, which inherits only the best state.
        if (!CheckpointFile.readText(in).equals(strategy) || (seeded && savedSeed != seed)) {
            return;
        }
        seed = savedSeed;
        nanosBefore = in.readLong();
        long evaluations = in.readLong();
        long steps = in.readLong();
        if (in.readBoolean()) {
            finished = new Finished<>(in.readLong(), evaluations, steps, in.readLong(), readState(in));
        } else {
            evaluationsBefore = evaluations;
            stepsBefore = steps;
        }
    }

    private Incumbent<S> readState(DataInput in) throws IOException {
        var saved = new Incumbent<S>();
        List<S> states = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            states.add(codec.read(in));
        }
        S state = states.get(states.size() - 1);
        saved.set(state, in.readDouble(), in.readDouble());
        saved.drift = in.readDouble();
        saved.solved = problem.isGoal(state);
        saved.route = in.readBoolean() ? List.copyOf(states) : null;
        boolean fits = saved.route != null
                ? saved.solved && costsAsSaved(saved.route, saved.cost)
                : Costs.agree(saved.cost, Audit.costOf(problem, state), saved.drift)
                        && Costs.agree(saved.violation, Audit.violationOf(problem, state), saved.drift);
        if (!fits) {
            throw new IOException("a state in it scores differently here");
        }
        return saved;
    }

    /** Tells whether the steps of a path still exist, and can add up to its cost. Two states may have several steps. */
    private boolean costsAsSaved(List<S> path, double cost) {
        if (!(problem.neighbors() instanceof NeighborGenerator<S> neighbors)) {
            return false;
        }
        double least = 0;
        double most = 0;
        for (int i = 1; i < path.size(); i++) {
            S next = path.get(i);
            var steps = new DoubleSummaryStatistics();
            neighbors.successors(path.get(i - 1), (neighbor, step) -> {
                if (Objects.deepEquals(neighbor, next)) {
                    steps.accept(step);
                }
            });
            least += steps.getMin();
            most += steps.getMax();
        }
        return Costs.agree(cost, Math.max(least, Math.min(most, cost)), 0) && least < Double.POSITIVE_INFINITY;
    }

    private void writeState(Incumbent<S> saved, DataOutput out) throws IOException {
        List<S> states = saved.route != null ? saved.route : List.of(saved.state());
        out.writeInt(states.size());
        for (S state : states) {
            codec.write(state, out);
        }
        out.writeDouble(saved.cost);
        out.writeDouble(saved.violation);
        out.writeDouble(saved.drift);
        out.writeBoolean(saved.route != null);
    }

    /** Returns the state for a walk or a population to go on from. Independent runs go on by their index instead. */
    @Nullable
    S resumePoint() {
        return finished != null || best.isEmpty() || best.route != null ? null : best.state();
    }

    @Nullable
    Finished<S> finished() {
        return finished;
    }

    void setFinished(Finished<S> runs) {
        finished = runs;
    }

    /** Tells whether the file holds an answer that no further search can improve. */
    boolean isFinal() {
        return finished == null && best.solved && (best.route == null || lowerBound >= best.cost);
    }

    /** Gives a run what the file holds, if that is better than what the run has. */
    void handBestTo(SearchContext<S> context) {
        context.paths().proveLowerBound(lowerBound);
        if (!best.isEmpty() && context.best.isBeatenBy(best)) {
            context.best.set(best);
        }
    }

    boolean isDue() {
        return file.isDue();
    }

    /** Saves the search. {@code root} is its outermost run, and the counts are those of this process. */
    void save(SearchContext<S> root, Incumbent<S> found, long evaluations, long steps) {
        if (best.isBeatenBy(found)) {
            best.set(found);
        }
        Finished<S> runs = finished;
        // A path search starts from nothing again, so it keeps its whole budget.
        boolean counts = root.goesOnFromState || runs != null || best.solved;
        file.save(out -> {
            writeState(sample, out);
            writeState(best, out);
            out.writeDouble(Math.max(lowerBound, root.lowerBound));
            out.writeLong(seed);
            CheckpointFile.writeText(strategy, out);
            out.writeLong(counts ? nanosBefore + root.meter.elapsedNanos() : 0);
            out.writeLong(runs != null ? runs.evaluations : counts ? evaluationsBefore + evaluations : 0);
            out.writeLong(runs != null ? runs.steps : counts ? stepsBefore + steps : 0);
            out.writeBoolean(runs != null);
            if (runs != null) {
                out.writeLong(runs.runs);
                out.writeLong(runs.improvedAt);
                writeState(runs.best.isEmpty() ? sample : runs.best, out);
            }
        });
    }
}
