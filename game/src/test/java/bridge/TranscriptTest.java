package bridge;

import static camp.nextstep.edu.missionutils.test.Assertions.assertRandomNumberInRangeTest;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the files in {@code transcripts/}, where a line that starts with ">" is typed. Every bridge is U, D, D. */
class TranscriptTest {

    private static final String TYPED = ">";

    @ParameterizedTest
    @ValueSource(strings = {"win-after-retry", "quit-after-fall", "fall-on-last-step", "bad-values",
        "input-ends-at-length", "input-ends-before-first-move", "input-ends-on-bridge", "input-ends-after-fall",
        "input-ends-after-retry"})
    void theGamePrintsEveryByteOf(String transcript) throws IOException {
        assertPrintsEveryByteOf(transcript);
    }

    @ParameterizedTest
    @ValueSource(strings = {"endless", "endless-ends-between-games", "endless-ends-on-second-bridge",
        "input-ends-at-length"})
    void theEndlessGamePrintsEveryByteOf(String transcript) throws IOException {
        assertPrintsEveryByteOf(transcript, "--endless");
    }

    private void assertPrintsEveryByteOf(String transcript, String... args) throws IOException {
        List<String> lines = read(transcript).lines().collect(Collectors.toList());

        assertRandomNumberInRangeTest(() -> assertThat(Player.types(typedIn(lines), () -> Application.main(args)))
                .isEqualTo(printedIn(lines)), 1, 0, 0, 1, 0, 0);
    }

    private static List<String> typedIn(List<String> transcript) {
        return transcript.stream().filter(line -> line.startsWith(TYPED))
                .map(line -> line.replaceFirst(TYPED + " ?", ""))
                .collect(Collectors.toList());
    }

    private static String printedIn(List<String> transcript) {
        return transcript.stream().filter(line -> !line.startsWith(TYPED))
                .map(line -> line + System.lineSeparator())
                .collect(Collectors.joining());
    }

    private String read(String transcript) throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/transcripts/" + transcript + ".txt")) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }
}
