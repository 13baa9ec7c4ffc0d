package bridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EscapedQuoteTest {

    @TempDir
    Path parent;

    @Test
    void aFolderThatPowerShellCompletedIsTheFolderAndWhatFollowedIt() throws IOException {
        String folder = Files.createDirectory(parent.resolve("my game")).toString();

        Arguments arguments = Arguments.of("check", folder + "\" --format csv");

        assertThat(arguments.operands()).containsExactly(folder);
        assertThat(arguments.valueOf(Option.FORMAT)).isEqualTo("csv");
        assertThat(Arguments.of("check", folder + "\"").operands()).containsExactly(folder);
    }

    @Test
    void anyOtherQuoteStays() {
        assertThat(EscapedQuote.undo("no such\" folder")).containsExactly("no such\" folder");
    }
}
