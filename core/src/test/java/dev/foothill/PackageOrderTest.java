package dev.foothill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Core's packages depend one way, so that each can be read knowing only those before it. */
class PackageOrderTest {
    private static final Path SOURCES = Path.of("src/main/java/dev/foothill");
    private static final String ROOT = "";

    /** A package may use those before it. The root holds the types that all others are written against. */
    private static final List<String> ORDER = List.of(
            "jit",
            "convention",
            "structs",
            "plot",
            ROOT,
            "parallel",
            "budget",
            "check",
            "archive",
            "checkpoint",
            "run",
            "local",
            "path",
            "evolution",
            "real",
            "defaults",
            "pareto",
            "report",
            "vector",
            "model.space",
            "model.graph",
            "model.rule",
            "model.list",
            "model.move",
            "model.schedule",
            "model.search",
            "model");

    /** These stand side by side, and none may use another. */
    private static final Set<String> SIBLINGS = Set.of("model.list", "model.schedule");

    /** The only ways back: where a user's call enters the machinery, and the messages that describe a cursor's move. */
    private static final Map<String, Set<String>> ENTRY_POINTS = Map.of(
            "Search.java", Set.of("parallel", "budget", "checkpoint", "run", "defaults"),
            "SearchStrategy.java", Set.of("run"),
            "Landscape.java", Set.of("run"),
            "Problem.java", Set.of("real"),
            "BackgroundSearch.java", Set.of("parallel"),
            "Cancellation.java", Set.of("parallel"),
            "Checkpoint.java", Set.of("checkpoint"),
            "Costs.java", Set.of(ROOT));

    private static final Pattern COMMENT = Pattern.compile("/\\*.*?\\*/|//[^\n]*", Pattern.DOTALL);
    private static final Pattern TYPE = Pattern.compile("dev\\.foothill\\.(?:([a-z.]+)\\.)?[A-Z]");

    @Test
    void aPackageUsesOnlyThoseBeforeIt() throws IOException {
        List<String> edgesBack = new ArrayList<>();
        for (Path file : sources()) {
            String from = packageOf(file);
            assertThat(ORDER).as("the order of the packages").contains(from);
            Set<String> excused = ENTRY_POINTS.getOrDefault(file.getFileName().toString(), Set.of());
            TYPE.matcher(COMMENT.matcher(Files.readString(file)).replaceAll(""))
                    .results()
                    .map(type -> Objects.requireNonNullElse(type.group(1), ROOT))
                    .filter(to -> !mayUse(from, to) && !excused.contains(to))
                    .forEach(to -> edgesBack.add(SOURCES.relativize(file) + " uses dev.foothill." + to));
        }
        assertThat(edgesBack).isEmpty();
    }

    private static boolean mayUse(String from, String to) {
        return from.equals(to)
                || (ORDER.indexOf(to) < ORDER.indexOf(from) && !(SIBLINGS.contains(from) && SIBLINGS.contains(to)));
    }

    private static String packageOf(Path file) {
        return SOURCES.relativize(file.getParent())
                .toString()
                .replace(file.getFileSystem().getSeparator(), ".");
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES)) {
            return files.filter(file -> file.toString().endsWith(".java")).toList();
        }
    }
}
