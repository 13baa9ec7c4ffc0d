package bridge.arcade;

import bridge.text.Text;
import java.util.List;

/** Lays out each picture that the player sees: a heading or the board, what happened, and the question. */
final class Frames {

    private static final Text BLANK = Text.literal("");
    private static final Text TITLE = new Text("Bridge Crossing", "다리 건너기");
    private static final Text RULES = new Text(
            "  At each step only the upper or the lower cell holds.",
            "  위아래 두 칸 중 한 칸만 건널 수 있습니다.");
    private static final Text ADVICE = new Text(
            "  A fall sends you back to the start, so remember the way.",
            "  떨어지면 처음부터 다시 건너야 하니 길을 잘 기억하세요.");
    private static final Text UNLUCKY = new Text(
            "  Unlucky! Step {0} was a blind guess. Now you know it.",
            "  운이 없었네요! {0}번 칸은 처음이었으니 이제 기억해두세요.");
    private static final Text SLIP = new Text(
            "  A slip! You had been to step {0} before.",
            "  실수! {0}번 칸은 이미 가본 곳입니다.");
    private static final Text ASK_LENGTH = new Text(
            "  How many steps? (3 to 20)   Q: quit",
            "  다리의 길이를 입력해주세요. (3~20)   Q: 종료");
    private static final Text ASK_MOVES = new Text(
            "  U, D or the arrow keys, then Enter. Several at once: uudd   Q: quit",
            "  U, D 또는 방향키를 누르고 Enter. 여러 칸도 한 번에: uudd   Q: 종료");
    private static final Text ASK_RETRY = new Text(
            "  Enter or R: try again   Q: quit",
            "  Enter 또는 R: 다시 도전   Q: 종료");

    private final Style style;

    Frames(Style style) {
        this.style = style;
    }

    Frame askingLength() {
        return new Frame(List.of(Text.literal("  {0}").with(title()), BLANK, RULES, ADVICE), BLANK, ASK_LENGTH);
    }

    Frame of(Score score) {
        if (score.status().hasFallen()) {
            return new Frame(board(score), style.paint(Ink.DANGER, causeOfFall(score)), ASK_RETRY);
        }
        return new Frame(board(score), BLANK, ASK_MOVES);
    }

    List<Text> board(Score score) {
        return new Board(score, style).lines(title());
    }

    private Text title() {
        return style.paint(Ink.TITLE, TITLE);
    }

    private static Text causeOfFall(Score score) {
        if (score.lastMoveWasGuess()) {
            return UNLUCKY.with(score.position() + 1);
        }
        return SLIP.with(score.position() + 1);
    }
}
