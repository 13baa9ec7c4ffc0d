package bridge;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.text.Shell;
import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The arcade on a real pseudo-terminal. Seed 42 begins U, D, D. */
@EnabledOnOs(OS.LINUX)
class ArcadeIT {

    private static final String ARCADE = Shell.quoted(Run.JAVA) + " -jar " + Shell.quoted(Run.JAR)
            + " arcade --lang en --seed 42 --no-color --length ";
    private static final String FRAME_ENDS = "Q: quit";
    private static final String ENTER_SCREEN = "\033[?1049h";
    private static final String LEAVE_SCREEN = "\033[?1049l";

    private PseudoTerminal terminal;
    private String modes;

    @BeforeEach
    void openTerminal() throws Exception {
        terminal = new PseudoTerminal();
        terminal.stty("cols", "80", "rows", "24", "erase", "^H");
        modes = terminal.stty("-g");
    }

    @AfterEach
    void closeTerminal() {
        terminal.close();
    }

    @Test
    void oneKeyIsOneMoveWithNoEchoAndTheLastLineReplaysTheBridge() throws Exception {
        assertThat(press(ARCADE + "3\n")).contains(ENTER_SCREEN, "Up/Down arrow");
        assertThat(press("\033[A")).startsWith("\033[H").contains("Step 1/3");
        String ending = terminal.type("dd").awaitPrompt();

        assertThat(ending).containsSubsequence(LEAVE_SCREEN, "Bridge 3/3, attempts 1");
        assertThat(terminal.stty("-g")).isEqualTo(modes);
        assertThat(press(ending.replaceFirst("(?s).*\njava (.*?)\r.*", Run.JAVA + " $1 --lang en\n")))
                .contains("Step 0/3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "\3", "\4", "SIGTERM"})
    void howeverItEndsTheTerminalIsAsItWasFound(String end) throws Exception {
        press(ARCADE + "3\n");
        press("u");
        assertThat(terminal.stty("-g")).isNotEqualTo(modes);
        assertThat(terminal.stty("-a")).contains("-iexten");

        if (end.equals("SIGTERM")) {
            terminal.java().destroy();
        } else {
            terminal.type(end);
        }

        assertThat(terminal.awaitPrompt()).containsSubsequence(LEAVE_SCREEN, "Bridge 1/3");
        assertThat(terminal.stty("-g")).isEqualTo(modes);
    }

    @Test
    void ctrlZGivesTheShellItsScreenAndModesAndFgRedraws() throws Exception {
        press(ARCADE + "3\n");
        press("u");

        assertThat(terminal.type("\32").awaitPrompt()).containsSubsequence(LEAVE_SCREEN, "Stopped");
        assertThat(terminal.stty("-g")).isEqualTo(modes);
        assertThat(press("fg\n")).containsSubsequence(ENTER_SCREEN, "Step 1/3");
        assertThat(press("d")).contains("Step 2/3");
    }

    @Test
    void itFollowsAResizeByTheNextKey() throws Exception {
        assertThat(press(ARCADE + "20\n")).contains("19 20").doesNotContain(">>");

        terminal.stty("cols", "50");
        assertThat(press("u")).contains("Step 1/20", " >>").doesNotContain("19 20");

        terminal.stty("cols", "39");
        assertThat(press(" ")).contains("Window too small");

        terminal.stty("cols", "80");
        assertThat(press("u")).contains("Step 1/20", "19 20").doesNotContain("Unlucky");
    }

    @Test
    void withoutSttyItReadsLines() throws Exception {
        assertThat(press("PATH=/nowhere " + ARCADE + "3\n")).contains("then Enter").doesNotContain("arrow");
        assertThat(terminal.type("udd\n").awaitPrompt()).contains("Bridge 3/3");
    }

    private String press(String keys) throws IOException {
        return terminal.type(keys).await(FRAME_ENDS);
    }
}
