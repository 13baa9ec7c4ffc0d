package bridge.text;

import java.io.File;
import java.util.regex.Pattern;

/** Writes commands that work when pasted into the user's shell. */
public final class Shell {

    private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./:+-]+");

    private Shell() {
    }

    /** Returns how this program was started: as a launcher reports it, or else as its jar. */
    public static String ownCommand() {
        String launcher = System.getProperty("bridge.command", "");
        if (!launcher.isEmpty()) {
            return quoted(launcher);
        }
        String classPath = System.getProperty("java.class.path", "");
        if (classPath.endsWith(".jar") && !classPath.contains(File.pathSeparator)) {
            return "java -jar " + quoted(classPath);
        }
        return "bridge-game";
    }

    /** Quotes a word if it needs that: for cmd and PowerShell on Windows, and for a POSIX shell elsewhere. */
    public static String quoted(String word) {
        if (PLAIN.matcher(word.replace(File.separatorChar, '/')).matches()) {
            return word;
        }
        if (File.separatorChar == '\\') {
            return '"' + word + '"';
        }
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
