package dev.foothill.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;

/** Deploys a copy of the project to a folder, and uses the artifacts as a stranger would. */
class ReleaseTest {
    private static final String VERSION = System.getProperty("foothill.version");
    private static final List<String> LIBRARIES = List.of(
            "core", "text", "problems-queens", "problems-puzzle", "problems-tsp", "testkit", "experiments", "spark");

    @TempDir
    static Path temp;

    private static Path sources;
    private static Path deployed;

    @BeforeAll
    static void deploy() throws Exception {
        sources = copy(Path.of("..").toRealPath(), temp.resolve("with a space"));
        deployed = temp.resolve("deployed");
        maven(
                sources,
                "deploy",
                "-Dquick",
                "--threads=2",
                "-Dmaven.install.skip",
                "-Dmaven.repo.local=" + System.getProperty("maven.repository"),
                "-Drelease.url=https://example.org/foothill",
                "-Drelease.scm=https://example.org/foothill.git",
                "-DaltDeploymentRepository=folder::" + deployed.toUri());
    }

    private static Path artifact(String module, String ending) {
        return deployed.resolve(
                "dev/foothill/foothill-%1$s/%2$s/foothill-%1$s-%2$s%3$s".formatted(module, VERSION, ending));
    }

    @Test
    void justTheLibrariesAndTheBomAreDeployed() {
        assertThat(deployed.resolve("dev/foothill").toFile().list())
                .containsExactlyInAnyOrderElementsOf(Stream.concat(LIBRARIES.stream(), Stream.of("bom"))
                        .map(module -> "foothill-" + module)
                        .toList());
        assertThat(artifact("bom", ".pom"))
                .content()
                .contains(LIBRARIES.stream()
                        .map(module -> ">foothill-" + module + "<")
                        .toList());
    }

    @Test
    void eachLibraryHasWhatMavenCentralAsksFor() {
        assertThat(LIBRARIES).allSatisfy(module -> {
            assertThat(List.of(".jar", "-sources.jar", "-javadoc.jar"))
                    .allSatisfy(ending -> assertThat(artifact(module, ending)).isNotEmptyFile());
            assertThat(artifact(module, ".pom"))
                    .content()
                    .contains(
                            "<name>",
                            "<description>",
                            "<url>https://example.org/foothill</url>",
                            "<license>",
                            "<developer>",
                            "scm:git:https://example.org/foothill.git<")
                    .doesNotContain("${", "<parent>");
        });
    }

    /** Surefire picks its runner by what is on the class path, so a stray framework switches the user's own tests off. */
    @Test
    void noLibraryBringsATestFrameworkAndTheTestKitBringsOnlyCore() throws IOException {
        assertThat(LIBRARIES)
                .allSatisfy(module -> assertThat(artifact(module, ".pom"))
                        .content()
                        .doesNotContain("junit", "jqwik", "testng", "opentest4j"));
        assertThat(Pattern.compile("<artifactId>(.*)</artifactId>")
                        .matcher(Files.readString(artifact("testkit", ".pom")))
                        .results()
                        .map(artifact -> artifact.group(1)))
                .containsExactlyInAnyOrder("foothill-testkit", "foothill-core", "jspecify");
    }

    @Test
    void coreIsSmallAndTwoBuildsOfItAreIdentical() throws IOException {
        assertThat(Files.size(artifact("core", ".jar"))).isLessThan(935_000);
        assertThat(artifact("core", ".jar"))
                .hasSameBinaryContentAs(Path.of("../core/target/foothill-core-" + VERSION + ".jar"));
    }

    @Test
    void theTemplateBuildsAndRunsOnTheClassPathAndTheModulePath() throws Exception {
        // A local repository of its own keeps these artifacts out of the real one, which serves as a remote.
        Path local = temp.resolve("local");
        String cache = Path.of(System.getProperty("maven.repository")).toUri().toString();
        Path settings = Files.writeString(temp.resolve("settings.xml"), """
                <settings><profiles><profile>
                  <id>folders</id>
                  <repositories>
                    <repository><id>deployed</id><url>%1$s</url></repository>
                    <repository><id>cache</id><url>%2$s</url></repository>
                  </repositories>
                  <pluginRepositories><pluginRepository><id>cache</id><url>%2$s</url></pluginRepository></pluginRepositories>
                </profile></profiles></settings>
                """.formatted(deployed.toUri(), cache));
        Path project = copy(sources.resolve("template"), temp.resolve("my project"));

        String log =
                maven(project, "verify", "--global-settings=" + settings, "-Pfolders", "-Dmaven.repo.local=" + local);

        assertThat(log).contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0");
        String path = project.resolve("target/seating-1.jar")
                + File.pathSeparator
                + jars(local, "dev/foothill/foothill-core", "org/jspecify/jspecify")
                + File.pathSeparator
                + Path.of(Logger.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        assertThat(List.of(
                        run(project, List.of(java, "--class-path", path, "com.example.seating.Seating")),
                        run(
                                project,
                                List.of(
                                        java,
                                        "--module-path",
                                        path,
                                        "--module",
                                        "com.example.seating/com.example.seating.Seating"))))
                // Seating the ages in order, on alternate sides, is optimal: 16 + 121 + 225 + 225 + 144 + 121 + 196 +
                // 289 + 324 + 81.
                .allSatisfy(output -> assertThat(output)
                        .startsWith("limit reached (evaluations): cost 1742 ")
                        .hasLineCount(2));
    }

    private static String jars(Path repository, String... folders) throws IOException {
        try (Stream<Path> files = Files.walk(repository)) {
            return files.filter(file -> file.toString().endsWith(".jar")
                            && Stream.of(folders).anyMatch(folder -> file.startsWith(repository.resolve(folder))))
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
        }
    }

    private static String maven(Path folder, String... arguments) throws Exception {
        String launcher = File.separatorChar == '\\' ? "mvn.cmd" : "mvn";
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("maven.home"), "bin", launcher).toString(),
                "--batch-mode",
                "--no-transfer-progress"));
        command.addAll(List.of(arguments));
        return run(folder, command);
    }

    private static String run(Path folder, List<String> command) throws Exception {
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment()
                .keySet()
                .removeAll(Set.of("MAVEN_PROJECTBASEDIR", "MAVEN_CMD_LINE_ARGS", "JAVA_TOOL_OPTIONS"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static Path copy(Path from, Path to) throws IOException {
        Files.walkFileTree(from, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                if (folder.endsWith("target") || folder.endsWith(".git")) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                Files.createDirectories(to.resolve(from.relativize(folder)));
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                Files.copy(file, to.resolve(from.relativize(file)));
                return FileVisitResult.CONTINUE;
            }
        });
        return to;
    }
}
