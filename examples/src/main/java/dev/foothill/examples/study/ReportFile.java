package dev.foothill.examples.study;

import dev.foothill.examples.cli.OutputFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file that the user may have asked for. A path that cannot work is refused before the runs, and not after them. */
record ReportFile(@Nullable Path path) {
    /** Returns the file of an option, which may be none of {@code others}. */
    static ReportFile of(String option, @Nullable Path path, List<Path> others) {
        if (path != null) {
            OutputFile.require(option, path, others);
        }
        return new ReportFile(path);
    }

    void write(Supplier<String> text) {
        if (path != null) {
            OutputFile.write(path, text.get());
        }
    }
}
