/** Local search, genetic algorithms and path search. Start at {@link dev.foothill.Search}. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The test kit is built after core.
module dev.foothill {
    requires transitive org.jspecify;
    requires java.management;
    requires org.slf4j;

    exports dev.foothill;
    exports dev.foothill.evolution;
    exports dev.foothill.local;
    exports dev.foothill.model;
    exports dev.foothill.pareto;
    exports dev.foothill.path;
    exports dev.foothill.report;
    exports dev.foothill.vector;
    exports dev.foothill.convention to
            dev.foothill.testkit;
}
