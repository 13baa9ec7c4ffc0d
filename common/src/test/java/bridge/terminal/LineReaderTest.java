package bridge.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.text.Failure;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final PrintStream out = new PrintStream(new BufferedOutputStream(screen), false, UTF_8);

    @ParameterizedTest
    @ValueSource(strings = {"3\n\nㅕ\n", "3\r\n\r\nㅕ\r\n", "3\r\rㅕ\r", "3\n\nㅕ"})
    void anyLineEndingWillDo(String text) {
        assertThat(linesOf(text.getBytes(UTF_8), UTF_8)).containsExactly("3", "", "ㅕ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aMarkOverridesTheTerminalsEncoding(String encoding) {
        byte[] file = "\uFEFF3\r\nㅕ\r\n".getBytes(Charset.forName(encoding));
        assertThat(linesOf(file, Charset.forName("EUC-KR"))).containsExactly("3", "ㅕ");
    }

    @Test
    void theStartOfAMarkIsNotLost() {
        assertThat(linesOf("ÿ\nï".getBytes(ISO_8859_1), ISO_8859_1)).containsExactly("ÿ", "ï");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "한", "😀"})
    void theLimitCountsCharacters(String character) {
        String longest = character.repeat(65_536);
        LineReader reader = reader((longest + "\r\n" + longest + character).getBytes(UTF_8), UTF_8);
        assertThat(reader.readLine()).contains(longest);
        assertThatThrownBy(reader::readLine).isInstanceOf(Failure.class).hasMessageContaining("65,536");
    }

    @Test
    void theQuestionIsShownBeforeTheWait() {
        out.print("question");
        reader(new byte[0], UTF_8).readLine();
        assertThat(screen.toString(UTF_8)).isEqualTo("question");
    }

    @Test
    void oneCtrlDEndsTheInputForGood() {
        Iterator<Integer> keys = List.of(-1, (int) 'U').iterator();
        LineReader reader = new LineReader(new InputStream() {
            @Override
            public int read() {
                return keys.next();
            }
        }, UTF_8, out);
        assertThat(reader.readLine()).isEmpty();
        assertThat(reader.readLine()).isEmpty();
    }

    @Test
    void unreadableInputNamesTheCause() throws IOException {
        InputStream closed = InputStream.nullInputStream();
        closed.close();
        assertThatThrownBy(new LineReader(closed, UTF_8, out)::readLine).hasMessageContaining("Stream closed");
    }

    private List<String> linesOf(byte[] bytes, Charset charset) {
        return Stream.generate(reader(bytes, charset)::readLine).takeWhile(Optional::isPresent).map(Optional::get)
                .collect(Collectors.toList());
    }

    private LineReader reader(byte[] bytes, Charset charset) {
        return new LineReader(new ByteArrayInputStream(bytes), charset, out);
    }
}
