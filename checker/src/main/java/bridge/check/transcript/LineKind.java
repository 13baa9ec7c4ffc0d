package bridge.check.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The kinds of line that a game prints. A line's kind is told by its wording, even when that is off. Four kinds also
 * state a fact about the game, which is read exactly, whatever its spacing and whatever is printed around it.
 */
public enum LineKind {
    ERROR("\\[ERROR]", "\\[ERROR]"),
    RETRY_QUESTION("(다시|재시).*(여부|입력|Q)"),
    MOVE_QUESTION("(이동|칸).*(선택|입력)"),
    LENGTH_QUESTION("길이.*입력"),
    WELCOME("게임.*시작"),
    HEADING("최종|게임 ?결과"),
    VERDICT("여부|성공", "여부[\\s:]*(?:성공|실패)"),
    COUNT("[횟회] ?수|총 ?시도", "횟수[\\s:]*-?\\d+"),
    MAP("^[\\[\\]|OXox0,\\s]*[\\[\\]|][\\[\\]|OXox0,\\s]*$", "\\[[ OX|]*]"),
    OTHER("");

    public static final Pattern SPACING = Pattern.compile("[\\s:]");

    private static final String NEVER = "(?!)";
    private static final int LONGEST_READ = 200;
    private static final Pattern ANY_FACT = Pattern.compile(factPattern(MAP, VERDICT, COUNT, ERROR));

    private final Pattern wording;
    private final Pattern fact;

    LineKind(String wording) {
        this(wording, NEVER);
    }

    LineKind(String wording, String fact) {
        this.wording = Pattern.compile(wording);
        this.fact = Pattern.compile(fact);
    }

    public static LineKind of(String line) {
        String start = line.substring(0, Math.min(line.length(), LONGEST_READ));
        return Stream.of(values()).filter(kind -> kind.wording.matcher(start).find()).findFirst().orElseThrow();
    }

    public static boolean isMap(String line) {
        return of(line) == MAP;
    }

    public static List<String> factsIn(String text) {
        List<String> facts = new ArrayList<>();
        Matcher matcher = ANY_FACT.matcher(text);
        while (matcher.find()) {
            facts.add(SPACING.matcher(matcher.group()).replaceAll(""));
        }
        return facts;
    }

    public static String factPattern(LineKind... kinds) {
        return Stream.of(kinds).map(kind -> kind.fact.pattern()).collect(Collectors.joining("|"));
    }

    public boolean isStatedIn(String text) {
        return fact.matcher(text).find();
    }

    public boolean isQuestion() {
        return this == LENGTH_QUESTION || this == MOVE_QUESTION || this == RETRY_QUESTION;
    }

    public boolean isOfResult() {
        return this == HEADING || this == VERDICT || this == COUNT;
    }
}
