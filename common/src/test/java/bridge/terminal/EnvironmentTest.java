package bridge.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.text.Language;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvironmentTest {

    @ParameterizedTest
    @CsvSource({"ko, '', '', KOREAN", "en, '', ko_KR.UTF-8, KOREAN", "en, C, ko_KR.UTF-8, ENGLISH",
        "en, '', kok_IN, ENGLISH", "fr, '', fr_FR, ENGLISH"})
    void theLanguageIsJavasOrTheLocalesName(String java, String all, String lang, Language expected) {
        Environment environment = new Environment(Map.of("LC_ALL", all, "LANG", lang));
        assertThat(environment.language(Locale.forLanguageTag(java))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"xterm, '', true, COLOR", "xterm, 1, true, PLAIN", "xterm, '', false, PLAIN", "dumb, '', true, PLAIN"})
    void colourNeedsTheTerminalAndTheUser(String term, String noColor, boolean wanted, Palette expected) {
        assertThat(Palette.of(new Environment(Map.of("TERM", term, "NO_COLOR", noColor)), wanted)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"MINGW64, ko_KR.UTF-8, true", "MINGW64, '', true", "MINGW64, ko_KR.eucKR, false", "'', C.UTF-8, false"})
    void gitBashExpectsUtf8UnlessItsLocaleSaysOtherwise(String system, String lang, boolean expected) {
        assertThat(new Environment(Map.of("MSYSTEM", system, "LANG", lang)).isGitBashInUtf8()).isEqualTo(expected);
    }
}
