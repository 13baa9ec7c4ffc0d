package bridge.check.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The line that must answer a bad value. */
final class ErrorLine {

    static final String START = "[ERROR]";
    static final String COLOR = "\\e\\[[0-9;]*m";

    private ErrorLine() {
    }

    static boolean is(Line line) {
        return line.text.contains(START) && line.text.replaceAll(COLOR, "").startsWith(START);
    }

    /** Returns the diff that sets an error line against what was printed in its place, if anything was. */
    static Diff expectedAt(int inputsRead, PlayedGame game, Set<String> usualLines) {
        List<Line> shown = game.transcript().shownLines();
        List<Line> printed = shown.stream().map(line -> line.withKey("")).collect(Collectors.toList());
        shown.stream()
                .filter(line -> line.inputsRead == inputsRead && !usualLines.contains(line.text) && isMessage(line))
                .min(Comparator.comparing(line -> !line.text.contains(START)))
                .ifPresent(instead -> printed.set(shown.indexOf(instead), instead));
        return Diff.of(game, List.of(new Line(START + " ...", inputsRead, Optional.empty())), printed);
    }

    /** Returns how a line would read if it started correctly. */
    static String fixed(String line) {
        if (line.contains(START)) {
            return line.substring(line.indexOf(START));
        }
        return START + line;
    }

    private static boolean isMessage(Line line) {
        return line.text.contains(START) || LineKind.factsIn(line.text).isEmpty()
                && LineKind.of(line.text) != LineKind.HEADING;
    }
}
