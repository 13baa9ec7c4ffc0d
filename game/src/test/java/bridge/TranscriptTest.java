package bridge;

import static camp.nextstep.edu.missionutils.test.Assertions.assertRandomNumberInRangeTest;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the files in {@code transcripts/}, where a line that starts with ">" is typed. Every bridge is U, D, D. */
class TranscriptTest {

    @ParameterizedTest
    @ValueSource(strings = {"win-after-retry", "quit-after-fall", "fall-on-last-step", "bad-values",
        "input-ends-at-length", "input-ends-before-first-move", "input-ends-on-bridge", "input-ends-after-fall",
        "input-ends-after-retry"})
    void theGamePrintsEveryByteOf(String transcript) throws IOException {
        replay(transcript);
    }

    @ParameterizedTest
    @ValueSource(strings = {"endless", "endless-ends-between-games", "endless-ends-on-second-bridge",
        "input-ends-at-length"})
    void theEndlessGamePrintsEveryByteOf(String transcript) throws IOException {
        replay(transcript, "--endless");
    }

    private void replay(String transcript, String... args) throws IOException {
        List<String> typed = new ArrayList<>();
        StringBuilder expected = new StringBuilder();
        for (String line : read(transcript).split("\\R")) {
            if (line.startsWith(">")) {
                typed.add(line.replaceFirst("> ?", ""));
            } else {
                expected.append(line).append(System.lineSeparator());
            }
        }
        assertRandomNumberInRangeTest(() -> assertThat(Player.types(typed, () -> Application.main(args)))
                .isEqualTo(expected.toString()), 1, 0, 0, 1, 0, 0);
    }

    private String read(String transcript) throws IOException {
        try (InputStream file = getClass().getResourceAsStream("/transcripts/" + transcript + ".txt")) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }
}
