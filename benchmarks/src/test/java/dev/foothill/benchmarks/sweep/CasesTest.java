package dev.foothill.benchmarks.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CasesTest {
    @Test
    void everyCaseOfTheSweepRuns() {
        assertThat(Stream.of(Cases.local(10), Plans.of(10), Plans.tradeOffs(10), Cases.paths(3), Cases.watched(10))
                        .flatMap(List::stream))
                .hasSizeGreaterThan(80)
                .allSatisfy(one -> assertThat(
                                one.search().limitEvaluations(50).seed(1).run().evaluations())
                        .isBetween(1L, 50L));
    }
}
