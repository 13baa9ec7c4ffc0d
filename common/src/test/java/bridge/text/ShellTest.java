package bridge.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "POSIX # ./bridge-game # ./bridge-game # ./bridge-game",
        "POSIX # a b\\c # <a b\\c> # <a b\\c>",
        "WINDOWS # .\\bridge-game.cmd # .\\bridge-game.cmd # ./bridge-game.cmd",
        "WINDOWS # C:\\다리 건너기\\game.cmd # C:\\\"다리 건너기\"\\game.cmd # \"C:/다리 건너기/game.cmd\"",
        "GIT_BASH # C:\\Users\\kim\\game.cmd # C:/Users/kim/game.cmd # C:/Users/kim/game.cmd",
        "GIT_BASH # C:\\a$b\\ # <C:/a$b/> # <C:/a$b/>"})
    void aPathIsWrittenAsItsShellReadsIt(Shell shell, String path, String asAProgram, String asAnArgument) {
        assertThat(shell.program(path)).isEqualTo(asAProgram.replaceAll("[<>]", "'"));
        assertThat(shell.argument(path)).isEqualTo(asAnArgument.replaceAll("[<>]", "'"));
    }
}
