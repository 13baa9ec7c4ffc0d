package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bad value stays bad, though a valid answer can be filtered or cut out of it. */
class LenientInputTest extends Examining {
    @BeforeEach
    void playOnlyTheGames() {
        leaveOut(CheckId.COURSE_TESTS);
        tryNoRepairs();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "replaceAll(\"[^0-9A-Z]\", \"\") # typed -5 3 # typed 3 U -D D D # typed 3 U U -R Q",
        "replaceFirst(\"^-\", \"\") # typed -5 3 # typed 3 U -D D D # typed 3 U U -R Q",
        "replaceFirst(\"(?<=\\\\d)[a-z]|(?<=[A-Z])1\", \"\") # typed 3a 3 # typed 3 U U1 D D # typed 3 U U Q1 Q",
        "split(\" \", -1)[0] # typed \"3 4\" 3 # typed 3 U \"U D\" D D # typed 3 U U \"R Q\" Q"})
    void aGameThatTakesPartOfALineFailsAtEachQuestion(String change, String length, String move, String retry)
            throws IOException {
        assertThat(failures(CORRECT.with("Console.readLine()", "Console.readLine()." + change)))
                .containsExactly("bad-length", "bad-move", "bad-retry");
        assertThat(report()).contains(length, move, retry).doesNotContain("the game reads again");
        assertThat(hintsOf(CheckId.BAD_LENGTH)).singleElement().asString().contains("as if it had been accepted");
    }

    @Test
    void droppingEverySpaceIsAFairReading() throws IOException {
        failures(CORRECT.with("Console.readLine()", "Console.readLine().replace(\" \", \"\")"));

        assertEverythingPasses();
    }
}
