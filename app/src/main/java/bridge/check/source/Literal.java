package bridge.check.source;

import bridge.check.result.Location;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A piece of a string literal that is printed as it stands: it has no line break and no place for a value. */
final class Literal {

    private static final Pattern BREAK = Pattern.compile("[\\r\\n]|%[-#+0-9.,$]*[a-zA-Z]|\\{\\d*}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u+(\\p{XDigit}{4})|([0-3]?[0-7]{1,2})|(.))");
    private static final Map<String, String> NAMED = Map.of("n", "\n", "r", "\r", "t", "\t", "b", "\b", "f", "\f");

    final String text;

    private final SourceFile file;
    private final MatchResult token;

    private Literal(String text, SourceFile file, MatchResult token) {
        this.text = text;
        this.file = file;
        this.token = token;
    }

    static Stream<Literal> allIn(SourceFile file) {
        return Tokens.literalsIn(file.text).flatMap(token -> BREAK.splitAsStream(valueOf(token.group()))
                .filter(piece -> !piece.isBlank())
                .map(piece -> new Literal(piece, file, token)));
    }

    Location location() {
        return file.locationOf(token.start(), token.group());
    }

    /** Tells whether some occurrence in a line reaches into the span from one position to another. */
    boolean overlaps(String line, int from, int to) {
        int start = line.indexOf(text, from - text.length() + 1);
        return start >= 0 && start < to;
    }

    private static String valueOf(String quoted) {
        return ESCAPE.matcher(quoted.substring(1, quoted.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(characterOf(escape)));
    }

    private static String characterOf(MatchResult escape) {
        if (escape.group(1) != null) {
            return Character.toString(Integer.parseInt(escape.group(1), 16));
        }
        if (escape.group(2) != null) {
            return Character.toString(Integer.parseInt(escape.group(2), 8));
        }
        return NAMED.getOrDefault(escape.group(3), escape.group(3));
    }
}
