package bridge.text;

import java.io.File;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes commands that work when pasted into the user's shell. */
public enum Shell {
    POSIX,
    /** It takes a backslash for an escape, so its paths get slashes. */
    GIT_BASH,
    /** Both cmd and PowerShell. */
    WINDOWS;

    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./:+=-]+");

    /** Returns how this program was started: as a launcher reports it, or else as its jar. */
    public static String ownCommand() {
        String launcher = System.getProperty("bridge.command", "");
        if (!launcher.isEmpty()) {
            return current().program(launcher);
        }
        String classPath = System.getProperty("java.class.path", "");
        if (classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)) {
            return "java -jar " + quoted(classPath);
        }
        return "bridge-game";
    }

    /** Quotes an argument if it needs that. */
    public static String quoted(String word) {
        return current().argument(word);
    }

    // Java on Windows reads slashes too, and no shell there takes them for anything else inside an argument.
    String argument(String word) {
        if (this == POSIX) {
            return inQuotesIfNeeded(word);
        }
        return inQuotesIfNeeded(word.replace('\\', '/'));
    }

    // Here cmd needs backslashes, and PowerShell takes a word that starts with a quote for a text, not for a program.
    String program(String path) {
        if (this != WINDOWS) {
            return argument(path);
        }
        return Pattern.compile("[^\\\\]+").matcher(path)
                .replaceAll(name -> Matcher.quoteReplacement(inQuotesIfNeeded(name.group())));
    }

    private String inQuotesIfNeeded(String word) {
        if (PLAIN.matcher(word).matches()) {
            return word;
        }
        if (this == WINDOWS) {
            return '"' + word + '"';
        }
        return "'" + word.replace("'", "'\\''") + "'";
    }

    private static Shell current() {
        if (File.separatorChar == '/') {
            return POSIX;
        }
        if (System.getenv("MSYSTEM") != null) {
            return GIT_BASH;
        }
        return WINDOWS;
    }
}
