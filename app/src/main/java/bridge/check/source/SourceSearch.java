package bridge.check.source;

import bridge.check.result.Location;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the line to change in a solution's text. It does no work until a failure asks. */
public final class SourceSearch {

    private static final int MOST_CANDIDATES = 3;
    // A printed line has lost its trailing spaces, but the literal has them.
    private static final String PADDING = " ".repeat(8);

    private final List<SourceFile> files;

    private List<Literal> literals;

    public SourceSearch(List<SourceFile> files) {
        this.files = files;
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
        List<Literal> suspects = literals().stream()
                .filter(literal -> eligible.test(literal.text) && isSuspect(literal, expected, printed))
                .collect(Collectors.toList());
        int longest = suspects.stream().mapToInt(literal -> literal.text.length()).max().orElse(0);
        suspects.removeIf(literal -> literal.text.length() < longest);
        if (suspects.size() > MOST_CANDIDATES) {
            return List.of();
        }
        return suspects.stream().map(Literal::location).collect(Collectors.toList());
    }

    // Where something was left out, the literal beside the gap lacks it. Otherwise the literal itself is wrong.
    private static boolean isSuspect(Literal literal, String expected, String printed) {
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
}
