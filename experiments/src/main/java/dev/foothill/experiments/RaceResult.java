package dev.foothill.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a {@link Race} found. It is immutable. */
public final class RaceResult {
    private final List<String> survivors;
    private final Map<String, Number> parameters;
    private final long runs;
    private final Table candidates;
    private final Results heldOut;
    private final boolean complete;

    RaceResult(Field field, Map<String, Number> parameters, Results heldOut, boolean complete) {
        this.survivors = field.namesOfSurvivors();
        this.runs = field.runs();
        this.parameters = runs == 0 ? Map.of() : parameters;
        this.candidates = field.table();
        this.heldOut = heldOut;
        this.complete = complete;
    }

    /** Returns the name of the winner. After a cancel it is the leader of the last test, or nothing before the first. */
    public Optional<String> winner() {
        return runs == 0 ? Optional.empty() : Optional.of(survivors.get(0));
    }

    /** Returns the winner's values by name if it came from {@link Experiment#strategies}, and otherwise none. */
    public Map<String, Number> parameters() {
        return parameters;
    }

    /** Returns the candidates that were never clearly behind, the best first. */
    public List<String> survivors() {
        return survivors;
    }

    /** Returns the runs on which the choice rests, without those on the instances held out. */
    public long runs() {
        return runs;
    }

    /** Returns the results of the winner and the runner-up on the instances held out. Its seed repeats the race. */
    public Results heldOut() {
        return heldOut;
    }

    /** Tells whether the race and the runs on the instances held out came to their end: false after a cancel. */
    public boolean isComplete() {
        return complete;
    }

    /** Returns the fate of each candidate, followed by the whole report of the instances held out. */
    public Report report() {
        return reportWith(heldOut.report());
    }

    /** Returns the fate of each candidate, and the headline figures on the instances held out. */
    @Override
    public String toString() {
        return reportWith(heldOut.headlines()).toString();
    }

    private Report reportWith(Report trial) {
        List<Report.Part> parts = new ArrayList<>(List.of(candidates));
        if (survivors.size() > 1) {
            parts.add(new Report.Note("The race ended before it could tell the first " + survivors.size() + " apart."));
        }
        parts.add(new Report.Note(
                "The winner and the runner-up follow, on the instances held out. " + trial.title() + "."));
        parts.addAll(trial.parts());
        String outcome =
                winner().map(name -> name + (complete ? " wins" : " leads")).orElse("no leader");
        return new Report(
                "Race with seed " + heldOut.seed() + ": " + (complete ? "" : "incomplete, ") + outcome + " after "
                        + Table.number((double) runs) + " runs",
                parts);
    }
}
