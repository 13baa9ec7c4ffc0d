package bridge.check.checks.game;

import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.recording.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** The upper end of the range is playable. */
public final class LongestBridgeCheck extends GameCheck {

    private static final Text RULE = new Text(
            "A length of 20 is valid, and such a bridge can be crossed to its end.",
            "길이 20도 올바른 입력이고, 그 다리를 끝까지 건널 수 있어야 합니다.");
    private static final String BRIDGE = "UDDUUDUDDDUUUDUDUUDD";

    public LongestBridgeCheck() {
        super(CheckId.LONGEST_BRIDGE, RULE, List.of(BUILDS, PLAYS, ENDS_CORRECTLY));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return wrongPlay(SameAsReference.RESULT, evidence.games.play(Script.on(BRIDGE).length().keys(BRIDGE)));
    }
}
