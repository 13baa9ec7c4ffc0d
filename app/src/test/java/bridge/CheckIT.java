package bridge;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.Solution;
import bridge.check.finding.CheckId;
import bridge.text.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The check command as a process. */
class CheckIT {

    @TempDir
    Path folder;

    private Path temporary;

    @BeforeEach
    void makeTemporaryFolder() throws IOException {
        // The JVM ends the path of an agent at its first equals sign.
        temporary = Files.createDirectory(folder.resolve("t=mp"));
    }

    @Test
    void ourGamePassesEveryCheckAsTheCurrentFolder() throws Exception {
        Run run = Run.of(check().directory(new File("../game")), "");
        assertThat(run.out)
                .endsWith(" passed, 0 failed, 0 to do, 0 with advice, 0 skipped.\n");
        assertThat(run.err).isEmpty();
        assertThat(run.status).isZero();
        assertThat(temporary).isEmptyDirectory();
    }

    // Both rest on Byte Buddy, which must know the JDK.
    @Test
    void staticMocksWorkAndACauseIsProvedOnThisJdk() throws Exception {
        Path solution = Solution.correct().with("ask(input::readMoving)", "input.readMoving()")
                .saveIn(folder.resolve("solution"));
        try (InputStream test = Solution.class.getResourceAsStream("/bridge/check/solution-test.txt")) {
            Files.write(solution.resolve("src/test/java/bridge/GameTest.java"), test.readAllBytes());
        }

        Run run = Run.of(check("--verbose").directory(solution.toFile()), "");

        assertThat(run.out).contains("pass   all-tests", "FAIL   bad-move", "cause     " + Solution.FILE);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @EnabledIfEnvironmentVariable(named = "JDK11_HOME", matches = ".+")
    void anInstalledJdk11RunsTheTestsAndNoVariableReachesThem() throws Exception {
        Path solution = Solution.correct().saveIn(folder.resolve("solution"));
        Solution.write(solution.resolve("src/test/java/bridge/A.java"), Solution.testClass("A",
                "assertThatThrownBy(() -> Integer.parseInt(null)).hasMessage(\"null\");\n"
                        + "assertThat(System.getenv(\"GRADLE_USER_HOME\")).isNull();"));
        Files.createSymbolicLink(Files.createDirectories(folder.resolve("gradle/jdks/unpacked")).resolve("jdk"),
                Path.of(System.getenv("JDK11_HOME")));
        ProcessBuilder command = check("--verbose").directory(solution.toFile());
        command.environment().put("GRADLE_USER_HOME", folder.resolve("gradle").toString());
        assertThat(Run.of(command, "").out).contains("pass   all-tests");
    }

    @Test
    void severalFoldersGiveATable() throws Exception {
        Solution.correct().withMember("int a = ;").saveIn(folder.resolve("bad one"));

        Run run = Run.of(check("bad one", "absent").directory(folder.toFile()), "");

        assertThat(run.out).containsPattern("scores zero +\\d+ +1 +\\d+  bad one: compiles\n").contains("0 of 2");
        assertThat(run.err).contains("[2/2]", "[ERROR] There is no folder 'absent'");
        assertThat(run.status).isEqualTo(1);
    }

    @Test
    void oneRunChecksAClassAndWritesAPageForEach() throws Exception {
        Solution.correct().with("선택해주세요", "선택하세요").saveIn(folder.resolve("class/kim/main/main"));
        Solution.write(folder.resolve("class/lee/src/Application.java"), "");
        Run run = Run.of(check(folder.resolve("class").toString(), "--output", "class/pages", "--hints-only")
                .directory(folder.toFile()), "");
        assertThat(run.out)
                .containsSubsequence("may score zero", "main/main:", "examples", "no verdict", "sources in src.",
                        "0 of 2", "README.md");
        assertThat(folder.resolve("class/pages").toFile().list()).containsOnly("README.md", "kim.md", "lee.md");
        assertThat(Files.readString(folder.resolve("class/pages/kim.md")))
                .contains("cause     " + Solution.FILE, "Hint")
                .doesNotContain("+++", "lee", folder.toString(), "--explain", "--verbose");
        assertThat(Files.readString(folder.resolve("class/pages/lee.md"))).contains("'lee' has its sources in src")
                .doesNotContain(folder.getFileName().toString());
    }

    @Test
    void aClassInANewFolderIsAskedAboutWithTheCommandThatAnswers() throws Exception {
        Solution.write(folder.resolve("week 1/kim/src/main/java/A.java"), "class");
        Solution.write(folder.resolve("week 1/lee/src/main/java/A.java"), "class");
        Run.of(check("week 1", "--output=pages").directory(folder.toFile()), "");
        Files.writeString(folder.resolve("pages/kim.md"), "A note.", StandardOpenOption.APPEND);
        Files.move(folder.resolve("week 1"), folder.resolve("week 2"));

        Run asked = Run.of(check("--output=pages", "--", "week 2/kim").directory(folder.toFile()), "");
        Run.of(check("--output=pages", "--same-learners", "week 2/kim").directory(folder.toFile()), "");

        assertThat(asked.err).contains("  kim: ", " --output=pages --same-learners -- " + Shell.quoted("week 2/kim"));
        assertThat(asked.out).isEmpty();
        assertThat(asked.status).isEqualTo(1);
        assertThat(Files.readString(folder.resolve("pages/kim.md"))).contains("\nchanged: ").endsWith("A note.");
    }

    @Test
    void aFolderThatCannotBeWrittenIsRefusedBeforeAnyChecking() throws Exception {
        Files.createFile(folder.resolve("file"));
        Solution.correct().saveIn(folder.resolve("kim"));
        Run run = Run.of(check("absent", "kim", "--output", "file/pages").directory(folder.toFile()), "");
        assertThat(run.err).startsWith("[ERROR] Cannot write to the folder 'file/pages'").hasLineCount(1);
        assertThat(run.status).isEqualTo(1);
    }

    @Test
    void aRunThatFindsNoSolutionChangesNothing() throws Exception {
        Run run = Run.of(check("mistyped", "--output", "pages").directory(folder.toFile()), "");

        assertThat(run.err).contains("There is no folder 'mistyped'");
        assertThat(folder.resolve("pages")).doesNotExist();
    }

    @Test
    void aSecondRunOnAFolderInUseIsRefusedWithThatCause() throws Exception {
        Solution.correct().saveIn(folder.resolve("kim"));
        Path lock = Files.createDirectory(folder.resolve("pages")).resolve(".bridge-game.lock");

        try (FileChannel other = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            other.lock();
            assertThat(Run.of(check("kim", "--output", "pages").directory(folder.toFile()), "").err)
                    .contains("Another check is writing");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anUnreadableFolderIsCalledUnreadable() throws Exception {
        Solution.correct().saveIn(folder.resolve("kim"));
        Solution.correct().saveIn(folder.resolve("lee"));
        List<Path> closed = List.of(folder.resolve("kim"), folder.resolve("lee/src"));
        ProcessBuilder command = check("kim", "lee").directory(folder.toFile());
        if (System.getProperty("user.name").equals("root")) {
            command.command().addAll(0, List.of("setpriv", "--bounding-set=-dac_override,-dac_read_search"));
        }
        for (Path each : closed) {
            Files.setPosixFilePermissions(each, Set.of());
        }

        Run run = Run.of(command, "");

        for (Path each : closed) {
            Files.setPosixFilePermissions(each, PosixFilePermissions.fromString("rwx------"));
        }
        assertThat(run.err).contains("Cannot read kim", "Cannot read lee").doesNotContain("no .java files");
    }

    @Test
    void jsonHasEveryCheckOfEveryFolderInOrder() throws Exception {
        Solution solution = Solution.correct().withMember("int a = unknown() > 0 ? 1 : \"한\\\\\".length();");
        solution.saveIn(folder.resolve("bad"));
        Run run = Run.of(check("--json", "bad", "absent").directory(folder.toFile()), "");
        JsonNode folders = new ObjectMapper().readTree(run.out);
        JsonNode ternary = folders.at("/0/checks/13");
        assertThat(folders.findValuesAsText("path")).containsExactly("bad", "absent");
        assertThat(ternary.get("message").asText()).startsWith("Uses the").contains("\"한\\\\\".length();");
        assertThat(ternary.at("/locations/0/file").asText()).isEqualTo(Solution.FILE);
        assertThat(ternary.at("/locations/0/line").asLong()).isEqualTo(solution.lineOf("int a ="));
        assertThat(folders.get(1).findValuesAsText("result")).startsWith("fail", "skipped").doesNotContain("pass");
        assertThat(folders.get(1).findValuesAsText("id"))
                .hasSameSizeAs(CheckId.values())
                .startsWith("compiles", "bridge-maker", "examples", "retry", "last-step", "longest-bridge",
                        "bad-length", "bad-move", "bad-retry", "method-length", "depth", "parameters", "no-else",
                        "no-ternary", "no-exit", "no-libraries", "console-in-input-view", "game-without-views",
                        "provided-classes", "whitespace", "exception-text", "end-of-input", "long-session",
                        "second-run", "no-switch", "strict-counts", "course-tests", "any-game", "error-type",
                        "no-broad-catch", "build-file", "feature-list", "unit-tests");
    }

    @Test
    void aTemporaryFolderThatCannotBeWrittenIsNamed() throws Exception {
        temporary = Files.createFile(folder.resolve("file"));

        Run run = Run.of(check().directory(new File("../game")), "");

        assertThat(run.err).contains("[ERROR] Cannot write a temporary file").doesNotContain("Exception");
    }

    @Test
    void aRuntimeWithoutACompilerSaysWhatToInstall() throws Exception {
        Run run = Run.of(Run.command(Run.JAVA, "--limit-modules", "java.base", "-jar", Run.JAR,
                "check", "--lang=en"), "");
        assertThat(run.err).startsWith("[ERROR] ").contains("Install a full JDK").hasLineCount(1);
        assertThat(run.status).isEqualTo(1);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anInterruptedCheckLeavesNoProcessAndNoFile() throws Exception {
        Path solution = Solution.correct().onMove("new java.io.File(\"litter\").mkdir();\nwhile (side != null) { }")
                .saveIn(folder.resolve("solution"));
        Process process = check().directory(solution.toFile()).redirectErrorStream(true).start();
        while (!hasLittered() && process.isAlive()) {
            Thread.sleep(20);
        }
        List<ProcessHandle> children = process.descendants().collect(Collectors.toList());
        process.toHandle().destroy();
        Run.statusOf(process);
        assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        assertThat(temporary).isEmptyDirectory();
        assertThat(solution.toFile().list()).containsExactlyInAnyOrder("docs", "src");
        assertThat(process.getInputStream().readAllBytes()).isEmpty();
    }

    private boolean hasLittered() {
        return Stream.of(temporary.toFile().listFiles()).flatMap(root -> Stream.ofNullable(root.listFiles()))
                .flatMap(Stream::of).anyMatch(copy -> new File(copy, "litter").exists());
    }

    private ProcessBuilder check(String... args) {
        Stream<String> fixed = Stream.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + temporary, "check",
                "--lang=en");
        return Run.jar(Stream.concat(fixed, Stream.of(args)).toArray(String[]::new));
    }
}
