package camp.nextstep.edu.missionutils;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ConsoleTest {

    private final InputStream realIn = System.in;

    @AfterEach
    void restoreInput() {
        System.setIn(realIn);
    }

    @Test
    void readsEveryPipedLineAndThenReportsTheEnd() {
        pipe("3\r\n\nㅕ\nU");
        assertThat(Stream.generate(Console::readLine).limit(4)).containsExactly("3", "", "ㅕ", "U");
        assertThatThrownBy(Console::readLine).isInstanceOf(NoSuchElementException.class);
    }

    @Test
    void unreadLinesDoNotLeakIntoTheNextInput() {
        pipe("first\nunread\n");
        Console.readLine();
        pipe("second\n");
        assertThat(Console.readLine()).isEqualTo("second");
    }

    @Test
    void unreadableInputHasEnded() throws IOException {
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        System.setIn(closed);
        assertThatThrownBy(Console::readLine).isInstanceOf(NoSuchElementException.class);
    }

    private static void pipe(String text) {
        System.setIn(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
