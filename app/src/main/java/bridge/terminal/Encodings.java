package bridge.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Properties;

/** Works out the terminal's encodings from the system properties. */
final class Encodings {

    // From the newest to the oldest: JDK 19 on; up to JDK 18, for a console only; JDK 17 on; every JDK.
    // file.encoding is no guide: it is UTF-8 from JDK 18 on, and users override it on older ones.
    private static final List<String> OUTPUT =
            List.of("stdout.encoding", "sun.stdout.encoding", "native.encoding", "sun.jnu.encoding");

    private Encodings() {
    }

    static Charset ofOutput(Properties properties) {
        for (String key : OUTPUT) {
            if (properties.containsKey(key)) {
                return named(properties.getProperty(key));
            }
        }
        return UTF_8;
    }

    /** Only JDK 25 and later report the input's encoding apart from the output's. */
    static Charset ofInput(Properties properties) {
        if (properties.containsKey("stdin.encoding")) {
            return named(properties.getProperty("stdin.encoding"));
        }
        return ofOutput(properties);
    }

    private static Charset named(String name) {
        try {
            return widened(Charset.forName(name));
        } catch (IllegalArgumentException unknown) {
            return UTF_8;
        }
    }

    // Java reports ASCII for the C locale and for one that is not installed; the terminal behind either is UTF-8.
    private static Charset widened(Charset charset) {
        if (charset.equals(US_ASCII)) {
            return UTF_8;
        }
        return charset;
    }
}
