package bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher, in a small copy of the project whose "Maven" only puts the built jar in place. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {

    private static final String WIN = "3\nU\nD\nD\n";

    @TempDir
    Path folder;

    private Path project;
    private Path tools;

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
        for (String tool : List.of("find", "ls", "touch", "grep", "cp", "cat")) {
            Files.createSymbolicLink(tools.resolve(tool), Stream.of("/usr/bin", "/bin")
                    .map(bin -> Path.of(bin, tool)).filter(Files::exists).findFirst().orElseThrow());
        }
        install("mvn", "cat >/dev/null; cp '" + Run.JAR + "' '" + project + "/app/target/'");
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
        Files.setLastModifiedTime(project.resolve("app/src/main/Source.java"),
                FileTime.from(Instant.now().plusSeconds(9)));
        assertThat(Run.of(launcher(project), WIN).err).startsWith("Building");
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
        assertThat(run.err).startsWith("[ERROR] Maven is needed");
        assertThat(run.status).isEqualTo(1);
    }

    @Test
    void itNamesAMissingOrOldJdk() throws Exception {
        ProcessBuilder launcher = launcher(project);
        launcher.environment().remove("JAVA_HOME");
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

    private void install(String tool, String script) throws IOException {
        Files.writeString(tools.resolve(tool), "#!/bin/sh\n" + script + "\n").toFile().setExecutable(true);
    }

    private ProcessBuilder launcher(Path in) {
        ProcessBuilder builder = Run.command(in.resolve("bridge-game").toString(), "--seed", "42");
        builder.environment().put("PATH", tools.toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder.directory(new File("/"));
    }
}
