/** Property tests for users' own problems. Start at {@link dev.foothill.testkit.ProblemCheck}. */
@org.jspecify.annotations.NullMarked
module dev.foothill.testkit {
    requires transitive dev.foothill;

    exports dev.foothill.testkit;
}
