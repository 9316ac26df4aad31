/** Many seeded runs, their statistics and reports. Start at {@link dev.foothill.experiments.Experiment}. */
@org.jspecify.annotations.NullMarked
module dev.foothill.experiments {
    requires transitive dev.foothill;
    requires com.fasterxml.jackson.databind;
    requires gg.jte.runtime;
    requires static java.compiler;
    requires org.apache.commons.csv;
    requires org.apache.commons.statistics.descriptive;
    requires org.apache.commons.statistics.distribution;
    requires org.apache.commons.statistics.inference;
    requires org.apache.commons.statistics.interval;

    exports dev.foothill.experiments;

    opens dev.foothill.experiments.page to
            gg.jte.runtime;
}
