package bridge.check.play;

import static bridge.check.run.Prerequisite.passCountsOnlyIf;

import bridge.check.result.Check;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Java's own words about an exception do not reach the player. */
final class ExceptionTextCheck extends GameCheck implements Expectation {

    private static final Text RULE = new Text(
            "An error should speak to the player, with no exception name, stack trace or message from the JDK.",
            "에러 문구는 플레이어가 읽을 말이어야 합니다. 예외 이름, 스택 트레이스, JDK의 메시지는 보여주지 마세요.");
    private static final Pattern JAVA_TEXT = Pattern.compile(
            "[a-z]Exception\\b|java\\.lang\\.|For input string|^\\s+at \\S+\\(|out of (bounds|range)\\b.*\\d"
                    + "|No (enum constant|value present|line found)|^([a-z]\\w*\\.)+[A-Z]\\w*: ");
    private static final int LONGEST_READ = 500;
    private static final Text SHOWN = new Text("Shows Java's exception text", "자바의 예외 문구를 그대로 보여줍니다");
    private static final Text HINT = new Text(
            "Print a message of your own, not the exception or the message that Java gave it.",
            "예외 객체나 자바가 만든 메시지 대신 직접 쓴 문구를 출력해주세요.");

    ExceptionTextCheck() {
        super(Check.EXCEPTION_TEXT, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS,
                passCountsOnlyIf(Check.BAD_LENGTH), passCountsOnlyIf(Check.BAD_MOVE),
                passCountsOnlyIf(Check.BAD_RETRY)));
    }

    @Override
    Optional<FailedGames> failureIn(PlayedGames games) {
        return firstFailure(List.of(Question.values()),
                question -> games.firstFailure(question.scriptsAt(question.usual), this));
    }

    static boolean hasJavaText(Line line) {
        return JAVA_TEXT.matcher(line.text).region(0, Math.min(line.text.length(), LONGEST_READ)).find();
    }

    @Override
    public boolean isMetBy(PlayedGame game) {
        return game.transcript().shownLines().stream().noneMatch(ExceptionTextCheck::hasJavaText);
    }

    // The first line with such text is compared, and found to be extra.
    @Override
    public Diff diffOf(PlayedGame game) {
        List<Line> shown = game.transcript().shownLines();
        Line first = shown.stream().filter(ExceptionTextCheck::hasJavaText).findFirst().orElseThrow();
        List<Line> printed = shown.stream().map(line -> line.withKey("")).collect(Collectors.toList());
        printed.set(shown.indexOf(first), first);
        return Diff.of(game, List.of(), printed);
    }

    @Override
    public Text headlineOf(PlayedGame game) {
        return SHOWN;
    }

    @Override
    public List<Text> hintsFor(PlayedGame game) {
        return List.of(HINT);
    }

    @Override
    public List<String> testsOf(PlayedGame game) {
        String pattern = ReplayWriter.quoted("(?m)" + JAVA_TEXT.pattern());
        return List.of(ReplayWriter.playing(game, "assertThat(output()).doesNotContainPattern(" + pattern + ");"));
    }
}
