package bridge.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Undoes what Windows PowerShell makes of a completed folder with a space in it. Its last backslash escapes the closing
 * quote, so {@code '..\my game\' --json} arrives as the one argument {@code ..\my game" --json}.
 */
final class EscapedQuote {

    private EscapedQuote() {
    }

    /** Returns the arguments that were meant by one. */
    static List<String> undo(String argument) {
        int quote = argument.indexOf('"');
        if (quote < 1 || new File(argument).exists() || !new File(argument.substring(0, quote)).isDirectory()) {
            return List.of(argument);
        }
        List<String> meant = new ArrayList<>(List.of(argument.substring(0, quote)));
        Stream.of(argument.substring(quote + 1).split(" ")).filter(word -> !word.isEmpty()).forEach(meant::add);
        return meant;
    }
}
