package bridge.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.text.Language;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Optional;

/** The standard streams in the terminal's encoding, and the language to speak on them. */
public final class Terminal {

    private static final String ERROR = "[ERROR] ";

    private final Charset charset;
    private final PrintStream out;
    private final PrintStream err;
    private final LineReader lines;

    private volatile boolean english;

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        Encodings encodings = Encodings.ofThisProcess();
        this.charset = encodings.ofOutput();
        this.out = new PrintStream(new BufferedOutputStream(out), false, charset);
        this.err = new PrintStream(err, true, charset);
        this.lines = new LineReader(in, encodings.ofInput(), this.out);
        this.english = !canShowHangul();
    }

    public static Terminal ofThisProcess() {
        return new Terminal(StandardInput.stream(), new StandardOutput(), System.err);
    }

    /** Puts this terminal behind {@code System.in} and {@code System.out}, which the classic game uses. */
    public void becomeStandardStreams() {
        System.setIn(lines);
        System.setOut(out);
    }

    /** Speaks the language from now on, unless that is Korean and the encoding has no Hangul. */
    public void prefer(Language language) {
        english = language == Language.ENGLISH || !canShowHangul();
    }

    public boolean speaksKorean() {
        return !english;
    }

    public String translate(Text text) {
        if (english) {
            return text.in(Language.ENGLISH);
        }
        return text.in(Language.KOREAN);
    }

    /** Returns the next line, or nothing from the end of input on. */
    public Optional<String> readLine() {
        return lines.readLine();
    }

    /** Returns the next character, or nothing from the end of input on. */
    public Optional<Character> readCharacter() {
        return lines.readCharacter();
    }

    public void print(String text) {
        out.print(encodable(text));
    }

    public void println(Text text) {
        out.println(encodable(translate(text)));
    }

    /** Prints the content of a file whose readers expect UTF-8, whatever the terminal's encoding. */
    public void printUtf8(String document) {
        byte[] bytes = document.getBytes(UTF_8);
        out.write(bytes, 0, bytes.length);
    }

    public void flush() {
        out.flush();
    }

    public void printProgress(Text text) {
        err.println(encodable(translate(text)));
    }

    public void printError(Text text) {
        err.println(ERROR + encodable(translate(text)));
    }

    private boolean canShowHangul() {
        return charset.equals(UTF_8) || charset.newEncoder().canEncode('한');
    }

    // A quoted path or line of output may hold what the encoding lacks. An escape says more than a question mark.
    private String encodable(String text) {
        if (charset.equals(UTF_8)) {
            return text;
        }
        return Visible.in(charset, text);
    }
}
