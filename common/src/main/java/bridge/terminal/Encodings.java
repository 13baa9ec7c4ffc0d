package bridge.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.charset.Charset;
import java.util.Properties;

/** Works out the encodings of input and output from what the JDK and the environment report. */
class Encodings {

    private final Properties properties;

    Encodings(Properties properties) {
        this.properties = properties;
    }

    static Encodings ofThisProcess() {
        return new Encodings(System.getProperties());
    }

    /** JDK 19 and later always name it, and older ones do for some consoles. */
    final Charset ofOutput() {
        Charset named = firstOf("stdout.encoding", "sun.stdout.encoding", "native.encoding", "sun.jnu.encoding");
        if (!named.equals(ofSystem()) || properties.containsKey("sun.stdout.encoding")) {
            return named;
        }
        Charset withoutConsole = ofPipe();
        if (withoutConsole.equals(named) || hasConsole()) {
            return named;
        }
        return withoutConsole;
    }

    /** JDK 25 names it, but only guesses the system's where there is no console. An IDE then means its output's. */
    final Charset ofInput() {
        Charset named = firstOf("stdin.encoding");
        if (!properties.containsKey("stdin.encoding") || named.equals(ofOutput())) {
            return ofOutput();
        }
        if (named.equals(ofSystem()) && !hasConsole()) {
            return ofOutput();
        }
        return named;
    }

    // Asking is slow on some JDKs, so it is left until the answer matters.
    boolean hasConsole() {
        return Environment.isInteractive();
    }

    /** Git Bash sets MSYSTEM, and a locale whose encoding its window expects. */
    boolean isGitBashInUtf8() {
        return File.separatorChar == '\\' && new Environment(System.getenv()).isGitBashInUtf8();
    }

    // Up to JDK 17, System.out writes to a pipe in file.encoding, which is all that IntelliJ sets for them.
    private Charset ofPipe() {
        if (isGitBashInUtf8()) {
            return UTF_8;
        }
        boolean followsFileEncoding = !properties.containsKey("stdout.encoding")
                && !"18".equals(properties.getProperty("java.specification.version"));
        if (followsFileEncoding) {
            return firstOf("file.encoding", "sun.jnu.encoding");
        }
        return ofSystem();
    }

    private Charset ofSystem() {
        return firstOf("native.encoding", "sun.jnu.encoding");
    }

    private Charset firstOf(String... keys) {
        for (String key : keys) {
            if (properties.containsKey(key)) {
                return named(properties.getProperty(key));
            }
        }
        return UTF_8;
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
