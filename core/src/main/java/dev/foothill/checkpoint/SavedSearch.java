package dev.foothill.checkpoint;

import dev.foothill.Codec;
import dev.foothill.Landscape;
import dev.foothill.NeighborGenerator;
import dev.foothill.Restartable;
import dev.foothill.Score;
import dev.foothill.Scored;
import dev.foothill.archive.Archive;
import dev.foothill.budget.Budget;
import dev.foothill.check.Audit;
import dev.foothill.check.Candidate;
import dev.foothill.check.Candidate.Kind;
import dev.foothill.convention.Rounding;
import dev.foothill.convention.Words;
import dev.foothill.structs.SeededRandom;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The checkpoint of one search: what it finds in the file, how far that still holds, and what it puts there. */
public final class SavedSearch<S> implements AutoCloseable {
    /** The finished runs of a restart or a portfolio, and the best of them. */
    public record Finished<S>(
            long runs,
            long evaluations,
            long steps,
            long improvedAt,
            @Nullable Candidate<S> best,
            RunDigests digests) {}

    /** Past its time limit, a search with evaluations slower than this does not score the best state's surroundings. */
    private static final long SLOW_EVALUATION_NANOS = 20_000_000;

    private final Landscape<S> problem;
    private final Codec<S> codec;
    private final CheckpointFile file;
    private final String strategy;
    private final @Nullable Archive<S> archive;

    private @Nullable S start;

    /** The start if there is just one, and otherwise an early state. Its score tells this problem from others. */
    private @Nullable Candidate<S> sample;

    private @Nullable Candidate<S> best;
    private @Nullable Surroundings<S> surroundings;
    private volatile @Nullable Finished<S> finished;
    private long seed;
    private boolean resumed;

    /** The work of earlier attempts. Finished runs account for their own evaluations and steps. */
    private Budget before = Budget.ZERO;

