package dev.foothill.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Quantile;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.junit.jupiter.api.Test;

class DistributionTest {
    private static final Quantile QUANTILE = Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);

    @Property(seed = "1", tries = 30, edgeCases = EdgeCasesMode.NONE)
    void agreesWithTheStatisticsOfTheWholeArray(
            @ForAll @Size(min = 2, max = 60) List<@DoubleRange(min = -50, max = 50) Double> list) {
        double[] values = list.stream().mapToDouble(x -> x).toArray();
        Distribution distribution = Distribution.of(Arrays.stream(values));

        assertThat(distribution.mean()).isCloseTo(Mean.of(values).getAsDouble(), within(1e-9));
        assertThat(distribution.standardDeviation())
                .isCloseTo(StandardDeviation.of(values).getAsDouble(), within(1e-9));
        for (double share : new double[] {0, 0.25, 0.5, 0.75, 1}) {
            assertThat(distribution.quantile(share)).isCloseTo(QUANTILE.evaluate(values, share), within(1e-9));
        }
        assertThat(distribution.countAtMost(0))
                .isEqualTo(Arrays.stream(values).filter(x -> x <= 0).count());
    }

    @Test
    void manyDifferentValuesStayInBoundedMemoryWithCloseQuartilesAndExactExtremes() {
        double[] values = new SplittableRandom(1)
                .doubles(50_000)
                .map(x -> Math.pow(1e9, x))
                .toArray();
        Distribution distribution = Distribution.of(Arrays.stream(values));

        assertThat(distribution.counts()).hasSizeLessThanOrEqualTo(Histogram.MOST_VALUES);
        assertThat(distribution.max()).isEqualTo(Arrays.stream(values).max().orElseThrow());
        assertThat(distribution.mean()).isCloseTo(Mean.of(values).getAsDouble(), withinPercentage(1e-10));
        for (double share : new double[] {0.25, 0.5, 0.75}) {
            assertThat(distribution.quantile(share)).isCloseTo(QUANTILE.evaluate(values, share), withinPercentage(1));
        }
    }

    @Property(seed = "2", tries = 4, edgeCases = EdgeCasesMode.NONE)
    void partsAddUpToExactlyTheWhole(@ForAll long seed, @ForAll @IntRange(max = 9000) int cut) {
        double[] values = new SplittableRandom(seed).doubles(9000, -1e3, 1e6).toArray();
        var first = new Histogram();
        var second = new Histogram();
        Arrays.stream(values, 0, cut).forEach(first::add);
        Arrays.stream(values, cut, values.length).forEach(second::add);

        second.add(first.contents());

        assertThat(new Distribution(second)).isEqualTo(Distribution.of(Arrays.stream(values)));
    }

    @Test
    void infiniteValuesRankLastAndNaNIsRefused() {
        double infinite = Double.POSITIVE_INFINITY;
        Distribution distribution = Distribution.of(DoubleStream.of(1, 2, 3, infinite, infinite));

        assertThat(distribution.median()).isEqualTo(3);
        assertThat(distribution.quantile(0.6)).isEqualTo(infinite);
        assertThat(distribution.quantile(0.9)).isEqualTo(infinite);
        assertThat(distribution.mean()).isEqualTo(infinite);
        assertThat(Distribution.of(DoubleStream.empty()).median()).isNaN();
        assertThatIllegalArgumentException().isThrownBy(() -> Distribution.of(DoubleStream.of(Double.NaN)));
    }

    @Test
    void aPercentageInPlaceOfAShareIsRefusedWithTheRange() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Distribution.of(DoubleStream.of(1, 2)).quantile(90))
                .withMessageContaining("The share is 90.0; it must be from 0 to 1");
    }
}
