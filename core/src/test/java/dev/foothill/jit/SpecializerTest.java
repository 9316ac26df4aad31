package dev.foothill.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpecializerTest {
    @Test
    void eachClassButTheFirstGetsACopyOfItsOwnThatDoesTheSame() {
        assumeFalse(Boolean.getBoolean("foothill.noCopies"));
        var original = new Doubling();
        var copies = new Specializer<>(MethodHandles.lookup(), IntUnaryOperator.class, original);
        List<IntUnaryOperator> loops = Stream.of(String.class, Long.class, Integer.class, Long.class)
                .map(copies::get)
                .toList();
        assertThat(loops).allMatch(loop -> loop.applyAsInt(21) == 42);
        assertThat(loops.get(0)).isSameAs(original);
        assertThat(loops.stream().map(Object::getClass).distinct()).hasSize(3);
    }
}
