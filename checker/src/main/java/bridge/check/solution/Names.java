package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.Locale;
import java.util.zip.CRC32;

/** How the names of files and folders are compared, and stored without showing them. */
public final class Names {
    private Names() {
    }

    /** Returns a name as Windows and macOS compare it. */
    public static String keyOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    public static boolean areOne(String one, String other) {
        return keyOf(one).equals(keyOf(other));
    }

    public static String sumOf(String text) {
        CRC32 sum = new CRC32();
        sum.update(text.getBytes(UTF_8));
        return Long.toHexString(sum.getValue());
    }
}
