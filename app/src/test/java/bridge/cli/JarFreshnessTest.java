package bridge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JarFreshnessTest {

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({"-200, true", "-50, false", "1000, true"})
    void aJarIsStaleOnlyIfASourceChangedBetweenItsBuildAndNow(int secondsFromNow, boolean fresh) throws IOException {
        for (String module : List.of("mission-utils", "game", "app")) {
            date(Files.createDirectories(root.resolve(module + "/src/main")), -200);
        }
        date(Files.createFile(Files.createDirectory(root.resolve("app/target")).resolve("bridge-game.jar")), -100);
        date(Files.createFile(root.resolve("game/pom.xml")), secondsFromNow);

        assertThat(catchThrowable(() -> JarFreshness.main(new String[] {root.toString()})) == null).isEqualTo(fresh);
    }

    private static void date(Path file, int secondsFromNow) throws IOException {
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(secondsFromNow)));
    }
}
