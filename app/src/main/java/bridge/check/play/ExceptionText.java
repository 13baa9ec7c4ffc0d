package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks through the games played so far for Java's own words about an exception. */
final class ExceptionText {

    private static final Pattern JAVA_TEXT = Pattern.compile(
            "[a-z]Exception\\b|java\\.lang\\.|For input string|^\\s+at \\S+\\(|out of (bounds|range)\\b.*\\d"
                    + "|No (enum constant|value present|line found)|^([a-z]\\w*\\.)+[A-Z]\\w*: ");
    private static final Text SHOWN = new Text("Shows Java's exception text", "자바의 예외 문구를 그대로 보여줍니다");
    private static final Text HINT = new Text(
            "Print a message of your own, not the exception or the message that Java gave it.",
            "예외 객체나 자바가 만든 메시지 대신 직접 쓴 문구를 출력해주세요.");

    private ExceptionText() {
    }

    static Finding judge(List<Game> games, Findings findings) {
        return games.stream()
                .flatMap(game -> firstIn(game).stream())
                .findFirst()
                .or(() -> Stream.of(Question.values()).map(question -> question.check)
                        .filter(check -> !findings.passed(check)).findFirst().map(Finding::skipUntil))
                .orElse(Finding.pass(Check.EXCEPTION_TEXT));
    }

    private static Optional<Finding> firstIn(Game game) {
        return game.outcome.replies().stream()
                .flatMap(reply -> reply.shown().lines().map(text -> new Line(text, text, reply.typed())))
                .filter(line -> JAVA_TEXT.matcher(line.text).find())
                .findFirst()
                .map(line -> Difference.insteadOfError(line.text, line.typed))
                .map(difference -> new Fault(game, Optional.of(difference)).named(SHOWN).causedBy(HINT).finding());
    }
}