    /** Locks and reads the file. An unseeded search takes its seed from there. */
    public SavedSearch(
            Landscape<S> problem,
            CheckpointOptions options,
            String strategy,
            long seed,
            boolean seeded,
            @Nullable S start,
            @Nullable Archive<S> archive) {
        this.archive = archive;
        this.problem = problem;
        this.strategy = strategy;
        this.seed = seed;
        this.start = start;
        codec = problem.codec()
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "A checkpoint needs a way to write this problem's states; give it one with withCodec or codec()."));
        if (start != null || !(problem instanceof Restartable)) {
            sample = Candidate.of(problem, start != null ? start : problem.initialState(new SeededRandom(0)));
        }
        file = new CheckpointFile(options, "a search of " + codec.problem());
        try {
            file.load((in, version) -> read(in, version, seeded));
        } catch (RuntimeException refusal) {
            file.close();
            throw refusal;
        }
    }

    private void read(DataInput in, int version, boolean seeded) throws IOException {
        Candidate<S> savedSample = readCandidate(in);
        Candidate<S> savedBest = readCandidate(in);
        boolean hasPath = savedBest.kind() == Kind.PATH;
        if (hasPath || !(problem instanceof Restartable)) {
            S savedStart = hasPath ? savedBest.route().get(0) : savedSample.state();
            if (sample != null && !Arrays.equals(codec.encode(savedStart), codec.encode(sample.state()))) {
                throw new IOException("it starts from " + Words.state(savedStart));
            }
            start = sample == null ? savedStart : start;
        }
        boolean startIsBetter = start != null && sample != null && sample.beats(savedBest);
        best = startIsBetter ? sample : savedBest;
        sample = sample != null ? sample : savedSample;
        if (version == 1) {
            in.readDouble(); // A lower bound, which is proved again.
        } else if (in.readBoolean()) {
            surroundings = new Surroundings<>(readState(in), in.readInt(), in.readLong());
        }
        for (int count = version == 1 ? 0 : in.readInt(); count > 0; count--) {
            S state = readState(in);
            if (archive != null) {
                archive.add(() -> state, Audit.scoreOf(problem, state));
            }
        }
        long savedSeed = in.readLong();
        String savedStrategy = CheckpointFile.readText(in);
        // Another strategy, seed, start or problem is a new search, which inherits only the best state.
        resumed = Names.matches(savedStrategy, version, strategy)
                && (!seeded || savedSeed == seed)
                && !startIsBetter
                && (surroundings == null || surroundings.areTheSameIn(problem));
        if (!resumed) {
            surroundings = null;
            return;
        }
        seed = savedSeed;
        long nanos = in.readLong();
        before = new Budget(in.readLong(), in.readLong(), nanos);
        boolean wasSeries = in.readBoolean();
        boolean defaultHasChanged = strategy.startsWith("{default") && !strategy.contains(savedStrategy);
        if (wasSeries && !defaultHasChanged) {
            long runs = in.readLong();
            long improvedAt = in.readLong();
            Candidate<S> bestOfRuns = readCandidate(in);
            RunDigests digests = version == 1 ? new RunDigests() : RunDigests.read(in);
            finished = new Finished<>(
                    runs, before.evaluations(), before.steps(), improvedAt, runs == 0 ? null : bestOfRuns, digests);
            before = Budget.ZERO.withNanos(nanos);
        }
        if (hasPath) { // The roads may have changed anywhere, so only a new search can prove the path again.
            startOver();
            before = Budget.ZERO;
        }
    }

    private Candidate<S> readCandidate(DataInput in) throws IOException {
        List<S> states = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            states.add(readState(in));
        }
        S state = states.get(states.size() - 1);
        double cost = in.readDouble();
        Score saved = Score.of(in.readDouble(), cost);
        double drift = in.readDouble();
        boolean isPath = in.readBoolean();
        Candidate<S> found = isPath
                ? new Candidate<>(state, saved, Kind.PATH, 0, List.copyOf(states))
                : Candidate.of(problem, state);
        if (isPath
                ? !problem.isGoal(state) || !costsAsSaved(states, cost)
                : !Audit.agree(saved, found.score(), drift)) {
            throw new IOException("a state in it scores differently here");
        }
        return found;
    }

    private S readState(DataInput in) throws IOException {
        int[] values = new int[in.readInt()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readInt();
        }
        return codec.decode(values);
    }

    /** Tells whether the steps of a path still exist, and add up to its cost. Of several steps, the cheapest counts. */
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
        return least < Double.POSITIVE_INFINITY && Rounding.agree(cost, Math.max(least, Math.min(most, cost)), 0);
    }

    public long seed() {
        return seed;
    }

    /** Returns the caller's start, or the random one that the saved path has. */
    public @Nullable S start() {
        return start;
    }

    public Budget workBefore() {
        return before;
    }

    public Optional<Candidate<S>> best() {
        return Optional.ofNullable(best);
    }

    /** Returns the states that are saved besides the best: the k best, or a front. */
    public List<Scored<S>> archived() {
        return archive == null ? List.of() : archive.members();
    }

    /** Adds to those states, for the next save. */
    public void archive(List<Scored<S>> states) {
        Objects.requireNonNull(archive).addAll(states);
    }

    /** Returns the state for a walk or a population to go on from. Independent runs go on by their index instead. */
    public @Nullable S resumePoint() {
        return finished != null || best == null || best.kind() == Kind.PATH ? null : best.state();
    }

    public @Nullable Finished<S> finished() {
        return finished;
    }

    public void setFinished(Finished<S> runs) {
        finished = runs;
    }

    /** Forgets the finished runs, which have turned out to be of another problem. */
    public void startOver() {
        finished = null;
    }

    /** Tells whether this very search has reached its goal already. */
    public boolean isFinal() {
        return resumed && finished == null && best != null && best.kind() == Kind.GOAL;
    }

    public boolean isDue() {
        return best == null || file.isDue();
    }

    /**
     * Saves the search, given the work of this process.
     *
     * @param goesOnFromState false for a path search, which starts from nothing again and so keeps its whole budget
     */
    public void save(Candidate<S> found, Budget work, boolean goesOnFromState, boolean outOfTime) {
        Candidate<S> kept = best == null || found.beats(best) ? found : best;
        Candidate<S> first = sample == null ? kept : sample;
        boolean hasTime = !outOfTime || work.nanos() < SLOW_EVALUATION_NANOS * work.evaluations();
        if (goesOnFromState
                && hasTime
                && (surroundings == null || !Objects.deepEquals(surroundings.state(), kept.state()))) {
            surroundings = Surroundings.of(problem, kept.state());
        }
        best = kept;
        sample = first;
        Surroundings<S> around = surroundings;
        Finished<S> runs = finished;
        boolean counts = goesOnFromState || runs != null;
        file.save(out -> {
            write(first, out);
            write(kept, out);
            out.writeBoolean(around != null);
            if (around != null) {
                writeState(around.state(), out);
                out.writeInt(around.moves());
                out.writeLong(around.hash());
            }
            List<Scored<S>> others = archived();
            out.writeInt(others.size());
            for (Scored<S> other : others) {
                writeState(other.state(), out);
            }
            out.writeLong(seed);
            CheckpointFile.writeText(strategy, out);
            out.writeLong(counts ? before.nanos() + work.nanos() : 0);
            out.writeLong(runs != null ? runs.evaluations : counts ? before.evaluations() + work.evaluations() : 0);
            out.writeLong(runs != null ? runs.steps : counts ? before.steps() + work.steps() : 0);
            out.writeBoolean(runs != null);
            if (runs != null) {
                out.writeLong(runs.runs);
                out.writeLong(runs.improvedAt);
                write(runs.best == null ? first : runs.best, out);
                runs.digests.write(out);
            }
        });
    }

    private void write(Candidate<S> candidate, DataOutput out) throws IOException {
        List<S> states = candidate.kind() == Kind.PATH ? candidate.route() : List.of(candidate.state());
        out.writeInt(states.size());
        for (S state : states) {
            writeState(state, out);
        }
        out.writeDouble(candidate.score().cost());
        out.writeDouble(candidate.score().violation());
        out.writeDouble(candidate.drift());
        out.writeBoolean(candidate.kind() == Kind.PATH);
    }

    private void writeState(S state, DataOutput out) throws IOException {
        int[] values = codec.encode(state);
        var bytes = ByteBuffer.allocate(Integer.BYTES * values.length);
        bytes.asIntBuffer().put(values);
        out.writeInt(values.length);
        out.write(bytes.array());
    }

    @Override
    public void close() {
        file.close();
    }
}
