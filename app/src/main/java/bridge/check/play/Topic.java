package bridge.check.play;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a line is about, even when its wording is off. */
enum Topic {
    ERROR("\\[ERROR]"),
    RETRY_QUESTION("(다시|재시).*(여부|입력|Q)"),
    MOVE_QUESTION("(이동|칸).*(선택|입력)"),
    LENGTH_QUESTION("길이.*입력"),
    WELCOME("게임.*시작"),
    HEADING("최종|게임 ?결과"),
    VERDICT("여부|성공"),
    COUNT("[횟회] ?수|총 ?시도"),
    MAP("^[\\[\\]|OXox0,\\s]*[\\[\\]|][\\[\\]|OXox0,\\s]*$"),
    OTHER("");

    private static final int LONGEST_READ = 200;

    private final Pattern pattern;

    Topic(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    static Topic of(String line) {
        String start = line.substring(0, Math.min(line.length(), LONGEST_READ));
        return Stream.of(values()).filter(topic -> topic.pattern.matcher(start).find()).findFirst().orElseThrow();
    }

    boolean isQuestion() {
        return this == LENGTH_QUESTION || this == MOVE_QUESTION || this == RETRY_QUESTION;
    }

    boolean isOfResult() {
        return this == HEADING || this == VERDICT || this == COUNT;
    }
}
