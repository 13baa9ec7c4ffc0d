package bridge.check.source;

import bridge.check.result.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the line to change in a solution's text. It does no work until a failure asks. */
public final class SourceSearch {

    private static final int MOST_CANDIDATES = 3;
    // A printed line has lost its trailing spaces, but the literal has them.
    private static final String PADDING = " ".repeat(8);

    private final List<SourceFile> files;
    private final List<Suspect> suspects;

    private List<Literal> literals;

    public SourceSearch(List<SourceFile> files) {
        this(files, List.of());
    }

    public SourceSearch(List<SourceFile> files, List<Suspect> suspects) {
        this.files = files;
        this.suspects = suspects;
    }

    public List<Suspect> suspects(Suspect.Kind kind) {
        return suspects.stream().filter(suspect -> suspect.kind() == kind).collect(Collectors.toList());
    }

    /** Returns the files to compile anew for a repair. A changed constant is copied into every class that uses it. */
    public List<SourceFile> repairing(List<Suspect> repaired) {
        boolean changesAConstant = repaired.stream().anyMatch(each -> each.kind() == Suspect.Kind.SEPARATOR_IN_CLASS);
        return files.stream()
                .filter(file -> changesAConstant || repaired.stream().anyMatch(each -> each.repairOf(file).count() > 0))
                .map(file -> file.with(repaired.stream().flatMap(each -> each.repairOf(file))))
                .collect(Collectors.toList());
    }

    /**
     * Tells whether the file of a place has a string or a character that is one of the keys.
     *
     * @deprecated no cause rests on it, since a pattern in the source proves nothing
     */
    @Deprecated
    public boolean hasKeyNear(Location place, String keys) {
        Pattern key = Pattern.compile("[\"'][" + keys + "][\"']");
        return files.stream().anyMatch(file -> file.path.equals(place.file()) && file.mentions(key));
    }

    /**
     * Tells whether any catch would take the end of input.
     *
     * @deprecated no cause rests on it, since a pattern in the source proves nothing
     */
    @Deprecated
    public boolean catchesNoSuchElement() {
        Pattern clause = Pattern.compile("catch\\s*\\([^)]*\\b(NoSuchElement|Runtime)?Exception\\b");
        return files.stream().anyMatch(file -> file.mentions(clause));
    }

    /** Returns the first string that was not saved as UTF-8. */
    public Optional<Location> garbledLiteral() {
        return literals().stream().filter(literal -> literal.text.contains("\uFFFD")).findFirst()
                .map(Literal::location);
    }

    /**
     * Returns the first literals that hold a pattern.
     *
     * @deprecated no cause rests on it, since a pattern in the source proves nothing
     */
    @Deprecated
    public List<Location> literalsWith(Pattern pattern) {
        return literals().stream().filter(literal -> pattern.matcher(literal.text).find()).limit(MOST_CANDIDATES)
                .map(Literal::location).collect(Collectors.toList());
    }

    /** Returns where a class declares a method. */
    public Optional<Location> methodOf(String className, String method) {
        Pattern declaration = Pattern.compile("[\\w>\\]]\\s+(" + method + ")\\s*\\([^()]*\\)[^;(){}]*\\{");
        Pattern owner = Pattern.compile("\\bclass\\s+" + className + "\\b");
        return files.stream()
                .filter(file -> owner.matcher(file.text).find())
                .flatMap(file -> declaration.matcher(file.text).results()
                        .map(found -> file.locationOf(found.start(1), method + "()")))
                .findFirst();
    }

    /**
     * Returns the literals that can have made a printed line differ from the expected one: the longest that reach into
     * the difference. If there are too many to tell, it returns none.
     */
    public List<Location> literalsBehind(String expected, String printed, Predicate<String> eligible) {
        List<Literal> candidates = literals().stream()
                .filter(literal -> eligible.test(literal.text) && isBehind(literal, expected, printed))
                .collect(Collectors.toList());
        int longest = candidates.stream().mapToInt(literal -> literal.text.length()).max().orElse(0);
        candidates.removeIf(literal -> literal.text.length() < longest);
        if (candidates.size() > MOST_CANDIDATES) {
            return List.of();
        }
        return candidates.stream().map(Literal::location).collect(Collectors.toList());
    }

    // Where something was left out, the literal beside the gap lacks it. Otherwise the literal itself is wrong.
    private static boolean isBehind(Literal literal, String expected, String printed) {
        int from = commonStart(expected, printed);
        int to = printed.length() - commonStart(reversed(expected, from), reversed(printed, from));
        if (expected.replace(" ", "").equals(printed.replace(" ", "")) && printed.length() < expected.length()
                || from == to) {
            return literal.overlaps(printed + PADDING, from - 1, from + 1);
        }
        return !expected.contains(literal.text) && literal.overlaps(printed + PADDING, from, to);
    }

    private static int commonStart(String one, String other) {
        int length = 0;
        while (length < Math.min(one.length(), other.length()) && one.charAt(length) == other.charAt(length)) {
            length++;
        }
        return length;
    }

    private static String reversed(String text, int from) {
        return new StringBuilder(text.substring(from)).reverse().toString();
    }

    private List<Literal> literals() {
        if (literals == null) {
            literals = files.stream().flatMap(Literal::allIn).collect(Collectors.toList());
        }
        return literals;
    }

    /** A piece of a string literal that is printed as it stands: it has no line break and no place for a value. */
    private static final class Literal {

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
}
