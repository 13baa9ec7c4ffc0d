package bridge.check.play;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a line says about the game, whatever its spacing and whatever else is printed around it. */
enum Fact {
    MAP("\\[[ OX|]*]"),
    VERDICT("(?<=여부)[\\s:]*(?:성공|실패)"),
    ATTEMPTS("(?<=횟수)[\\s:]*-?\\d+"),
    ERROR("\\[ERROR]");

    private final Pattern pattern;

    Fact(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    Stream<Line> in(String text, int typed) {
        return pattern.matcher(text).results()
                .map(match -> new Line(text, match.group().replaceAll("[\\s:]", ""), typed));
    }

    boolean isIn(String text) {
        return pattern.matcher(text).find();
    }
}
