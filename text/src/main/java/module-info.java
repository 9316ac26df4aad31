/** Reads instance files by line or by word. Start at {@link dev.foothill.text.TextFile}. */
@org.jspecify.annotations.NullMarked
module dev.foothill.text {
    requires transitive org.jspecify;

    exports dev.foothill.text;
}
