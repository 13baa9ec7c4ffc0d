package bridge.arcade;

import bridge.model.BridgeSize;
import bridge.text.Text;

/** The questions, each with only the keys that work there. Arrows come first: a Hangul keyboard delays letters. */
enum Prompts {
    KEYS(
            new Text("  How many steps? ({0} to {1}, then Enter)   Q: quit",
                    "  다리의 길이({0}~{1})를 입력하고 Enter   Q: 종료"),
            new Text("  Up/Down arrow or U/D: move   Q: quit", "  위/아래 방향키 또는 U/D: 이동   Q: 종료"),
            new Text("  Enter, Space or R: try again   Q: quit", "  Enter, Space 또는 R: 다시 도전   Q: 종료")),
    LINES(
            new Text("  How many steps? ({0} to {1})   Q: quit", "  다리의 길이를 입력해주세요. ({0}~{1})   Q: 종료"),
            new Text("  U or D, then Enter. Several at once: uudd   Q: quit",
                    "  U 또는 D를 누르고 Enter. 여러 칸도 한 번에: uudd   Q: 종료"),
            new Text("  Enter or R: try again. With moves at once: rudd   Q: quit",
                    "  Enter 또는 R: 다시 도전. 이동까지 한 번에: rudd   Q: 종료"));

    private final Text length;
    private final Text move;
    private final Text retry;

    Prompts(Text length, Text move, Text retry) {
        this.length = length.with(BridgeSize.MIN, BridgeSize.MAX);
        this.move = move;
        this.retry = retry;
    }

    static Prompts of(boolean singleKeys) {
        if (singleKeys) {
            return KEYS;
        }
        return LINES;
    }

    Text questionFor(Scene scene) {
        if (scene.score.isEmpty()) {
            return length;
        }
        if (scene.showsAFall()) {
            return retry;
        }
        return move;
    }
}
