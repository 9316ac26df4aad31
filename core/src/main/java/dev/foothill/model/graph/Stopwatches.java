package dev.foothill.model.graph;

import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Estimates the time that each rule takes, by timing one call in many. */
public final class Stopwatches {
    private static final int CALLS_PER_SAMPLE = 37;

    private final Profile profile;
    private final long overhead;
    private int untilSample;

    Stopwatches(Profile profile) {
        this.profile = profile;
        overhead = LongStream.range(0, 200)
                .map(i -> -System.nanoTime() + System.nanoTime())
                .min()
                .orElseThrow();
    }

    /** Returns the time if this call is to be timed, and otherwise 0. */
    public long start() {
        if (--untilSample >= 0) {
            return 0;
        }
        untilSample = CALLS_PER_SAMPLE - 1;
        return System.nanoTime();
    }

    public void stop(long began, Constraint rule) {
        if (began != 0) {
            profile.addTime(rule.name(), CALLS_PER_SAMPLE * Math.max(1, System.nanoTime() - began - overhead));
        }
    }

    void wrap(Scope scope) {
        for (int i = 0; i < scope.parts.length; i++) {
            Part part = scope.parts[i];
            scope.parts[i] = new Part() {
                @Override
                protected void score() {
                    long began = start();
                    part.score();
                    stop(began, part.anyRule());
                }

                @Override
                protected void commit() {
                    long began = start();
                    part.commit();
                    stop(began, part.anyRule());
                }

                @Override
                protected void hold() {
                    part.hold();
                }

                @Override
                protected void reweighed() {
                    part.reweighed();
                }

                @Override
                protected @Nullable Term single() {
                    return part.single();
                }

                @Override
                protected Constraint anyRule() {
                    return part.anyRule();
                }
            };
        }
    }
}
