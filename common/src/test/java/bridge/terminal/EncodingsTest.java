package bridge.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {

    // JDK 11 has sun.jnu.encoding, 17 adds native.encoding, 19 stdout.encoding, and 25 stdin.encoding.
    @ParameterizedTest
    @CsvSource({
        "console,  sun.jnu.encoding=EUC-KR file.encoding=UTF-8,                         EUC-KR, EUC-KR",
        "console,  sun.jnu.encoding=ANSI_X3.4-1968,                                     UTF-8,  UTF-8",
        "console,  native.encoding=MS949 sun.jnu.encoding=UTF-8,                        MS949,  MS949",
        "console,  sun.stdout.encoding=cp437 native.encoding=Cp1252,                    IBM437, IBM437",
        "console,  stdout.encoding=UTF-8 native.encoding=MS949,                         UTF-8,  UTF-8",
        "console,  stdout.encoding=UTF-8 stdin.encoding=MS949 native.encoding=MS949,    UTF-8,  MS949",
        "console,  stdout.encoding=unheard-of,                                          UTF-8,  UTF-8",
        "pipe,     stdout.encoding=MS949 stdin.encoding=UTF-8 native.encoding=MS949,    MS949,  UTF-8",
        "pipe,     sun.jnu.encoding=MS949 file.encoding=MS949,                          MS949,  MS949",
        "pipe,     sun.jnu.encoding=MS949 file.encoding=UTF-8,                          UTF-8,  UTF-8",
        "pipe,     native.encoding=MS949 file.encoding=UTF-8,                           UTF-8,  UTF-8",
        "pipe,     native.encoding=MS949 file.encoding=UTF-8 java.specification.version=18, MS949, MS949",
        "pipe,     stdout.encoding=MS949 native.encoding=MS949 file.encoding=UTF-8,     MS949,  MS949",
        "pipe,     stdout.encoding=UTF-8 stdin.encoding=MS949 native.encoding=MS949,    UTF-8,  UTF-8",
        "Git Bash, stdout.encoding=MS949 stdin.encoding=MS949 native.encoding=MS949,    UTF-8,  UTF-8",
        "Git Bash, sun.jnu.encoding=MS949 file.encoding=MS949,                          UTF-8,  UTF-8"})
    void eachJdksPropertiesAreUnderstood(String streams, String settings, Charset output, Charset input)
            throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(settings.replace(' ', '\n')));
        Encodings encodings = new Encodings(properties) {
            @Override
            boolean hasConsole() {
                return streams.equals("console");
            }

            @Override
            boolean isGitBashInUtf8() {
                return streams.equals("Git Bash");
            }
        };

        assertThat(encodings.ofOutput()).isEqualTo(output);
        assertThat(encodings.ofInput()).isEqualTo(input);
    }
}
