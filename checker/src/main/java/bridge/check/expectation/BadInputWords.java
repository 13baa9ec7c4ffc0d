package bridge.check.expectation;

import bridge.check.recording.EndKind;
import bridge.check.recording.RunEnd;
import bridge.check.transcript.BadLines;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.Steps;
import bridge.check.transcript.TypedLines;
import bridge.text.Text;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The headline and the hint for a game that did not recover from a bad value. */
public final class BadInputWords {

    public static final Text CATCH_LESS = new Text(
            "A catch in your loop also catches the NoSuchElementException that means the end of input. "
                    + "Catch IllegalArgumentException only.",
            "반복문의 catch가 입력의 끝을 알리는 NoSuchElementException까지 잡습니다. IllegalArgumentException만 잡아주세요.");
    public static final Text VALID_TOO = new Text(
            "A valid answer ends in the same exception. Mend that first: a catch would only hide it.",
            "올바른 값을 입력해도 같은 예외로 끝납니다. catch로 잡으면 문제가 가려질 뿐이니 그 원인부터 고쳐주세요.");
    private static final Text NO_ERROR = new Text("Prints no [ERROR] for {0}", "{0} 입력에 대해 [ERROR]가 나오지 않습니다");
    private static final Text MISPLACED = new Text(
            "The error line does not start with [ERROR]",
            "에러 문구가 [ERROR]로 시작하지 않습니다");
    private static final Text ENDS = new Text("Ends instead of asking again", "다시 입력받지 않고 종료됩니다");
    private static final Text CATCH = new Text(
            "Catch the bad value's exception before it ends the game, print [ERROR], and ask the same question again.",
            "잘못된 값의 예외로 게임이 끝나지 않게 잡아서, [ERROR]를 출력하고 같은 질문을 다시 해주세요.");
    private static final Text NOT_AGAIN = new Text(
            "The error is printed, but the question is not asked again. From that print, the code must get back to the"
                    + " same read. It must not end, return a stand-in such as 0, or go on with the bad value.",
            "에러는 출력하지만 같은 질문을 다시 하지 않습니다. 에러를 출력한 뒤에는 그 입력으로 돌아가야 합니다."
                    + " 그대로 끝내거나, 0 같은 값을 대신 반환하거나, 잘못된 값으로 계속 진행하면 안 됩니다.");
    private static final Text MESSAGE_ONLY = new Text(
            "Print nothing before [ERROR]. Of an exception, print getMessage() alone.",
            "[ERROR] 앞에는 아무것도 출력하지 마세요. 예외라면 getMessage()만 출력하면 됩니다.");
    private static final Text JAVAS_MESSAGE = new Text(
            "The error message is Java's own, with no [ERROR]. Validate the text first, or throw a message of your"
                    + " own.",
            "자바가 만든 메시지에는 [ERROR]가 없습니다. 변환하기 전에 검증하거나 직접 쓴 메시지로 예외를 던져주세요.");
    private static final Text NO_MESSAGE = new Text(
            "The game prints null in place of the error. An exception without a message prints so. Give it a message"
                    + " that starts with [ERROR].",
            "에러 문구 대신 null이 출력됩니다. 메시지가 없는 예외는 null로 출력되니, [ERROR]로 시작하는 메시지를 예외에"
                    + " 담아주세요.");
    private static final Text REFUSE = new Text(
            "Make sure that the validation refuses every bad value, and that its message starts with [ERROR].",
            "잘못된 값이 모두 검증에서 걸러지는지, 그 메시지가 [ERROR]로 시작하는지 확인해주세요.");
    private static final Text SILENT = new Text(
            "After a bad value the game reads again, but prints no line that starts with [ERROR] first. Print one.",
            "잘못된 값이면 다시 입력받기는 하지만, 그 전에 [ERROR]로 시작하는 문구를 출력하지 않습니다. 먼저 출력해주세요.");
    private static final Text ACCEPTED = new Text(
            "A bad value gets no [ERROR] and changes the rest of the game, as if it had been accepted. Make sure that"
                    + " the validation refuses it, and that only the new answer is used.",
            "잘못된 값인데 [ERROR]가 나오지 않고, 그 값을 받아들인 것처럼 이후 진행이 달라집니다. 검증에서 그 값이"
                    + " 걸러지는지, 새로 입력받은 값만 쓰는지 확인해주세요.");
    private static final Text UNCHECKED = new Text(
            "A bad value reaches code that cannot handle it. Refuse it earlier, with an IllegalArgumentException.",
            "검증되지 않은 값 때문에 다른 예외가 발생합니다. 값을 쓰기 전에 IllegalArgumentException을 던져 걸러주세요.");
    private static final Text STALE = new Text(
            "After asking again, go on from the same question with the new answer only.",
            "다시 입력받은 뒤에는 잘못된 값은 버리고 새로 받은 값으로 진행해야 합니다.");

    private BadInputWords() {
    }

    static Text headlineOfReply(int inputsRead, PlayedGame game) {
        if (game.replyAt(inputsRead).anyMatch(ErrorLine::is)) {
            return ENDS;
        }
        if (BadLines.textBeforeError(game).isPresent()) {
            return MISPLACED;
        }
        return NO_ERROR.with(TypedLines.quoted(game.script.line(inputsRead - 1)));
    }

    static Text hintForReply(int inputsRead, PlayedGame game, boolean playsOn) {
        if (game.replyAt(inputsRead).anyMatch(ErrorLine::is)) {
            return NOT_AGAIN;
        }
        if (BadLines.textBeforeError(game).isPresent()) {
            return MESSAGE_ONLY;
        }
        return signInPlaceOfTheError(game.replyAt(inputsRead).collect(Collectors.toList()))
                .orElse(hintForSilence(playsOn, inputsRead < game.outcome.typed()));
    }

    private static Optional<Text> signInPlaceOfTheError(List<Line> reply) {
        if (reply.stream().anyMatch(Line::hasJavaText)) {
            return Optional.of(JAVAS_MESSAGE);
        }
        if (reply.stream().anyMatch(line -> line.text.equals("null"))) {
            return Optional.of(NO_MESSAGE);
        }
        return Optional.empty();
    }

    // The next step asks the same question, so only the rest of the game shows that this one was asked again.
    private static Text hintForSilence(boolean playsOn, boolean readsOn) {
        if (playsOn) {
            return SILENT;
        }
        if (readsOn) {
            return ACCEPTED;
        }
        return REFUSE;
    }

    /** For a game that printed its error lines and read on, and still went another way. */
    static Text hintForWhatFollows(PlayedGame game) {
        if (new Steps(game).refuseAndAskAgain()) {
            return STALE;
        }
        return NOT_AGAIN;
    }

    /** These follow the hint on the exception itself. */
    public static List<Text> hintsForCrash(PlayedGame game) {
        RunEnd end = game.outcome.stop();
        if (game.outcome.ending() != EndKind.CRASHED || end.isBy(IllegalFormatException.class)) {
            return List.of();
        }
        if (end.exception().matches("[\\w.]*(Index|NullPointer|NegativeArray)\\w*Exception.*")) {
            return List.of(UNCHECKED);
        }
        return List.of(CATCH);
    }
}
