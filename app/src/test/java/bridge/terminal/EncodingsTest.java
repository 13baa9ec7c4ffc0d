package bridge.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingsTest {

    @ParameterizedTest
    @CsvSource({
        "sun.jnu.encoding=EUC-KR file.encoding=UTF-8,         EUC-KR, EUC-KR",
        "sun.jnu.encoding=ANSI_X3.4-1968,                     UTF-8,  UTF-8",
        "native.encoding=MS949 sun.jnu.encoding=UTF-8,        MS949,  MS949",
        "sun.stdout.encoding=cp437 native.encoding=Cp1252,    IBM437, IBM437",
        "stdout.encoding=UTF-8 native.encoding=MS949,         UTF-8,  UTF-8",
        "stdout.encoding=MS949 stdin.encoding=UTF-8,          MS949,  UTF-8",
        "stdout.encoding=unheard-of,                          UTF-8,  UTF-8",
        "file.encoding=MS949,                                 UTF-8,  UTF-8"})
    void eachJdksPropertiesAreUnderstood(String settings, Charset output, Charset input) throws IOException {
        Properties properties = new Properties();
        properties.load(new StringReader(settings.replace(' ', '\n')));
        assertThat(Encodings.ofOutput(properties)).isEqualTo(output);
        assertThat(Encodings.ofInput(properties)).isEqualTo(input);
    }
}
