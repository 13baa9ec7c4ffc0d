package bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher, in a small copy of the project whose "Maven" only puts the built jar in place. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {

    private static final String WIN = "3\nU\nD\nD\n";

    @TempDir
    Path folder;

    private Path project;
    private Path tools;
    private Path jar;
    private Path archives;

    @BeforeEach
    void layOutProject() throws IOException {
        project = Files.createDirectories(folder.resolve("a project"));
        Files.createDirectories(project.resolve("app/src/main"));
        Files.createDirectories(project.resolve("app/target"));
        for (String file : List.of("pom.xml", "app/pom.xml", "app/src/main/Source.java")) {
            Files.createFile(project.resolve(file));
        }
        Files.copy(Path.of("../bridge-game"), project.resolve("bridge-game"), StandardCopyOption.COPY_ATTRIBUTES);
        tools = Files.createDirectories(folder.resolve("tools"));
        for (String tool : "cat cksum cp find grep locale ls mkdir rm sleep sort touch".split(" ")) {
            Files.createSymbolicLink(tools.resolve(tool), Stream.of("/usr/bin", "/bin")
                    .map(bin -> Path.of(bin, tool)).filter(Files::exists).findFirst().orElseThrow());
        }
        Files.createSymbolicLink(tools.resolve("java"), Path.of(Run.JAVA));
        install("javac", "echo javac 11.0.2");
        jar = project.resolve("app/target/bridge-game.jar");
        install("mvn", "cat >/dev/null; echo >>'" + folder + "/builds'; cp '" + Run.JAR + "' '" + jar + "'");
        // A file in the folder's place keeps the launcher from making archives, which takes seconds.
        archives = Files.createFile(project.resolve("app/target/archives"));
    }

    @Test
    void itBuildsOnceAndLeavesStandardInputAlone() throws Exception {
        Run first = Run.of(launcher(project), WIN);
        assertThat(first.err).startsWith("Building");
        assertThat(first.out).contains("게임 성공 여부: 성공");
        assertThat(Run.of(launcher(project), WIN).err).isEmpty();
    }

    @Test
    void itBuildsAgainWhenTheSourceIsNewer() throws Exception {
        Run.of(launcher(project), WIN);
        Files.setLastModifiedTime(jar, FileTime.from(Instant.now().minusSeconds(60)));

        assertThat(Run.of(launcher(project), WIN).err).startsWith("Building");
    }

    @Test
    void aSourceDatedInTheFutureIsBuiltOnceForEachChange() throws Exception {
        Path source = project.resolve("app/src/main/Source.java");
        FileTime future = FileTime.from(Instant.now().plus(Duration.ofDays(1)));
        Files.setLastModifiedTime(source, future);
        Run.of(launcher(project), WIN);

        assertThat(Run.of(launcher(project), WIN).err).isEmpty();

        Files.setLastModifiedTime(Files.writeString(source, "changed"), future);
        assertThat(Run.of(launcher(project), WIN).err).startsWith("Building");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9999})
    void aJarThatWasCutOffIsBuiltAgain(int bytes) throws Exception {
        Files.write(jar, Arrays.copyOf(Files.readAllBytes(Path.of(Run.JAR)), bytes));

        assertThat(Run.of(launcher(project), WIN).out).contains("게임 성공 여부: 성공");
    }

    @Test
    void theLockOfABuildThatWasKilledIsTakenOver() throws Exception {
        Process gone = Run.command("/bin/sh", "-c", ":").start();
        Run.statusOf(gone);
        Files.writeString(project.resolve("app/target/build.lock"), gone.pid() + "\n");

        assertThat(Run.of(launcher(project), WIN).out).contains("게임 성공 여부: 성공");
    }

    @Test
    void twoFirstRunsAtOnceShareOneBuild() throws Exception {
        Files.move(tools.resolve("mvn"), tools.resolve("quick-mvn"));
        install("mvn", ": >'" + jar + "'; sleep 1; quick-mvn");
        Process other = launcher(project).redirectInput(new File("/dev/null")).start();

        assertThat(Run.of(launcher(project), WIN).out).contains("게임 성공 여부: 성공");
        assertThat(Run.statusOf(other)).isZero();
        assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(1);
    }

    @Test
    void anArchiveChangesNothingButSpeedWhateverItsState() throws Exception {
        String expected = Run.of(launcher(project), WIN).out;
        Path archive = archives.resolve("game.jsa");
        Files.delete(archives);

        assertPlaysSilently(expected);
        assertThat(archive).isNotEmptyFile();

        FileTime made = Files.getLastModifiedTime(archive);
        Path otherPath = Files.createSymbolicLink(folder.resolve("another path"), project);
        assertThat(Run.of(launcher(otherPath), WIN).out).isEqualTo(expected);
        assertThat(Files.getLastModifiedTime(archive)).isEqualTo(made);

        Files.delete(archive);
        Files.writeString(archive, "made by another JDK, behind a stub that did not change");
        assertPlaysSilently(expected);
        assertThat(archive).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLocaleThatIsNotInstalledStillOpensAKoreanFolder() throws Exception {
        String korean = "\"$(printf '\\355\\225\\234')\"";
        ProcessBuilder builder = launcher(project).directory(folder.toFile()).command("/bin/sh", "-c",
                "mkdir " + korean + "; \"$0\" check " + korean + "; rm -r " + korean, project + "/bridge-game");
        builder.environment().put("LANG", "ko_XX.UTF-8");

        assertThat(Run.of(builder, "").err).contains("'한'의 src/main/java에 .java 파일이 없습니다");
    }

    @Test
    void theWaitForAnArchiveIsAnnouncedAndNotRepeatedIfItFails() throws Exception {
        ProcessBuilder check = checkWhoseArchiveMaker("exit 1", "/bin/sh");

        Run first = Run.of(check, "");
        Run second = Run.of(check, "");

        assertThat(first.err).containsOnlyOnce("Preparing the checker");
        assertThat(second.err).isEmpty();
        assertThat(List.of(first.out, second.out)).containsOnly("checked\n");
    }

    // Java answers Ctrl-C by ending with 130, after which bash would go on.
    @ParameterizedTest
    @ValueSource(strings = {"/bin/sh", "/bin/bash"})
    @EnabledOnOs(OS.LINUX)
    void ctrlCDuringThatWaitEndsTheCommand(String shell) throws Exception {
        ProcessBuilder check = checkWhoseArchiveMaker("kill -INT $PPID; exit 130", shell);
        check.command().addAll(0, List.of("/usr/bin/env", "--default-signal=INT"));

        Run run = Run.of(check, "");

        assertThat(run.out).isEmpty();
        assertThat(run.status).isEqualTo(130);
        assertThat(archives.resolve("check.jsa")).doesNotExist();
    }

    private ProcessBuilder checkWhoseArchiveMaker(String script, String shell) throws IOException {
        Files.delete(archives);
        Files.delete(tools.resolve("java"));
        install("java", "case $* in *ArchiveMaker*) " + script + " ;; *--fix*) echo checked ;; esac");
        return launcher(project).command(shell, project + "/bridge-game", "check", "--fix");
    }

    @Test
    void aCollectorThatTheUserChoseIsKept() throws Exception {
        ProcessBuilder builder = launcher(project).command(project + "/bridge-game", "check", "nowhere");
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");

        assertThat(Run.of(builder, "").err).contains("[ERROR]", "nowhere");
    }

    @Test
    void theCommandsThatItPrintsNameItAsItWasCalled() throws Exception {
        ProcessBuilder builder = launcher(project).directory(project.toFile())
                .command("./bridge-game", "arcade", "--length", "3", "--seed", "42");

        assertThat(Run.of(builder, "q").out).endsWith("\n./bridge-game arcade --length 3 --seed 42\n");
    }

    @Test
    void itWorksThroughAChainOfLinks() throws Exception {
        Files.createSymbolicLink(folder.resolve("relative link"), Path.of("a project/bridge-game"));
        Files.createSymbolicLink(tools.resolve("bridge-game"), folder.resolve("relative link"));
        assertThat(Run.of(launcher(tools), WIN).out).contains("게임 성공 여부: 성공");
    }

    @Test
    void itNamesAMissingMaven() throws Exception {
        Files.delete(tools.resolve("mvn"));
        Run run = Run.of(launcher(project), WIN);
        assertThat(run.err).startsWith("[ERROR] Maven is needed").contains("install maven", "IntelliJ");
        assertThat(run.status).isEqualTo(1);
    }

    @Test
    void itPrefersTheJdkInJavaHome() throws Exception {
        ProcessBuilder launcher = launcher(project);
        launcher.environment().put("JAVA_HOME", System.getProperty("java.home"));
        install("javac", "echo javac 1.8.0_402 >&2");

        assertThat(Run.of(launcher, WIN).out).contains("게임 성공 여부: 성공");
    }

    @Test
    void itNamesAMissingOrOldJdk() throws Exception {
        ProcessBuilder launcher = launcher(project);
        Files.delete(tools.resolve("java"));
        assertThat(Run.of(launcher, WIN).err).startsWith("[ERROR] A JDK 11 or later is needed");
        install("java", "true");
        install("javac", "echo javac 1.8.0_402 >&2");
        launcher.environment().put("LANG", "ko_KR.UTF-8");
        assertThat(Run.of(launcher, WIN).err).startsWith("[ERROR] JDK 11 이상이 필요합니다");
    }

    @Test
    void aFailedBuildShowsMavensReason() throws Exception {
        install("mvn", "echo no network; false");
        Run run = Run.of(launcher(project), WIN);
        assertThat(run.err).contains("no network", "[ERROR] The build failed");
        assertThat(run.status).isEqualTo(1);
    }

    private void assertPlaysSilently(String expected) throws Exception {
        Run run = Run.of(launcher(project), WIN);

        assertThat(run.out).isEqualTo(expected);
        assertThat(run.err).isEmpty();
    }

    private void install(String tool, String script) throws IOException {
        Files.writeString(tools.resolve(tool), "#!/bin/sh\n" + script + "\n").toFile().setExecutable(true);
    }

    private ProcessBuilder launcher(Path in) {
        ProcessBuilder builder = Run.command(in.resolve("bridge-game").toString(), "--seed", "42");
        builder.environment().put("PATH", tools.toString());
        builder.environment().remove("JAVA_HOME");
        return builder.directory(new File("/"));
    }
}
