package bridge.check.play;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a line says about the game, whatever its spacing and whatever else is printed around it. */
enum Fact {
    MAP("\\[[ OX|]*]"),
    VERDICT("여부[\\s:]*(?:성공|실패)"),
    ATTEMPTS("횟수[\\s:]*-?\\d+"),
    ERROR("\\[ERROR]");

    static final Pattern SPACING = Pattern.compile("[\\s:]");

    private static final Pattern ANY = Pattern.compile(anyOf(values()));

    private final Pattern pattern;

    Fact(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    static String anyOf(Fact... facts) {
        return Stream.of(facts).map(fact -> fact.pattern.pattern()).collect(Collectors.joining("|"));
    }

    static List<String> allIn(String text) {
        return find(ANY, text);
    }

    List<String> in(String text) {
        return find(pattern, text);
    }

    boolean isIn(String text) {
        return pattern.matcher(text).find();
    }

    private static List<String> find(Pattern pattern, String text) {
        List<String> facts = new ArrayList<>();
        Matcher matcher = pattern.matcher(text);
        while (matcher.find()) {
            facts.add(SPACING.matcher(matcher.group()).replaceAll(""));
        }
        return facts;
    }
}
