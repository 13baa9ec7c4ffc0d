package bridge.check.games;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.recording.Recordings;
import bridge.check.recording.Script;
import java.util.Collections;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayedGamesTest {
    @ParameterizedTest
    @CsvSource({"2, true", "2000, false"})
    void aLongSessionIsNotPlayedAgainToTraceIt(int badLines, boolean isTraced) {
        PlayedGames games = new PlayedGames(new Recordings((printed, script, typed) -> printed)::of);
        Script script = Question.LENGTH.usual.with(Collections.nCopies(badLines, "a"));

        assertThat(games.traced(games.play(script)).scenario.traced).isEqualTo(isTraced);
    }
}
