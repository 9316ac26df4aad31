/** The travelling salesman problem. Start at {@link dev.foothill.tsp.Tsp}. */
@org.jspecify.annotations.NullMarked
module dev.foothill.tsp {
    requires transitive dev.foothill;
    requires dev.foothill.text;

    exports dev.foothill.tsp;
}
