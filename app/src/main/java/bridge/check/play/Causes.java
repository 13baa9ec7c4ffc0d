package bridge.check.play;

import bridge.check.stage.Ending;
import bridge.text.Text;
import java.util.Optional;

/** Names the likely cause of a fault, where its symptom tells it. */
final class Causes {

    private static final Text RECURSION = new Text(
            "A method calls itself to ask again or to retry. Use a loop instead of recursion.",
            "다시 묻거나 재시도할 때 재귀 호출을 쓰고 있습니다. 반복문으로 바꿔보세요.");
    private static final Text NO_RANDOMS = new Text(
            "Randoms was never asked. Make the bridge with BridgeRandomNumberGenerator.",
            "Randoms를 한 번도 호출하지 않았습니다. BridgeRandomNumberGenerator로 다리를 만들어주세요.");
    private static final Text REDRAWN = new Text(
            "The bridge is made again on retry. Keep the first one.",
            "재시도할 때 다리를 새로 만듭니다. 처음 만든 다리를 그대로 써야 합니다.");
    private static final Text POSITION = new Text(
            "The position or the map is kept on retry. Both must go back to the start.",
            "재시도할 때 위치나 지도가 그대로 남아 있습니다. 둘 다 처음으로 되돌려야 합니다.");
    private static final Text COUNT = new Text(
            "The count is 1 for the first attempt, and grows by 1 with each R.",
            "시도 횟수는 첫 시도가 1이고, R을 입력할 때마다 1씩 늘어납니다.");

    private Causes() {
    }

    static Optional<Text> of(Game game, Optional<Difference> difference) {
        if (game.outcome.ending() == Ending.OVERFLOWED && game.script.size() > LongSessionCheck.MANY) {
            return Optional.of(RECURSION);
        }
        return ofBridge(game).or(() -> difference.flatMap(found -> ofLine(game, found)));
    }

    static boolean ignoresRandoms(Game game) {
        return !game.outcome.drewNumbers() && !game.transcript().stating(Fact.MAP).isEmpty();
    }

    private static Optional<Text> ofBridge(Game game) {
        if (ignoresRandoms(game)) {
            return Optional.of(NO_RANDOMS);
        }
        if (game.outcome.redrewBridge()) {
            return Optional.of(REDRAWN);
        }
        return Optional.empty();
    }

    private static Optional<Text> ofLine(Game game, Difference difference) {
        if (difference.isAbout(Fact.ATTEMPTS)) {
            return Optional.of(COUNT);
        }
        if (difference.isAbout(Fact.MAP) && game.script.line(difference.actual.orElseThrow().typed - 2).equals("R")) {
            return Optional.of(POSITION);
        }
        return Optional.empty();
    }
}
