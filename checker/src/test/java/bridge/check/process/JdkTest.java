package bridge.check.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.Solution;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "its JDKs are shell scripts")
class JdkTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"brew/opt/openjdk@11/libexec/openjdk.jdk/Contents/Home", "brew/opt/openjdk@11/libexec",
        "local/Programs/Eclipse Adoptium/jdk-11.0.2-hotspot", "scoop/apps/temurin11-jdk/current",
        ".asdf/installs/java/temurin-11.0.2", ".jabba/jdk/zulu@1.11.0/Contents/Home", "chosen",
        ".local/share/mise/installs/java/temurin-11", "local/mise/installs/java/11"})
    void eachInstallersPlaceIsLookedAt(String place) throws IOException {
        install(place, 0);

        assertThat(places().homes()).contains(home.resolve(place).toFile());
    }

    @ParameterizedTest
    @CsvSource({"MISE_INSTALLS_DIR, java/11", "MISE_DATA_DIR, installs/java/11",
        "XDG_DATA_HOME, mise/installs/java/11"})
    void aVariableMovesTheInstallsOfMise(String variable, String place) throws IOException {
        install("moved/" + place, 0);

        assertThat(new JdkPlaces(Map.of(variable, home + "/moved"), home.toString()).homes())
                .contains(home.resolve("moved/" + place).toFile());
    }

    @Test
    void aJdkThatCannotStartIsPassedOver() throws IOException {
        install(".jdks/a", 1);
        install(".jdks/a-zeros", 0);
        Files.write(home.resolve(".jdks/a-zeros/bin/java"), new byte[64]);
        install(".jdks/b", 0);

        assertThat(Jdk.firstOf(places()).map(Jdk::java)).contains(home.resolve(".jdks/b/bin/java"));
    }

    @Test
    void aJdkThatOnlyTellsItsVersionGivesWayToTheNext() throws IOException {
        install(".jdks/a", 0);
        try (Workspace workspace = new Workspace()) {
            ChildJvm jvm = new ChildJvm(workspace, List.of(new JavaCommand(Jdk.firstOf(places()).orElseThrow(),
                    List.of(), List.of()), new JavaCommand(List.of(), List.of())), empty -> { });

            assertThat(jvm.ask(reply -> reply.accept("done"), String.class, Deadline.wallClockCap())).contains("done");
            assertThat(jvm.jdk()).isSameAs(Jdk.RUNNING);
        }
    }

    private JdkPlaces places() {
        return new JdkPlaces(Map.of("HOMEBREW_PREFIX", home + "/brew", "LOCALAPPDATA", home + "/local",
                "JAVA_HOME", home + "/chosen"), home.toString());
    }

    private void install(String place, int status) throws IOException {
        Path jdk = home.resolve(place);
        Solution.write(jdk.resolve("bin/java"),
                "#!/bin/sh\necho 'openjdk version \"11.0.2\"' >&2\nexit " + status + "\n");
        assertThat(jdk.resolve("bin/java").toFile().setExecutable(true)).isTrue();
        Manifest manifest = new Manifest(
                new ByteArrayInputStream("Manifest-Version: 1.0\nImplementation-Version: 11.0.2\n".getBytes(UTF_8)));
        new JarOutputStream(Files.newOutputStream(Files.createDirectory(jdk.resolve("lib")).resolve("jrt-fs.jar")),
                manifest).close();
    }
}
