package dev.foothill.experiments;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best of an experiment's strategies by F-race (Birattari, Stützle, Paquete and Varrentrapp, 2002), and measures
 * it on instances that took no part in the choice:
 *
 * <pre>{@code
 * RaceResult result = Race.of(experiment).limitRuns(2000).run();
 * }</pre>
 *
 * <p>A <em>block</em> is one run of each remaining candidate on one instance with one seed. After 5 blocks, and then
 * whenever they have grown by half, a rank test drops the candidates that are clearly behind. The race ends when one is
 * left or the runs are spent, and the best mean rank wins.
 *
 * <p>A race is an immutable value. It takes the budget of a run, the seed, the threads, the cancellation and the progress
 * listener from the experiment. Unless time or memory limits the runs, a seed gives one answer on any number of threads.
 */
public final class Race {
    private static final int FIRST_BLOCKS = 5;
    private static final int MOST_BLOCKS_OF_A_STAGE = 100;
    private static final int USUAL_RUNS_PER_CANDIDATE = 50;
    private static final int MOST_RUNS = 1_000_000;

    /** The runs between two tests, as an experiment. It is serializable so that a cluster can carry it out. */
    @FunctionalInterface
    public interface Stage extends Serializable {
        /** Returns this stage's experiment, given the race or an equal one on another machine. */
        Experiment<?, ?> of(Race race);
    }

    private final Experiment<?, ?> experiment;
    private final List<Integer> heldOut;
    private final long mostRuns;
    private final @Nullable Path folder;

    private Race(Experiment<?, ?> experiment, List<Integer> heldOut, long mostRuns, @Nullable Path folder) {
        this.experiment = experiment;
        this.heldOut = heldOut.stream().distinct().sorted().toList();
        this.mostRuns = mostRuns;
        this.folder = folder;
    }

    /**
     * Returns a race of the experiment's strategies, which holds out a quarter of its instances and makes up to 50 runs
     * for each candidate. The experiment's {@code runs} are those on each instance that is held out.
     */
    public static Race of(Experiment<?, ?> experiment) {
        int candidates = experiment.strategyNames().size();
        int instances = experiment.instanceNames().size();
        Experiment.inRange("number of strategies in a race", candidates, 2, Long.MAX_VALUE);
        if (instances < 2) {
            throw new IllegalArgumentException(
                    "The experiment has 1 instance; add another, since a race needs one to run on and one to hold out.");
        }
        if (experiment.hasCheckpoint()) {
            throw new IllegalArgumentException(
                    "The experiment has a checkpoint, but a race saves many files; leave it out, and give the race's checkpoint(...) a folder.");
        }
        List<Integer> quarter = shuffled(instances).subList(0, Math.max(1, instances / 4));
        return new Race(experiment, quarter, (long) USUAL_RUNS_PER_CANDIDATE * candidates, null);
    }

    /** Instances are often added from small to large. The order is the same for every seed. */
    private static List<Integer> shuffled(int instances) {
        List<Integer> places =
                new ArrayList<>(IntStream.range(0, instances).boxed().toList());
        Collections.shuffle(places, new Random(0));
        return places;
    }

    /** Names the instances that take no part in the race, and on which the winner is measured. */
    public Race holdOut(String... instances) {
        List<String> names = experiment.instanceNames();
        for (String name : instances) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(
                        "No instance is named \"" + name + "\"; hold out some of " + names + ".");
            }
        }
        var race = new Race(experiment, Stream.of(instances).map(names::indexOf).toList(), mostRuns, folder);
        Experiment.inRange("number of instances held out", race.heldOut.size(), 1, names.size() - 1L);
        return race;
    }

    /**
     * Limits the runs of all candidates together, from 5 for each up to a million in all. The runs on the instances that
     * are held out come on top.
     */
    public Race limitRuns(long runs) {
        long least = (long) FIRST_BLOCKS * experiment.strategyNames().size();
        return new Race(
                experiment,
                heldOut,
                Experiment.inRange("limit on the runs of this race", runs, least, MOST_RUNS),
                folder);
    }

    /** Saves each stage in a file of {@code folder}, which must exist, and resumes from those, also with more runs. */
    public Race checkpoint(Path folder) {
        return new Race(experiment, heldOut, mostRuns, requireNonNull(folder, "folder"));
    }

    /** Runs the race, and then the winner and the runner-up on the instances that were held out. */
    public RaceResult run() {
        return run(stage -> stage.of(this).run());
    }

    /** As {@link #run()}, but {@code runner} carries out the experiment of each stage, for example on a cluster. */
    public RaceResult run(Function<Stage, Results> runner) {
        List<Integer> order = shuffled(experiment.instanceNames().size());
        order.removeAll(heldOut);
        var field = new Field(experiment.strategyNames());
        Long seed = null; // The first stage draws one, or finds it in its checkpoint.
        boolean complete = true;
        for (int blocks = nextBlocks(field); blocks > 0 && complete; blocks = nextBlocks(field)) {
            int first = field.blocks();
            List<Integer> instances = IntStream.range(first, first + blocks)
                    .mapToObj(block -> order.get(block % order.size()))
                    .toList();
            Results results = runner.apply(new Runs(instances, field.survivors(), first, field.runs(), seed));
            seed = results.seed();
            complete = results.isComplete();
            if (complete) {
                field.add(results.summaries());
            }
        }
        List<Integer> finalists = field.bestFirst().subList(0, 2);
        Results trial = runner.apply(new Runs(heldOut, finalists, null, field.runs(), seed));
        String leader = experiment.strategyNames().get(finalists.get(0));
        return new RaceResult(field, experiment.parametersOf(leader), trial, complete && trial.isComplete());
    }

    /** Fewer tests drop fewer good candidates by chance, and larger stages keep more threads busy. */
    private int nextBlocks(Field field) {
        int survivors = field.survivors().size();
        int wanted = field.blocks() == 0 ? FIRST_BLOCKS : Math.min(field.blocks() / 2, MOST_BLOCKS_OF_A_STAGE);
        return survivors < 2 ? 0 : (int) Math.min(wanted, (mostRuns - field.runs()) / survivors);
    }

    /** A stage by the places of its instances and candidates. That on the instances held out has no first block. */
    private record Runs(
            List<Integer> instances,
            List<Integer> candidates,
            @Nullable Integer firstBlock,
            long runsBefore,
            @Nullable Long seed)
            implements Stage {
        Runs {
            instances = List.copyOf(instances);
            candidates = List.copyOf(candidates);
        }

        @Override
        public Experiment<?, ?> of(Race race) {
            Experiment<?, ?> stage = race.experiment.only(instances, candidates, runsBefore);
            stage = firstBlock == null ? stage : stage.asBlocks(firstBlock);
            stage = seed == null ? stage : stage.seed(seed);
            // A race with more runs may have another last stage and other finalists, which get files of their own.
            String file = (firstBlock == null ? "held-out-" : "block-" + firstBlock + "-")
                    + Integer.toHexString(
                            List.of(instances, candidates).toString().hashCode());
            return race.folder == null ? stage : stage.checkpoint(race.folder.resolve(file + ".checkpoint"));
        }
    }
}
