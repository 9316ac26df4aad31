package dev.foothill.run;

import static java.util.Objects.requireNonNull;

import dev.foothill.Progress;
import dev.foothill.Score;
import dev.foothill.Scored;
import dev.foothill.archive.Archive;
import dev.foothill.archive.ParetoArchive;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What follows the states of one run besides its best: the archive, the kept path, and the search's listeners. */
public final class Recorder<S> {
    private final Run<S> run;
    private final @Nullable Observers<S> observers;
    private final @Nullable List<S> visited;
    private final @Nullable Archive<S> archive;
    private final boolean watched;
    private List<S> known;
    private long lastTick;

    Recorder(Run<S> run, List<S> known) {
        this.run = run;
        this.known = known;
        Settings<S> settings = run.shared().settings();
        Observers<S> ofSearch = run.shared().observers();
        observers = ofSearch;
        visited = settings.keepPath ? new ArrayList<>() : null;
        archive = Archive.of(run.problem(), settings.keepBest);
        watched = visited != null || archive != null || (ofSearch != null && ofSearch.followsMoves());
        if (ofSearch != null && ofSearch.needsTicks()) {
            run.meter().onTick(() -> lastTick = ofSearch.tick(run, lastTick));
        }
    }

    /** Returns the states besides the given start that a population begins with: the caller's, or the front so far. */
    public List<S> knownStates() {
        return archive instanceof ParetoArchive<S> front && front.size() > 0
                ? Stream.concat(known.stream(), front.members().stream().map(Scored::state))
                        .toList()
                : known;
    }

    /** Returns the states that are kept besides the best, if the search keeps any. */
    public @Nullable Archive<S> archive() {
        return archive;
    }

    /** Offers a state to the archive alone, if there is one. */
    public void keep(Supplier<S> state, Score score) {
        if (archive != null && archive.add(state, score)) {
            run.meter().improved();
        }
    }

    boolean isWatched() {
        return watched;
    }

    /** Tells listeners, the archive and the kept path of a state. */
    void report(Progress.Event event, Supplier<S> state, Score score, boolean improved) {
        keep(state, score);
        if (visited != null) {
            visited.add(state.get());
        }
        if (observers != null) {
            boolean record = improved && observers.isRecord(run.best());
            if (event != Progress.Event.BEST && observers.wants(event)) {
                observers.report(run, event, state, score, Double.NaN);
            }
            if (record) {
                observers.report(run, Progress.Event.BEST, state, score, Double.NaN);
            }
        }
    }

    /** Tells whether a listener is to see each step. */
    public boolean wantsSteps() {
        return watched && observers != null && observers.wants(Progress.Event.STEP);
    }

    /** Shows listeners a step that has been counted. The path's cost is NaN unless a node was expanded. */
    public void showStep(Supplier<S> state, Score score, double pathCost) {
        requireNonNull(observers).report(run, Progress.Event.STEP, state, score, pathCost);
    }

    List<S> visited() {
        return visited == null ? List.of() : visited;
    }

    /** Appends the kept path of a child to this run's, or puts it in its place. */
    void takePathOf(Recorder<S> child, boolean replace) {
        if (visited != null) {
            if (replace) {
                visited.clear();
            }
            visited.addAll(child.visited());
        }
    }

    /** Hands the archive to the checkpoint, if the search has both. */
    void publishArchive() {
        if (archive != null && observers != null) {
            observers.publish(archive);
        }
    }

    /** Hands the run's best state to the ticks and the checkpoint, if the search has any. */
    void publishBest() {
        if (observers != null) {
            observers.publish(run.best());
        }
    }

    void inherit(Recorder<S> parent) {
        known = parent.knownStates();
    }

    /** Adds the archive of a finished child. */
    void absorb(Recorder<S> child) {
        if (archive != null && archive.addAll(requireNonNull(child.archive).members())) {
            run.meter().improved();
        }
        child.publishArchive();
    }
}
