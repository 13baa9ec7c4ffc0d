package bridge.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTest {

    @Test
    void valuesGoInByNumberAndInTheMatchingLanguage() {
        Text text = new Text("{0} of {1}", "{1} 중 {0}").with("{1}", new Text("all", "전체"));
        assertThat(text.in(Language.ENGLISH)).isEqualTo("{1} of all");
        assertThat(text.in(Language.KOREAN)).isEqualTo("전체 중 {1}");
    }

    @Test
    void whatCannotBeSeenOrEncodedIsSpelledOut() {
        assertThat(Visible.of("a \033[A\t\0\u00a0\u200b한")).isEqualTo("a \\e[A\\t\\u0000\\u00a0\\u200b한");
        assertThat(Visible.in(ISO_8859_1, "é한")).isEqualTo("é\\ud55c");
    }

    @Test
    void anUnexpectedExceptionIsToldInOneLine() {
        assertThat(Failure.reasonFor(new IllegalStateException("a\nb")).orElseThrow().in(Language.ENGLISH))
                .startsWith("An unexpected problem").endsWith("a\\nb");
        assertThat(Failure.reasonFor(new Failure())).isEmpty();
    }
}
