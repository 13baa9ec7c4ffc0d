package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.rewriting.Blank;
import bridge.check.solution.LiteralFinder;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A string literal, which may be behind a line that is not as in the assignment. Its subject is its code. */
public final class MisspeltLiteral extends MistakePattern {

    /** For the literal at the start of an error line. */
    public static final Text ERROR_MARK = new Text(
            "An error line must start with [ERROR], in just those letters. Correct the text.",
            "에러 문구는 정확히 [ERROR]로 시작해야 합니다. 문구의 앞부분을 고쳐주세요.");

    private static final Text HINT = new Text(
            "A printed text is not the assignment's, and it is compared letter by letter, spaces too. Correct it.",
            "과제와 다른 문구가 있습니다. 띄어쓰기까지 한 글자씩 비교하므로 과제의 문구대로 고쳐주세요.");
    /** What is not printed as it stands: a quote, an escape, or a place for a value. */
    private static final Pattern PIECE = Pattern.compile("\"|\\\\.|%[-#+0-9.,$]*[a-zA-Z]|\\{\\d*}|([^\"\\\\%{]+)");
    /** A literal's quotes, mark, spaces and line breaks, around its words. */
    private static final Pattern WORDS = Pattern.compile("(\"(?:.*\\[ERROR])?[ :]*)(.+?)((?: |\\\\n|%n)*\")");
    // A printed line has lost its trailing spaces, but the literal has them.
    private static final String PADDING = " ".repeat(8);

    MisspeltLiteral() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.STRING_LITERAL).filter(literal -> literal.text().matches("\"[^\"]+\""))
                .map(literal -> new Suspect(this, literal, literal.replace(Blank.LITERAL.toString()))
                        .about(literal.text()));
    }

    /** Returns the literals that could print the expected line, each as it would then read, the longest first. */
    public static Stream<Map.Entry<Suspect, Map<Blank, String>>> corrections(Suspects all, String expected,
            String printed) {
        return all.of(MisspeltLiteral.class).stream().sorted(Comparator.comparingInt(found -> -found.subject.length()))
                .flatMap(found -> corrected(found.subject, expected, printed).filter(right -> !right.equals("\"\""))
                        .map(right -> Map.entry(found, Map.of(Blank.LITERAL, right))).stream());
    }

    /** Returns the literals with which an error line starts, each as it would read with a right [ERROR]. */
    public static Stream<Map.Entry<Suspect, Map<Blank, String>>> withTheErrorMark(Suspects all, String printed) {
        if (printed.toLowerCase(Locale.ROOT).contains("error")) {
            return corrections(all, printed.replaceFirst("(?i)^.*?\\[? ?error ?]?", "[ERROR]"), printed)
                    .filter(right -> right.getKey().subject.toLowerCase(Locale.ROOT).contains("error"));
        }
        return all.of(MisspeltLiteral.class).stream().filter(literal -> literal.subject.equals('"' + printed + '"'))
                .map(literal -> Map.entry(literal, Map.of(Blank.LITERAL, "\"[ERROR] " + printed + '"')));
    }

    public static Stream<Suspect> whoseWords(Suspects all, Predicate<String> wanted) {
        return all.of(MisspeltLiteral.class).stream()
                .filter(literal -> wanted.test(WORDS.matcher(literal.subject).replaceFirst("$2")));
    }

    /** Returns a literal as it would read with other words. */
    public static Map<Blank, String> saying(String words, Suspect literal) {
        String code = words.replace("\\", "\\\\").replace("\"", "\\\"");
        return Map.of(Blank.LITERAL, WORDS.matcher(literal.subject)
                .replaceFirst(parts -> Matcher.quoteReplacement(parts.group(1) + code + parts.group(3))));
    }

    /** Returns the literal as it would print the expected line, if all that differs is inside one piece of it. */
    private static Optional<String> corrected(String literal, String expected, String printed) {
        int from = LiteralFinder.commonStart(expected, printed);
        int tail = LiteralFinder.commonEnd(expected, printed, from);
        String right = expected.substring(from, expected.length() - tail);
        int to = printed.length() - tail;
        return PIECE.matcher(literal).results().filter(piece -> piece.group(1) != null)
                .map(piece -> Map.entry(piece, (printed + PADDING).indexOf(piece.group(), to - piece.group().length())))
                .filter(found -> found.getValue() >= 0 && found.getValue() <= from)
                .map(found -> found.getKey().start() - found.getValue()).findFirst()
                .map(shift -> literal.substring(0, from + shift) + right + literal.substring(to + shift));
    }
}
