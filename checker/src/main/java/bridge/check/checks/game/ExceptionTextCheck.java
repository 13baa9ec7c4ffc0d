package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.passCountsOnlyIf;

import bridge.check.expectation.Expectation;
import bridge.check.expectation.ReplayWriter;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.games.Question;
import bridge.check.transcript.Diff;
import bridge.check.transcript.Line;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Java's own words about an exception do not reach the player. */
public final class ExceptionTextCheck extends GameCheck implements Expectation {

    private static final Text RULE = new Text(
            "An error should speak to the player, with no exception name, stack trace or message from the JDK.",
            "에러 문구는 플레이어가 읽을 말이어야 합니다. 예외 이름, 스택 트레이스, JDK의 메시지는 보여주지 마세요.");
    private static final Text SHOWN = new Text("Shows Java's exception text", "자바의 예외 문구를 그대로 보여줍니다");
    private static final Text HINT = new Text(
            "Print a message of your own, not the exception or the message that Java gave it.",
            "예외 객체나 자바가 만든 메시지 대신 직접 쓴 문구를 출력해주세요.");

    public ExceptionTextCheck() {
        super(CheckId.EXCEPTION_TEXT, RULE, List.of(BUILDS, PLAYS,
                passCountsOnlyIf(CheckId.BAD_LENGTH), passCountsOnlyIf(CheckId.BAD_MOVE),
                passCountsOnlyIf(CheckId.BAD_RETRY)));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return firstFailure(List.of(Question.values()), question -> evidence.games.firstFailure(
                question.scriptsAt(question.usual), this::isMetBy).map(game -> new FailedGames(game, this)));
    }

    @Override
    public boolean isMetBy(PlayedGame game) {
        return game.transcript().shownLines().stream().noneMatch(Line::hasJavaText);
    }

    // The first line with such text is compared, and found to be extra.
    @Override
    public Diff diffOf(PlayedGame game) {
        List<Line> shown = game.transcript().shownLines();
        Line first = shown.stream().filter(Line::hasJavaText).findFirst().orElseThrow();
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
        String pattern = ReplayWriter.quoted("(?m)" + Line.JAVA_TEXT.pattern());
        return List.of(ReplayWriter.playing(game, "assertThat(output()).doesNotContainPattern(" + pattern + ");"));
    }
}
