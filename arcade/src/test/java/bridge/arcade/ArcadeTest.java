package bridge.arcade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.seed.Seed;
import bridge.terminal.Environment;
import bridge.terminal.Palette;
import bridge.terminal.Terminal;
import bridge.text.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Seed 42 gives the bridge below. */
class ArcadeTest {

    private static final String BRIDGE = "UDDDDUDUDUDDUUUDDDDU";

    private Seed seed = new Seed(42);
    private OptionalInt length = OptionalInt.empty();
    private Style style = Style.PIPE;
    private Language language = Language.ENGLISH;

    @ParameterizedTest
    @EnumSource(Language.class)
    void aWholeGamePrintsItsTranscript(Language spoken) throws IOException {
        language = spoken;
        try (InputStream file = getClass().getResourceAsStream("/transcripts/arcade-" + spoken.code() + ".txt")) {
            assertThat(play("2", "4", "uu", "", "ux", "d", "r", "uddd"))
                    .isEqualTo(new String(file.readAllBytes(), UTF_8));
        }
    }

    @Test
    void movesStopAtTheFirstFallAndTheRestIsDropped() {
        assertThat(play("3", "uudd", "r")).endsWith(ending("Bridge 1/3, attempts 2, unlucky 1, slips 0", 3));
    }

    @Test
    void rFollowedByMovesRetriesAndPlaysThem() {
        assertThat(play("3", "d", "rudd")).endsWith(ending("Bridge 3/3, attempts 2, unlucky 1, slips 0", 3));
        assertThat(play("3", "d", "rux")).contains("[ERROR] 'x'", "Bridge 0/3, attempts 1");
    }

    @Test
    void theFirstScreenGivesTheRulesWhenTheLengthIsGivenToo() {
        length = OptionalInt.of(3);

        assertThat(play("u")).containsOnlyOnce("only the upper or the lower cell holds");
    }

    @Test
    void theStripTellsHowEachStepWentAndTheDailyOneItsDate() {
        assertThat(play("5", "uu", "rd", "ruddu")).contains("\n[!?=?.]\nBridge 3/5");

        seed = Seed.of(LocalDate.of(2026, 12, 25));
        assertThat(play("3")).contains("\n[...] 2026-12-25\nBridge 0/3");
    }

    @Test
    void aConsoleWithoutEscapesScrollsTheFailedAttemptAway() {
        style = Style.SCROLLING_CONSOLE;

        assertThat(play("3", "u", "u")).containsPattern("(?s)\\[O].*\n{60}.*\\[X]").doesNotContain("\033");
    }

    @Test
    void aLineThatIsNotUnderstoodMovesNothing() {
        assertThat(play("3", "udx")).contains("[ERROR] 'x' is not a move").contains("Bridge 0/3, attempts 1");
    }

    @Test
    void aFallWhereThePlayerStoodOrFellBeforeIsASlip() {
        assertThat(play("3", "uu", "", "d", "", "uu", "", "udu", "", "udd"))
                .endsWith(ending("Bridge 3/3, attempts 5, unlucky 2, slips 2", 3));
    }

    @Test
    void theShareLineKeepsTheBestAttempt() {
        assertThat(play("5", "uddu", "", "d", "q")).endsWith(ending("Bridge 3/5, attempts 2, unlucky 1, slips 1", 5));
    }

    @Test
    void qQuitsAtEveryQuestion() {
        assertThat(play("q", "3")).doesNotContain("Step");
        assertThat(play("3", "ㅂ", "udd")).contains("Bridge 0/3").doesNotContain("Luck");
        assertThat(play("3", "d", "Q", "r")).contains("Bridge 0/3, attempts 1");
    }

    @Test
    void aPerfectMemoryNeverSlips() {
        Random random = new Random(42);
        for (int game = 0; game < 20; game++) {
            List<String> lines = new ArrayList<>(List.of("20"));
            int[] wrongGuesses = IntStream.range(0, 20).filter(step -> random.nextBoolean()).toArray();
            for (int step : wrongGuesses) {
                lines.addAll(List.of(BRIDGE.substring(0, step) + (BRIDGE.charAt(step) == 'U' ? "d" : "u"), ""));
            }
            lines.add(BRIDGE);
            assertThat(play(lines.toArray(new String[0])))
                    .contains("attempts " + (wrongGuesses.length + 1) + ", unlucky " + wrongGuesses.length
                            + ", slips 0");
        }
    }

    @ParameterizedTest
    @EnumSource(Language.class)
    void theLongestBridgeFitsEightyColumns(Language spoken) {
        language = spoken;
        assertThat(play("x", "20", "", "\033[1;5C", "d", "u", "", "d", "", BRIDGE).lines())
                .allSatisfy(line -> assertThat(line.replaceAll("[가-힣]", "..").length())
                        .as(line).isLessThanOrEqualTo(80));
    }

    @Test
    void onATerminalOnlyTheSummaryIsLeftOnTheMainScreen() {
        style = Style.FULL_SCREEN;
        String[] screens = play("3", "uu", "r", "q").split("\033\\[\\?1049[hl]");
        assertThat(screens).hasSize(3);
        assertThat(screens[1].split("\033\\[H\033\\[J")).hasSize(5);
        assertThat(screens[2]).contains("Bridge 1/3").doesNotContain("[O]", "\033");
    }

    @Test
    void colourOnlyAddsToThePicture() {
        style = Style.FULL_SCREEN;
        String plain = play("3", "uu", "x", "r", "udd");
        style = Style.FULL_SCREEN_IN_COLOR;
        String coloured = play("3", "uu", "x", "r", "udd");
        assertThat(coloured).contains("\033[32mO", "\033[1;31mX");
        assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource({"TERM, xterm-256color, COLOR, FULL_SCREEN_IN_COLOR", "TERM, tmux, PLAIN, FULL_SCREEN",
        "TERM, dumb, COLOR, PLAIN_TERMINAL", "TERM, '', COLOR, PLAIN_TERMINAL",
        "WT_SESSION, 1, COLOR, FULL_SCREEN_IN_COLOR"})
    void theStyleSuitsTheTerminal(String variable, String value, Palette palette, Style expected) {
        assertThat(Style.ofTerminal(new Environment(Map.of(variable, value)), palette)).isEqualTo(expected);
    }

    private static String ending(String share, int length) {
        return share + " (seed 42)\nbridge-game arcade --length " + length + " --seed 42\n";
    }

    private String play(String... lines) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)), out, out);
        terminal.prefer(language);
        new Arcade(terminal, seed, style).play(length);
        return out.toString(UTF_8).replace("\r\n", "\n");
    }
}
