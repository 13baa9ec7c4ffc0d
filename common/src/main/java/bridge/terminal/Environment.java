package bridge.terminal;

import bridge.text.Language;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the environment tells about the user's language and the terminal's abilities. */
public final class Environment {

    private static final List<String> LOCALE_VARIABLES = List.of("LC_ALL", "LC_MESSAGES", "LANG");
    private static final String WITH_ALTERNATE_SCREEN =
            "(xterm|screen|tmux|rxvt|linux|alacritty|kitty|foot|wezterm|ghostty|konsole|gnome|vte|putty|st-).*|.*color";

    private final Map<String, String> variables;

    public Environment(Map<String, String> variables) {
        this.variables = variables;
    }

    /** Returns the system's language. Java takes a locale that is not installed for English, so its name counts too. */
    public Language language(Locale javaLocale) {
        if (javaLocale.getLanguage().equals("ko") || localeName().split("[_.@-]", -1)[0].equals("ko")) {
            return Language.KOREAN;
        }
        return Language.ENGLISH;
    }

    /** Windows Terminal sets WT_SESSION and no TERM. */
    public boolean understandsEscapes() {
        if (isSet("TERM")) {
            return variables.get("TERM").matches(WITH_ALTERNATE_SCREEN);
        }
        return isSet("WT_SESSION");
    }

    /** Git Bash's window reads UTF-8 unless the locale names another encoding. */
    boolean isGitBashInUtf8() {
        String locale = localeName().toUpperCase(Locale.ROOT).replace("-", "");
        return isSet("MSYSTEM") && (!locale.contains(".") || locale.contains(".UTF8"));
    }

    public boolean allowsColor() {
        return !isSet("NO_COLOR");
    }

    /** Tells whether both input and output are a terminal. */
    public static boolean isInteractive() {
        java.io.Console console = System.console();
        return console != null && isTerminal(console);
    }

    // JDK 22 to 24 give pipes a console too, and tell them apart with a method that older JDKs lack.
    private static boolean isTerminal(java.io.Console console) {
        try {
            return (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }

    private String localeName() {
        for (String name : LOCALE_VARIABLES) {
            if (isSet(name)) {
                return variables.get(name);
            }
        }
        return "";
    }

    private boolean isSet(String name) {
        return !variables.getOrDefault(name, "").isEmpty();
    }
}
