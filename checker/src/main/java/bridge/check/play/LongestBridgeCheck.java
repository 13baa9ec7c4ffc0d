package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** The upper end of the range is playable. */
final class LongestBridgeCheck extends GameCheck {

    private static final Text RULE = new Text(
            "A length of 20 is valid, and such a bridge can be crossed to its end.",
            "길이 20도 올바른 입력이고, 그 다리를 끝까지 건널 수 있어야 합니다.");
    private static final String BRIDGE = "UDDUUDUDDDUUUDUDUUDD";

    LongestBridgeCheck() {
        super(Check.LONGEST_BRIDGE, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.ENDS_CORRECTLY));
    }

    @Override
    Optional<FailedGames> failureIn(PlayedGames games) {
        return SameAsReference.RESULT.failureIn(games.play(Script.on(BRIDGE).length().keys(BRIDGE)));
    }
}
