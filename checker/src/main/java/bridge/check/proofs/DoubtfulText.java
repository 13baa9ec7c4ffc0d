package bridge.check.proofs;

import bridge.check.recording.Script;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.TypedLines;
import bridge.text.Text;
import bridge.text.Visible;

/** A line with which a repaired game answers a bad value, and which is not known to be true of that value. */
public final class DoubtfulText {
    private static final int LONGEST_SHOWN = 80;
    private static final Text MAY_BE_UNTRUE = new Text(
            "There is no patch, because the repaired game would answer {0} with \"{1}\". Make sure that the message"
                    + " is true of that value too.",
            "코드만 고치면 {0} 입력에 \"{1}\" 문구가 나와서 패치는 드리지 않습니다. 그 값에도 맞는 문구인지 확인하고"
                    + " 함께 고쳐주세요.");
    private static final Text NULL = new Text(
            "There is no patch, because the repaired game would answer {0} with \"{1}\". An exception without a"
                    + " message prints so. Give it one.",
            "코드만 고치면 {0} 입력에 \"{1}\" 문구가 나와서 패치는 드리지 않습니다. 메시지가 없는 예외는 null로"
                    + " 출력되니 예외에 메시지를 담아주세요.");

    public final Script script;
    public final ErrorText text;
    private final String value;
    private final String line;

    DoubtfulText(PlayedGame game, String line) {
        this.script = game.script;
        this.value = script.line(game.firstBadLine());
        this.line = line;
        this.text = new ErrorText(line);
    }

    public Text whyNoPatch() {
        Object[] seen = {TypedLines.quoted(value), Visible.shortened(line, LONGEST_SHOWN)};
        if (text.saysNull()) {
            return NULL.with(seen);
        }
        return MAY_BE_UNTRUE.with(seen);
    }
}
